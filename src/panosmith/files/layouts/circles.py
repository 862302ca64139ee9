"""Fisheye circles in a frame: whether they are there, and exactly where."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE, glance
from panosmith.files.picture import Picture
from panosmith.sphere.charts import AHEAD, Axes, Chart
from panosmith.sphere.lenses import Fisheye

NARROWEST_PX = 32  # a smaller circle has no rim or overlap to measure
_DARKEST_PICTURE = 0.03  # above the surround; less is its noise and flare
_BRIGHTEST_SURROUND = 0.15
_FLARE = _DARKEST_PICTURE, 0.12  # the least and the most that it may brighten the surround
_GLANCE = 256, 128
_INSIDE, _OUTSIDE = (0.72, 0.86), 1.07  # in radii: well within a lens's picture, and well past it
_LEAST_LIT, _LEAST_DARK = 0.55, 0.95  # shares of the ring inside, and of the surround
_SPOKES = 360
_SAME_RING = 0.75  # correlation
_RIM_SEARCH = 0.8, 1.12  # in nominal radii
_RIM_GLANCE_PX = 1024  # a circle's width, when its rim is measured


class Circle(NamedTuple):
    """In the frame's pixel coordinates. `cell` is its own part: left, top, width and height."""

    x: float
    y: float
    radius: float
    cell: tuple[int, int, int, int]

    def chart(self, fov_deg: float, axes: Axes = AHEAD) -> Chart:
        """Its cell, as seen through an equidistant lens."""
        left, top, width, height = self.cell
        reach = math.radians(fov_deg / 2)
        step = reach / self.radius
        rise, aside = self.y - top - (height - 1) / 2, left + (width - 1) / 2 - self.x
        place = {"rise": rise * step, "aside": aside * step, "radius": reach}
        return Chart(Fisheye(), width, height, (step, step), axes, left, top, **place)


class Frame(NamedTuple):
    front: Circle
    back: Circle
    sideways: bool = False  # whether each lens's top points to the middle of the frame


def arrangements(width: int, height: int) -> list[Frame]:
    """Where cameras put two circles in a frame of this shape, the likeliest first."""
    if height > width:
        half = height // 2
        cells = (0, 0, width, half), (0, height - half, width, half)
    else:
        half = width // 2
        cells = (0, 0, half, height), (width - half, 0, half, height)

    front, back = map(_centred, cells)
    if not 1.7 < width / height < 1.85:
        return [Frame(front, back)]
    top = front.radius - 0.5  # a Theta's video leaves a black band below
    return [Frame(front, back), Frame(front._replace(y=top), back._replace(y=top), sideways=True)]


def recognise(seen: np.ndarray, width: int, height: int) -> Frame | None:
    """The arrangement, if a glance at the frame shows two lit circles in a dark surround."""
    spill, frame = min(
        (_spill(seen, width, height, (frame.front, frame.back)), frame)
        for frame in arrangements(width, height)
    )
    return frame if spill < np.inf else None


def locate(picture: Picture) -> Frame:
    """The circles as their rims show them, or else where such a frame usually has them."""
    width, height = picture.width, picture.height
    if not (frame := recognise(glance(picture, *_GLANCE), width, height)):
        return arrangements(width, height)[0]
    seen, scales = _close_look(picture)
    front, back = (_fitted(seen, scales, each) or each for each in (frame.front, frame.back))
    return Frame(front, back, frame.sideways)


