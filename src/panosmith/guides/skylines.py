"""Raising or lowering a guide's far skyline, so that it meets the subject's at each side."""

import cv2
import numpy as np
from torch import Tensor

from panosmith.files import colour
from panosmith.guides.descriptions import CELLS, Subject
from panosmith.sphere import grids

WIDTH = 512
STEP_DEG = 360 / WIDTH
BAND_DEG = 24  # how far from the horizon a skyline is looked for
LOWEST_DEG, HIGHEST_DEG = -7, 20  # of a lift
FLANK_DEG, DEPTH_DEG = 38, 20  # over which it dies away, across and in height


def lifts(subject: Subject, pixels: np.ndarray, cells: Tensor) -> np.ndarray | None:
    """A small map of degrees by which to raise a placed guide, if it needs any.

    `pixels` is its graded sRGB at `WIDTH`, and `cells` its features.
    """
    real = grids.resized(subject.real.astype(np.float32), WIDTH) > 0.5
    ours, theirs = colour.to_lab(grids.resized(subject.pixels, WIDTH)), colour.to_lab(pixels)
    skies = (subject.probes.sky(features).numpy() for features in (subject.cells, cells))
    own_sky, sky = (grids.resized(chance, WIDTH) for chance in skies)
    latitudes, horizon = 90 - (np.arange(WIDTH // 2) + 0.5) * STEP_DEG, real[WIDTH // 4]
    near = grids.degrees_from(real) < 3
    sides, amounts = np.flatnonzero(horizon != np.roll(horizon, 1)), []
    for side in sides:
        outward = (side + np.arange(8) * (-1 if horizon[side] else 1)) % WIDTH
        rows = np.flatnonzero(near[:, side] & (abs(latitudes - 8) < BAND_DEG))
        # Only open country may bend: sky must lie low over the guide, and over the subject too
        # unless what rises there is like the guide's land.
        low = np.s_[rows[0] : rows[0] + 4, outward]
        rising = subject.cells[CELLS // 4 - 3 : CELLS // 4 - 1, side * CELLS // WIDTH]
        hillside = (cells[CELLS // 4 - 1 : CELLS // 4 + 2] @ rising.T).amax((0, 1)).min() > 0.45
        open_country = sky[low].mean() > 0.6 and (own_sky[low].mean() > 0.35 or hillside)
        found = _lift(ours[:, side], theirs[:, outward].mean(1), rows) if open_country else 0
        amounts.append(found)
    if not any(amounts):
        return None
    apart = abs((np.arange(WIDTH)[:, None] - sides + WIDTH / 2) % WIDTH - WIDTH / 2) * STEP_DEG
    shares = np.exp(-((apart / FLANK_DEG) ** 2))
    across = shares @ np.linalg.solve(shares[sides] + 0.01 * np.eye(len(sides)), amounts)
    height = latitudes[:, None] - across
    return (across * np.exp(-((height / (DEPTH_DEG + abs(across))) ** 2))).astype(np.float32)


def lifted(pixels: np.ndarray, lift: np.ndarray | None, rows: slice = slice(None)) -> np.ndarray:
    """A sphere or some of its rows, raised by a map from `lifts`."""
    height, width = pixels.shape[:2]
    if (
        lift is None
        or abs(down := grids.enlarged(lift, pixels.shape, rows) * (height / 180)).max() < 0.02
    ):
        return pixels[rows]
    down += np.arange(height, dtype=np.float32)[rows, None]
    across = np.tile(np.arange(width, dtype=np.float32), (len(down), 1))
    return cv2.remap(pixels, across, down, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _lift(ours: np.ndarray, theirs: np.ndarray, rows: np.ndarray) -> float:
    """The one at which two columns agree best, if that is clearly better than none."""
    tries = np.r_[0, np.arange(LOWEST_DEG, HIGHEST_DEG, STEP_DEG / 4)]
    places = rows + tries[:, None] / STEP_DEG
    moved = np.stack([np.interp(places, np.arange(len(theirs)), part) for part in theirs.T], -1)
    costs = (np.linalg.norm(moved - ours[rows], axis=-1) ** 2).mean(1) ** 0.5 * (
        1 + abs(tries) / 25
    )
    return float(tries[costs.argmin()])
