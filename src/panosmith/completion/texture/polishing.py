"""Mends the seams between copied pieces: texture optimisation (Wexler, 2007) with PatchMatch.

Small, densely overlapping patches look for better sources, and vote on the picture, in turn. It
starts from the pieces as they lie and favours keeping them, since on its own it tends to blur.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from panosmith.completion.masks import bounds
from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.blending import Copies
from panosmith.completion.texture.features import opponent_colours, place_feature
from panosmith.completion.texture.transfer import Mosaic
from panosmith.completion.texture.views import View

SIDE, STEP = 7, 2  # of a patch, and between patches
ROUNDS = 3
TEXTURE_WEIGHT = 4.0  # of the mean gradient, without which smooth patches win (Newson, 2014)
LATITUDE_WEIGHT, PLACE_WEIGHT, LINE_WEIGHT = 0.01, 0.5, 0.1  # as differences in colour
KNOWN_WEIGHT = 2.0  # a real pixel counts for more than one that is only voted on
COHERENCE = 0.8  # a neighbour's continuation costs this share, and a jump its inverse
NEIGHBOURS, JUMPS = ((0, 1), (1, 0), (0, -1), (-1, 0)), (1, 3, 12)
REACH_PX, OWN_COLOUR = 4, 0.3  # the colours are settled already, so little but detail is laid
_VOTED = 5  # the features that belong to the picture; the others belong to the place


def polish(mosaic: Mosaic, atlas: Atlas, rng: np.random.Generator) -> None:
    """Lay the mosaic's pixels anew, from an atlas whose views have one width and no figure."""
    view = mosaic.view
    box = bounds(~view.known, 2 * SIDE)
    known, target = view.known[box], _features(view, mosaic.share > 0.5)[box]
    source = np.concatenate([_features(piece) for piece in atlas.views])
    usable = np.concatenate([piece.known for piece in atlas.views])
    grid = np.moveaxis(np.indices(known.shape), 0, -1)
    laid = mosaic.share[box] > 0
    if not laid.any():
        return
    offsets = _spread(np.dstack(np.divmod(mosaic.places[box], atlas.width)) - grid, laid)
    if not _all_in_patch(usable).any() or min(known.shape) < SIDE:
        return
    field = _Field(target, known, source, usable, offsets, rng)
    for _ in range(ROUNDS):
        field.search(rng)
        field.vote()
    offsets = field.offsets()
    rows, columns = np.moveaxis((grid + offsets).clip(0, np.array(usable.shape) - 1), 2, 0)
    share = (~known & usable[rows, columns]).astype(np.float32)
    mosaic.lay(Copies(atlas.pixels, rows * atlas.width + columns, share, OWN_COLOUR), box, REACH_PX)


