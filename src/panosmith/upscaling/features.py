"""A picture's enlarged features, computed where they are asked for."""

import dataclasses
import math
import threading
from collections import OrderedDict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.files.colour import white
from panosmith.networks.zoom.zoomer import Zoomer
from panosmith.sphere import Chart, Projection
from panosmith.sphere.borders import Surface

Box = tuple[int, int, int, int]  # left, top, right, bottom

TILE_VALUES = 2**22  # enlarged features in a tile
LONGEST_TILE = 256  # input pixels; the encoder's maps then stay in a CPU's cache
CACHE_BYTES = 320 * 2**20
POOLED_PIXELS = 2048 * 1024  # the most that an encoder which pools may take in one piece
POOLED_MARGIN = 16  # rows from beyond each pole that it is shown


def grown(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def trimmed(maps: Tensor, margin: int) -> Tensor:
    return maps[..., margin : maps.shape[-2] - margin, margin : maps.shape[-1] - margin]


def even_edges(length: int, longest: int) -> list[int]:
    count = math.ceil(length / longest)
    return [length * index // count for index in range(count + 1)]


class Features:
    """The features of (H, W, 3) RGB pixels, continued round the seam and across the poles.

    Every tile is given all the pixels that the network can reach, so tiling changes nothing.
    """

    def __init__(
        self, pixels: np.ndarray, projection: Projection, network: Zoomer, tile: int | None = None
    ) -> None:
        self.pixels, self.projection, self.network = pixels, projection, network
        self.scale: int = network.config.scale
        self.picture = Surface(pixels, projection, source := projection.chart)
        if network.encoder_reach is None and source.width * source.height > POOLED_PIXELS:
            raise PanosmithError(
                f"RCAN looks at the whole picture at once, so it takes up to 2048x1024, not "
                f"{source.width}x{source.height}. The compact model takes any size."
            )
        self.chart = dataclasses.replace(
            source,
            width=source.width * self.scale,
            height=source.height * self.scale,
            step=(source.step[0] / self.scale, source.step[1] / self.scale),
        )
        """Where the enlarged features lie."""
        weight = next(network.parameters())
        self.device, self.dtype = weight.device, weight.dtype
        fitting = math.isqrt(TILE_VALUES // network.config.features) // self.scale
        longest = tile or min(max(fitting, 8), LONGEST_TILE) * (1 if weight.is_cpu else 2)
        # Both halves are cut alike, so that a half turn of the input changes no rounding.
        half = source.width // 2 if source.width % 2 == 0 else source.width
        edges = even_edges(half, longest)
        self._columns = sorted({at + edge for at in range(0, source.width, half) for edge in edges})
        self._rows = even_edges(source.height, longest)
        self._cache: OrderedDict[Box, Tensor] = OrderedDict()
        self._caching, self._making = threading.Lock(), dict[Box, threading.Lock]()
        self._pooled = self._encode_whole() if network.encoder_reach is None else None

    @property
    def boxes(self) -> list[Box]:
        """The tiles, in input pixels."""
        return [
            (left, top, right, bottom)
            for top, bottom in pairwise(self._rows)
            for left, right in pairwise(self._columns)
        ]

    def lies_as(self, other: Chart) -> bool:
        """Whether the features fall exactly on the pixels of `other`."""
        own = self.chart
        same_kind = (own.lens, own.width, own.height) == (other.lens, other.width, other.height)
        here, there = ([*chart.step, chart.rise, *np.ravel(chart.axes)] for chart in (own, other))
        return same_kind and np.allclose(here, there, rtol=1e-9, atol=1e-12)

    def compute(self, box: Box) -> Tensor:
        """(1, features, H × scale, W × scale) for a box of input pixels."""
        network, reach = self.network, self.network.encoder_reach or 0
        left, top, right, bottom = needed = grown(box, network.upsampler_reach)
        if self._pooled:
            window = self._pooled.window(left, top + POOLED_MARGIN, right, bottom + POOLED_MARGIN)
            encoded = window.permute(2, 0, 1)[None]
        else:
            encoded = trimmed(network.encode(self._image(grown(needed, reach))), reach)
        return trimmed(network.upsample(encoded), network.upsampler_reach * self.scale)

    def window(self, box: Box) -> np.ndarray:
        """(features / 4, H, W, 4) float32 for a box of enlarged pixels, from cached tiles."""
        left, top, right, bottom = box
        shape = self.network.config.features // 4, bottom - top, right - left, 4
        out = torch.empty(shape, dtype=torch.float32)
        for (y0, y1), rows, to_rows in self._spans(self._rows, top, bottom, wraps=False):
            spans = self._spans(self._columns, left, right, self.chart.wraps)
            for (x0, x1), columns, to_columns in spans:
                out[:, to_rows, to_columns] = self._tile((x0, y0, x1, y1))[:, rows, columns]
        return out.numpy()

    def _spans(
        self, edges: list[int], start: int, stop: int, wraps: bool
    ) -> Iterator[tuple[tuple[int, int], slice, slice]]:
        """Each tile along an axis that [start, stop) meets: its span, its part, and where to."""
        period, at = edges[-1] * self.scale, start
        while at < stop:
            turn = at // period * period if wraps else 0
            pixel = (at - turn) // self.scale
            if 0 <= pixel < edges[-1]:
                index = np.searchsorted(edges, pixel, "right")
                low, high = edges[index - 1], edges[index]
            else:  # beyond an edge, where filters reach only a little way
                low = pixel - (pixel - (0 if pixel < 0 else edges[-1])) % 8
                high = low + 8
            origin, end = turn + low * self.scale, min(turn + high * self.scale, stop)
            yield (low, high), slice(at - origin, end - origin), slice(at - start, end - start)
            at = end

    def _tile(self, box: Box) -> Tensor:
        with self._making.setdefault(box, threading.Lock()):  # two threads never make one tile
            with self._caching:
                tile = self._cache.get(box)
            if tile is None:
                groups = self.compute(box)[0].unflatten(0, (-1, 4)).permute(0, 2, 3, 1)
                tile = groups.contiguous().cpu()
            with self._caching:
                self._cache[box] = tile
                self._cache.move_to_end(box)
                while sum(kept.nbytes for kept in self._cache.values()) > CACHE_BYTES:
                    self._cache.popitem(last=False)
        return tile

    def _image(self, box: Box) -> Tensor:
        window = self.picture.window(*box).astype(np.float32)
        image = torch.from_numpy(window).to(self.device).permute(2, 0, 1)[None]
        return image.mul_(2 / white(self.pixels.dtype)).sub_(1)

    @torch.inference_mode()
    def _encode_whole(self) -> Surface:
        """The whole picture encoded at once, with convolutions that wrap."""
        chart, margin = self.projection.chart, POOLED_MARGIN
        image = self._image((0, -margin, chart.width, chart.height + margin))
        encoded = self.network.encode(image, wrap=chart.wraps)[0].permute(1, 2, 0)
        taller = dataclasses.replace(chart, height=chart.height + 2 * margin)
        return Surface(encoded, Projection.of(taller), taller)
