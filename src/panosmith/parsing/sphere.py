"""Parses part of an equirectangular picture, into a small map of the whole sphere."""

import math

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.parsing.kinds import Kind
from panosmith.parsing.reading import read
from panosmith.sphere import Warp, grids, projections

MAP_WIDTH = 256
SMALLEST_PX = 256
HIGHEST_DEG = 68  # nearer the poles the map is too stretched to read


def parse_sphere(pixels: np.ndarray, mask: np.ndarray, width: int) -> tuple[np.ndarray, float]:
    """The (MAP_WIDTH / 2, MAP_WIDTH, kinds) chances, and the log odds of being indoors.

    Only the box round `mask`, which may be of any size, is read, as if the picture were
    `width` wide, or larger if the box is small.
    The map repeats that box's edges beyond it.
    """
    mask = grids.resized(mask.view(np.uint8) * np.uint8(255), MAP_WIDTH) > 0
    height, pole = len(mask), round((90 - HIGHEST_DEG) / 180 * len(mask))
    rows = np.flatnonzero(mask.any(1)).clip(pole, height - pole - 1)
    top, bottom, (left, length) = rows[0], rows[-1] + 1, grids.longitude_span(mask)
    scale = math.ceil(max(width / MAP_WIDTH, SMALLEST_PX / max(length, bottom - top)))
    box = projections.equirect_part(
        length * scale,
        int(bottom - top) * scale,
        full_width=MAP_WIDTH * scale,
        full_height=height * scale,
        left=left * scale,
        top=int(top) * scale,
    )
    if pixels.shape[1] > 2 * MAP_WIDTH * scale:
        pixels = grids.skimmed(pixels, MAP_WIDTH * scale)
    seen = Warp(projections.equirect(*pixels.shape[1::-1]), box, interpolation="linear")(pixels)
    reading = read(colour.to_float(seen))
    kinds = cv2.resize(reading.kinds, (length, bottom - top)).reshape(-1, length, len(Kind))
    spare = MAP_WIDTH - length
    kinds = np.pad(
        kinds, [(top, height - bottom), (spare // 2, spare - spare // 2), (0, 0)], "edge"
    )
    return np.roll(kinds, left - spare // 2, axis=1), float(reading.indoors.mean())
