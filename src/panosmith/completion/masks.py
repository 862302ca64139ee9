"""Equirectangular masks."""

import cv2
import numpy as np

MAP_WIDTH = 512  # of the masks that work is planned on

Masked = tuple[np.ndarray, np.ndarray]  # equirectangular pixels, and where they are real


def shrink_mask(mask: np.ndarray, width: int = MAP_WIDTH) -> np.ndarray:
    """A small equirectangular mask, True wherever any of `mask` was."""
    levels: np.ndarray = mask.view(np.uint8) * np.uint8(255)
    while levels.shape[1] > 8 * width:  # in steps, so that a lone pixel does not round away
        size = levels.shape[1] // 4, levels.shape[0] // 4
        levels = (cv2.resize(levels, size, interpolation=cv2.INTER_AREA) > 0) * np.uint8(255)
    return cv2.resize(levels, (width, width // 2), interpolation=cv2.INTER_AREA) > 0


def row_span(mask: np.ndarray) -> slice:
    """From the first row with a True to the last."""
    rows = np.flatnonzero(mask.any(1))
    return slice(int(rows[0]), int(rows[-1]) + 1)
