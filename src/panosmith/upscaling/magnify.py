"""Zooming: warp the enlarged features, then decode, wherever the warp magnifies."""

import dataclasses
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch

from panosmith.choices import Interpolation
from panosmith.progress import report
from panosmith.sphere import Chart, Projection, Warp, array_sampler, tiling
from panosmith.sphere.lenses import Array
from panosmith.upscaling.enlarge import add_decoded
from panosmith.upscaling.features import Box, Features
from panosmith.upscaling.reach import network_share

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


@torch.inference_mode()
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
    corners = [(x, y) for y in range(0, chart.height, side) for x in range(0, chart.width, side)]
    for done, (left, top) in enumerate(corners):
        report("Zooming", done / len(corners))
        right, bottom = min(left + side, chart.width), min(top + side, chart.height)
        share = network_share(source.chart, chart, transform, (left, top, right, bottom))
        if covered is not None:
            share *= covered[top:bottom, left:right]
        rows, columns = np.flatnonzero(share.any(1)), np.flatnonzero(share.any(0))
        if not len(rows):
            continue
        share = share[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        left, top = left + int(columns[0]), top + int(rows[0])
        right, bottom = left + share.shape[1], top + share.shape[0]
        block = _Block.of(chart, (left - margin, top - margin, right + margin, bottom + margin))
        decoded = network.decode(_warped(features, block, transform, interpolation, antialias))
        part = np.s_[top:bottom, left:right]
        sharp = out[part] if share.min() == 1 else np.empty_like(out[part])
        add_decoded(None if base is None else base[part], decoded, margin, sharp)
        if share.min() < 1:
            _blend(sharp, share, out[part])
    report("Zooming", 1.0)
    return out


def _warped(
    features: Features, block: Chart, transform: np.ndarray, method: str, antialias: bool
) -> torch.Tensor:
    """Index generation and resampling: (1, features, H, W) as `block` sees them."""
    groups: Any = _Groups(features)
    shape = features.network.config.features // 4, block.height, block.width, 4
    canvas = np.zeros(shape, np.float32)
    for tile in tiling.plan(features.chart, block, transform, antialias and method != "nearest"):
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
