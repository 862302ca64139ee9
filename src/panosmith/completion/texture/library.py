"""The real patches on offer, laid out so that one matrix product prices them all."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

from panosmith.completion.texture.features import Sheet

PATCH, STRIDE = 12, 6
LOOK = np.s_[..., 1::3, 1::3]  # a patch's pixels at which it is compared with the guide
DETAIL_SHARE = 0.45  # matching favours smooth patches, unless only part of their detail counts
_HALF = np.s_[..., ::2, ::2]  # enough for all but the detail in brightness


class Search(NamedTuple):
    join: float  # the weight of agreeing with neighbours, against that of following the guide
    variety: float  # the cost of using a patch again
    sweeps: int
    most_patches: int
    trust: float = 0.0  # the weight of the guide's own detail, against a neighbouring patch's


def patches(image: np.ndarray) -> np.ndarray:
    """A view of every patch: (top, left, ..., PATCH, PATCH)."""
    return sliding_window_view(image, (PATCH, PATCH), (0, 1))


def whole_patches(real: np.ndarray, most: int) -> np.ndarray:
    """(N, 2) tops and lefts, on a lattice fine enough that a patch's continuation is on it too."""
    square = np.ones((PATCH, PATCH), np.uint8)
    whole = cv2.erode(real.view(np.uint8), square, anchor=(0, 0), borderValue=(0,))
    step = next((s for s in (1, 2, 3) if whole[::s, ::s].sum() <= most), STRIDE)
    corners = np.argwhere(whole[::step, ::step]) * step
    return corners[:: len(corners) // most + 1]


class Library:
    def __init__(self, exemplar: Sheet, corners: np.ndarray) -> None:
        self.corners, self._uses = corners, np.zeros(len(corners), np.float32)
        self._rows, self._columns = corners.T.astype(np.int16, order="C")
        self.looks = patches(exemplar.look)[LOOK][*corners.T]
        grain = exemplar.grain
        self._pieces = patches(np.dstack([grain, np.ones_like(grain[..., 0])]))
        own = DETAIL_SHARE * (grain[..., 0] ** 2 + grain[..., 1] ** 2) + grain[..., 2] ** 2
        own = cv2.blur(own, (2, 2), anchor=(0, 0))
        detail = patches(np.ascontiguousarray(grain[..., 0]))[*corners.T]
        rest = patches(np.dstack([grain[..., 1:], own]))[_HALF][*corners.T]
        self._table = _rows(self.looks, detail, rest)
        self._norms = self._table[:, : self.looks[0].size].square().mean(1, keepdim=True) * 4
        self.contrast = detail.std((1, 2))
        speck = np.maximum(abs(detail).max((1, 2)) - 4 * self.contrast, 0)  # past any texture's
        self.rarity = self._measure_rarity() + 0.1 * self.contrast**2 + 0.7 * speck**2

    def pieces(self, chosen: np.ndarray) -> np.ndarray:
        """(N, G + 1, PATCH, PATCH) grain, then a weight of one."""
        return self._pieces[*self.corners[chosen].T]

    def choose(
        self, wanted: np.ndarray, around: np.ndarray, plain: np.ndarray, search: Search
    ) -> np.ndarray:
        """The best patch for each cell, given its guide and the weighted grain already in it."""
        weight = np.maximum(around[:, -1:].sum((2, 3), keepdims=True), PATCH**2)
        around = around * (search.join / weight)
        rest = around[:, 1:][_HALF] * np.array([-8, -8, 4], np.float32)[:, None, None]
        query = _rows(wanted * (-2 / wanted[0, 0].size), -2 * around[:, 0], rest)
        all_costs = torch.addmm(self._norms.T, query, self._table.T).numpy()
        chosen, price = [], search.variety * self.rarity
        self._uses *= 0.99  # a repeat shows most beside the last use
        again = price + search.variety * 0.03 * np.minimum(self.contrast, 0.015)  # even faint ones
        for costs, first_use in zip(all_costs, (0.5 + 8 * plain).tolist(), strict=True):
            chosen.append(best := (costs + price * first_use + again * self._uses).argmin())
            apart = np.maximum(*(abs(axis - axis[best]) for axis in (self._rows, self._columns)))
            self._uses += apart < STRIDE
        return np.array(chosen)

    def forget_uses(self) -> None:
        self._uses[:] = 0

    def within_palette(self, looks: np.ndarray) -> np.ndarray:
        """Move each look's mean among the patches' own, or all outliers would want one patch."""
        sample = self.looks[:: len(self.looks) // 1000 + 1]
        # With its spread beside its mean, a flat colour does not pass for a mixture of two.
        drawn, own = (
            torch.from_numpy(np.concatenate([x.mean((-2, -1)), 3 * x.std((-2, -1))[..., :1]], -1))
            for x in (looks, sample)
        )
        distances = torch.cdist(drawn.flatten(0, 1), own)
        reach = 0.01 + 0.15 * distances.amin(1, keepdim=True)
        shift = ((-distances / reach).softmax(1) @ own).view_as(drawn) - drawn
        return looks + shift.numpy()[..., :-1, None, None]

    def _measure_rarity(self) -> np.ndarray:
        """How unlike each patch is to any elsewhere. Textures recur, and objects do not."""
        colours, some = (
            self._table[:, : self.looks[0, :3].size],
            slice(0, None, len(self.looks) // 500 + 1),
        )
        norms = colours.square().sum(1)
        distances = torch.addmm(norms[None], colours[some], colours.T, alpha=-2).numpy()
        for row, norm, top, left in zip(
            distances, norms[some].numpy(), self._rows[some], self._columns[some], strict=True
        ):
            row += norm
            start, stop = np.searchsorted(self._rows, [top - PATCH + 1, top + PATCH])
            row[start:stop][abs(self._columns[start:stop] - left) < PATCH] = np.inf
        return (distances.min(0) / self.looks[0, 0].size).clip(0, 0.04)


def _rows(*parts: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(
        np.hstack([part.reshape(len(part), -1) for part in parts], dtype=np.float32)
    )
