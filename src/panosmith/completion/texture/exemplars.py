"""The real picture that a wide hole may copy from, as it is and as it would look from nearer."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.completion.masks import MAP_WIDTH, Masked, shrink_mask
from panosmith.completion.texture.views import View, cut_mask, cut_pixels, elevations, labels
from panosmith.completion.texture.windows import Window
from panosmith.sphere import Projection, grids, projections

NEAR_DEG = 25  # the depth of the band of latitudes that is borrowed from
FEWEST_COLUMNS, MOST_RUNS = 8, 8  # of a row worth borrowing from, and of separate pieces
# Ground looks larger and less foreshortened towards the nadir, and a ceiling towards the zenith.
NEARER = ((1.3, 1.7), (1.7, 2.8))  # magnifications, across and down
A_LITTLE_NEARER = ((1.1, 1.4),)  # without a larger original, more would look soft
OFF_HORIZON_DEG, BEYOND_DEG = 10, 15  # for those, how far out the picture and the hole must reach
AHEAD = np.eye(4)


class _Band(NamedTuple):
    top_deg: float
    bottom_deg: float
    zoom: tuple[float, float]  # across and down, about the horizon


def gather(
    window: Window,
    pixels: np.ndarray,
    missing: np.ndarray,
    closer: Masked | None,
    layout: Layout,
) -> list[View]:
    """Exemplars from the real pixels nearest to the window."""
    real, pieces = ~shrink_mask(missing), []
    for band in _bands(window, real, closer is not None):
        for camera in _stretches(real, band, missing.shape):
            if closer and band.zoom[0] > 1:
                seen = cut_pixels(closer[0], camera, AHEAD)
            else:
                seen = cut_pixels(pixels, camera, AHEAD)
            rise = np.tan(np.radians(elevations(camera, AHEAD))) * band.zoom[1]
            # Resampling mixes what is missing into the pixels beside it.
            known = (
                cv2.dilate(cut_mask(missing, camera, AHEAD).view(np.uint8), np.ones((5, 5))) == 0
            )
            piece = View(seen, known, np.degrees(np.arctan(rise)), *labels(layout, camera, AHEAD))
            # From above, ground has no top; half a turn keeps the direction of its waves or boards.
            pieces += [piece, piece.half_turned() if window.kind == "cap" else piece.mirrored()]
    return pieces


def _bands(window: Window, real: np.ndarray, can_zoom: bool) -> list[_Band]:
    rows = np.flatnonzero(real.sum(1) >= FEWEST_COLUMNS)
    if not len(rows):
        return []
    highest, lowest = 90 - (rows[[0, -1]] + [0, 1]) * 180 / len(real)
    elevation = elevations(window.projection, window.turn)
    top = min(highest, max(elevation.max() + NEAR_DEG / 2, lowest + NEAR_DEG))
    bottom = max(lowest, min(elevation.min() - NEAR_DEG / 2, highest - NEAR_DEG))
    bands = [_Band(top, bottom, (1.0, 1.0))]
    for side, edge in ((1, highest), (-1, lowest)):
        if OFF_HORIZON_DEG < side * edge < (side * elevation).max() - BEYOND_DEG:
            inner = side * max(0.3 * side * edge, side * edge - NEAR_DEG)
            bands += [
                _Band(max(edge, inner), min(edge, inner), zoom)
                for zoom in (NEARER if can_zoom else A_LITTLE_NEARER)
            ]
    return bands[-1:] if window.kind == "cap" else bands


def _stretches(real: np.ndarray, band: _Band, shape: tuple[int, ...]) -> list[Projection]:
    """The longest runs of what is real within a band, on a magnified canvas."""
    first, last, zoom = (90 - band.top_deg) / 180, (90 - band.bottom_deg) / 180, band.zoom
    rows = real[math.floor(first * len(real)) : math.ceil(last * len(real))]
    if not rows.any():
        return []
    runs = sorted(grids.runs(rows.max(0)), key=lambda run: run[1])[-MOST_RUNS:]
    width, height = round(shape[1] * zoom[0]), round(shape[0] * zoom[1])
    longest = shape[1] / (2 if zoom[0] == 1 else 4)  # more adds time, and little variety
    return [
        projections.equirect_part(
            max(1, round(min(length / MAP_WIDTH * width, longest))),
            max(1, round(last * height) - round(first * height)),
            full_width=width,
            full_height=height,
            left=round(left / MAP_WIDTH * width),
            top=round(first * height),
        )
        for left, length in runs
    ]
