"""Chooses, for each cell of a grid, the real patch that best fits the guide and its neighbours.

It works on reduced pictures. Cells are taken in rings outward from the real pixels, so that
lines and patterns carry on; cells that do not overlap are matched together, in one product.
"""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

PATCH, STRIDE = 12, 6
REAL_WEIGHT = 4  # of a real pixel, against a neighbouring patch's
DETAIL_SHARE = 0.45  # matching favours smooth patches, unless only part of their detail counts
_LOOK = slice(1, None, 3)  # a patch's pixels at which it is compared with the guide


class Sheet(NamedTuple):
    """A reduced picture, described for matching."""

    look: np.ndarray  # (H, W, 4) what must agree with the guide: soft colour, then place
    grain: np.ndarray  # (H, W, G) what must agree with neighbours: detail, then its strength
    real: np.ndarray  # (H, W) bool
    plain: np.ndarray  # (H, W) from 0 to 1: how out of place an object would be, unlike a texture


class Quilt(NamedTuple):
    """Cell (i, j) has its top-left pixel at (i, j) × STRIDE."""

    sources: np.ndarray  # (rows, columns, 2) top and left of each cell's patch in the exemplar
    misfit: np.ndarray  # (rows, columns) how far it is from the guide's colour, or out of place


class Search(NamedTuple):
    join: float  # the weight of agreeing with neighbours, against that of following the guide
    variety: float  # the cost of using a patch again
    sweeps: int
    most_patches: int
    trust: float = 0.0  # the weight of the guide's own detail, against a neighbouring patch's


def quilt(target: Sheet, exemplar: Sheet, search: Search, rng: np.random.Generator) -> Quilt | None:
    """Cover what is not real in `target`. None if the exemplar has too few whole patches."""
    square = np.ones((PATCH, PATCH), np.uint8)
    whole = cv2.erode(exemplar.real.view(np.uint8), square, anchor=(0, 0), borderValue=0)
    # On a lattice that divides the stride, a patch's own continuation is on offer too.
    step = next((s for s in (1, 2, 3) if whole[::s, ::s].sum() <= search.most_patches), STRIDE)
    corners = np.argwhere(whole[::step, ::step]) * step
    if len(corners) < 16:
        return None
    library = _Library(exemplar, corners[rng.permutation(len(corners))[: search.most_patches]])
    extra = [(0, max(PATCH - side, -side % STRIDE)) for side in target.real.shape]
    target = Sheet(*(np.pad(part, [*extra, (0, 0)][: part.ndim], "edge") for part in target))

    drawn = _patches(target.look)[::STRIDE, ::STRIDE, :, _LOOK, _LOOK]
    wanted = library.within_palette(drawn)
    weight = np.where(target.real, np.float32(REAL_WEIGHT), np.float32(search.trust))
    total = np.dstack([target.grain * weight[..., None], weight])  # weighted sum, then the weight
    cells = sliding_window_view(total, (PATCH, PATCH), (0, 1), writeable=True)[::STRIDE, ::STRIDE]
    rings = _rings(target.real)
    plain = _patches(target.plain)[::STRIDE, ::STRIDE].mean((2, 3)) * (rings / 4).clip(0, 1)
    chosen, batches = np.full(wanted.shape[:2], -1), _batches(rings)
    for sweep in range(search.sweeps):
        library.uses[:] = 0
        for batch in batches:
            around = cells[batch] - library.pieces[chosen[batch]] if sweep else cells[batch]
            chosen[batch] = library.choose(wanted[batch], around, plain[batch], search)
            cells[batch] = around + library.pieces[chosen[batch]]

    # Cells on real pixels alone borrow from the nearest that was filled.
    nearest = cv2.distanceTransformWithLabels(
        (chosen < 0).view(np.uint8), cv2.DIST_C, 3, labelType=cv2.DIST_LABEL_PIXEL
    )[1]
    errors = ((library.looks[chosen] - drawn) ** 2).mean((3, 4))
    misfit = np.sqrt(errors[..., :3].sum(2)) + 2 * np.maximum(np.sqrt(errors[..., 3]) - 0.13, 0)
    misfit += 3.5 * plain * np.maximum(np.sqrt(library.rarity[chosen]) - 0.03, 0)
    return Quilt(*(part[chosen >= 0][nearest - 1] for part in (library.corners[chosen], misfit)))


