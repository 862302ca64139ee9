"""OmniZoomer as published, on EDSR-baseline or RCAN. Layers are named as in its checkpoints."""

import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.zoom.zoomer import Zoomer, ZoomerConfig


def _conv(inputs: int, outputs: int, size: int = 3) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, size, padding=size // 2)


def _run(layers: nn.Sequential, x: Tensor, wrap: bool) -> Tensor:
    for layer in layers:
        if isinstance(layer, _Residual):
            x = x + _run(layer.body, x, wrap)
        elif wrap and isinstance(layer, nn.Conv2d):
            x = F.conv2d(F.pad(x, (1, 1, 0, 0), "circular"), layer.weight, layer.bias, 1, (1, 0))
        else:
            x = layer(x)
    return x


class _Residual(nn.Module):
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.body = nn.Sequential(*layers)


class _ChannelAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv_du = nn.Sequential(
            _conv(width, width // 16, 1), nn.ReLU(True), _conv(width // 16, width, 1), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        return x * self.conv_du(x.mean((2, 3), keepdim=True))


def _blocks(count: int, width: int, attention: bool = False) -> list[nn.Module]:
    def block() -> nn.Module:
        gate = [_ChannelAttention(width)] if attention else []
        return _Residual(_conv(width, width), nn.ReLU(True), _conv(width, width), *gate)

    return [block() for _ in range(count)]


class PublishedZoomer(Zoomer):
    def __init__(self, config: ZoomerConfig) -> None:
        super().__init__(config)
        width = config.width
        # Never applied, but part of the published checkpoints and parameter counts.
        self.sub_mean, self.add_mean = (_conv(3, 3, 1).requires_grad_(False) for _ in range(2))
        self.head = nn.Sequential(_conv(3, width))
        groups = [
            _Residual(*_blocks(config.blocks, width, attention=True), _conv(width, width))
            for _ in range(config.groups)
        ]
        self.body = nn.Sequential(*(groups or _blocks(config.blocks, width)), _conv(width, width))
        doublings: list[nn.Module] = []
        for outputs in [width] * (config.scale.bit_length() - 2) + [config.features]:
            doublings += [_conv(width, 4 * outputs), nn.PixelShuffle(2)]
        self.tail = nn.Sequential(nn.Sequential(*doublings))
        self.decoder = nn.Sequential(
            *_blocks(config.decoder_blocks, config.features), _conv(config.features, 3)
        )

    @property
    def encoder_reach(self) -> int | None:
        return None if self.config.groups else 2 * self.config.blocks + 2

    def encode(self, images: Tensor, wrap: bool = False) -> Tensor:
        x = _run(self.head, images.to(next(self.head.parameters()).dtype), wrap)
        return x + _run(self.body, x, wrap)

    def upsample(self, encoded: Tensor) -> Tensor:
        return self.tail(encoded)

    def decode(self, features: Tensor) -> Tensor:
        return _run(self.decoder, features, wrap=False)
