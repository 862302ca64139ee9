"""A light stand-in for the VQGAN, with finite scalar quantisation: a code is a few digits."""

import math
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks.synthesis.compact_layers import Enlarge, PlaceEmbedding, Residual, conv
from panosmith.networks.synthesis.tokenizer import Tokenizer


@dataclass(frozen=True)
class CompactTokenizerConfig:
    levels: tuple[int, ...] = (8, 5, 5, 5)  # of each digit
    width: int = 256  # the decoder's widest layer; the others are fractions of it
    codebook: str = ""

    @property
    def codes(self) -> int:
        return math.prod(self.levels)


class Decoder(nn.Module):
    """Four levels, each twice the size of the last. Each mixes in grain of its own scale."""

    FOLDS = (8, 4, 2, 1)  # grain pixels to one of the level's, each way

    def __init__(self, digits: int, width: int) -> None:
        super().__init__()
        widths = width, width // 2, 3 * width // 8, 3 * width // 16
        self.entries = nn.ModuleList(
            [conv(digits, width), conv(width, 2 * width), *map(Enlarge, widths[1:], widths[2:])]
        )
        self.places = nn.ModuleList([PlaceEmbedding(width), PlaceEmbedding(2 * width)])
        self.grains = nn.ModuleList()
        self.blocks = nn.ModuleList()
        for level_width, fold, depth in zip(widths, self.FOLDS, (4, 2, 2, 1), strict=True):
            grain = nn.Linear(fold**2, level_width, bias=False)
            nn.init.normal_(grain.weight, std=0.04 / fold)
            self.grains.append(grain)
            self.blocks.append(nn.Sequential(*(Residual(level_width) for _ in range(depth))))
        self.exit = conv(widths[-1], 12)

    def forward(self, x: Tensor, places: Tensor, grain: Tensor) -> Tensor:
        for level, fold in enumerate(self.FOLDS):
            x = self.entries[level](x)
            if level < len(self.places):
                x = x + self.places[level](places)
            if level == 1:
                x = F.pixel_shuffle(x, 2)
            noise = F.pixel_unshuffle(grain.to(x.dtype), fold).permute(0, 2, 3, 1).contiguous()
            x = self.blocks[level](self.grains[level](noise).permute(0, 3, 1, 2).add_(x))
        return F.pixel_shuffle(self.exit(F.silu(x)), 2)


class CompactTokenizer(Tokenizer):
    Config = CompactTokenizerConfig
    margin = 3
    levels: Tensor
    place_values: Tensor

    def __init__(self, config: CompactTokenizerConfig) -> None:
        super().__init__(config)
        first, second, third = (config.width * share // 4 for share in (1, 2, 3))
        self.encoder = nn.Sequential(
            nn.PixelUnshuffle(4), conv(48, first), Residual(first),
            conv(first, second, 2), Residual(second),
            conv(second, third, 2), *(Residual(third) for _ in range(3)),
        )  # fmt: skip
        self.to_digits = nn.Linear(third, len(config.levels))
        self.decoder = Decoder(len(config.levels), config.width)
        levels = torch.tensor(config.levels)
        self.register_buffer("levels", levels, persistent=False)
        self.register_buffer("place_values", levels.cumprod(0) // levels, persistent=False)

    def digit_logits(self, images: Tensor) -> Tensor:
        """(N, rows, columns, digits), in float32 whatever the precision."""
        images = images.to(self.to_digits.weight.dtype, memory_format=torch.channels_last)
        features = self.encoder(images).permute(0, 2, 3, 1).float()
        with torch.autocast(images.device.type, enabled=False):
            weight, bias = self.to_digits.weight.float(), self.to_digits.bias.float()
            return F.linear(F.rms_norm(features, features.shape[-1:]), weight, bias)

    def round_digits(self, logits: Tensor) -> Tensor:
        """Whole numbers, with a straight-through gradient."""
        soft = torch.sigmoid(1.6 * logits) * (self.levels - 0.002) - 0.499
        return soft + (soft.round() - soft).detach()

    def split_digits(self, codes: Tensor) -> Tensor:
        return (codes[..., None] // self.place_values % self.levels).float()

    def render(self, digits: Tensor, places: Tensor, grain: Tensor) -> Tensor:
        centred = (digits / (self.levels - 1) * 2 - 1).to(self.to_digits.weight.dtype)
        return self.decoder(centred.permute(0, 3, 1, 2), places, grain)

    def vectors(self) -> Tensor:
        codes = torch.arange(self.config.codes, device=self.levels.device)
        return self.split_digits(codes) / (self.levels - 1)

    def encode(self, images: Tensor) -> Tensor:
        digits = self.round_digits(self.digit_logits(images))
        return (digits.round().long() * self.place_values).sum(-1)

    def decode(self, codes: Tensor, places: Tensor, grain: Tensor) -> Tensor:
        return self.render(self.split_digits(codes), places, grain)