class _Library:
    """The patches on offer, laid out so that one matrix product gives every cost."""

    def __init__(self, exemplar: Sheet, corners: np.ndarray) -> None:
        self.corners, self.uses = corners, np.zeros(len(corners), np.float32)
        self._rows, self._columns = corners.T.astype(np.int16, order="C")
        self.looks = _patches(exemplar.look)[..., _LOOK, _LOOK][*corners.T]
        grain = exemplar.grain
        own = DETAIL_SHARE * (grain[..., :-1] ** 2).sum(2) + grain[..., -1] ** 2
        self.pieces = _patches(np.dstack([grain, own]))[*corners.T]
        self._table = torch.from_numpy(np.hstack([_flat(self.looks), _flat(self.pieces)])).T
        self.pieces[:, -1] = 1
        self._norms = torch.from_numpy((self.looks**2).mean((2, 3)).sum(1))
        self.rarity = self._measure_rarity()

    def choose(
        self, wanted: np.ndarray, around: np.ndarray, plain: np.ndarray, search: Search
    ) -> np.ndarray:
        """The best patch for each cell, given its guide and the weighted grain already in it."""
        scale = search.join / np.maximum(around[:, -1].sum((1, 2)), PATCH**2)[:, None]
        parts = _flat(wanted) * (-2 / 16), _flat(around[:, :-1]) * (-2 * scale)
        query = torch.from_numpy(np.hstack([*parts, _flat(around[:, -1]) * scale]))
        chosen, price = [], search.variety * self.rarity
        self.uses *= 0.99  # a repeat shows most beside the last use
        all_costs = torch.addmm(self._norms, query, self._table).numpy()
        for costs, first_use in zip(all_costs, (0.5 + 8 * plain).tolist(), strict=True):
            chosen.append(best := (costs + price * (self.uses + first_use)).argmin())
            apart = np.maximum(*(abs(axis - axis[best]) for axis in (self._rows, self._columns)))
            self.uses += apart < STRIDE
        return np.array(chosen)

    def within_palette(self, looks: np.ndarray) -> np.ndarray:
        """Move each look's mean among the patches' own, or all outliers would want one patch."""
        means, own = (torch.from_numpy(x.mean((-2, -1))) for x in (looks, self.looks[:1500]))
        distances = torch.cdist(means.flatten(0, 1), own)
        reach = 0.01 + 0.25 * distances.amin(1, keepdim=True)
        shift = ((-distances / reach).softmax(1) @ own).view_as(means) - means
        return looks + shift.numpy()[..., None, None]

    def _measure_rarity(self) -> np.ndarray:
        """How unlike each patch is to any elsewhere. Textures recur, and objects do not."""
        looks = torch.from_numpy(_flat(self.looks[:, :3]) / 4)
        places = torch.from_numpy(self.corners).float()
        distances = torch.cdist(looks, looks[:600])
        distances.masked_fill_(torch.cdist(places, places[:600]) < PATCH, 0.2)
        return distances.amin(1).square().numpy() + 0.1 * self.pieces[:, 0].var((1, 2))


def _patches(image: np.ndarray) -> np.ndarray:
    """A view of every patch: (top, left, ..., PATCH, PATCH)."""
    return sliding_window_view(image, (PATCH, PATCH), (0, 1))


def _flat(patches: np.ndarray) -> np.ndarray:
    return patches.reshape(len(patches), -1)


def _rings(real: np.ndarray) -> np.ndarray:
    """How many cells each is from real pixels; -1 for a cell that holds nothing else."""
    cells = _patches(real)[::STRIDE, ::STRIDE]
    rings = cv2.distanceTransform(np.asarray(~cells.any((2, 3)), np.uint8), cv2.DIST_C, 3).clip(
        0, 1e4
    )
    return rings - cells.all((2, 3))


def _batches(rings: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Rows and columns of the cells to fill, in order, in sets that never overlap."""
    rows, columns = (rings >= 0).nonzero()
    order = np.where(rings < 8, rings, 8 + (rings - 8) // 4)  # far out, it matters less
    keys = order[rows, columns] * 4 + rows % 2 * 2 + columns % 2
    return [(rows[keys == key], columns[keys == key]) for key in np.unique(keys)]
