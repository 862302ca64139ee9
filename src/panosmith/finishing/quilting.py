"""Chooses, for each cell of a grid, the real patch that best fits the guide and its neighbours.

It works on reduced pictures. Cells are taken in rings outward from the known pixels, so that
lines and patterns carry on; cells that do not overlap are matched together, in one product.
"""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

PATCH, STRIDE = 12, 6
LOOK = slice(1, None, 3)  # a patch's pixels at which it is compared with the guide


class Sheet(NamedTuple):
    """A reduced picture, described for matching."""

    look: np.ndarray  # (H, W, L) what must agree with the guide: soft colour and place
    grain: np.ndarray  # (H, W, G) what must agree with neighbours: detail, then its strength
    real: np.ndarray  # (H, W) bool


class Quilt(NamedTuple):
    """Cell (i, j) has its top-left pixel at (i, j) × STRIDE."""

    sources: np.ndarray  # (rows, columns, 2) top and left of each cell's patch in the exemplar
    misfit: np.ndarray  # (rows, columns) distance from the guide; infinite for a cell not filled


class Style(NamedTuple):
    join: float  # the weight of agreeing with neighbours, against that of following the guide
    variety: float  # the cost of using a distinctive patch again
    sweeps: int
    most_patches: int
    unlike: float  # the misfit at which a patch is not used at all
    reach: float  # in patches: how broad the detail is that they bring


def quilt(target: Sheet, exemplar: Sheet, style: Style, rng: np.random.Generator) -> Quilt | None:
    """Cover what is not real in `target`. None if the exemplar has no whole patch."""
    whole = cv2.erode(exemplar.real.view(np.uint8), _SQUARE, anchor=(0, 0), borderValue=0)
    corners = np.argwhere(whole)
    extra = [(0, max(PATCH - side, -side % STRIDE)) for side in target.real.shape]
    target = Sheet(*(np.pad(part, [*extra, (0, 0)][: part.ndim], "edge") for part in target))
    if len(corners) < 16:
        return None
    corners = corners[rng.permutation(len(corners))[: style.most_patches]]
    looks = _patches_of(exemplar.look)[*corners.T][..., LOOK, LOOK].reshape(len(corners), -1) / 4
    grains = _patches_of(exemplar.grain)[*corners.T]
    # Matching detail favours smooth patches; counting only part of a patch's own undoes that.
    own = DETAIL_SHARE * (grains[:, :-1] ** 2).sum(1) + grains[:, -1] ** 2
    table = torch.from_numpy(np.hstack([looks, _flat(grains), _flat(own)]))
    base = torch.from_numpy((looks * looks).sum(1))
    rarity = style.variety * _rarity(looks, grains, corners)
    places = np.unique(corners // STRIDE, axis=0, return_inverse=True)[1].ravel()
    uses = np.zeros(places.max() + 1, np.float32)

    wanted = _patches_of(target.look)[::STRIDE, ::STRIDE, :, LOOK, LOOK]
    wanted = wanted.reshape(*wanted.shape[:2], -1) / 4
    weight = target.real * np.float32(REAL_WEIGHT)
    total = np.dstack([target.grain * weight[..., None], weight])  # weighted sum, then the weight
    cells = sliding_window_view(total, (PATCH, PATCH), (0, 1), writeable=True)[::STRIDE, ::STRIDE]
    pieces = np.concatenate([grains, np.ones_like(grains[:, :1])], axis=1)
    chosen = np.full(wanted.shape[:2], -1)
    batches = _batches(target.real)
    for sweep in range(style.sweeps):
        for rows, columns in batches:
            around = cells[rows, columns]
            if sweep:
                around -= pieces[chosen[rows, columns]]
                np.subtract.at(uses, places[chosen[rows, columns]], 1)
            scale = style.join / np.maximum(around[:, -1].sum((1, 2)), PATCH**2)[:, None]
            query = np.hstack(
                [
                    -2 * wanted[rows, columns],
                    -2 * scale * _flat(around[:, :-1]),
                    scale * _flat(around[:, -1]),
                ]
            )
            bias = base + torch.from_numpy(rarity * np.sqrt(uses[places] + 0.25))
            best = torch.addmm(bias, torch.from_numpy(query), table.T).numpy().argmin(1)
            chosen[rows, columns], cells[rows, columns] = best, around + pieces[best]
            np.add.at(uses, places[best], 1)
    misfit = np.sqrt(((looks[chosen] - wanted) ** 2).reshape(*chosen.shape, -1)[..., :48].sum(-1))
    return Quilt(corners[chosen], np.where(chosen < 0, np.inf, misfit))


DETAIL_SHARE, REAL_WEIGHT = 0.6, 4
_SQUARE = np.ones((PATCH, PATCH), np.uint8)


def _patches_of(image: np.ndarray) -> np.ndarray:
    """A view of every patch: (top, left, ..., PATCH, PATCH)."""
    return sliding_window_view(image, (PATCH, PATCH), (0, 1))


def _flat(patches: np.ndarray) -> np.ndarray:
    return patches.reshape(len(patches), -1)


def _rarity(looks: np.ndarray, grains: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Squared distance from each patch to its nearest elsewhere. Textures recur; objects do not."""
    own, others = torch.from_numpy(looks[:, :48]), torch.from_numpy(looks[:1000, :48])
    places = torch.from_numpy(corners).float()
    distances = torch.cdist(own, others).masked_fill_(
        torch.cdist(places, places[:1000]) < PATCH, 0.2
    )
    return distances.amin(1).square().numpy()


def _batches(real: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Rows and columns of the cells to fill, nearest to real pixels first, in sets that never overlap."""
    needed = ~_patches_of(real)[::STRIDE, ::STRIDE].all((2, 3))
    touching = _patches_of(real)[::STRIDE, ::STRIDE].any((2, 3))
    rings = cv2.distanceTransform((~touching).view(np.uint8), cv2.DIST_C, 3).clip(0, 1e4)
    rows, columns = needed.nonzero()
    keys = (
        np.where(rings < 12, rings, 12 + (rings - 12) // 3)[needed] * 4 + rows % 2 * 2 + columns % 2
    )
    return [(rows[keys == key], columns[keys == key]) for key in np.unique(keys)]
