"""DINOv2-small, the pretrained vision transformer through which pictures are compared."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.store import download
from panosmith.networks.weights import Network, assemble, read_tensors

HUB_ID, LICENCE, PATCH = "facebook/dinov2-small", "Apache-2.0", 14


@dataclass(frozen=True)
class DinoConfig:
    width: int = 384
    depth: int = 12
    heads: int = 6
    grid: int = 37  # patches a side, that its positions were learnt on


class _Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm1, self.norm2 = nn.LayerNorm(width, 1e-6), nn.LayerNorm(width, 1e-6)
        self.qkv, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor, visible: Tensor | None) -> Tensor:
        parts = self.qkv(self.norm1(x)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(parts[0], parts[1], parts[2], visible)
        x = x + self.merge(mixed.transpose(1, 2).flatten(2))
        return x + self.narrow(F.gelu(self.widen(self.norm2(x))))


class Dino(Network):
    """Takes (N, 3, H, W) in [-1, 1], with sides that `PATCH` divides."""

    Config = DinoConfig

    def __init__(self, config: DinoConfig) -> None:
        super().__init__(config)
        self.patches = nn.Conv2d(3, config.width, PATCH, PATCH)
        self.summary = nn.Parameter(torch.zeros(1, 1, config.width))
        self.positions = nn.Parameter(torch.zeros(config.width, config.grid, config.grid))
        self.blocks = nn.ModuleList(_Block(config.width, config.heads) for _ in range(config.depth))
        self.norm = nn.LayerNorm(config.width, 1e-6)

    def forward(self, images: Tensor, visible: Tensor | None = None) -> Tensor:
        """(N, 1 + patches, width): the class token, then the patches row by row."""
        *_, last = self.layers(images, visible)
        return self.norm(last)

    def layers(self, images: Tensor, visible: Tensor | None = None) -> Iterator[Tensor]:
        """The tokens after each block. Patches not `visible`, (N, patches), sway no others."""
        x = self.patches(standardise(images).to(self.summary))
        positions = F.interpolate(self.positions[None].float(), x.shape[2:], mode="bicubic")
        x = (x + positions.to(x)).flatten(2).transpose(1, 2)
        x = torch.cat([self.summary.expand(len(x), -1, -1), x], 1)
        if visible is not None:
            visible = F.pad(visible.to(x.device), (1, 0), value=True)[:, None, None]
        for block in self.blocks:
            yield (x := block(x, visible))


def standardise(images: Tensor) -> Tensor:
    """[-1, 1] to ImageNet's mean and spread."""
    mean, spread = images.new_tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[
        ..., None, None
    ]
    return (images - (2 * mean - 1)) / (2 * spread)


def download_dino() -> Dino:
    """The published weights, frozen, with each layer scale folded into the layer before it."""
    theirs, config = read_tensors(download(HUB_ID, "model.safetensors")), DinoConfig()
    positions = theirs["embeddings.position_embeddings"][0]
    ours = {
        "summary": theirs["embeddings.cls_token"] + positions[0],
        "positions": positions[1:].T.unflatten(1, (config.grid, -1)).contiguous(),
    }
    for kind in ("weight", "bias"):
        ours[f"patches.{kind}"] = theirs[f"embeddings.patch_embeddings.projection.{kind}"]
        ours[f"norm.{kind}"] = theirs[f"layernorm.{kind}"]
        for index in range(config.depth):
            block = _block(theirs, f"encoder.layer.{index}", kind)
            ours |= {f"blocks.{index}.{name}.{kind}": value for name, value in block.items()}
    return assemble(Dino, config, ours)


def _block(theirs: dict[str, Tensor], layer: str, kind: str) -> dict[str, Tensor]:
    def part(name: str) -> Tensor:
        return theirs[f"{layer}.{name}.{kind}"]

    def scaled(name: str, number: int) -> Tensor:
        scale = theirs[f"{layer}.layer_scale{number}.lambda1"]
        return torch.einsum("o...,o->o...", part(name), scale)

    return {
        "norm1": part("norm1"),
        "qkv": torch.cat([part(f"attention.attention.{n}") for n in ("query", "key", "value")]),
        "merge": scaled("attention.output.dense", 1),
        "norm2": part("norm2"),
        "widen": part("mlp.fc1"),
        "narrow": scaled("mlp.fc2", 2),
    }
