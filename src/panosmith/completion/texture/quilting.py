"""Chooses, for each cell of a grid, the real patch that best fits the guide and its neighbours.

It works on reduced pictures. Cells are taken in rings outward from the real pixels, so that
lines and patterns carry on; cells that do not overlap are matched together, in one product.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from panosmith.completion.texture.features import Sheet
from panosmith.completion.texture.library import LOOK, PATCH, STRIDE, Library, Search, patches

REAL_WEIGHT = 4  # of a real pixel, against a neighbouring patch's


class Quilt(NamedTuple):
    """Cell (i, j) has its top-left pixel at (i, j) × STRIDE."""

    sources: np.ndarray  # (rows, columns, 2) top and left of each cell's patch in the exemplar
    misfit: np.ndarray  # (rows, columns) how far it is from the guide's colour, or out of place
    contrast: np.ndarray  # (rows, columns) of its patch


def quilt(target: Sheet, library: Library, search: Search) -> Quilt:
    """Cover what is not real in `target`."""
    extra = [(0, max(PATCH - side, -side % STRIDE)) for side in target.real.shape]
    target = Sheet(*(np.pad(part, [*extra, (0, 0)][: part.ndim], "edge") for part in target))
    drawn, rings = _cells(target.look)[LOOK], _rings(target.real)
    wanted = library.within_palette(drawn)
    plain = _cells(target.plain).mean((2, 3))
    weight = np.where(target.real, np.float32(REAL_WEIGHT), np.float32(search.trust))
    total = np.dstack([target.grain * weight[..., None], weight])  # weighted sum, then the weight
    cells = sliding_window_view(total, (PATCH, PATCH), (0, 1), writeable=True)[::STRIDE, ::STRIDE]

    chosen, batches = np.full(rings.shape, -1), _batches(rings)
    for sweep in range(search.sweeps):
        if sweep:
            library.forget_uses()
        for batch in batches:
            around = cells[batch] - library.pieces(chosen[batch]) if sweep else cells[batch]
            chosen[batch] = library.choose(wanted[batch], around, plain[batch], search)
            cells[batch] = around + library.pieces(chosen[batch])

    errors = ((library.looks[chosen] - drawn) ** 2).mean((3, 4))
    misfit = np.sqrt(errors[..., :3].sum(2))
    misfit += 2 * np.maximum(np.sqrt(errors[..., 3]) - 0.28, 0)  # the wrong side of the horizon
    misfit += 3.5 * plain * np.maximum(np.sqrt(library.rarity[chosen]) - 0.03, 0)
    # Cells on real pixels alone borrow from the nearest that was filled.
    nearest = cv2.distanceTransformWithLabels(
        (chosen < 0).view(np.uint8), cv2.DIST_C, 3, labelType=cv2.DIST_LABEL_PIXEL
    )[1]
    parts = library.corners[chosen], misfit, library.contrast[chosen]
    return Quilt(*(part[chosen >= 0][nearest - 1] for part in parts))


def _cells(image: np.ndarray) -> np.ndarray:
    return patches(image)[::STRIDE, ::STRIDE]


def _rings(real: np.ndarray) -> np.ndarray:
    """How many cells each is from real pixels; -1 for a cell that holds nothing else."""
    apart = np.asarray(~_cells(real).any((2, 3)), np.uint8)
    return cv2.distanceTransform(apart, cv2.DIST_C, 3).clip(0, 1e4) - _cells(real).all((2, 3))


def _batches(rings: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Rows and columns of the cells to fill, in order, in sets that never overlap."""
    rows, columns = (rings >= 0).nonzero()
    order = np.where(rings < 6, rings, 6 + (rings - 6) // 4)  # far out, it matters less
    keys = order[rows, columns] * 4 + rows % 2 * 2 + columns % 2
    return [(rows[keys == key], columns[keys == key]) for key in np.unique(keys)]
