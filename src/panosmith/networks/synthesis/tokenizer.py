"""What every tokenizer does: 16×16 pixels to one code, and back. Images are in [-1, 1]."""

import hashlib
import math
from collections.abc import Iterable
from typing import ClassVar

import torch
from torch import Tensor

from panosmith.networks.weights import Network

PATCH = 16  # pixels a code, each way


class Tokenizer(Network):
    """Its configuration has `codes`, how many there are, and `codebook`, which names them.

    Stages work only with the codebook that they were trained on.
    """

    margin: ClassVar[int] = 0  # codes wrapped round a panorama's seam

    def encode(self, images: Tensor) -> Tensor:
        """(N, 3, H, W) to (N, H / 16, W / 16) int64."""
        raise NotImplementedError

    def decode(self, codes: Tensor, places: Tensor, grain: Tensor) -> Tensor:
        """(N, rows, columns) codes to images. A decoder may ignore the other two.

        Args:
            places: (N, 2, rows, columns), from `make_places`.
            grain: (N, 1, 8 * rows, 8 * columns) noise to draw texture from, from `make_grain`.
        """
        raise NotImplementedError

    def vectors(self) -> Tensor:
        """(codes, D) float32: what each code stands for. Near vectors look alike."""
        raise NotImplementedError

    def encode_panoramas(self, images: Tensor) -> Tensor:
        codes = self.encode(wrap(images, self.margin * PATCH))
        return codes[..., self.margin : codes.shape[-1] - self.margin]

    def decode_panoramas(self, codes: Tensor, generator: torch.Generator | None = None) -> Tensor:
        """Float32 panoramas, whose two ends fade into each other where they overlap."""
        grain = wrap(make_grain(codes, generator), self.margin * PATCH // 2)
        codes = wrap(codes, self.margin)
        rows = codes.shape[1]
        latitudes = (0.5 - (torch.arange(rows).to(grain) + 0.5) / rows) * math.pi
        places = make_places(latitudes[:, None].expand(codes.shape), panorama=True)
        images = self.decode(codes, places, grain).float().clamp(-1, 1)
        if self.margin:
            edge = self.margin * PATCH
            fade = torch.linspace(-0.5, 1.5, 2 * edge, device=images.device).clamp(0, 1)
            seam = torch.lerp(images[..., -2 * edge :], images[..., : 2 * edge], fade)
            middle = images[..., 2 * edge : -2 * edge]
            images = torch.cat([seam[..., edge:], middle, seam[..., :edge]], -1)
        return images

    def decode_views(
        self, codes: Tensor, latitudes: Tensor, generator: torch.Generator | None = None
    ) -> Tensor:
        """Float32 perspective views; `latitudes` has the shape of `codes`."""
        places = make_places(latitudes.to(codes.device), panorama=False)
        return self.decode(codes, places, make_grain(codes, generator)).float().clamp(-1, 1)


def wrap(maps: Tensor, columns: int) -> Tensor:
    """Continue the last axis round the sphere on both sides."""
    if not columns:
        return maps
    return torch.cat([maps[..., -columns:], maps, maps[..., :columns]], -1)


def make_places(latitudes: Tensor, *, panorama: bool) -> Tensor:
    """(..., H, W) radians to (..., 2, H, W): the latitude, and 1 if equirectangular, else 0."""
    return torch.stack([latitudes, torch.full_like(latitudes, float(panorama))], -3)


def make_grain(codes: Tensor, generator: torch.Generator | None = None) -> Tensor:
    """Drawn on the CPU, so that a seed gives the same grain on every device."""
    count, rows, columns = codes.shape
    shape = count, 1, rows * PATCH // 2, columns * PATCH // 2
    return torch.randn(shape, generator=generator).to(codes.device)


def name_codebook(weights: Iterable[Tensor]) -> str:
    """A short hash of the weights that decide what each code means."""
    digest = hashlib.sha256()
    for weight in weights:
        digest.update(weight.detach().float().cpu().numpy().tobytes())
    return digest.hexdigest()[:16]
