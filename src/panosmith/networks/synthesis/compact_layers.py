"""The building blocks of the compact networks."""

from typing import TypeVar

import torch
import torch.nn.functional as F
from torch import Tensor, nn

M = TypeVar("M", bound=nn.Module)
HEAD_WIDTH = 64
LATITUDE_BANDS = 9


def conv(inputs: int, outputs: int, stride: int = 1) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, 3, stride, 1)


def silent(layer: M) -> M:
    """Zero a branch's last layer, so that its block starts as the identity."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def normalise(x: Tensor) -> Tensor:
    """Give the last axis a root mean square of 1; quicker on a CPU than `F.rms_norm`."""
    length = torch.linalg.vector_norm(x, dim=-1, keepdim=True)
    return x * (x.shape[-1] ** 0.5 / (length + 1e-4)).to(x.dtype)


class Residual(nn.Module):
    """No normalisation: image-wide statistics would tint each view differently."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = conv(width, width), silent(conv(width, width))

    def forward(self, x: Tensor) -> Tensor:
        return self.second(F.silu(self.first(F.silu(x)))).add_(x)


class Enlarge(nn.Conv2d):
    """Nearest-neighbour doubling and a 3×3 convolution, as one step with 4/9 of the work."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3)

    def forward(self, x: Tensor) -> Tensor:
        summed = F.avg_pool2d(F.pad(self.weight, (1, 1, 1, 1)), 2, 1, divisor_override=1)
        return F.conv_transpose2d(x, summed.flip(2, 3).transpose(0, 1), self.bias, 2, 1)


class PlaceEmbedding(nn.Linear):
    """(N, 2, H, W) places to (N, width, H, W): a learned vector for each band of latitude.

    Panoramas and perspective views have separate vectors.
    """

    def __init__(self, width: int) -> None:
        super().__init__(2 * LATITUDE_BANDS, width, bias=False)
        silent(self)

    def forward(self, places: Tensor) -> Tensor:
        latitude, panorama = places[..., None].unbind(1)
        band = (latitude.sin() + 1) * (LATITUDE_BANDS // 2)
        shares = 3 * F.relu(1 - (band - torch.arange(LATITUDE_BANDS).to(band)).abs())
        shares = torch.cat([shares * (1 - panorama), shares * panorama], -1)
        return super().forward(shares.to(self.weight.dtype)).permute(0, 3, 1, 2)


class Attention(nn.Module):
    """Self-attention and a feed-forward layer over (groups, tokens, width)."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.out = silent(nn.Linear(width, width, bias=False))
        self.up = nn.Linear(width, 2 * width, bias=False)
        self.down = silent(nn.Linear(2 * width, width, bias=False))
        self.drop = nn.Dropout(dropout)

    def forward(self, x: Tensor) -> Tensor:
        qkv = self.qkv(normalise(x)).unflatten(-1, (3, -1, HEAD_WIDTH))
        mixed = F.scaled_dot_product_attention(*qkv.permute(2, 0, 3, 1, 4))
        x = x + self.drop(self.out(mixed.transpose(1, 2).flatten(2)))
        return x + self.drop(self.down(F.silu(self.up(normalise(x)))))
