"""The two stages of 2S-ODIS as published, and the paper's ablations."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.synthesis import stage
from panosmith.networks.synthesis.paper_layers import (
    SelfAttention,
    SphereNorm,
    TransformerBlock,
    ViewsMBConv,
    WrappedConv,
    WrappedMBConv,
    each_view,
    mlp,
)
from panosmith.networks.synthesis.stage import Condition, FineConfig, Stage, StageConfig
from panosmith.networks.synthesis.tokenizer import PATCH

WINDOW = 4  # codes each way, in multi-axis attention


@dataclass(frozen=True)
class PaperCoarseConfig(StageConfig):
    dropout: float = 0.1
    attention: str = "multi-axis"  # or "plain"


@dataclass(frozen=True)
class PaperFineConfig(FineConfig):
    attention: str = "views"  # or "multi-axis" or "adjacent"


def _multi_axis(block: nn.Module, x: Tensor, across: bool) -> Tensor:
    if across:
        return stage.across_windows(block, x, x.shape[2] // WINDOW, x.shape[3] // WINDOW)
    return stage.within_windows(block, x, WINDOW)


def _masked_colours(condition: Condition) -> Tensor:
    """RGB in [0, 1] times the mask, then the mask."""
    return torch.cat([(condition.pixels + 1) / 2 * condition.known, condition.known], 1)


class CoarseLayer(nn.Module):
    """MBConv and two transformer blocks. The plain ablation has two global blocks alone."""

    def __init__(self, config: PaperCoarseConfig) -> None:
        super().__init__()
        self.mbconv = None if config.attention == "plain" else WrappedMBConv(config.width)
        self.near = TransformerBlock(config.width, config.dropout)
        self.far = TransformerBlock(config.width, config.dropout)

    def forward(self, x: Tensor) -> Tensor:
        if self.mbconv is None:
            return stage.within_views(self.far, stage.within_views(self.near, x))
        x = _multi_axis(self.near, each_view(self.mbconv, x), across=False)
        return _multi_axis(self.far, x, across=True)


class PaperCoarse(Stage):
    Config = PaperCoarseConfig
    preset = "paper"

    def __init__(self, config: PaperCoarseConfig) -> None:
        super().__init__(config)
        width = config.width
        first, second, third = width // 8, width // 4, width // 2
        self.condition = nn.Sequential(
            WrappedConv(4, first, 5, 2), nn.GroupNorm(1, first), nn.GELU(),
            WrappedConv(first, second, 3, 2), nn.GroupNorm(1, second),
            *(WrappedMBConv(second) for _ in range(4)),
            WrappedConv(second, third, 3, 2), nn.GroupNorm(1, third),
            *(WrappedMBConv(third) for _ in range(4)),
            WrappedConv(third, width, 3, 2),
        )  # fmt: skip
        self.position = nn.Parameter(nn.init.normal_(torch.empty(*config.shape, width)))
        self.embedding = nn.Embedding(config.codes + 1, width)
        self.layers = nn.ModuleList(CoarseLayer(config) for _ in range(config.layers))
        self.head = nn.Linear(width, config.codes)

    def context(self, condition: Condition, views: list[int] | None = None) -> Tensor:
        maps = _masked_colours(condition).to(self.position.dtype, memory_format=torch.channels_last)
        return self.condition(maps).permute(0, 2, 3, 1)[:, None] + self.position


class FineLayer(nn.Module):
    """Five normed residual steps: MBConv, near attention, an MLP, far attention, an MLP."""

    def __init__(self, config: PaperFineConfig, allowed: Tensor | None) -> None:
        super().__init__()
        width, self.multi_axis = config.width, config.attention == "multi-axis"
        self.norms = nn.ModuleList(SphereNorm(width) for _ in range(5))
        self.mbconv = ViewsMBConv(width)
        self.near, self.near_mlp = SelfAttention(width), mlp(width)
        self.far, self.far_mlp = SelfAttention(width, allowed=allowed), mlp(width)

    def forward(self, x: Tensor) -> Tensor:
        steps: list[Callable[[Tensor], Tensor]]
        steps = [self.mbconv, self._attend_near, self.near_mlp, self._attend_far, self.far_mlp]
        for norm, step in zip(self.norms, steps, strict=True):
            x = x + step(norm(x))
        return x

    def _attend_near(self, x: Tensor) -> Tensor:
        if self.multi_axis:
            return _multi_axis(self.near, x, across=False)
        return stage.within_views(self.near, x)

    def _attend_far(self, x: Tensor) -> Tensor:
        if self.multi_axis:  # the views as one tall picture, so that the grid spans them all
            return _multi_axis(self.far, x.flatten(1, 2)[:, None], across=True).view(x.shape)
        return stage.across_views(self.far, x)


class PaperFine(Stage):
    Config = PaperFineConfig
    preset = "paper"
    waves: Tensor

    def __init__(self, config: PaperFineConfig) -> None:
        super().__init__(config)
        width = config.width
        self.condition = nn.Sequential(
            nn.Conv2d(7 if config.guide == "image" else 4, width // 2, 5, 2, 2),
            nn.GroupNorm(1, width // 2), nn.GELU(), nn.Conv2d(width // 2, width, 3, 2, 1),
        )  # fmt: skip
        if config.guide == "codes":
            self.sketch_embedding = nn.Embedding(config.codes, width)
        self.register_buffer("waves", _position_waves(config), persistent=False)
        self.position = nn.Linear(16, width)
        self.embedding = nn.Embedding(config.codes + 1, width)
        allowed = _adjacent(config) if config.attention == "adjacent" else None
        self.layers = nn.ModuleList(FineLayer(config, allowed) for _ in range(config.layers))
        self.head = nn.Linear(width, config.codes)

    def context(self, condition: Condition, views: list[int] | None = None) -> Tensor:
        config, maps = self.config, _masked_colours(condition)
        if config.guide == "image":
            assert condition.sketch is not None
            maps = torch.cat([(condition.sketch + 1) / 2, maps], 1)
        maps = config.layout.extract(maps, config.view_size // 4).permute(0, 1, 3, 4, 2)
        context = each_view(self.condition, maps.to(self.waves.dtype)) + self.position(self.waves)
        if config.guide == "codes":
            embedded = self.sketch_embedding(condition.sketch_codes).permute(0, 3, 1, 2)
            seen = config.layout.extract(embedded.float(), config.view_size // PATCH)
            context = context + seen.permute(0, 1, 3, 4, 2).to(context.dtype)
        return context


def _position_waves(config: PaperFineConfig) -> Tensor:
    """(views, rows, columns, 16) sines and cosines of each code's place in the panorama."""
    height = config.sketch_height
    across, down = (math.pi * (torch.arange(n) + 0.5) / n for n in (2 * height, height))
    phases = [k * across[None, :] for k in (2, 4, 8, 16)] + [
        k * down[:, None] for k in (1, 2, 4, 8)
    ]
    stacked = torch.stack(torch.broadcast_tensors(*phases))
    maps = torch.cat([stacked.sin(), stacked.cos()])[None]
    return config.layout.extract(maps, config.view_size // PATCH)[0].permute(0, 2, 3, 1)


def _adjacent(config: PaperFineConfig) -> Tensor:
    """(views, views): True where two views' axes are closer than their field of view."""
    axes = F.normalize(torch.from_numpy(config.layout.rays(1)[:, 0, 0]), dim=-1)
    return axes @ axes.T > math.cos(math.radians(config.fov_deg)) + 1e-4
