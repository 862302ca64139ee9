"""OmniZoomer for a CPU: the work is done at the input's size, and four channels are warped.

It predicts what cubic interpolation misses. It has no biases and sees only differences between
pixels, so a flat area stays exactly flat, and bfloat16 never rounds the picture itself.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.zoom.zoomer import Zoomer, ZoomerConfig

GAIN = 8  # brings differences between neighbouring pixels to about unit size


def _conv(inputs: int, outputs: int) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)


class _Block(nn.Module):
    def __init__(self, width: int, share: float) -> None:
        super().__init__()
        first, second = _conv(width, width), _conv(width, width)
        nn.init.kaiming_normal_(first.weight)
        nn.init.normal_(second.weight, std=share / (27 * width) ** 0.5)
        self.body = nn.Sequential(first, nn.ReLU(True), second)

    def forward(self, x: Tensor) -> Tensor:
        return self.body(x).add_(x)


class CompactZoomer(Zoomer):
    upsampler_reach = 1

    def __init__(self, config: ZoomerConfig) -> None:
        super().__init__(config)
        self.head = _conv(3, config.width)
        self.body = nn.Sequential(*(_Block(config.width, 0.3) for _ in range(config.blocks)))
        self.tail = _conv(config.width, config.features * config.scale**2)
        self.decoder = nn.Sequential(
            *(_Block(config.features, 0.01) for _ in range(config.decoder_blocks)),
            last := _conv(config.features, 3),
        )
        # Untrained, it is cubic interpolation; its first three features are colours.
        nn.init.zeros_(self.tail.weight[: 3 * config.scale**2])
        nn.init.constant_(last.weight, 0)
        nn.init.constant_(last.weight[:, :3, 1, 1].diagonal(), 1 / GAIN)

    @property
    def encoder_reach(self) -> int:
        return 2 * self.config.blocks + 1

    def encode(self, images: Tensor, wrap: bool = False) -> Tensor:
        weight = self.head.weight.float()
        differences = GAIN * (weight - weight.mean((2, 3), keepdim=True))
        with torch.autocast(images.device.type, enabled=False):
            x = F.conv2d(F.pad(images, (1, 1, 1, 1), "replicate"), differences)
        mixed = torch.is_autocast_enabled(images.device.type)
        return self.body(x.to(torch.bfloat16 if mixed else self.head.weight.dtype))

    def upsample(self, encoded: Tensor) -> Tensor:
        return F.pixel_shuffle(self.tail(encoded), self.config.scale)

    def decode(self, features: Tensor) -> Tensor:
        return self.decoder(features)

    def tail_for(self, scale: int) -> Tensor:
        """The upsampler's weights at another scale: each pixel takes the filters near it."""
        before, weight = self.config.scale, self.tail.weight.detach()
        cells = weight.reshape(self.config.features, before, before, -1).permute(3, 0, 1, 2)
        cells = F.interpolate(cells, scale, mode="bicubic", antialias=True)
        return cells.permute(1, 2, 3, 0).reshape(-1, *weight.shape[1:])
