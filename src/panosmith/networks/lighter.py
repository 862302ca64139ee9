"""The network that tells how much light a panorama has lost to clipping."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.synthesis.compact_layers import silent
from panosmith.networks.weights import Network

ROLE = "light"
MOST_LOG = 10.0  # keeps every exponential finite
SHARES = 4  # the first clues: how much of a cell clips in red, in green, in blue and in all
METER_CELL = 4  # clue cells to one of the meter's, each way
NOISE = 0.1  # added in training to what describes a whole scene, lest it name the scene
PROBE_GAIN = 0.35  # on the scene's features; the smaller, the more their weights decay
# The meter pulls its cells' total so far towards a usual one, in the logarithm.
SHARING, USUAL_LOSS = 0.5, 0.3


@dataclass(frozen=True)
class LighterConfig:
    clues: int = 16
    widths: tuple[int, ...] = (24, 32, 48, 48)  # each at half the size of the one before
    dropout: float = 0.1
    features: int = 432  # of the scene parser's trunk
    meter_width: int = 16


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


class UNet(nn.Module):
    """With a summary of the whole scene at its narrowest."""

    def __init__(self, config: LighterConfig) -> None:
        super().__init__()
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


class Meter(nn.Module):
    """Reads the lost light from what it lights, with too few weights to learn scenes by heart.

    Each cell is judged by the means of the clues round it, and over the sky, the horizon and the
    ground. A linear probe of the scene's features stands for what its surfaces reflect.
    """

    def __init__(self, config: LighterConfig) -> None:
        super().__init__()
        means, hidden = config.clues + SHARES, config.meter_width
        # Each gives a linear term of the six maps, and then its part of one hidden layer.
        self.near = nn.Linear(3 * means, 6 + hidden)
        self.far = nn.Linear(3 * means, 6 + hidden)
        self.head = silent(nn.Linear(hidden, 6))
        self.probe = silent(nn.Linear(config.features, 1, bias=False))
        self.head_of_sun = silent(nn.Linear(3 * means + config.features, 2))

    def forward(self, clues: Tensor, features: Tensor, unet: Lost) -> Lost:
        """The sun's place and colour are the U-Net's."""
        cells = F.avg_pool2d(clues, METER_CELL)
        latitudes = (0.5 - (torch.arange(rows := cells.shape[2]) + 0.5) / rows) * torch.pi
        rise, areas = latitudes.sin().to(cells), latitudes.cos().to(cells)
        bands = torch.stack([rise.relu(), (1 - rise.abs()) ** 3, (-rise).relu()]) * areas
        far = _with_logs(cells.mean(3) @ (bands.T / bands.sum(1))).flatten(1)
        near = torch.cat([_with_logs(x) for x in (cells, _around(cells, 1), _around(cells, 5))], 1)
        if self.training:
            far, features = (x + NOISE * torch.randn_like(x) for x in (far, features))

        x = self.near(near.permute(0, 2, 3, 1)) + self.far(far)[:, None, None]
        maps = (x[..., :6] + self.head(F.silu(x[..., 6:]))).float().permute(0, 3, 1, 2) / 2
        tinted, white = (maps[:, :3] - 1).clamp(max=MOST_LOG), _coloured(maps[:, 3:])
        # A room needs much the same light, whether its lamps are few or many, small or large.
        total = (cells[:, :3] * tinted.exp() + cells[:, 3:4] * white.exp()).mean((1, 3))
        total = (total * areas / areas.sum()).sum(1) + 0.01
        gain = PROBE_GAIN * self.probe(features)[:, 0] - SHARING * (total / USUAL_LOSS).log()
        tinted, white = (
            F.interpolate(x + gain[:, None, None, None], scale_factor=METER_CELL / 2)
            for x in (tinted, white)
        )
        odds, power = self.head_of_sun(torch.cat([far, PROBE_GAIN * features], 1)).float().unbind(1)
        tint = (unet.sun_power - unet.sun_power[:, 1:2]).detach()
        return Lost(tinted, white, unet.sun_place.detach(), odds, tint + power[:, None])


class Lighter(Network):
    """A U-Net and a meter. They learn apart and err apart, so their mean is better than either.

    Takes (B, clues, H, 2H) clues and (B, features) of the whole scene.
    """

    Config = LighterConfig

    def __init__(self, config: LighterConfig) -> None:
        super().__init__(config)
        self.unet, self.meter = UNet(config), Meter(config)

    def opinions(self, clues: Tensor, features: Tensor) -> tuple[Lost, Lost]:
        """The U-Net's and the meter's."""
        return (unet := self.unet(clues)), self.meter(clues, features, unet)

    def forward(self, clues: Tensor, features: Tensor) -> Lost:
        pairs = list(zip(*self.opinions(clues, features), strict=True))
        # Either may overlook a lamp, so the maps take the mean of light, not of its logarithm.
        maps = (torch.logaddexp(*pair) - math.log(2) for pair in pairs[:2])
        return Lost._make([*maps, *((first + second) / 2 for first, second in pairs[2:])])


def _with_logs(means: Tensor) -> Tensor:
    return torch.cat([means, (means[:, :SHARES] + 0.002).log() / 2 + 1.5], 1)


def _around(cells: Tensor, reach: int) -> Tensor:
    """Means over so many cells each way, round the wrap too."""
    side = 2 * reach + 1
    across = F.avg_pool2d(F.pad(cells, (reach, reach, 0, 0), "circular"), (1, side), 1)
    return F.avg_pool2d(across, (side, 1), 1, (reach, 0), count_include_pad=False)


def _wrapped(x: Tensor) -> Tensor:
    """Joined with channels last, as the gradient of any other slice comes back in a slow order."""
    x = x.permute(0, 2, 3, 1)
    return torch.cat([x[:, :, -1:], x, x[:, :, :1]], 2).permute(0, 3, 1, 2)


def _coloured(outputs: Tensor) -> Tensor:
    """Log red, green and blue, from a strength and two gentler tints."""
    strength, red, blue = outputs.unbind(1)
    green = 2 * strength + 0.5
    return torch.stack([green + red / 3, green, green + blue / 3], 1).clamp(max=MOST_LOG)
