"""A sun: taking one out of high-range light, and drawing one in."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import cv2
import numpy as np

from panosmith.lighting.irradiance import LUMINANCE, areas, luminance, rays
from panosmith.sphere import grids, projections, transforms

RADIUS_DEG = 0.27  # the real one's
WIDEST_RADIUS_DEG = 1.5
BRIGHTEST = 60_000.0  # game engines hold light in half floats, which end at 65,504
SEARCH_WIDTH = 512
REACH_DEG = 3.0  # a sun's own light lies within this of its centre; past it is the aureole
LEAST_SHARE = 0.08  # of a scene's light; a weaker one casts no shadow to speak of
LEAD = 3.0  # a sun is this many times as strong as any other point, unlike one lamp of several
AUREOLE = 8.0  # the sky round a weak sun is at least this many times the median
LOW_DEG = 12.0  # the pitch below which the air reddens and weakens it


@dataclass(frozen=True)
class Sun:
    """Or any one small source that rules the scene, such as the moon."""

    yaw: float
    pitch: float
    power: tuple[float, float, float]  # what it adds to the sphere's mean red, green and blue

    @classmethod
    def along(cls, ray: np.ndarray, power: np.ndarray) -> "Sun":
        red, green, blue = map(float, power)
        return cls(*ray_to_angles(ray), (red, green, blue))

    @property
    def ray(self) -> np.ndarray:
        return transforms.rotation(self.yaw, self.pitch)[:3, 2]

    @property
    def strength(self) -> float:
        return float(LUMINANCE @ self.power)

    def turned(self, rotation: np.ndarray) -> "Sun":
        return Sun.along(rotation[:3, :3] @ self.ray, np.array(self.power))

    def scaled(self, gain: float) -> "Sun":
        red, green, blue = self.power
        return replace(self, power=(red * gain, green * gain, blue * gain))

    def degrees_from(self, ray: np.ndarray) -> float:
        return math.degrees(math.acos(np.clip(self.ray @ ray, -1, 1)))


def sunlight(pitch: float, haze: float = 0.75) -> np.ndarray:
    """The colour of a sun at this pitch, with green at 1."""
    low = haze * math.exp(-max(pitch, 0) / LOW_DEG)
    return np.exp(np.array([0.1, 0, -0.15]) + low * np.array([0.6, 0, -1.3]))


def counts(sun: Sun | None, cells: np.ndarray) -> bool:
    """Whether it casts shadows, beside the rest of the light, of which `cells` are the `powers`."""
    return bool(sun and sun.strength > LEAST_SHARE * (sun.strength + luminance(cells).sum()))


def take_sun(light: np.ndarray) -> Sun | None:
    """The sun of (H, 2H, 3) float32 light, if it has one. It is dimmed to its aureole, in place."""
    small = grids.resized(light, SEARCH_WIDTH)
    sums = point_powers(small)
    ray = brightest_point(sums)
    reach_deg = max(REACH_DEG, 1.5 * 180 / len(light))
    patch = _Patch.round(ray, 2 * reach_deg, light)
    values, away_deg = light[patch.box], patch.degrees_from(ray)
    aureole = np.median(values[(away_deg > reach_deg) & (away_deg < 2 * reach_deg)], 0)
    # Dimmed no further than this, it still clips wherever it did.
    floor = np.maximum(2 * aureole, 100 * np.median(small[::4, ::4]))
    own = (values - floor).clip(0) * (away_deg <= reach_deg)[..., None]
    parts = (own * patch.areas[..., None]).reshape(-1, 3)
    total = (luminance(small) * areas(SEARCH_WIDTH)).sum()
    rival = sums[rays(SEARCH_WIDTH) @ ray < math.cos(math.radians(2 * reach_deg))].max()
    if not LUMINANCE @ parts.sum(0) > max(LEAST_SHARE * total, LEAD * rival, 0):
        return None
    light[patch.box] = np.where(own > 0, floor, values)
    return Sun.along(parts @ LUMINANCE @ patch.rays.reshape(-1, 3), parts.sum(0))


def take_sky_sun(light: np.ndarray) -> tuple[Sun | None, np.ndarray]:
    """The sun or the moon of light `SEARCH_WIDTH` wide, and the rest, in which a lamp stays.

    A lamp is told by giving under half of the light, and having no bright sky round it.
    """
    if sun := take_sun(rest := light.copy()):
        cosines, brightness = rays(SEARCH_WIDTH) @ sun.ray, luminance(rest)
        inner, outer = np.cos(np.radians([REACH_DEG, 3 * REACH_DEG]))
        aureole = np.median(brightness[(cosines < inner) & (cosines > outer)])
        rules = sun.strength > (brightness * areas(SEARCH_WIDTH)).sum()
        if sun.pitch > 0 and (rules or aureole > AUREOLE * np.median(brightness)):
            return sun, rest
    return None, light


def point_powers(light: np.ndarray) -> np.ndarray:
    """For light `SEARCH_WIDTH` wide: the power of a sun-sized patch round each pixel."""
    cells, side = luminance(light) * areas(SEARCH_WIDTH), 7
    wrapped = cv2.copyMakeBorder(cells, 0, 0, side, side, cv2.BORDER_WRAP)
    return cv2.stackBlur(wrapped, (side, side))[:, side:-side] * ((side + 1) / 2) ** 2


def brightest_point(sums: np.ndarray) -> np.ndarray:
    return rays(sums.shape[1]).reshape(-1, 3)[sums.argmax()]


def draw_sun(
    light: np.ndarray, sun: Sun, allowed: Callable[[Any], np.ndarray] | None = None
) -> Sun | None:
    """Add a disc of the sun's power to (H, 2H, 3) light, in place, and return it as drawn.

    It has the real sun's size, unless half floats need it wider. It keeps to the pixels of an
    index that `allowed` says True of, and moves a little to reach one.
    """
    pixel_deg, ray = 180 / len(light), sun.ray
    patch = _Patch.round(ray, WIDEST_RADIUS_DEG + 2 * pixel_deg + REACH_DEG, light)
    away_deg = patch.degrees_from(ray)
    usable = allowed(patch.box) if allowed else np.ones(away_deg.shape, bool)
    if not usable.any():
        return None
    if not usable.flat[away_deg.argmin()]:
        ray = patch.rays[usable][away_deg[usable].argmin()]
        away_deg = patch.degrees_from(ray)
    for radius_deg in np.geomspace(RADIUS_DEG, WIDEST_RADIUS_DEG, 16).clip(pixel_deg / 2):
        cover = ((radius_deg - away_deg) / pixel_deg + 0.5).clip(0, 1) * usable
        cover /= (cover * patch.areas).sum()
        if cover.max() * max(sun.power) <= BRIGHTEST:
            break
    light[patch.box] += (cover[..., None] * sun.power).astype(np.float32)
    return Sun.along(ray, np.array(sun.power))


def settle(
    ray: np.ndarray, directions: np.ndarray, weights: np.ndarray, reach_deg: float
) -> np.ndarray:
    """Mean shift: move a ray to the centre of the weight near it."""
    for _ in range(6):
        exponents = (directions @ ray - 1) / math.radians(reach_deg) ** 2
        pull = (weights * np.exp(exponents.clip(-40))).astype(float) @ directions
        if length := np.linalg.norm(pull):
            ray = pull / length
    return ray


def ray_to_angles(ray: np.ndarray) -> tuple[float, float]:
    """Yaw and pitch, in degrees."""
    x, y, z = map(float, ray)
    return math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))


class _Patch(NamedTuple):
    """The rows and columns of a sphere that come within reach of a ray."""

    box: Any  # their index
    rays: np.ndarray
    areas: np.ndarray

    @classmethod
    def round(cls, ray: np.ndarray, reach_deg: float, sphere: np.ndarray) -> "_Patch":
        (height, width), (yaw, pitch) = sphere.shape[:2], ray_to_angles(ray)
        latitudes = 90 - (np.arange(height) + 0.5) * 180 / height
        apart = abs(((np.arange(width) + 0.5) * 360 / width - yaw) % 360 - 180)
        across = reach_deg / max(math.cos(math.radians(abs(pitch) + reach_deg)), 1e-9)
        rows = np.flatnonzero(abs(latitudes - pitch) <= reach_deg)[:, None]
        columns = np.flatnonzero(apart <= across)[None]
        parts = projections.equirect(width, height).chart.to_rays(1.0 * columns, 1.0 * rows)
        directions = np.dstack(np.broadcast_arrays(*parts))
        return cls((rows, columns), directions, areas(width, height)[rows[:, 0]])

    def degrees_from(self, ray: np.ndarray) -> np.ndarray:
        return np.degrees(np.arccos((self.rays @ ray).clip(-1, 1)))
