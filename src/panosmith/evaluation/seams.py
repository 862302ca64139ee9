"""Whether a join shows: the colour step across it, over the usual step beside it. 1 is unseen."""

import cv2
import numpy as np

NEARBY_PX = 8
FLOOR = 0.25 / 255  # a step far below 8-bit rounding is no step


def wrap_step(pixels: np.ndarray) -> float:
    """Across the left and right edges of a float panorama."""
    strip = np.hstack([pixels[:, -NEARBY_PX - 1 :], pixels[:, : NEARBY_PX + 1]])
    steps = np.abs(np.diff(strip, axis=1)).mean((0, 2))
    return float((steps[NEARBY_PX] + FLOOR) / (np.median(np.delete(steps, NEARBY_PX)) + FLOOR))


def border_step(pixels: np.ndarray, known: np.ndarray) -> float:
    """Across the edge of `known`, against the contours that run beside it."""
    inside, outside = (
        cv2.distanceTransform(side.astype(np.uint8), cv2.DIST_L1, 3) for side in (known, ~known)
    )
    depth = np.where(known, inside, 1 - outside).clip(-NEARBY_PX - 1, NEARBY_PX + 2).astype(int)
    totals, counts = np.zeros((2, 2 * NEARBY_PX + 3))
    for picture, level in ((pixels, depth), (pixels.swapaxes(0, 1), depth.T)):
        crossing = level[1:] != level[:-1]
        contour = np.minimum(level[1:], level[:-1])[crossing] + NEARBY_PX + 1
        steps = np.abs(picture[1:][crossing] - picture[:-1][crossing]).mean(-1)
        totals += np.bincount(contour, steps, len(totals))
        counts += np.bincount(contour, minlength=len(totals))
    means, border = totals / counts.clip(min=1), NEARBY_PX + 1
    return float((means[border] + FLOOR) / (np.median(np.delete(means, border)) + FLOOR))
