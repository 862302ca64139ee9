"""The real picture that a window may copy from."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import MAP_WIDTH, Masked, shrink_mask
from panosmith.completion.texture.windows import Window, longitude_span
from panosmith.sphere import Chart, Projection, Warp, projections, transforms

NEAR_DEG = 25  # the depth of the band of latitudes that is borrowed from
MOST_RUNS = 8
# Ground looks larger and less foreshortened towards the nadir, and clouds towards the zenith.
NEARER = ((1.3, 1.7), (1.7, 2.8))  # magnifications, across and down
A_LITTLE_NEARER = ((1.1, 1.4),)  # without a larger original, more would look soft


class Patchwork(NamedTuple):
    """A flat piece of the sphere."""

    pixels: np.ndarray  # (H, W, 3) in the working space
    real: np.ndarray  # (H, W) bool
    elevation: np.ndarray  # (h, w) degrees, of any size

    def mirrored(self) -> "Patchwork":
        return Patchwork(*(part[:, ::-1] for part in self))

    def turned(self, quarters: int) -> "Patchwork":
        return Patchwork(*(np.rot90(part, quarters) for part in self))


def cut(picture: Masked, view: Projection, turn: np.ndarray) -> Patchwork:
    """What a view sees of the sphere."""
    pixels, real = picture
    seen = Warp(projections.equirect(real.shape[1], real.shape[0]), view, turn, antialias=False)
    return Patchwork(seen(pixels), cut_mask(real, view, turn), _elevation(view.chart, turn))


def cut_mask(mask: np.ndarray, view: Projection, turn: np.ndarray) -> np.ndarray:
    """True where a view sees only what is True in an equirectangular mask."""
    sphere = projections.equirect(mask.shape[1], mask.shape[0])
    warp = Warp(sphere, view, turn, interpolation="linear", antialias=False)
    return warp(mask.view(np.uint8) * 255) == 255


def gather(window: Window, picture: Masked, closer: Masked | None) -> list[Patchwork]:
    """Exemplars from the real pixels nearest to the window."""
    if window.kind != "belt":
        own = cut(picture, window.projection, window.turn)
        if own.real.mean() > 0.2:
            own = _sharpened(own, window.projection.chart)
            # Seen from above, ground has no top; half a turn keeps its lines' directions.
            return [own, own.turned(2)] if abs(window.turn[1, 2]) > 0.94 else [own]
    small = ~shrink_mask(~picture[1])
    rows = np.flatnonzero(small.sum(1) >= 8)
    if not len(rows):
        return []
    highest, lowest = 90 - (rows[[0, -1]] + [0, 1]) * 180 / len(small)
    elevation = _elevation(window.projection.chart, window.turn)
    top = min(highest, max(elevation.max() + NEAR_DEG / 2, lowest + NEAR_DEG))
    bottom = max(lowest, min(elevation.min() - NEAR_DEG / 2, highest - NEAR_DEG))
    bands = [(top, bottom, (1.0, 1.0))]
    for side, edge in ((1, highest), (-1, lowest)):
        if side * edge > 10 and (side * elevation).max() > side * edge + 15:
            inner = side * max(0.3 * side * edge, side * edge - NEAR_DEG)
            bands += [
                (max(edge, inner), min(edge, inner), zoom)
                for zoom in (NEARER if closer else A_LITTLE_NEARER)
            ]
    bands = bands[-1:] if window.kind == "cap" else bands

    pieces = []
    for top, bottom, zoom in bands:
        for band in _stretches(small, top, bottom, picture[1].shape, zoom):
            piece = cut(closer if closer and zoom[0] > 1 else picture, band, np.eye(4))
            nearer = np.degrees(np.arctan(np.tan(np.radians(piece.elevation)) * zoom[1]))
            piece = piece._replace(elevation=nearer)
            turns = [piece.turned(quarters) for quarters in (1, 2, 3)]
            pieces += [piece, *turns] if window.kind == "cap" else [piece, piece.mirrored()]
    return pieces


def _sharpened(piece: Patchwork, chart: Chart) -> Patchwork:
    """Give back what two resamplings take, and the view's stretching of its outer parts."""
    right = np.float64(0.35 * chart.width * chart.step[0])
    stretch = float(chart.lens.to_rays(right, 0 * right)[2]) ** -1.5
    amount = min(0.2 + 0.8 * (stretch - 1), 0.65)
    soft = cv2.GaussianBlur(piece.pixels, (7, 7), 1.2)
    return piece._replace(pixels=cv2.addWeighted(piece.pixels, 1 + amount, soft, -amount, 0))


def _stretches(
    real: np.ndarray, top: float, bottom: float, shape: tuple[int, ...], zoom: tuple[float, float]
) -> list[Projection]:
    """The longest runs of what is real between two latitudes, on a magnified canvas."""
    first, last = (90 - top) / 180, (90 - bottom) / 180
    rows = real[math.floor(first * len(real)) : math.ceil(last * len(real))]
    if not rows.any():
        return []
    start = longitude_span(rows)[0]
    edges = np.flatnonzero(np.diff(np.roll(rows.any(0), -start), prepend=False, append=False))
    runs = sorted(zip(np.diff(edges)[::2], edges[::2] + start, strict=True))[-MOST_RUNS:]
    width, height = round(shape[1] * zoom[0]), round(shape[0] * zoom[1])
    return [
        projections.equirect_part(
            max(1, round(min(length / MAP_WIDTH * width, shape[1] / (2 if zoom[0] == 1 else 4)))),
            max(1, round(last * height) - round(first * height)),
            full_width=width,
            full_height=height,
            left=round(left / MAP_WIDTH * width),
            top=round(first * height),
        )
        for length, left in runs
    ]


def _elevation(chart: Chart, turn: np.ndarray, size: int = 128) -> np.ndarray:
    centres = (np.arange(size) + 0.5) / size
    rays = chart.to_rays(centres[None] * chart.width - 0.5, centres[:, None] * chart.height - 0.5)
    return np.degrees(np.arcsin(transforms.apply(turn, rays)[1].clip(-1, 1))).astype(np.float32)