def lone(picture: Picture) -> Circle | None:
    """The one circle that about fills a picture, if it has a true rim; a vignette has none."""
    circle = _centred((0, 0, picture.width, picture.height))
    if _spill(glance(picture, *_GLANCE), picture.width, picture.height, [circle]) == np.inf:
        return None
    return _fitted(*_close_look(picture), circle, least=_SPOKES // 2)


def _centred(cell: tuple[int, int, int, int]) -> Circle:
    left, top, width, height = cell
    return Circle(left + (width - 1) / 2, top + (height - 1) / 2, min(width, height) / 2, cell)


def _spill(seen: np.ndarray, width: int, height: int, circles: Sequence[Circle]) -> float:
    """The mean light outside the circles; infinite unless they are lit and their surround dark."""
    corners = seen[[0, 0, -1, -1], [0, -1, 0, -1]]
    if min(width, height) < NARROWEST_PX or np.median(corners) > 2 * _BRIGHTEST_SURROUND:
        return np.inf
    rows, columns = (
        (np.arange(count, dtype=np.float32) + 0.5) * side / count - 0.5
        for count, side in zip(seen.shape, (height, width), strict=True)
    )
    each = [np.hypot(columns - x, rows[:, None] - y) / radius for x, y, radius, _ in circles]
    radii = np.min(each, axis=0)
    surround = seen[radii > _OUTSIDE]
    if (level := np.median(surround)) > _BRIGHTEST_SURROUND:
        return np.inf
    rings = [seen[(own > _INSIDE[0]) & (own < _INSIDE[1])] for own in each]
    flare = np.clip(0.3 * (np.median(np.concatenate(rings)) - level), *_FLARE)
    faintest = level + 2 * NOISE + 3 * np.median(abs(surround - level))
    lit = min((ring > faintest).mean() if ring.size else 0 for ring in rings)
    dark = (surround < level + flare).mean()
    return float(seen[radii > 1].mean()) if lit > _LEAST_LIT and dark > _LEAST_DARK else np.inf


def _close_look(picture: Picture) -> tuple[np.ndarray, np.ndarray]:
    """A glance that shows rims well, and its scale across and down."""
    size = picture.width, picture.height
    scale = min(1.0, _RIM_GLANCE_PX / min(size))
    width, height = (max(1, round(side * scale)) for side in size)
    seen = glance(picture, width, height, samples=1)
    return seen, np.divide(seen.shape[::-1], size)


def _fitted(
    seen: np.ndarray, scales: np.ndarray, circle: Circle, least: int = _SPOKES // 8
) -> Circle | None:
    """The circle through at `least` so many of the rim's points, by RANSAC and least squares."""
    angles, radii = _rim(seen, scales, circle)
    if len(radii) < least:
        return None
    x, y = radii * np.cos(angles), radii * np.sin(angles)
    terms, squares = np.stack([2 * x, 2 * y, np.ones_like(x)], 1), radii**2
    triples = np.random.default_rng(0).integers(len(x), size=(200, 3))
    fits = (np.linalg.pinv(terms[triples]) @ squares[triples, None])[..., 0]
    tolerance = max(0.7 / scales[0], circle.radius / 400)
    near = abs(fits @ terms.T - squares) < 2 * circle.radius * tolerance
    agreed = near[near.sum(1).argmax()]
    for _ in range(3):
        fit = np.linalg.lstsq(terms[agreed], squares[agreed])[0]
        agreed = abs(terms @ fit - squares) < 2 * circle.radius * tolerance
    radius = float(np.sqrt(max(0, fit[2] + fit[0] ** 2 + fit[1] ** 2)))
    if agreed.sum() < least or np.hypot(*fit[:2]) > 0.15 * circle.radius:
        return None
    return Circle(circle.x + float(fit[0]), circle.y + float(fit[1]), radius, circle.cell)


def _rim(seen: np.ndarray, scales: np.ndarray, circle: Circle) -> tuple[np.ndarray, np.ndarray]:
    """The angle and the length of each spoke that leaves the picture within the circle's cell."""
    angles = np.linspace(0, 2 * np.pi, _SPOKES, endpoint=False)
    radii = np.arange(
        _RIM_SEARCH[0] * circle.radius, _RIM_SEARCH[1] * circle.radius, 0.5 / scales[0]
    )
    x, y = circle.x + np.outer(np.cos(angles), radii), circle.y + np.outer(np.sin(angles), radii)
    left, top, width, height = circle.cell
    within = (x >= left) & (x <= left + width - 1) & (y >= top) & (y <= top + height - 1)
    maps = (((v + 0.5) * s - 0.5).astype(np.float32) for v, s in zip((x, y), scales, strict=True))
    spokes = cv2.remap(seen, *maps, cv2.INTER_LINEAR)  # type: ignore[call-overload]
    spokes -= np.median(spokes[within & (radii > _OUTSIDE * circle.radius)])
    # The rim is where a spoke last falls through half of what it was just before.
    reach = max(6, len(radii) // 16)
    before = cv2.dilate(spokes, np.ones((1, reach), np.uint8), anchor=(reach - 1, 0))
    excess = spokes - before / 2
    falls = (excess[:, :-1] > 0) & (excess[:, 1:] <= 0) & within[:, 1:]
    falls &= before[:, 1:] > np.maximum(_DARKEST_PICTURE, 0.25 * spokes.max(1, keepdims=True))
    (spoke,) = falls.any(1).nonzero()
    last = falls.shape[1] - 1 - falls[spoke, ::-1].argmax(1)
    # Within a few samples of that, the share of them that is lit places it to a tenth of a pixel.
    window = (last[:, None] + np.arange(-3, 5)).clip(0, len(radii) - 1)
    edge = spokes[spoke[:, None], window]
    lit = (edge - edge[:, -1:]) / (edge[:, :1] - edge[:, -1:]).clip(NOISE)
    return angles[spoke], radii[last] + (lit.clip(-0.2, 1.2).sum(1) - 3.5) * 0.5 / scales[0]


def rims_match(picture: Picture) -> bool:
    """Whether two circles with no dark surround, as ffmpeg draws them, show one ring of scenery."""
    seen = cv2.GaussianBlur(glance(picture, 512, 256), (0, 0), 1)
    angles = np.linspace(0, 2 * np.pi, 2 * _SPOKES, endpoint=False, dtype=np.float32)
    radii = np.arange(100, 128, dtype=np.float32)[:, None]  # 180° lies here, for lenses up to 230°
    x, y = radii * np.cos(angles), 127.5 + radii * np.sin(angles)
    rings = (cv2.remap(seen, across, y, cv2.INTER_LINEAR) for across in (127.5 + x, 383.5 - x))
    slopes = (np.roll(ring, 2, 1) - ring for ring in rings)
    front, back = (
        np.tanh(slope / (4 * NOISE)) for slope in slopes
    )  # a horizon is one edge of many
    likeness = 2 * (front * back).sum(1) / ((front**2 + back**2).sum(1) + _SPOKES / 50)
    # A scene that is its own mirror image matches at every radius, and two lenses only at one.
    return bool(likeness.max() > _SAME_RING and likeness.min() < likeness.max() / 2)
