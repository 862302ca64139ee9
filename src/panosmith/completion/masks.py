"""Equirectangular masks."""

import math
from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from panosmith.sphere import grids

MAP_WIDTH = 512  # of the masks that work is planned on
BAND_PIXELS = 2**23
LARGE_DEG = 35  # how far from what is real a hole must reach, to need a guide

Masked = tuple[np.ndarray, np.ndarray]  # equirectangular pixels, and where they are real


def shrink_mask(mask: np.ndarray, width: int = MAP_WIDTH) -> np.ndarray:
    """A small equirectangular mask, True wherever any of `mask` was."""
    if len(mask) > 2 * width:  # rows first, which reads a large mask once and copies none of it
        edges = np.linspace(0, len(mask), width // 2 + 1)
        mask = np.stack([mask[int(a) : math.ceil(b)].any(0) for a, b in pairwise(edges)])
    levels = mask.view(np.uint8) * np.uint8(255)
    return cv2.resize(levels, (width, width // 2), interpolation=cv2.INTER_AREA) > 0


def copy_mask(mask: np.ndarray) -> np.ndarray:
    """Rows that are all False are never written, and so take up no memory."""
    copy, rows = np.zeros(mask.shape, bool), mask.any(1)
    copy[rows] = mask[rows]
    return copy


def bounds(mask: np.ndarray, margin: int = 0) -> tuple[slice, slice]:
    """The box round all that is True."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return _grown(top, height, margin), _grown(left, width, margin)


def boxes(mask: np.ndarray, margin: int = 0) -> Iterator[tuple[slice, slice]]:
    """Round all that is True, a band of rows at a time, so that none is large."""
    step = max(1, BAND_PIXELS // mask.shape[1])
    for top in range(0, len(mask), step):
        if (band := mask[top : top + step]).any():
            left, row, width, height = cv2.boundingRect(band.view(np.uint8))
            yield _grown(top + row, height, margin), _grown(left, width, margin)


def _grown(start: int, length: int, margin: int) -> slice:
    return slice(max(start - margin, 0), start + length + margin)


def row_span(mask: np.ndarray) -> slice:
    """From the first row with a True to the last."""
    rows = np.flatnonzero(mask.any(1))
    return slice(int(rows[0]), int(rows[-1]) + 1)


def parts(mask: np.ndarray) -> list[np.ndarray]:
    """Groups of holes that lie within a few degrees of each other, across the wrap too."""
    near: np.ndarray = cv2.dilate(mask.view(np.uint8), np.ones((7, 7), np.uint8))
    near[[0, -1]] = near[[0, -1]].max(1, keepdims=True)
    labels = cv2.connectedComponents(near)[1]
    while (parted := labels[:, [0, -1]].all(1) & (labels[:, 0] != labels[:, -1])).any():
        labels[labels == labels[parted.argmax(), -1]] = labels[parted.argmax(), 0]
    return [mask & (labels == label) for label in np.unique(labels[mask])]


def large_holes(holes: np.ndarray) -> list[np.ndarray]:
    """As small masks."""
    hole = shrink_mask(holes)
    far = hole if hole.all() else grids.degrees_from(~hole) > LARGE_DEG
    return [part for part in parts(hole) if (part & far).any()] if far.any() else []


def enlarge_mask(mask: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """True wherever any of a small mask is, at another size."""
    return cv2.resize(mask.view(np.uint8) * np.uint8(255), shape[::-1]) > 0
