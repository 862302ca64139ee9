"""How panoramas look to DINOv2-small, through perspective views; and how much detail they hold."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.files.colour import to_float
from panosmith.networks.dino import download_dino
from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.networks.synthesis.view_layout import ViewLayout

WIDTH, VIEW_SIZE = 1024, 224  # panoramas are shrunk to the paper's size first
VIEWS = ViewLayout(
    (
        *((float(yaw), 0.0) for yaw in range(0, 360, 60)),
        *((float(yaw), 45.0) for yaw in (60, 180, 300)),
        *((float(yaw), -45.0) for yaw in (0, 120, 240)),
        (0.0, -90.0),
    ),
    fov_deg=75.0,
)


class Features(NamedTuple):
    summary: np.ndarray  # (views, 384) class tokens
    patches: Tensor  # (views, patches, 384), each of unit length


class Perceiver:
    """Pictures are (H, W, 3), uint8 or float in [0, 1]."""

    def __init__(
        self, device: str | torch.device | None = None, view_size: int = VIEW_SIZE
    ) -> None:
        self.device, self.view_size = choose_device(device), view_size
        self.dino = download_dino().to(self.device, choose_dtype(self.device))

    def panorama(self, pixels: np.ndarray, views: list[int] | None = None) -> Features:
        """The features of `VIEWS`, or of those chosen."""
        small = cv2.resize(to_float(pixels), (WIDTH, WIDTH // 2), interpolation=cv2.INTER_AREA)
        seen = VIEWS.extract(torch.from_numpy(small).permute(2, 0, 1)[None], self.view_size)[0]
        return self._features(seen if views is None else seen[views])

    def flat(self, pictures: list[np.ndarray]) -> Features:
        """The features of perspective pictures of one size, as they are."""
        stacked = np.stack([to_float(picture) for picture in pictures])
        return self._features(torch.from_numpy(stacked).permute(0, 3, 1, 2))

    @torch.no_grad()
    def _features(self, images: Tensor) -> Features:
        tokens = self.dino(images.to(self.device) * 2 - 1).float()
        return Features(tokens[:, 0].cpu().numpy(), F.normalize(tokens[:, 1:], dim=-1))


def distance(ours: Features, theirs: Features) -> float:
    """The perceptual distance: one minus the mean cosine of patch features at the same places."""
    return 1 - (ours.patches * theirs.patches).sum(-1).mean().item()


def views_showing(region: np.ndarray, share: float = 0.1) -> list[int]:
    """The indices of `VIEWS` that an equirectangular mask fills by at least `share`."""
    seen = VIEWS.extract(torch.from_numpy(region).float()[None, None], 32)[0]
    return (seen.mean((1, 2, 3)) >= share).nonzero()[:, 0].tolist()


def detail(pixels: np.ndarray, where: np.ndarray | None = None) -> float:
    """The standard deviation of a picture minus its Gaussian blur (σ = 2 pixels), from 0 to 1."""
    pixels = to_float(pixels)
    fine = pixels - cv2.GaussianBlur(pixels, (0, 0), 2)
    return float((fine if where is None else fine[where]).std())
