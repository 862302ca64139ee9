"""What both stages of every preset do: predict masked codes from a condition."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from torch import Tensor, nn

from panosmith.networks.synthesis.tokenizer import PATCH
from panosmith.networks.synthesis.view_layout import RINGS, Directions, ViewLayout
from panosmith.networks.weights import Network


class Condition(NamedTuple):
    """Equirectangular maps at the sketch's size. Colours are in [-1, 1]."""

    pixels: Tensor  # (N, 3, H, 2H); finite, and ignored where unknown
    known: Tensor  # (N, 1, H, 2H); 1 where known, else 0
    sketch: Tensor | None = None  # (N, 3, H, 2H), for the fine stage
    sketch_codes: Tensor | None = None  # (N, H / 16, 2H / 16), likewise

    @property
    def guide(self) -> Tensor:
        """The sketch, with the known pixels laid over it."""
        assert self.sketch is not None
        return self.sketch.lerp(self.pixels, self.known)


@dataclass(frozen=True)
class StageConfig:
    codes: int = 1024  # the tokenizer's; the mask is one more
    codebook: str = ""
    sketch_height: int = 256
    width: int = 256
    layers: int = 8
    dropout: float = 0.0

    @property
    def shape(self) -> tuple[int, int, int]:
        """Views, rows and columns of codes. A panorama counts as one view."""
        return 1, self.sketch_height // PATCH, 2 * self.sketch_height // PATCH


@dataclass(frozen=True)
class FineConfig(StageConfig):
    directions: Directions = RINGS
    fov_deg: float = 60.0
    view_size: int = 256
    guide: str = "image"  # the sketch as an "image", as "codes", or "none"

    @property
    def shape(self) -> tuple[int, int, int]:
        return len(self.directions), self.view_size // PATCH, self.view_size // PATCH

    @property
    def layout(self) -> ViewLayout:
        return ViewLayout(self.directions, self.fov_deg)


class Stage(Network):
    """Codes are (N, views, rows, columns) int64, and `config.codes` marks a masked one."""

    preset: ClassVar[str]
    separable: ClassVar[bool] = False  # whether it can draw some views without the others
    embedding: nn.Embedding
    layers: nn.ModuleList
    head: nn.Module

    def context(self, condition: Condition, views: list[int] | None = None) -> Tensor:
        """(N, views, rows, columns, width) features, which serve every sampling step."""
        raise NotImplementedError

    def features(self, codes: Tensor, context: Tensor) -> Tensor:
        """What `head` turns into logits, so that a caller pays only for those it needs."""
        x = (self.embedding(codes) + context).contiguous()
        for layer in self.layers:
            x = layer(x)
        return x

    def forward(self, codes: Tensor, context: Tensor) -> Tensor:
        return self.head(self.features(codes, context))


def within_windows(block: nn.Module, x: Tensor, side: int) -> Tensor:
    """Run a (groups, tokens, width) block inside each side × side window of each view."""
    tiled = x.unflatten(3, (-1, side)).unflatten(2, (-1, side)).transpose(3, 4)
    mixed = block(tiled.reshape(-1, side * side, x.shape[-1])).view(tiled.shape)
    return mixed.transpose(3, 4).reshape(x.shape)


def across_windows(block: nn.Module, x: Tensor, rows: int, columns: int) -> Tensor:
    """Cut each view into rows × columns windows; run the block over each offset in them all."""
    tiled = x.unflatten(3, (columns, -1)).unflatten(2, (rows, -1)).permute(0, 1, 3, 5, 2, 4, 6)
    mixed = block(tiled.reshape(-1, rows * columns, x.shape[-1])).view(tiled.shape)
    return mixed.permute(0, 1, 4, 2, 5, 3, 6).reshape(x.shape)


def within_views(block: nn.Module, x: Tensor) -> Tensor:
    return block(x.flatten(2, 3).flatten(0, 1)).view(x.shape)


def across_views(block: nn.Module, x: Tensor) -> Tensor:
    """Run the block over the codes at one position in all the views."""
    stacked = x.permute(0, 2, 3, 1, 4).contiguous()  # strided, each group is a product of its own
    mixed = block(stacked.flatten(0, 2)).view(stacked.shape)
    return mixed.permute(0, 3, 1, 2, 4).contiguous()
