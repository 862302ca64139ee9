"""Discriminators on pixels and on frozen features. Each is told the latitude that it sees."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks import dino
from panosmith.networks.synthesis.compact_layers import PlaceEmbedding
from panosmith.networks.weights import Network
from panosmith.training.recipes.features import DinoMaps, ResnetMaps

PIXEL_NOISE = 0.012  # hides 8-bit rounding and compression, which only real pictures have


class Seen(NamedTuple):
    """Pictures through one pair of eyes."""

    maps: list[Tensor]  # (N, C, h, w) each
    places: Tensor  # (N, 2, H, W)


class Window(NamedTuple):
    top: int
    left: int
    side: int

    @classmethod
    def draw(cls, size: int, side: int) -> "Window":
        top, left = torch.randint(size - side + 1, (2,)).tolist()
        return cls(top, left, side)

    def cut(self, images: Tensor) -> Tensor:
        return images.narrow(2, self.top, self.side).narrow(3, self.left, self.side)


class Eyes(nn.Module):
    """Shifted and scaled windows on square crops, so that no network's stride leaves a pattern."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.resnet = ResnetMaps() if pretrained else None
        self.dino = DinoMaps() if pretrained else None

    @staticmethod
    def windows(size: int) -> tuple[Window, Window]:
        far = int(size * (0.7 + 0.3 * torch.rand(()).item()))
        return Window.draw(size, size * 4 // 5), Window.draw(size, far)

    def forward(self, images: Tensor, places: Tensor, near: Window, far: Window) -> dict[str, Seen]:
        noisy = near.cut(images) + PIXEL_NOISE * torch.randn_like(near.cut(images))
        detail = noisy - F.avg_pool2d(noisy, 3, 1, 1, count_include_pad=False)
        pixels = torch.cat([2 * noisy, torch.asinh(12 * detail)], 1)
        seen = {"pixel": Seen([pixels], near.cut(places))}
        if self.resnet and self.dino:
            side = dino.PATCH * max(1, images.shape[-1] // 20)
            shrunk = F.interpolate(far.cut(images), side, mode="bilinear", antialias=True)
            seen["resnet"] = Seen(self.resnet(near.cut(images)), near.cut(places))
            seen["dino"] = Seen(self.dino(shrunk), far.cut(places))
        return seen


class Head(nn.Module):
    def __init__(self, entry: nn.Module, width: int) -> None:
        super().__init__()
        self.entry, self.place = entry, PlaceEmbedding(width)
        self.exit = nn.Sequential(
            nn.LeakyReLU(0.2), nn.Conv2d(width, width, 3, 1, 1),
            nn.LeakyReLU(0.2), nn.Conv2d(width, 1, 1),
        )  # fmt: skip

    def forward(self, maps: Tensor, places: Tensor) -> Tensor:
        x = self.entry(maps)
        places = F.interpolate(places, x.shape[2:], mode="nearest-exact")
        return self.exit(x + self.place(places)).float()


@dataclass(frozen=True)
class CriticsConfig:
    pretrained: bool = True


class Critics(Network):
    Config = CriticsConfig

    def __init__(self, config: CriticsConfig) -> None:
        super().__init__(config)
        pixels = nn.Sequential(
            nn.Conv2d(6, 32, 4, 2, 1), nn.LeakyReLU(0.2),
            nn.Conv2d(32, 64, 4, 2, 1), nn.LeakyReLU(0.2), nn.Conv2d(64, 128, 4, 2, 1),
        )  # fmt: skip
        heads = {"pixel": [Head(pixels, 128)]}
        if config.pretrained:
            sizes = zip(ResnetMaps.WIDTHS, (48, 96, 128), strict=True)
            heads["resnet"] = [Head(nn.Conv2d(inputs, width, 1), width) for inputs, width in sizes]
            heads["dino"] = [Head(nn.Conv2d(inputs, 160, 1), 160) for inputs in DinoMaps.WIDTHS]
        self.heads = nn.ModuleDict({name: nn.ModuleList(each) for name, each in heads.items()})

    def forward(self, seen: dict[str, Seen]) -> dict[str, list[Tensor]]:
        """Maps of scores, high where a picture looks real."""
        return {
            name: [
                head(x, places) for head, x in zip(self.heads[name].children(), maps, strict=True)
            ]
            for name, (maps, places) in seen.items()
        }
