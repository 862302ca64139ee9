"""What every OmniZoomer network is: an encoder, a feature upsampler, and a decoder."""

from dataclasses import dataclass
from typing import Literal

import torch.nn.functional as F
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.networks.weights import Network

SCALES = (2, 4, 8, 16)
GRID_MODES = {"nearest": "nearest", "linear": "bilinear", "cubic": "bicubic"}


@dataclass(frozen=True)
class ZoomerConfig:
    scale: int
    width: int
    blocks: int  # residual blocks in the encoder, or in each of its groups
    features: int  # channels that are warped
    groups: int = 0  # RCAN's; with any, every block also has channel attention
    decoder_blocks: int = 0
    skip: Literal["linear", "cubic"] | None = None  # adds the picture itself, so interpolated

    def __post_init__(self) -> None:
        if self.scale not in SCALES:
            raise PanosmithError(f"The scale must be 2, 4, 8 or 16, not {self.scale}.")
        if not (16 <= self.width <= 1024 and 4 <= self.features <= 1024) or self.features % 4:
            raise PanosmithError(
                "A zoom network's width must be 16 to 1024, and its features a multiple of 4."
            )
        if not all(0 <= count <= 64 for count in (self.blocks, self.groups, self.decoder_blocks)):
            raise PanosmithError("A zoom network has 0 to 64 blocks, groups and decoder blocks.")
        if self.skip not in (None, "linear", "cubic"):
            raise PanosmithError(f"A zoom network's skip is linear or cubic, not {self.skip!r}.")


class Zoomer(Network):
    """Pictures are (B, 3, H, W) float32 RGB in [-1, 1]; convolutions pad with zeros.

    `panosmith.upscaling` runs the three parts in tiles, with the sphere continued round them.
    """

    Config = ZoomerConfig
    config: ZoomerConfig

    @property
    def encoder_reach(self) -> int | None:
        """How many pixels away the encoder looks; None if it pools the whole picture."""
        raise NotImplementedError

    @property
    def decoder_reach(self) -> int:
        return 2 * self.config.decoder_blocks + 1

    upsampler_reach = 2  # input pixels

    def encode(self, images: Tensor, wrap: bool = False) -> Tensor:
        """(B, width, H, W). `wrap` joins the sides, which an encoder that pools must do itself."""
        raise NotImplementedError

    def upsample(self, encoded: Tensor) -> Tensor:
        """(B, features, H × scale, W × scale)."""
        raise NotImplementedError

    def decode(self, features: Tensor) -> Tensor:
        """(B, 3, H, W): the picture, or what to add to it if the network has a skip."""
        raise NotImplementedError

    def forward(self, images: Tensor, grid: Tensor | None = None) -> Tensor:
        """The whole network in one piece, warped by a `grid_sample` grid if one is given."""
        features, skip = self.upsample(self.encode(images)), self.config.skip
        if grid is not None:
            features = sample(features, grid, "linear")
        result = self.decode(features).float()
        if skip is None:
            return result
        if grid is not None:
            return result + sample(images, grid, skip)
        return result + F.interpolate(images, result.shape[2:], mode=GRID_MODES[skip])


def sample(maps: Tensor, grid: Tensor, interpolation: str) -> Tensor:
    """Resample in float32: a bfloat16 grid cannot tell neighbouring pixels apart."""
    mode = GRID_MODES[interpolation]
    return F.grid_sample(maps.float(), grid, mode, "border", align_corners=False).to(maps.dtype)
