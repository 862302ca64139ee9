"""The completion tasks: each is a mask of what is known."""

import math
from collections.abc import Callable

import numpy as np

from panosmith.training.masks import band_mask, camera_mask

# Yaw, pitch, field of view, and height over width: a person, a car, and a passer-by.
_OBJECTS = ((0, -10, 25, 2.0), (120, -10, 50, 0.5), (240, -10, 25, 2.0))


def _published(height: int, yaw_deg: float = 0.0) -> np.ndarray:
    """126.87° wide and 112.62° high."""
    return camera_mask(height, 2 * math.degrees(math.atan(2)), 0.75, yaw_deg)


def _without_objects(height: int) -> np.ndarray:
    holes = [camera_mask(height, fov, aspect, yaw, pitch) for yaw, pitch, fov, aspect in _OBJECTS]
    return ~np.any(holes, axis=0)


TASKS: dict[str, Callable[[int], np.ndarray]] = {
    "outpainting": _published,
    "inpainting": _without_objects,
    "ground": lambda height: band_mask(height, -45, 90),
    "two-photos": lambda height: _published(height) | _published(height, 180),
    "photo": lambda height: camera_mask(height, 70, 0.75),
}
"""Each takes a height and gives (height, 2 * height) bool, True where known."""

PAPER_TASKS = ("outpainting", "inpainting", "ground", "two-photos")
