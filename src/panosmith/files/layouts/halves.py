"""Whether a picture's two halves show the same scene, as two eyes do."""

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE

ALIKE = 0.62  # between the scores of stereo pairs and those of panoramas: see the benchmark
_PARALLAX = 0.03  # the most that things shift between the eyes, as a share of an eye's width
_BLOCKS = 8, 4  # across and down an eye; each has a shift of its own


def alike(seen: np.ndarray, axis: int) -> bool:
    """Of a glance whose sides are multiples of 16. A pattern that merely repeats does not count."""
    first, second = np.split(_upright_edges(seen), 2, axis)
    if likeness(first, second) < ALIKE:
        return False
    between = np.concatenate([np.split(first, 2, axis)[1], np.split(second, 2, axis)[0]], axis)
    return max(likeness(first, between), likeness(first, -between)) < ALIKE


def likeness(first: np.ndarray, second: np.ndarray) -> float:
    """The mean over blocks of their correlation at its best sideways shift."""

    def blocks(values: np.ndarray) -> np.ndarray:
        return cv2.resize(values, _BLOCKS, interpolation=cv2.INTER_AREA)

    reach = int(np.ceil(_PARALLAX * first.shape[1]))
    shifted = (np.roll(second, shift, 1) for shift in range(-reach, reach + 1))
    best = np.max([blocks(first * moved) for moved in shifted], axis=0)
    power = (blocks(first * first) + blocks(second * second)) / 2
    weight = np.sqrt(power)  # so that blank blocks say nothing, and one lamp not everything
    return float((best / (weight + 1e-9)).sum() / (weight.sum() + weight.size * NOISE / 30))


def _upright_edges(seen: np.ndarray) -> np.ndarray:
    """Level edges are left out, since a horizon is alike all round."""
    slopes = cv2.Sobel(cv2.GaussianBlur(seen, (0, 0), 0.8), cv2.CV_32F, 1, 0, scale=1 / 8)
    slopes -= cv2.blur(slopes, (15, 1))
    middle = seen.shape[1] // 2
    slopes[:, middle - 3 : middle + 3] = 0  # where two eyes side by side meet
    return slopes
