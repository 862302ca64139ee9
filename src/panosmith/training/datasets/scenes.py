"""Panoramas for training: decoded on demand, within a memory budget."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import colour, load_whole_sphere

DRAWS_A_SCENE = 32  # while streaming, how often a scene is drawn for each time it is decoded


def read_scene(path: Path, width: int, *, enlarge: bool = True) -> np.ndarray:
    """(width / 2, width, 3) uint8 sRGB; HDR is tone-mapped.

    Without `enlarge`, a narrower scene keeps its own width.
    """
    picture = load_whole_sphere(path, width)
    colours, metadata, height = picture.pixels, picture.metadata, width // 2
    if enlarge and len(colours) < height:
        size = 2 * height, height
        colours = np.atleast_3d(cv2.resize(colours, size, interpolation=cv2.INTER_LANCZOS4))
    return colour.to_display(colours, metadata.icc, metadata.linear)


def read_light(path: Path, width: int) -> np.ndarray:
    """(H, 2H, 3) float32 linear light, at most `width` wide, in the file's own exposure."""
    picture = load_whole_sphere(path, width)
    if not picture.metadata.linear:
        raise PanosmithError(f"{path} holds no high-range light. Use EXR or Radiance HDR scenes.")
    return np.ascontiguousarray(colour.to_rgb(picture.pixels), np.float32).clip(min=0)


class Scenes:
    """`scenes[i]` is `read_scene(paths[i], width)`, or whatever `load` makes of the path.

    A set that does not fit in `memory_bytes` streams: `draw` then picks from a pool that slides
    through a shuffle of it. The pool depends on the step alone, so a resumed run sees the same.
    """

    def __init__(
        self,
        paths: Sequence[Path],
        width: int,
        *,
        memory_bytes: int,
        load: Callable[[Path], Any] | None = None,
        scene_bytes: int | None = None,
    ) -> None:
        self.paths, self.width = tuple(paths), width
        self.capacity = max(2, memory_bytes // (scene_bytes or 3 * width * width // 2))
        self._load = lru_cache(self.capacity)(load or (lambda path: read_scene(path, width)))
        self._order = np.random.default_rng(0).permutation(len(self.paths))

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, index: int | np.integer) -> Any:
        return self._load(self.paths[index])

    def pool(self, step: int, count: int) -> np.ndarray:
        """The indices that a step may draw, when each step draws `count`."""
        if len(self) <= self.capacity:
            return self._order
        size = math.ceil(self.capacity * 0.75)  # the rest of the cache is for scenes leaving
        first = step * count // DRAWS_A_SCENE
        return self._order.take(np.arange(first, first + size), mode="wrap")

    def draw(self, step: int, rng: np.random.Generator, count: int) -> list[int]:
        """`count` indices, with replacement."""
        return rng.choice(self.pool(step, count), count).tolist()
