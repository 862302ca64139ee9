"""Two fisheye circles in one frame: whether they are there, and exactly where."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE, glance
from panosmith.files.picture import Picture

_DARKEST_PICTURE = 0.03  # above the surround; less is its noise and flare
_BRIGHTEST_SURROUND = 0.15
_INSIDE, _OUTSIDE = (0.72, 0.86), 1.07  # in radii: well within a lens's picture, and well past it
_LEAST_LIT, _LEAST_DARK = 0.55, 0.95  # shares of the ring inside, and of the surround
_SPOKES = 360
_SAME_RING = 0.75  # correlation
_RIM_SEARCH = 0.8, 1.12  # in nominal radii
_RIM_GLANCE_PX = 1024  # a circle's width, when its rim is measured


class Circle(NamedTuple):
    """In the frame's pixel coordinates. `cell` is its half: left, top, width and height."""

    x: float
    y: float
    radius: float
    cell: tuple[int, int, int, int]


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

    def centred(cell: tuple[int, int, int, int]) -> Circle:
        left, top, across, down = cell
        radius = (half if max(across, down) < 1.1 * min(across, down) else min(across, down)) / 2
        return Circle(left + (across - 1) / 2, top + (down - 1) / 2, radius, cell)

    frames = [Frame(*map(centred, cells))]  # type: ignore[arg-type]
    if 1.7 < width / height < 1.85:  # a Theta's video leaves a black band below
        front, back = (circle._replace(y=circle.radius - 0.5) for circle in frames[0][:2])  # type: ignore[union-attr]
        frames.append(Frame(front, back, sideways=True))
    return frames


def recognise(seen: np.ndarray, width: int, height: int) -> Frame | None:
    """The arrangement, if a glance at the frame shows two lit circles in a dark surround."""
    rows, columns = (
        (np.arange(count, dtype=np.float32) + 0.5) * side / count - 0.5
        for count, side in zip(seen.shape, (height, width), strict=True)
    )
    found = []
    for frame in arrangements(width, height):
        front, back = (
            np.hypot(columns - circle.x, rows[:, None] - circle.y) / circle.radius
            for circle in (frame.front, frame.back)
        )
        radii = np.minimum(front, back)
        surround = seen[radii > _OUTSIDE]
        level = np.median(surround)
        if level > _BRIGHTEST_SURROUND:
            continue
        rings = (seen[(each > _INSIDE[0]) & (each < _INSIDE[1])] for each in (front, back))
        inside = list(rings)
        flare = max(_DARKEST_PICTURE, 0.3 * (np.median(np.concatenate(inside)) - level))
        faintest = level + 2 * NOISE + 3 * np.median(abs(surround - level))
        lit = min((ring > faintest).mean() for ring in inside)
        if lit > _LEAST_LIT and (surround < level + min(flare, 0.12)).mean() > _LEAST_DARK:
            found.append((float(seen[radii > 1].mean()), frame))
    return min(found)[1] if found else None


def locate(picture: Picture) -> Frame:
    """The circles as their rims show them, or else where such a frame usually has them."""
    width, height = picture.width, picture.height
    scale = min(1.0, 2 * _RIM_GLANCE_PX / max(width, height))
    seen = glance(picture, max(1, round(width * scale)), max(1, round(height * scale)))
    small = cv2.resize(seen, (256, 256), interpolation=cv2.INTER_AREA)
    if not (frame := recognise(small, width, height)):
        return arrangements(width, height)[0]
    scales = np.divide(seen.shape[::-1], (width, height))
    front, back = (_fitted(seen, scales, circle) for circle in (frame.front, frame.back))
    return Frame(front, back, frame.sideways)


def _fitted(seen: np.ndarray, scales: np.ndarray, circle: Circle) -> Circle:
    """The circle through the rim's points, of which those beside dark scenery are outliers."""
    angles, radii = _rim(seen, scales, circle)
    if len(radii) < _SPOKES / 6:
        return circle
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
    if agreed.sum() < _SPOKES / 8 or np.hypot(*fit[:2]) > 0.15 * circle.radius:
        return circle
    return Circle(circle.x + float(fit[0]), circle.y + float(fit[1]), radius, circle.cell)


def _rim(seen: np.ndarray, scales: np.ndarray, circle: Circle) -> tuple[np.ndarray, np.ndarray]:
    """The angle and the length of each spoke that leaves the picture within the circle's cell."""
    angles = np.linspace(0, 2 * np.pi, _SPOKES, endpoint=False)
    radii = np.arange(*np.multiply(_RIM_SEARCH, circle.radius), 0.5 / scales[0])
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
    above, below = excess[spoke, last], excess[spoke, last + 1]
    return angles[spoke], radii[last] + above / (above - below) * 0.5 / scales[0]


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
