"""The network that tells how much light a panorama has lost to clipping."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.weights import Network

ROLE = "light"
MOST_LOG = 10.0  # keeps every exponential finite


@dataclass(frozen=True)
class LighterConfig:
    clues: int = 16
    widths: tuple[int, ...] = (32, 32, 48, 48)  # each at half the size of the one before
    dropout: float = 0.1


class Lost(NamedTuple):
    """Natural logarithms, for an input of H by W cells."""

    tinted: Tensor  # (B, 3, H / 2, W / 2) light past white, in any clipped channel
    white: Tensor  # likewise, more of it in pixels whose every channel is clipped
    sun_place: Tensor  # (B, H, W) the odds of the sun's being here, if there is one
    sun_odds: Tensor  # (B,)
    sun_power: Tensor  # (B, 3)


class Block(nn.Module):
    """A residual convolution that wraps in longitude."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.conv, self.dropout = nn.Conv2d(width, width, 3, padding=(1, 0)), nn.Dropout2d(dropout)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.dropout(self.conv(F.relu(_wrapped(x))))


class Lighter(Network):
    """A U-Net, with a summary of the whole scene at its narrowest."""

    Config = LighterConfig

    def __init__(self, config: LighterConfig) -> None:
        super().__init__(config)
        widths, last, dropout = config.widths, config.widths[-1], config.dropout
        steps = pairwise((config.clues, *widths))
        self.shrinks = nn.ModuleList(nn.Conv2d(fine, coarse, 2, 2) for fine, coarse in steps)
        self.downs = nn.ModuleList(Block(width, dropout) for width in widths)
        self.summary = nn.Sequential(nn.Linear(3 * last, last), nn.ReLU(), nn.Dropout(dropout))
        self.spread = nn.Linear(last, last)
        self.ups = nn.ModuleList(Block(width, dropout) for width in widths)
        self.narrows = nn.ModuleList(nn.Conv2d(wide, to, 1) for to, wide in pairwise(widths))
        self.head = nn.Conv2d(widths[0], 10, 1)
        self.head_of_sun = nn.Sequential(
            nn.Linear(last + widths[1], 32), nn.ReLU(), nn.Linear(32, 4)
        )

    def forward(self, clues: Tensor) -> Lost:
        """From (B, clues, H, 2H), of which the first is the share of each cell whose red clips."""
        x, levels = clues, []
        for shrink, block in zip(self.shrinks, self.downs, strict=True):
            levels.append(x := block(shrink(x)))
        active, horizon = F.relu(x), x.shape[2] // 2
        pools = active[:, :, :horizon].mean((2, 3)), active[:, :, horizon:].mean((2, 3))
        scene = self.summary(torch.cat([*pools, active.amax((2, 3))], 1))
        x = self.spread(scene)[..., None, None]
        for index in reversed(range(len(levels))):
            levels[index] = x = F.relu(self.ups[index](x + levels[index]))
            if index:
                x = F.interpolate(self.narrows[index - 1](x), scale_factor=2.0)
        tinted, white, place = self.head(x).float().split([3, 3, 4], 1)

        clipped = clues[:, 0].float().sqrt()  # any sun clips red
        place = 4 * F.pixel_shuffle(place, 2)[:, 0] + (clipped + 1e-4).log()
        near = F.avg_pool2d(place.detach().flatten(1).softmax(1).view_as(place), 4) * 16
        there = (levels[1] * near[:, None]).sum((2, 3))
        sun = self.head_of_sun(torch.cat([scene, there.to(scene.dtype)], 1)).float()
        tinted = (tinted - 1).clamp(max=MOST_LOG)
        return Lost(tinted, _coloured(white), place, sun[:, 3], _coloured(sun[:, :3]) - 1.5)


def _wrapped(x: Tensor) -> Tensor:
    """Joined with channels last, as the gradient of any other slice comes back in a slow order."""
    x = x.permute(0, 2, 3, 1)
    return torch.cat([x[:, :, -1:], x, x[:, :, :1]], 2).permute(0, 3, 1, 2)


def _coloured(outputs: Tensor) -> Tensor:
    """Log red, green and blue, from a strength and two gentler tints."""
    strength, red, blue = outputs.unbind(1)
    green = 2 * strength + 0.5
    return torch.stack([green + red / 3, green, green + blue / 3], 1).clamp(max=MOST_LOG)
