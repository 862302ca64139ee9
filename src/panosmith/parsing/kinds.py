"""The kinds of thing that the parser tells apart."""

from enum import IntEnum

import cv2
import numpy as np

FIGURE_CHANCE = 0.25  # well under a half, since a clone is worse than a patch passed over


class Kind(IntEnum):
    SKY = 0
    WATER = 1
    GROUND = 2  # floors, roads, grass and sand
    NATURE = 3  # trees, hills and rocks
    BUILT = 4  # walls, ceilings and furniture
    FIGURE = 5  # people, vehicles and lettering, which must never be seen twice


def figures(kinds: np.ndarray, shape: tuple[int, ...], least: float = FIGURE_CHANCE) -> np.ndarray:
    """A mask of this shape, from (h, w, kinds) chances of any size."""
    return cv2.resize(np.ascontiguousarray(kinds[..., Kind.FIGURE]), shape[1::-1]) > least
