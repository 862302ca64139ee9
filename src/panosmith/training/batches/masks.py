"""Masks for training: what is known of a panorama, and which codes are hidden."""

import math

import cv2
import numpy as np
import torch
from torch import Tensor

from panosmith.sphere import projections, transforms


def camera_mask(
    height: int, fov_deg: float, aspect: float, yaw_deg: float = 0.0, pitch_deg: float = 0.0
) -> np.ndarray:
    """(height, 2 * height) bool, True where a photo lies; `aspect` is its height over width."""
    panorama = projections.equirect(2 * height).chart
    photo = projections.view(4096, round(4096 * aspect), fov_deg).chart
    turn = transforms.rotation(yaw_deg, pitch_deg).T.astype(np.float32)
    rays = transforms.apply(turn, panorama.to_rays(*panorama.grid(np.empty(0, np.float32))))
    return photo.covers(*photo.to_pixels(rays))


def band_mask(height: int, low_deg: float, high_deg: float, reach_deg: float = 180.0) -> np.ndarray:
    """True between two latitudes, and within `reach_deg` of the centre column."""
    panorama = projections.equirect(2 * height).chart
    longitude, latitude = map(np.degrees, panorama.pixels_to_plane(*panorama.grid(np.empty(0))))
    return (low_deg <= latitude) & (latitude <= high_deg) & (abs(longitude) <= reach_deg)


def everyday_mask(height: int, rng: np.random.Generator) -> np.ndarray:
    """What users have: a photo or two, a sweep, no ground, some holes, or nothing at all."""

    def camera(yaw_deg: float, pitch_deg: float, fovs_deg: tuple[int, int]) -> np.ndarray:
        aspect = math.exp(rng.uniform(-0.6, 0.3))
        return camera_mask(height, rng.uniform(*fovs_deg), aspect, yaw_deg, pitch_deg)

    kind = rng.random()
    if kind < 0.65:
        known = camera(rng.uniform(0, 360) * (rng.random() < 0.2), rng.normal(0, 8), (45, 130))
        if kind > 0.55:
            known |= camera(rng.uniform(70, 290), rng.normal(0, 8), (45, 110))
        return known
    if kind < 0.76:
        return band_mask(height, -rng.uniform(17, 64), rng.uniform(17, 64), rng.uniform(54, 250))
    if kind < 0.84:
        return band_mask(height, -rng.uniform(24, 76), 90)
    known = np.full((height, 2 * height), kind < 0.93)
    for _ in range(rng.binomial(3, 0.7)):
        known &= ~camera(rng.uniform(0, 360), rng.uniform(-57, 34), (15, 80))
    return known


def paper_mask(height: int, rng: np.random.Generator) -> np.ndarray:
    """Up to two lines, discs and rectangles erased, and half the time inverted. None wraps."""
    known = np.ones((height, 2 * height), np.uint8)

    def point() -> tuple[int, int]:
        return int(rng.integers(2 * height)), int(rng.integers(height))

    def size(low: int, high: int) -> int:
        return max(1, round(rng.integers(low, high + 1) * height / 256))

    for _ in range(rng.integers(3)):
        cv2.line(known, point(), point(), 0, size(10, 50))
    for _ in range(rng.integers(3)):
        cv2.circle(known, point(), size(30, 200), 0, cv2.FILLED)
    for _ in range(rng.integers(3)):
        cv2.rectangle(known, point(), point(), 0, cv2.FILLED)
    return known == rng.integers(2)


def hide_codes(shape: torch.Size, progress: Tensor) -> Tensor:
    """True at ⌊n·cos(πr/2)⌋ random places of each sample; `progress` is r, (N,) or (1,)."""
    count = math.prod(shape[1:])
    hidden = (count * torch.cos(math.pi / 2 * progress)).floor().clamp(min=1)
    return (torch.rand(shape[0], count).argsort(-1) < hidden[:, None]).view(shape)
