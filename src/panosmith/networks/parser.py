"""A small scene parser: the first 13 blocks of MobileNetV3-Large, frozen, under our own head."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.dino import standardise
from panosmith.networks.synthesis.compact_layers import silent
from panosmith.networks.weights import Network

CELL = 16  # pixels to one reading, each way; sides must be multiples of twice this
# Inputs, inner width, outputs, kernel, stride, and the width of its squeeze-and-excitation.
BLOCKS = (
    (16, 16, 16, 3, 1, 0), (16, 64, 24, 3, 2, 0), (24, 72, 24, 3, 1, 0),
    (24, 72, 40, 5, 2, 24), (40, 120, 40, 5, 1, 32), (40, 120, 40, 5, 1, 32),
    (40, 240, 80, 3, 2, 0), (80, 200, 80, 3, 1, 0), (80, 184, 80, 3, 1, 0), (80, 184, 80, 3, 1, 0),
    (80, 480, 112, 3, 1, 120), (112, 672, 112, 3, 1, 168), (112, 672, 160, 5, 2, 168),
)  # fmt: skip
FIRST_HARD_SWISH = 6
TAPS = (5, 11, 12)  # the last blocks at an eighth, a sixteenth and a thirty-second of the size


@dataclass(frozen=True)
class ParserConfig:
    kinds: int = 6
    elevations: tuple[float, ...] = (-60, -32, -16, -7, -2.5, 0, 2.5, 7, 16, 32, 60)
    width: int = 64


class Readings(NamedTuple):
    """Logits, for each cell."""

    kinds: Tensor  # (N, kinds, rows, columns)
    elevations: Tensor  # (N, elevations, rows, columns) for lying that far above the horizon
    indoors: Tensor  # (N, 1, rows, columns)


class _InvertedResidual(nn.Module):
    def __init__(self, index: int) -> None:
        super().__init__()
        inputs, inner, outputs, kernel, stride, squeezed = BLOCKS[index]
        self.activate = nn.Hardswish(True) if index >= FIRST_HARD_SWISH else nn.ReLU(True)
        self.widen = nn.Conv2d(inputs, inner, 1) if inner > inputs else None
        self.mix = nn.Conv2d(inner, inner, kernel, stride, kernel // 2, groups=inner)
        self.squeeze = nn.Conv2d(inner, squeezed, 1) if squeezed else None
        self.excite = nn.Conv2d(squeezed, inner, 1) if squeezed else None
        self.narrow = nn.Conv2d(inner, outputs, 1)

    def forward(self, x: Tensor) -> Tensor:
        y = self.activate(self.mix(self.activate(self.widen(x)) if self.widen else x))
        if self.squeeze and self.excite:
            y = y * F.hardsigmoid(self.excite(F.relu(self.squeeze(y.mean((2, 3), keepdim=True)))))
        y = self.narrow(y)
        return y + x if y.shape == x.shape else y


class _Head(nn.Module):
    def __init__(self, config: ParserConfig) -> None:
        super().__init__()
        width, self.sizes = config.width, [config.kinds, len(config.elevations), 1]
        self.drop = nn.Dropout2d(0.15)
        self.entry = nn.Conv2d(4 * 40 + 112 + 160, 2 * width, 1)
        self.narrow = nn.Conv2d(2 * width, width, 1)
        self.whole = silent(nn.Conv2d(2 * width, width, 1))
        self.layers = nn.ModuleList(nn.Conv2d(width, width, 3, 1, gap, gap) for gap in (1, 2))
        self.exit = nn.Conv2d(width, sum(self.sizes), 1)

    def forward(self, features: Tensor) -> Readings:
        wide = F.silu(self.entry(self.drop(features)))
        x = self.narrow(wide) + self.whole(wide.mean((2, 3), keepdim=True))
        for layer in self.layers:
            x = x + layer(F.silu(x))
        return Readings(*self.exit(F.silu(x)).float().split(self.sizes, 1))


class Parser(Network):
    """Takes (N, 3, H, W) sRGB in [-1, 1]."""

    Config = ParserConfig

    def __init__(self, config: ParserConfig) -> None:
        super().__init__(config)
        self.stem = nn.Conv2d(3, 16, 3, 2, 1)
        self.blocks = nn.ModuleList(map(_InvertedResidual, range(len(BLOCKS))))
        self.head = _Head(config)

    def forward(self, images: Tensor) -> Readings:
        return self.head(self.features(images))

    def features(self, images: Tensor) -> Tensor:
        """What the head reads: three depths of the trunk, at one size and of unit strength."""
        x = standardise(images).to(self.stem.weight.dtype, memory_format=torch.channels_last)
        x, maps = F.hardswish(self.stem(x)), []
        for index, block in enumerate(self.blocks):
            x = block(x)
            if index in TAPS:
                maps.append(x * (x.square().mean(1, keepdim=True) + 1e-6).rsqrt())
        fine, middle, coarse = maps
        coarse = F.interpolate(coarse, scale_factor=2, mode="bilinear")
        return torch.cat([F.pixel_unshuffle(fine, 2), middle, coarse], 1)

    def pitch_odds(self, readings: Readings, rows_deg: Tensor, pitches_deg: Tensor) -> Tensor:
        """(N, pitches) log-likelihoods, from (N, rows) elevations as a level camera has them."""
        knots = rows_deg.new_tensor(self.config.elevations)
        angles = (rows_deg[..., None] + pitches_deg).clamp(knots[0], knots[-1])
        upper = torch.bucketize(angles, knots).clamp(min=1)
        by_row = readings.elevations.mean(3).transpose(1, 2)
        share = (angles - knots[upper - 1]) / knots.diff()[upper - 1]
        # Rows are not independent witnesses, so any number of them counts as eight.
        return 8 * torch.lerp(by_row.gather(2, upper - 1), by_row.gather(2, upper), share).mean(1)
