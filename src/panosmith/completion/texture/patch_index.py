"""The real patches on offer, laid out so that one matrix product prices them all."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

from panosmith.completion.texture.features import COLOUR, Features

PATCH, STRIDE = 12, 6
SAMPLED = np.s_[..., 1::3, 1::3]  # a patch's pixels at which it is compared with the drawing
_HALF = np.s_[..., ::2, ::2]  # enough for all but the detail in brightness
DETAIL_SHARE = 0.45  # matching favours smooth patches, unless only part of their detail counts
# A patch's rarity, a squared difference of colours, is what makes it an object and not a texture.
RAREST = 0.04  # past this, all are plainly objects
CONTRAST_RARITY, SPECK_RARITY = 0.1, 0.7  # bold patches and lone specks show their repeats too
SPECK_DEVIATIONS = 4  # no texture has peaks this far out
FIRST_USE, FIRST_USE_WHERE_PLAIN = 0.5, 8  # against the cost of each later use
FAINT_REPEAT, FAINT = 0.03, 0.015  # even a faint patch shows its repeats, up to this contrast
MEMORY = 0.99  # of uses, from batch to batch: a repeat shows most beside the last use
PALETTE_REACH = 0.01, 0.15  # how far past the nearest patch others count: at least, and by distance


class Search(NamedTuple):
    join: float  # the weight of agreeing with neighbours, against that of following the drawing
    variety: float  # the cost of using a patch again
    sweeps: int
    most_patches: int
    trust: float = 0.0  # the weight of the drawing's own detail, against a neighbouring patch's
    sky: float = np.inf  # patches from what is real, past which open sky is left as drawn


def patches(image: np.ndarray) -> np.ndarray:
    """A view of every patch: (top, left, ..., PATCH, PATCH)."""
    return sliding_window_view(image, (PATCH, PATCH), (0, 1))


def lattice(usable: np.ndarray, most: int) -> np.ndarray:
    """(N, 2) tops and lefts of whole patches, so spaced that a patch's continuation is one too."""
    square = np.ones((PATCH, PATCH), np.uint8)
    whole = cv2.erode(usable.view(np.uint8), square, anchor=(0, 0), borderValue=(0,))
    step = next((s for s in (1, 2, 3) if whole[::s, ::s].sum() <= most), STRIDE)
    corners = np.argwhere(whole[::step, ::step]) * step
    return corners[:: len(corners) // most + 1]


class PatchIndex:
    def __init__(self, exemplar: Features, corners: np.ndarray) -> None:
        self.corners, self._uses = corners, np.zeros(len(corners), np.float32)
        self._rows, self._columns = corners.T.astype(np.int16, order="C")
        self.guides = patches(exemplar.guide)[SAMPLED][*corners.T]
        fine = exemplar.detail
        self._pieces = patches(np.dstack([fine, np.ones_like(fine[..., 0])]))
        own = DETAIL_SHARE * (fine[..., 0] ** 2 + fine[..., 1] ** 2) + fine[..., 2] ** 2
        own = cv2.blur(own, (2, 2), anchor=(0, 0))
        detail = patches(np.ascontiguousarray(fine[..., 0]))[*corners.T]
        rest = patches(np.dstack([fine[..., 1:], own]))[_HALF][*corners.T]
        self._table = _rows(self.guides, detail, rest)
        self._norms = self._table[:, : self.guides[0].size].square().sum(1) / self.guides[0, 0].size
        self.contrast = detail.std((1, 2))
        speck = np.maximum(abs(detail).max((1, 2)) - SPECK_DEVIATIONS * self.contrast, 0)
        self.rarity = self._unlike_others() + CONTRAST_RARITY * self.contrast**2
        self.rarity += SPECK_RARITY * speck**2

    def pieces(self, chosen: np.ndarray) -> np.ndarray:
        """(N, 4, PATCH, PATCH) detail, then a weight of one."""
        return self._pieces[*self.corners[chosen].T]

    def choose(
        self, wanted: np.ndarray, around: np.ndarray, plain: np.ndarray, search: Search
    ) -> np.ndarray:
        """The best patch for each cell, given its guide and the weighted detail already in it.

        A weighted sum of squared differences is, but for a constant, -2ab + wb²: one product.
        """
        weight = np.maximum(around[:, -1:].sum((2, 3), keepdims=True), PATCH**2)
        around = around * (search.join / weight)
        rest = around[:, 1:][_HALF] * 4 * np.array([-2, -2, 1], np.float32)[:, None, None]
        query = _rows(wanted * (-2 / wanted[0, 0].size), -2 * around[:, 0], rest)
        all_costs = torch.addmm(self._norms[None], query, self._table.T).numpy()
        chosen, price = [], search.variety * self.rarity
        self._uses *= MEMORY
        again = price + search.variety * FAINT_REPEAT * np.minimum(self.contrast, FAINT)
        first_uses = (FIRST_USE + FIRST_USE_WHERE_PLAIN * plain).tolist()
        for costs, first_use in zip(all_costs, first_uses, strict=True):
            chosen.append(best := (costs + price * first_use + again * self._uses).argmin())
            near = self._near(best, STRIDE)
            self._uses[near] += abs(self._columns[near] - self._columns[best]) < STRIDE
        return np.array(chosen)

    def forget_uses(self) -> None:
        self._uses[:] = 0

    def within_palette(self, guides: np.ndarray) -> np.ndarray:
        """Move each guide's mean among the patches' own, or all outliers would want one patch."""
        sample = self.guides[:: len(self.guides) // 1000 + 1]
        # With its spread beside its mean, a flat colour does not pass for a mixture of two.
        drawn, own = (
            torch.from_numpy(np.concatenate([x.mean((-2, -1)), 3 * x.std((-2, -1))[..., :1]], -1))
            for x in (guides, sample)
        )
        distances = torch.cdist(drawn.flatten(0, 1), own)
        reach = PALETTE_REACH[0] + PALETTE_REACH[1] * distances.amin(1, keepdim=True)
        shift = ((-distances / reach).softmax(1) @ own).view_as(drawn) - drawn
        return guides + shift.numpy()[..., :-1, None, None]

    def _near(self, patch: int, reach: int) -> slice:
        """The patches whose tops are less than `reach` from this one's."""
        top = self._rows[patch]
        return slice(*self._rows.searchsorted(np.array([top - reach + 1, top + reach], np.int16)))

    def _unlike_others(self) -> np.ndarray:
        """How unlike each patch is to any elsewhere. Textures recur, and objects do not."""
        colours = self._table[:, : self.guides[0, COLOUR].size]
        some, norms = range(0, len(colours), len(colours) // 500 + 1), colours.square().sum(1)
        products = torch.addmm(norms[None], colours[some], colours.T, alpha=-2)
        distances = products.add_(norms[some, None]).numpy()
        for row, patch in zip(distances, some, strict=True):
            near = self._near(patch, PATCH)
            row[near][abs(self._columns[near] - self._columns[patch]) < PATCH] = np.inf
        return (distances.min(0) / self.guides[0, 0].size).clip(0, RAREST)


def _rows(*parts: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(
        np.hstack([part.reshape(len(part), -1) for part in parts], dtype=np.float32)
    )
