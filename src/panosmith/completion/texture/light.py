"""Keeps ground that no photo shows from outshining the photo, as it would at dusk."""

import cv2
import numpy as np

from panosmith.files import colour

ENOUGH_GROUND_DEG = 10  # with this much in sight, the networks and the patches follow it
FOOT_DEG, FADE_DEG = 4, 6


def dim_unseen_ground(canvas: np.ndarray, real: np.ndarray) -> None:
    """Darken, in place, what was drawn below the horizon, to match the foot of what is real."""
    height, rows = len(real), np.flatnonzero(real.any(1))
    latitudes = 90 - (np.arange(height) + 0.5) * 180 / height
    if not len(rows) or latitudes[rows[-1]] < -ENOUGH_GROUND_DEG:
        return
    foot = np.s_[max(0, rows[-1] - round(FOOT_DEG / 180 * height)) : rows[-1] + 1]
    allowed = 1.5 * canvas[foot][real[foot]].mean() + 0.08 * colour.white(canvas.dtype)
    gain = min(1.0, allowed / max(canvas[height * 5 // 9 :: 4, ::4].mean(), 1e-6))
    for row in range(height // 2, height) if gain < 1 else ():
        dimmed = cv2.addWeighted(
            canvas[row], gain ** min(1, -latitudes[row] / FADE_DEG), canvas[row], 0, 0
        )
        np.copyto(canvas[row], dimmed, where=~real[row, :, None])
