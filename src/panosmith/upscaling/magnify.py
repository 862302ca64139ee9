"""Zooming: warp the enlarged features, then decode, wherever the warp magnifies."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch

from panosmith.choices import Interpolation
from panosmith.sphere import Chart, Projection, Warp, array_sampler, tiling
from panosmith.sphere.lenses import Array
from panosmith.upscaling.enlarge import add_decoded
from panosmith.upscaling.features import Box, Features, grown
from panosmith.upscaling.reach import network_share
from panosmith.upscaling.workers import for_each

BLOCK_PX = 512  # of the result, decoded at once; a quarter of it for wide features


@dataclass(frozen=True)
class _Block(Chart):
    """A rectangle of another chart, which may reach past its edges."""

    middle: tuple[float, float] = (0.0, 0.0)  # from the whole chart's, in pixels

    @classmethod
    def of(cls, whole: Chart, box: Box) -> "_Block":
        left, top, right, bottom = box
        fields: Any = {f.name: getattr(whole, f.name) for f in dataclasses.fields(whole)}
        fields["width"], fields["height"] = right - left, bottom - top
        middle = (left + right - whole.width) / 2, (top + bottom - whole.height) / 2
        return cls(**fields, middle=middle)

    def pixels_to_plane(self, columns: Array, rows: Array) -> tuple[Array, Array]:
        return super().pixels_to_plane(columns + self.middle[0], rows + self.middle[1])


class _Groups:
    """Shows the sampler four channels at a time, assembling each window only once."""

    def __init__(self, features: Features) -> None:
        self.chart, self.index = features.chart, 0
        self._features, self._box = features, (0, 0, 0, 0)

    def window(self, left: int, top: int, right: int, bottom: int) -> np.ndarray:
        if (box := (left, top, right, bottom)) != self._box:
            self._box, self._window = box, self._features.window(box)
        return self._window[self.index]


def magnify(
    features: Features,
    target: Projection,
    transform: np.ndarray,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> np.ndarray:
    """`Warp`'s result, with the network's in its place where the picture is magnified."""
    network, source, chart = features.network, features.projection, target.chart

    def interpolated(method: Interpolation) -> np.ndarray:
        warp = Warp(source, target, transform, interpolation=method, antialias=antialias)
        return warp(features.pixels)

    out, skip = interpolated(interpolation), network.config.skip
    base = None if skip is None else out if skip == interpolation else interpolated(skip)
    covered = None
    if not all(source.chart.poles):
        ones = np.ones(features.pixels.shape[:2], np.uint8)
        covered = Warp(source, target, transform, interpolation="nearest")(ones)
    margin = network.decoder_reach
    side = (BLOCK_PX if network.config.features <= 16 else BLOCK_PX // 4) - 2 * margin
    side = max(side, 2 * margin)

    def draw(corner: tuple[int, int]) -> None:
        left, top = corner
        right, bottom = min(left + side, chart.width), min(top + side, chart.height)
        share = network_share(source.chart, chart, transform, (left, top, right, bottom))
        if covered is not None:
            share *= covered[top:bottom, left:right]
        x, y, width, height = cv2.boundingRect((share > 0).view(np.uint8))
        if not width:
            return
        share, left, top = share[y : y + height, x : x + width], left + x, top + y
        block = _Block.of(chart, grown((left, top, left + width, top + height), margin))
        tiles = tiling.plan(
            features.chart, block, transform, antialias and interpolation != "nearest"
        )
        tiles = list(_needed(tiles, share, margin))
        decoded = network.decode(_warped(features, block, tiles, interpolation))
        part = np.s_[top : top + height, left : left + width]
        whole = share.min() == 1
        sharp = out[part] if whole else np.empty_like(out[part])
        add_decoded(None if base is None else base[part], decoded, margin, sharp)
        if not whole:
            _blend(sharp, share, out[part])

    corners = [(x, y) for y in range(0, chart.height, side) for x in range(0, chart.width, side)]
    for_each(draw, corners, features.device, "Zooming")
    return out


def _needed(tiles: list[tiling.Tile], share: np.ndarray, margin: int) -> Iterator[tiling.Tile]:
    """The tiles of a block that reach a pixel with a share, reading no more source than those do.

    Opposite a strong zoom, a few pixels that need no network can span most of the source.
    """
    reach = np.ones((2 * margin + 1,) * 2, np.uint8)
    wanted = cv2.dilate(np.pad(share > 0, margin).view(np.uint8), reach).view(bool)
    for tile in tiles:
        left, top, width, height = tile.box
        if (own := wanted[top : top + height, left : left + width]).any():
            if tile.traced:
                places = tile.places[:, :height, :width][:, own]
                tile = tile._replace(bounds=[*places.min(1).tolist(), *places.max(1).tolist()])
            yield tile


def _warped(
    features: Features, block: Chart, tiles: list[tiling.Tile], method: str
) -> torch.Tensor:
    """(1, features, H, W) as `block` sees them."""
    groups: Any = _Groups(features)
    shape = features.network.config.features // 4, block.height, block.width, 4
    canvas = np.zeros(shape, np.float32)
    for tile in tiles:
        for groups.index, group in enumerate(canvas):
            array_sampler.paint(tile, groups, block, group, method, alpha=False)
    maps = torch.from_numpy(canvas).to(features.device, features.dtype)
    return maps.permute(1, 2, 0, 3).flatten(2)[None].permute(0, 3, 1, 2)


def _blend(sharp: np.ndarray, share: np.ndarray, out: np.ndarray) -> None:
    if out.dtype == np.uint16:  # the one type that OpenCV does not blend
        mixed = cv2.blendLinear(sharp.astype(np.float32), out.astype(np.float32), share, 1 - share)
        out[...] = mixed.round()
    else:
        out[...] = cv2.blendLinear(sharp, out, share, 1 - share)
