"""Padding that repeats a picture's last row up to the pole, as some stitchers and apps leave."""

import cv2
import numpy as np

from panosmith.files import colour

LEVEL = 1 / 255
JUDGED_COLUMNS, BAND_ROWS = 256, 64
STEADY = 0.75 * LEVEL  # how far, on average, coding moves a streak along its length
VARIED = 2 * LEVEL  # the least that streaks differ from each other; less is flat filler or sky
PICTURE = 8 * LEVEL  # how far from the streaks the picture itself soon gets
SHORTEST = 0.03  # of the picture's height, and never under two blocks of a JPEG
RINGING_ROWS = 16
ABRUPT = 8  # how much the drift grows as streaks end; a real sky drifts from its first row on


def streaked_depth(colours: np.ndarray) -> int:
    """How many rows from the first are streaks: unlike across, yet the same all the way down."""
    height, width = colours.shape[:2]

    def reduced(top: int, count: int) -> np.ndarray:
        band = colour.to_float(colours[top : top + count])
        size = min(width, JUDGED_COLUMNS), len(band)
        return np.atleast_3d(cv2.resize(band, size, interpolation=cv2.INTER_AREA))

    first = reduced(0, 1)
    if np.median(abs(first - np.median(first, 1)).max(2)) < VARIED:
        return 0
    drifts = np.zeros(0)
    while len(drifts) < height and np.sum(drifts > STEADY) <= 2 * RINGING_ROWS:
        drifts = np.r_[drifts, abs(reduced(len(drifts), BAND_ROWS) - first).mean((1, 2))]
    depth = int(np.argmax(drifts > STEADY))
    if depth < max(SHORTEST * height, RINGING_ROWS):
        return 0
    if drifts[max(depth // 2, depth - 2 * RINGING_ROWS)] > drifts[depth] / ABRUPT:
        return 0
    if abs(reduced(min(2 * depth, (depth + height) // 2), 1) - first).mean() < PICTURE:
        return 0
    # Coding rings before the true edge, which is where the drift jumps.
    jumps = np.diff(drifts[depth - 1 : depth + RINGING_ROWS])
    return depth + int(np.argmax(jumps >= jumps.max() / 2))