class _Field:
    """The nearest-neighbour field: for each patch that touches the hole, its source's corner."""

    def __init__(
        self,
        target: np.ndarray,
        known: np.ndarray,
        source: np.ndarray,
        usable: np.ndarray,
        offsets: np.ndarray,
        rng: np.random.Generator,
    ) -> None:
        self.target, self.known, self._source = target.copy(), known, source
        self.whole, self._grid = _all_in_patch(usable), ~_all_in_patch(known)[::STEP, ::STEP]
        self.corners = np.argwhere(self._grid) * STEP
        anywhere = rng.choice(np.argwhere(self.whole), len(self.corners))
        self.sources = self._or(self.corners + offsets[*(self.corners + SIDE // 2).T], anywhere)
        weights = np.where(known, np.float32(KNOWN_WEIGHT), np.float32(1))
        self._weights = _patches(weights[..., None], self.corners).repeat(target.shape[2], 1)

    def search(self, rng: np.random.Generator) -> None:
        wanted, numbers = _patches(self.target, self.corners), np.full(self._grid.shape, -1)
        numbers[self._grid] = np.arange(len(self.corners))

        def costs(which: np.ndarray | slice, sources: np.ndarray) -> np.ndarray:
            errors = _patches(self._source, sources) - wanted[which]
            return np.einsum("nd,nd->n", errors * errors, self._weights[which])

        def offer(sources: np.ndarray, bias: float) -> None:
            sources = self._or(sources, self.sources)
            new = np.flatnonzero((sources != self.sources).any(1))
            own = costs(new, sources[new])
            better = bias * own < self._costs[new]
            self.sources[new[better]], self._costs[new[better]] = sources[new[better]], own[better]

        self._costs = costs(slice(None), self.sources)
        for reach in JUMPS:
            offer(self.sources + rng.integers(-reach, reach + 1, self.sources.shape), 1 / COHERENCE)
        for way in NEIGHBOURS * 2:
            beside = numbers[*(self.corners // STEP + way).clip(0, np.array(numbers.shape) - 1).T]
            offer(self.sources[beside] - self.corners[beside] + self.corners, COHERENCE)

    def vote(self) -> None:
        """Each unknown pixel becomes the mean of the patches over it, the better ones leading."""
        weights = np.exp(-self._costs / (np.quantile(self._costs, 0.75) + 1e-9)) + 1e-6
        votes = _patches(self._source, self.sources).reshape(len(weights), SIDE, SIDE, -1)
        votes[..., _VOTED] = 1
        cells = np.zeros((SIDE, SIDE, *self._grid.shape, _VOTED + 1), np.float32)
        cells[:, :, self._grid] = np.moveaxis(votes[..., : _VOTED + 1], 0, 2) * weights[:, None]
        height, width = self._grid.shape
        total = np.zeros((*self.known.shape, _VOTED + 1), np.float32)
        for row, column in np.ndindex(SIDE, SIDE):
            total[row::STEP, column::STEP][:height, :width] += cells[row, column]
        voted = ~self.known & (total[..., _VOTED] > 0)
        self.target[voted, :_VOTED] = total[voted, :_VOTED] / total[voted, _VOTED:]

    def offsets(self) -> np.ndarray:
        """For each pixel, from the patch whose middle is nearest."""
        offsets, middle = np.zeros((*self.known.shape, 2), int), np.zeros_like(self.known)
        middles = (self.corners + SIDE // 2).T
        offsets[*middles], middle[*middles] = self.sources - self.corners, True
        return _spread(offsets, middle)

    def _or(self, corners: np.ndarray, otherwise: np.ndarray) -> np.ndarray:
        corners = corners.clip(0, np.array(self.whole.shape) - 1)
        return np.where(self.whole[*corners.T][:, None], corners, otherwise)


def _features(view: View, trusted: np.ndarray | bool = False) -> np.ndarray:
    colours, size = opponent_colours(view.pixels), view.known.shape[::-1]
    counted = cv2.erode((view.known | trusted).view(np.uint8), np.ones((3, 3))) + np.float32(1e-3)
    slopes = (abs(cv2.Sobel(colours[..., 0], -1, way, 1 - way, scale=1 / 8)) for way in (0, 1))
    texture = [
        cv2.blur(slope * counted, (SIDE, SIDE)) / cv2.blur(counted, (SIDE, SIDE))
        for slope in slopes
    ]
    elevation, lines = (
        cv2.resize(np.ascontiguousarray(x), size) for x in (view.elevation, view.lines)
    )
    place = place_feature(elevation, LATITUDE_WEIGHT)
    return np.dstack(
        [colours, TEXTURE_WEIGHT * np.dstack(texture), PLACE_WEIGHT * place, LINE_WEIGHT * lines]
    )


def _all_in_patch(mask: np.ndarray) -> np.ndarray:
    """For each corner that a patch can have."""
    whole = cv2.erode(mask.view(np.uint8), np.ones((SIDE, SIDE), np.uint8), anchor=(0, 0))
    return whole[: 1 - SIDE, : 1 - SIDE].view(bool)


def _patches(picture: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """(N, SIDE × SIDE × channels)."""
    channels = picture.shape[2]
    windows = sliding_window_view(picture.reshape(len(picture), -1), (SIDE, SIDE * channels))
    return windows[corners[:, 0], corners[:, 1] * channels].reshape(-1, SIDE * SIDE * channels)


def _spread(values: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Each pixel takes the value of the nearest where `mask` is True."""
    apart = (~mask).view(np.uint8)
    nearest = cv2.distanceTransformWithLabels(apart, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    return values[mask][nearest[1] - 1]
