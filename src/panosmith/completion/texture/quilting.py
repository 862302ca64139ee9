"""Chooses, for each cell of a grid, the real patch that best fits the drawing and its neighbours.

It works on reduced pictures. Cells are taken in rings outward from the known pixels, so that
lines and patterns carry on; cells that do not overlap are matched together, in one product.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from panosmith.completion.texture.features import COLOUR, LEVEL, PLACE, SKY, SKY_WEIGHT, Features
from panosmith.completion.texture.patch_index import (
    PATCH,
    SAMPLED,
    STRIDE,
    PatchIndex,
    Search,
    patches,
)

KNOWN_WEIGHT = 4  # of a known pixel, against a neighbouring patch's
OPEN_SKY = 0.67 * SKY_WEIGHT  # a cell that is sky all over keeps the drawing, with its clouds
# What adds to a patch's misfit, past an allowance, and how fast: a place across the horizon, sky
# for what is none or the reverse, and an object where only texture belongs.
WRONG_PLACE, WRONG_KIND, OBJECT = (0.28, 2), (0.08, 3), (0.03, 3.5)
EXACT_RINGS = 6  # farther out their order matters less, and four are taken at once


class Quilt(NamedTuple):
    """Cell (i, j) has its top-left pixel at (i, j) × STRIDE."""

    sources: np.ndarray  # (rows, columns, 2) top and left of each cell's patch in the exemplar
    misfit: np.ndarray  # (rows, columns) how far it is from the drawing's colour, or out of place
    contrast: np.ndarray  # (rows, columns) of its patch


def quilt(target: Features, apart: np.ndarray, index: PatchIndex, search: Search) -> Quilt | None:
    """Cover what is not known in `target`; `apart` counts patches from the real picture."""
    extra = [(0, max(PATCH - side, -side % STRIDE)) for side in target.known.shape]
    *parts, apart = (np.pad(p, [*extra, (0, 0)][: p.ndim], "edge") for p in (*target, apart))
    target = Features(*parts)
    drawn, rings = _cells(target.guide)[SAMPLED], _rings(target.known)
    open_sky = (drawn[:, :, SKY].min((2, 3)) > OPEN_SKY) & (_cells(apart).min((2, 3)) > search.sky)
    rings[open_sky] = -1
    if (rings < 0).all():
        return None
    wanted = index.within_palette(drawn)
    plain = _cells(target.plain).mean((2, 3))
    weight = np.where(target.known, np.float32(KNOWN_WEIGHT), np.float32(search.trust))
    total = np.dstack([target.detail * weight[..., None], weight])  # weighted sum, then the weight
    cells = sliding_window_view(total, (PATCH, PATCH), (0, 1), writeable=True)[::STRIDE, ::STRIDE]

    chosen, batches = np.full(rings.shape, -1), _batches(rings)
    for sweep in range(search.sweeps):
        index.forget_uses()
        for batch in batches:
            around = cells[batch] - index.pieces(chosen[batch]) if sweep else cells[batch]
            chosen[batch] = index.choose(wanted[batch], around, plain[batch], search)
            cells[batch] = around + index.pieces(chosen[batch])

    errors = ((index.guides[chosen] - drawn) ** 2).mean((3, 4))
    misfit = np.sqrt(errors[..., COLOUR].sum(2))
    misfit += _excess(errors[..., PLACE], *WRONG_PLACE) + _excess(errors[..., SKY], *WRONG_KIND)
    misfit += _excess(errors[..., LEVEL], *WRONG_KIND)
    misfit += plain * _excess(index.rarity[chosen], *OBJECT)
    # The other cells borrow from the nearest that was filled.
    nearest = cv2.distanceTransformWithLabels(
        (chosen < 0).view(np.uint8), cv2.DIST_C, 3, labelType=cv2.DIST_LABEL_PIXEL
    )[1]
    found = index.corners[chosen], misfit, index.contrast[chosen]
    result = Quilt(*(part[chosen >= 0][nearest - 1] for part in found))
    result.misfit[open_sky] = np.inf
    return result


def _excess(squares: np.ndarray, allowance: float, rate: float) -> np.ndarray:
    return rate * np.maximum(np.sqrt(squares) - allowance, 0)


def _cells(image: np.ndarray) -> np.ndarray:
    return patches(image)[::STRIDE, ::STRIDE]


def _rings(known: np.ndarray) -> np.ndarray:
    """How many cells each is from known pixels; -1 for a cell that holds nothing else."""
    apart = np.asarray(~_cells(known).any((2, 3)), np.uint8)
    return cv2.distanceTransform(apart, cv2.DIST_C, 3).clip(0, 1e4) - _cells(known).all((2, 3))


def _batches(rings: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Rows and columns of the cells to fill, in order, in sets that never overlap."""
    rows, columns = (rings >= 0).nonzero()
    order = np.where(rings < EXACT_RINGS, rings, EXACT_RINGS + (rings - EXACT_RINGS) // 4)
    keys = order[rows, columns] * 4 + rows % 2 * 2 + columns % 2
    return [(rows[keys == key], columns[keys == key]) for key in np.unique(keys)]
