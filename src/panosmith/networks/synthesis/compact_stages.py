"""The compact preset's two stages: MaxViT layers cut down for a CPU."""

import math
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.synthesis import stage
from panosmith.networks.synthesis.compact_layers import Attention, Residual, conv, normalise, silent
from panosmith.networks.synthesis.stage import Condition, FineConfig, Stage, StageConfig
from panosmith.networks.synthesis.view_layout import RHOMBICUBOCTAHEDRON, Directions

WINDOW = 8  # codes each way, in the coarse stage's block and grid attention


@dataclass(frozen=True)
class CompactCoarseConfig(StageConfig):
    codes: int = 1000
    dropout: float = 0.05


@dataclass(frozen=True)
class CompactFineConfig(FineConfig):
    """Its views are the middle 14 of the paper's 16 codes; the rest only overlap."""

    codes: int = 1000
    layers: int = 4
    directions: Directions = RHOMBICUBOCTAHEDRON
    fov_deg: float = 2 * math.degrees(math.atan(math.tan(math.radians(30)) * 14 / 16))
    view_size: int = 224


class Layer(nn.Module):
    """MBConv, block attention and grid attention over (N, views, rows, columns, width).

    In a panorama the convolution wraps. Among views, a block is a view, and the grid is one
    position in all of them.
    """

    def __init__(self, width: int, dropout: float, panorama: bool) -> None:
        super().__init__()
        self.panorama = panorama
        self.expand = nn.Linear(width, 2 * width, bias=False)
        self.depthwise = nn.Conv2d(2 * width, 2 * width, 3, padding=1, groups=2 * width)
        self.project = silent(nn.Linear(2 * width, width, bias=False))
        self.block, self.grid = Attention(width, dropout), Attention(width, dropout)

    def forward(self, x: Tensor) -> Tensor:
        y = F.silu(self.expand(normalise(x))).flatten(0, 1)
        if self.panorama:
            y = torch.cat([y[:, :, -1:], y, y[:, :, :1]], 2)
        y = self.depthwise(y.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        x = x + self.project(F.silu(y[:, :, 1:-1] if self.panorama else y)).view(x.shape)
        if self.panorama:
            x = stage.within_windows(self.block, x, WINDOW)
            return stage.across_windows(self.grid, x, WINDOW, WINDOW)
        return stage.across_views(self.grid, stage.within_views(self.block, x))


class Head(nn.Linear):
    def forward(self, x: Tensor) -> Tensor:
        return super().forward(normalise(x))


class CompactStage(Stage):
    preset = "compact"

    def __init__(self, config: StageConfig, channels: int, fold: int, panorama: bool) -> None:
        super().__init__(config)
        width, (views, rows, columns) = config.width, config.shape
        self.condition = nn.Sequential(
            nn.PixelUnshuffle(fold), conv(channels * fold**2, 48), nn.SiLU(),
            conv(48, 96, 2), Residual(96), conv(96, width, 2),
        )  # fmt: skip
        self.position = nn.Parameter(torch.empty(rows, columns, width))
        self.view = nn.Parameter(torch.empty(views, width))
        self.embedding = nn.Embedding(config.codes + 1, width)
        for table in (self.position, self.view, self.embedding.weight):
            nn.init.normal_(table, std=0.2)
        self.layers = nn.ModuleList(
            Layer(width, config.dropout, panorama) for _ in range(config.layers)
        )
        self.head = silent(Head(width, config.codes))

    def _embed(self, maps: Tensor, views: list[int] | None) -> Tensor:
        """(N, views, C, H, W) condition maps to the context."""
        chosen = slice(None) if views is None else views
        flat = maps[:, chosen].flatten(0, 1)
        features = self.condition(flat.to(self.view.dtype, memory_format=torch.channels_last))
        features = features.permute(0, 2, 3, 1).unflatten(0, (len(maps), -1))
        return features + self.position + self.view[chosen][:, None, None]


class CompactCoarse(CompactStage):
    Config = CompactCoarseConfig

    def __init__(self, config: CompactCoarseConfig) -> None:
        super().__init__(config, channels=4, fold=4, panorama=True)

    def context(self, condition: Condition, views: list[int] | None = None) -> Tensor:
        maps = torch.cat([condition.pixels * condition.known, condition.known], 1)
        return self._embed(maps[:, None], views)


class CompactFine(CompactStage):
    """It enlarges one picture faithfully: the sketch, with the known pixels laid over it."""

    Config = CompactFineConfig
    separable = True

    def __init__(self, config: CompactFineConfig) -> None:
        super().__init__(config, channels=3, fold=2, panorama=False)

    def context(self, condition: Condition, views: list[int] | None = None) -> Tensor:
        guides = self.config.layout.extract(condition.guide, self.config.view_size // 2)
        return self._embed(guides, views)
