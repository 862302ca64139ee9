"""Cuts a warp into tiles whose coordinates a small polynomial gives.

Tracing every pixel costs more than sampling it. So each tile is traced at 8×8 Chebyshev nodes,
and two thin matrix products give the rest. A tile is split while its last coefficients show an
error, as they do near a pole; the smallest tiles trace every pixel.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial import chebyshev

from panosmith.sphere import transforms
from panosmith.sphere.charts import Chart
from panosmith.sphere.lenses import Rays

LARGEST, SMALLEST = 256, 16  # tile sides; the largest keeps its maps in a core's cache
TOLERANCE_PX = 0.01
LARGEST_WINDOW = 2**21  # source pixels under one tile
EVEN_SHRINK = 1.6  # how much the shrink may vary in a tile that one filter serves

_NODES = chebyshev.chebpts2(8)
_TO_COEFFICIENTS = np.linalg.inv(chebyshev.chebvander(_NODES, len(_NODES) - 1))
_BAND = 32  # rows a matrix product: small enough that BLAS starts no threads of its own


class Tile(NamedTuple):
    box: list[int]  # left, top, width and height in the target chart
    bounds: list[float]  # least column and row, then greatest, in the source chart
    shrink: list[float]  # source pixels a target pixel, across and down the source
    inside: bool  # whether the source chart covers it all
    aligned: bool  # whether it samples only pixel centres, one for one
    traced: bool  # whether `places` has every pixel, not just the nodes
    places: np.ndarray  # (2, n, n) source columns and rows

    def maps(self, origin: np.ndarray, scale: np.ndarray | float = 1.0) -> np.ndarray:
        """(2, height, width) float32 source columns and rows, from `origin`, times `scale`."""
        width, height = self.box[2:]
        places = ((self.places - origin) * scale).astype(np.float32)
        if self.traced:
            return places[:, :height, :width]
        rows = (places @ _weights(width).reshape(-1, len(_NODES))[:width].T)[:, None]
        return (_weights(height) @ rows).reshape(2, -1, width)[:, :height]


@lru_cache(maxsize=256)
def _weights(length: int) -> np.ndarray:
    """(bands, _BAND, nodes): how the nodes combine at each pixel along a side."""
    weights = chebyshev.chebvander(np.linspace(-1, 1, length), len(_NODES) - 1) @ _TO_COEFFICIENTS
    weights = np.pad(weights, ((0, -length % _BAND), (0, 0))).astype(np.float32)
    return weights.reshape(-1, _BAND, len(_NODES))


def plan(source: Chart, target: Chart, transform: np.ndarray, antialias: bool) -> list[Tile]:
    """The tiles of `target` that see `source`."""
    left, top = np.mgrid[0 : target.height : LARGEST, 0 : target.width : LARGEST][::-1]
    size = np.minimum(LARGEST, target.width - left), np.minimum(LARGEST, target.height - top)
    boxes = np.stack([left, top, *size], axis=-1).reshape(-1, 4)
    tiles: list[Tile] = []
    while len(boxes):
        small = boxes[:, 2:].max(1) <= SMALLEST
        unsettled = [boxes[:0]]
        for group, traced in (boxes[small], True), (boxes[~small], False):
            for start in range(0, len(group), 256):
                batch = _Batch(source, target, transform, group[start : start + 256], traced)
                settled = batch.settled(antialias)
                tiles += batch.tiles(settled)
                unsettled.append(batch.boxes[~settled])
        boxes = _quarters(np.concatenate(unsettled))
    return tiles


class _Batch:
    """Boxes of the target, traced together at their nodes or at every pixel."""

    def __init__(
        self, source: Chart, target: Chart, transform: np.ndarray, boxes: np.ndarray, traced: bool
    ) -> None:
        self.source, self.traced = source, traced
        last = boxes[:, 2:, None] - 1.0
        offsets = np.minimum(np.arange(SMALLEST), last) if traced else (_NODES + 1) / 2 * last
        columns, rows = (boxes[:, :2, None] + offsets).transpose(1, 0, 2)
        rays = transforms.apply(transform, target.to_rays(columns[:, None], rows[..., None]))
        near = _may_see(source, rays)
        self.boxes, self.offsets = boxes[near], offsets[near]
        self.places = np.stack(source.to_pixels((rays[0][near], rays[1][near], rays[2][near])), 1)
        if source.wraps:
            turns = self.places[:, 0] - self.places[:, 0, 4:5, 4:5]
            self.places[:, 0] -= (turns / source.width).round() * source.width
        low, high = self.places.min((2, 3)), self.places.max((2, 3))
        slack = 0 if traced else (high - low).max(1, keepdims=True) * 0.01  # between the nodes
        self.low, self.high = low - slack, high + slack
        self.shrinks = np.ones((len(self.boxes), 2, 1))

    def settled(self, antialias: bool) -> np.ndarray:
        """Which boxes need no splitting."""
        if antialias:
            self.shrinks = self._sorted_shrinks()
        if self.traced:
            return np.ones(len(self.boxes), bool)
        tail = _TO_COEFFICIENTS[-2:]
        errors = abs(tail @ self.places).max((1, 3)) + abs(self.places @ tail.T).max((1, 2))
        exact = errors @ [0.25, 1.0] < TOLERANCE_PX
        even = (self.shrinks[..., -1] < EVEN_SHRINK * self.shrinks[..., 0]).all(1)
        light = (self.high - self.low).prod(1) < LARGEST_WINDOW
        return exact & (even & light | ~self._overlaps())

    def tiles(self, chosen: np.ndarray) -> Iterator[Tile]:
        keep, source = chosen & self._overlaps(), self.source
        low, high = self.low[keep], self.high[keep]
        corners = np.stack([low, high], axis=-1)
        inside = source.covers(corners[:, 0, :, None], corners[:, 1, None, :]).all((1, 2))
        size = np.array([source.width, source.height])
        free = np.array([np.inf if source.wraps else 0, 0])
        low, high = np.maximum(low, -1 - free), np.minimum(high, size + free)
        shrink = np.minimum(self.shrinks[keep, :, self.shrinks.shape[2] // 2], size)
        columns = self.boxes[keep], np.hstack([low, high]), shrink, inside, self._aligned()[keep]
        *fields, aligned = (column.tolist() for column in columns)
        for box, bounds, scale, within, snaps, places in zip(
            *fields, aligned, self.places[keep], strict=True
        ):
            yield Tile(box, bounds, scale, within, snaps, self.traced, places)

    def _overlaps(self) -> np.ndarray:
        within = (self.high > -1) & (self.low < [self.source.width, self.source.height])
        return within[:, 1] & (within[:, 0] | self.source.wraps)

    def _slopes(self) -> tuple[np.ndarray, np.ndarray]:
        """Source pixels a target pixel, across and down the target, between the nodes."""
        gaps = np.maximum(np.diff(self.offsets), 1e-9)
        across = np.diff(self.places[:, :, :-1], axis=3) / gaps[:, None, None, 0]
        return across, np.diff(self.places[..., :-1], axis=2) / gaps[:, None, 1, :, None]

    def _sorted_shrinks(self) -> np.ndarray:
        across, down = self._slopes()
        shrinks = np.sqrt(across * across + down * down).clip(1, None)
        if self.traced:  # a narrow box repeats its last pixel, where nothing seems to move
            real = np.minimum(np.arange(SMALLEST - 1), self.boxes[:, 2:, None] - 2).clip(0)
            shrinks = np.take_along_axis(shrinks, real[:, None, None, 0], axis=3)
            shrinks = np.take_along_axis(shrinks, real[:, None, 1, :, None], axis=2)
        return np.sort(shrinks.reshape(len(shrinks), 2, (self.places.shape[2] - 1) ** 2))

    def _aligned(self) -> np.ndarray:
        first, gaps = self.places[:, :, :1, :1], np.maximum(self.offsets[:, :, 1], 1e-9)
        across = (self.places[:, :, :1, 1:2] - first) / gaps[:, 0, None, None, None]
        down = (self.places[:, :, 1:2, :1] - first) / gaps[:, 1, None, None, None]
        whole = (
            first.round()
            + across.round().clip(-1, 1) * self.offsets[:, None, None, 0]
            + down.round().clip(-1, 1) * self.offsets[:, None, 1, :, None]
        )
        return abs(self.places - whole).max((1, 2, 3)) < 1e-5


def _may_see(source: Chart, rays: Rays) -> np.ndarray:
    """Which boxes may reach into the cone round the source chart."""
    if source.lens.periodic:
        return np.ones(len(rays[0]), bool)
    corner = source.lens.to_rays(*source.pixels_to_plane(np.float64(-1), np.float64(-1)))
    reach = source.radius + source.step[0] if source.radius < np.inf else np.arccos(corner[2])
    units = np.array(rays) / np.sqrt(sum(part * part for part in rays))
    gap = sum(np.linalg.norm(np.diff(units, axis=a), axis=0).max((1, 2)) for a in (2, 3))
    nearest = np.einsum("a,abij->bij", source.axes[2], units).max((1, 2))
    return np.arccos(nearest.clip(-1, 1)) - gap < reach


def _quarters(boxes: np.ndarray) -> np.ndarray:
    """Halve each side that is longer than the smallest."""
    start, size = boxes[:, None, :2], boxes[:, None, 2:]
    first = np.where(size > SMALLEST, (size + 1) // 2, size)
    second = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
    parts = np.dstack([start + second * first, np.where(second, size - first, first)])
    return parts[(parts[..., 2:] > 0).all(2)]
