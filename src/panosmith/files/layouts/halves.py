"""Whether a picture's two halves show the same scene, as two eyes do."""

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE

# Bounds on `difference`. Stereo pairs are under 0.2. Panoramas are near 1.7, and the most
# symmetric rooms fall to 0.6.
SAME, SIMILAR = 0.35, 0.8
_CELLS = 32, 16  # so coarse that parallax moves a thing by a small part of one


def difference(seen: np.ndarray, axis: int) -> float:
    """How much the halves of a glance differ, over how much it varies along its rows.

    It is infinite for a blank picture, and for a pattern that merely repeats.
    """
    cells = cv2.resize(seen, _CELLS, interpolation=cv2.INTER_AREA).astype(np.float32)
    cells -= cells.mean(1, keepdims=True)  # a horizon is alike all round
    if (variation := float(abs(cells).mean())) < NOISE / 2:
        return np.inf

    def after(share: int) -> float:
        return float(abs(cells - np.roll(cells, cells.shape[axis] // share, axis)).mean())

    return after(2) / variation if after(4) > 1.5 * after(2) + variation / 10 else np.inf
