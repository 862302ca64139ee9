"""The building blocks of the published 2S-ODIS networks."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.synthesis.tokenizer import wrap

HEADS = 8


class WrappedConv(nn.Conv2d):
    """Pads circularly left and right, and with zeros above and below."""

    def __init__(
        self, inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1
    ) -> None:
        super().__init__(inputs, outputs, kernel, stride, (kernel // 2, 0), groups=groups)

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(wrap(x, self.kernel_size[1] // 2))


class Gate(nn.Module):
    """Squeeze and excitation over (N, C, H, W), with no bottleneck."""

    def __init__(self, width: int, activation: nn.Module) -> None:
        super().__init__()
        self.shares = nn.Sequential(
            nn.Linear(width, width), activation, nn.Linear(width, width), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        return x * self.shares(x.mean((2, 3)))[..., None, None]


class WrappedMBConv(nn.Sequential):
    """The coarse stage's MBConv over (N, C, H, W), plus its input."""

    def __init__(self, width: int) -> None:
        wide = 4 * width
        super().__init__(
            nn.Conv2d(width, wide, 1, bias=False), nn.GroupNorm(1, wide),
            WrappedConv(wide, wide, 3, groups=wide), nn.GELU(),
            Gate(wide, nn.GELU()), nn.Conv2d(wide, width, 1),
        )  # fmt: skip

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class SphereNorm(nn.Module):
    """An affine instance norm over (N, views, rows, columns, C) that pools all the views."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(width)), nn.Parameter(torch.zeros(width))

    def forward(self, x: Tensor) -> Tensor:
        image = x.flatten(1, 2).permute(0, 3, 1, 2)  # one group a channel, channels last
        weight, bias = self.weight.to(x.dtype), self.bias.to(x.dtype)
        return F.group_norm(image, len(weight), weight, bias).permute(0, 2, 3, 1).reshape(x.shape)


class ViewsMBConv(nn.Module):
    """The fine stage's MBConv over (N, views, rows, columns, C); each view is gated alone."""

    def __init__(self, width: int) -> None:
        super().__init__()
        wide = 4 * width
        self.expand = nn.Sequential(nn.Linear(width, wide, bias=False), SphereNorm(wide), nn.GELU())
        self.depthwise = nn.Conv2d(wide, wide, 3, padding=1, groups=wide)
        self.activate = nn.Sequential(SphereNorm(wide), nn.GELU())
        self.gate = Gate(wide, nn.ReLU())
        self.project = nn.Linear(wide, width)

    def forward(self, x: Tensor) -> Tensor:
        x = self.activate(each_view(self.depthwise, self.expand(x)))
        return self.project(each_view(self.gate, x))


class SelfAttention(nn.Module):
    """Eight heads over (groups, tokens, width). `allowed` is (tokens, tokens) bool."""

    def __init__(self, width: int, dropout: float = 0.0, allowed: Tensor | None = None) -> None:
        super().__init__()
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.dropout = dropout
        self.allowed: Tensor | None
        self.register_buffer("allowed", allowed, persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = self.qkv(x).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        dropout = self.dropout * self.training
        mixed = F.scaled_dot_product_attention(query, key, value, self.allowed, dropout)
        return self.out(mixed.transpose(1, 2).flatten(2))


def mlp(width: int, dropout: float = 0.0) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(width, 4 * width),
        nn.ReLU(inplace=True),
        nn.Dropout(dropout),
        nn.Linear(4 * width, width),
    )


class TransformerBlock(nn.Module):
    """A pre-LayerNorm block over (groups, tokens, width)."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.branches = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), branch, nn.Dropout(dropout))
            for branch in (SelfAttention(width, dropout), mlp(width, dropout))
        )

    def forward(self, x: Tensor) -> Tensor:
        for branch in self.branches:
            x = x + branch(x)
        return x


def each_view(module: nn.Module, x: Tensor) -> Tensor:
    """Run an (N, C, H, W) module on (N, views, H, W, C)."""
    images = module(x.flatten(0, 1).permute(0, 3, 1, 2))
    return images.permute(0, 2, 3, 1).unflatten(0, x.shape[:2])
