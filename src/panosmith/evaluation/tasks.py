"""The completion tasks: each is a mask of what is known."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from panosmith.completion.placing import Placed
from panosmith.operations.view import view
from panosmith.training.batches.masks import band_mask, camera_mask

# Yaw, pitch, field of view, and height over width: a person, a car, and a passer-by.
_OBJECTS = ((0, -10, 25, 2.0), (120, -10, 50, 0.5), (240, -10, 25, 2.0))
_PUBLISHED_DEG, _ASPECT = 2 * math.degrees(math.atan(2)), 0.75  # 126.87° wide and 112.62° high
# The yaw and field of view of each level photo.
_CAMERAS = {
    "outpainting": [(0, _PUBLISHED_DEG)],
    "two-photos": [(0, _PUBLISHED_DEG), (180, _PUBLISHED_DEG)],
    "photo": [(0, 70.0)],
}


def _photographed(task: str, height: int) -> np.ndarray:
    return np.any([camera_mask(height, fov, _ASPECT, yaw) for yaw, fov in _CAMERAS[task]], axis=0)


def _without_objects(height: int) -> np.ndarray:
    holes = [camera_mask(height, fov, aspect, yaw, pitch) for yaw, pitch, fov, aspect in _OBJECTS]
    return ~np.any(holes, axis=0)


TASKS: dict[str, Callable[[int], np.ndarray]] = {
    "outpainting": partial(_photographed, "outpainting"),
    "inpainting": _without_objects,
    "ground": lambda height: band_mask(height, -45, 90),
    "two-photos": partial(_photographed, "two-photos"),
    "photo": partial(_photographed, "photo"),
}
"""Each takes a height and gives (height, 2 * height) bool, True where known."""

PAPER_TASKS = ("outpainting", "inpainting", "ground", "two-photos")


def photos_of(task: str, scene: np.ndarray) -> list[Placed]:
    """The flat photos that a task's mask stands for, with all the scene's detail; or none."""
    photos = []
    for yaw, fov in _CAMERAS.get(task, ()):
        width = 4 * math.ceil(scene.shape[1] * math.tan(math.radians(fov / 2)) / math.pi / 2)
        picture = view(scene, yaw=yaw, fov=fov, size=(width, round(width * _ASPECT)))
        photos.append(Placed(picture, fov, yaw, pitch=0.0, roll=0.0))
    return photos
