"""The real picture that a window may copy from."""

import math
from typing import NamedTuple

import numpy as np

from panosmith.finishing.windows import MAP_WIDTH, Window, longitude_span, shrink_mask
from panosmith.sphere import Chart, Projection, Warp, projections, transforms

NEAR_DEG = 25  # the depth of the band of latitudes that is borrowed from
WIDEST_DEG = 200


class Patchwork(NamedTuple):
    """A flat piece of the sphere."""

    pixels: np.ndarray  # (H, W, 3) in the working space
    real: np.ndarray  # (H, W) bool
    elevation: np.ndarray  # (h, w) degrees, of any size

    def mirrored(self) -> "Patchwork":
        return Patchwork(*(part[:, ::-1] for part in self))

    def turned(self, quarters: int) -> "Patchwork":
        return Patchwork(*(np.rot90(part, quarters) for part in self))


def cut(pixels: np.ndarray, real: np.ndarray, view: Projection, turn: np.ndarray) -> Patchwork:
    """What a view sees of an equirectangular picture and of its mask."""
    sphere = projections.equirect(real.shape[1], real.shape[0])
    missing = Warp(sphere, view, turn, interpolation="linear", antialias=False)
    seen = Warp(sphere, view, turn, antialias=False)(pixels)
    return Patchwork(
        seen, missing(real.view(np.uint8) * np.uint8(255)) == 255, _elevation(view.chart, turn)
    )


def gather(window: Window, pixels: np.ndarray, real: np.ndarray) -> list[Patchwork]:
    """Exemplars from the real pixels nearest to the window."""
    if window.kind != "belt":
        own = cut(pixels, real, window.projection, window.turn)
        if own.real.mean() > 0.2:
            # Seen from above, ground has no top; half a turn keeps its lines' directions.
            return [own, own.turned(2)] if abs(window.turn[1, 2]) > 0.94 else [own]
    band = _nearest_band(window, real)
    if band is None:
        return []
    own = cut(pixels, real, band, np.eye(4))
    return [own.turned(q) for q in range(4)] if window.kind == "cap" else [own, own.mirrored()]


def _nearest_band(window: Window, real: np.ndarray) -> Projection | None:
    """The real part of the panorama at the window's latitudes, or at the nearest that have any."""
    (height, width), small = real.shape, ~shrink_mask(~real)
    rows = np.flatnonzero(small.sum(1) >= 8)
    if not len(rows):
        return None
    elevation, near = _elevation(window.projection.chart, window.turn), NEAR_DEG / 180 * len(small)
    first, last = ((90 - edge) / 180 * len(small) for edge in (elevation.max(), elevation.min()))
    top = max(rows[0], min(first - near / 2, rows[-1] - near))
    bottom = min(rows[-1] + 1, max(last + near / 2, rows[0] + near))
    columns = small[math.floor(top) : math.ceil(bottom)].any(0)
    if not columns.any():
        top, bottom, columns = rows[0], rows[-1] + 1, small.any(0)
    start, length = longitude_span(columns)
    across, down = width / MAP_WIDTH, height / len(small)
    return projections.equirect_part(
        max(1, round(length * across)),
        max(1, round(bottom * down) - round(top * down)),
        full_width=width,
        full_height=height,
        left=round(start * across),
        top=round(top * down),
    )


def _elevation(chart: Chart, turn: np.ndarray, size: int = 128) -> np.ndarray:
    centres = (np.arange(size) + 0.5) / size
    rays = chart.to_rays(centres[None] * chart.width - 0.5, centres[:, None] * chart.height - 0.5)
    return np.degrees(np.arcsin(transforms.apply(turn, rays)[1].clip(-1, 1))).astype(np.float32)
