"""A sun: finding one in high-range light, and drawing one."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from panosmith.files import Source, colour, load_panorama
from panosmith.lighting.irradiance import LUMINANCE, areas, luminance, powers, rays
from panosmith.sphere import grids, projections, transforms

RADIUS_DEG = 0.27  # the real one's
WIDEST_RADIUS_DEG = 1.5
BRIGHTEST = 60_000.0  # game engines hold light in half floats, which end at 65,504
SEARCH_WIDTH = 512
REACH_DEG = 2.0  # a sun's light lies within this of its centre, at the width of the search
LEAST_SHARE = 0.08  # of a scene's light; a weaker one casts no shadow to speak of
LEAD = 3.0  # a sun is this many times as strong as any other point, unlike one lamp of several
BROAD_DEG = 20.0  # the radius of what counts as one light, where there is no sun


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

    def turned(self, rotation: np.ndarray) -> "Sun":
        return Sun.along(rotation[:3, :3] @ self.ray, np.array(self.power))

    def scaled(self, gain: float) -> "Sun":
        red, green, blue = self.power
        return replace(self, power=(red * gain, green * gain, blue * gain))

    def degrees_from(self, other: "Sun") -> float:
        return math.degrees(math.acos(np.clip(self.ray @ other.ray, -1, 1)))


@dataclass(frozen=True)
class MainLight:
    """Where to point a renderer's lamp. `view` with this yaw and pitch looks straight at it."""

    yaw: float
    pitch: float
    share: float  # of all the light
    is_sun: bool  # whether it is small enough to cast sharp shadows

    def __str__(self) -> str:
        kind = "a sun or bare lamp" if self.is_sun else "soft, with no sun"
        return (
            f"The main light is at yaw {self.yaw:z.1f}°, pitch {self.pitch:z.1f}°. "
            f"It is {kind}, and gives {self.share:.0%} of the light."
        )


def main_light(panorama: Source) -> MainLight:
    """The strongest light of a panorama, as a viewer that obeys its pose tags shows it."""
    opened = load_panorama(panorama)
    pixels, metadata, canvas = opened.pixels, opened.metadata, opened.canvas
    light = colour.to_rgb(colour.to_light(pixels, metadata.icc, metadata.linear)[..., :3])
    if opened.crop:
        whole = np.zeros((canvas.full_height, canvas.full_width, 3), np.float32)
        whole[canvas.top : canvas.top + opened.height, : opened.width] = light
        light = np.roll(whole, canvas.left, 1)
    return strongest(light, find_sun(light), opened.pose.levelling())


def strongest(light: np.ndarray, sun: Sun | None, levelling: np.ndarray) -> MainLight:
    """The sun if there is one, else the brightest broad patch of (H, 2H, 3) light."""
    cells = luminance(powers(light, 64)).ravel()
    directions, total = rays(64).reshape(-1, 3), max(float(cells.sum()), 1e-30)
    if sun:
        ray, power = sun.ray, float(LUMINANCE @ sun.power)
    else:
        coarse = rays(32).reshape(-1, 3)
        ray = coarse[(_nearness(coarse @ directions.T, BROAD_DEG) @ cells).argmax()]
        ray = settle(ray, directions, cells, BROAD_DEG)
        power = float(cells[directions @ ray > math.cos(math.radians(1.5 * BROAD_DEG))].sum())
    return MainLight(*ray_to_angles(levelling[:3, :3].T @ ray), power / total, sun is not None)


def find_sun(light: np.ndarray) -> Sun | None:
    """The sun of (H, 2H, 3) float32 light, if it has one."""
    return take_sun(grids.resized(light, SEARCH_WIDTH))[0]


def take_sun(light: np.ndarray) -> tuple[Sun | None, np.ndarray]:
    """The sun of a small sphere of light, and the light with the sun dimmed to its aureole."""
    width = light.shape[1]
    cells, side = luminance(light) * areas(width), 2 * round(REACH_DEG * width / 360) + 1
    wrapped = cv2.copyMakeBorder(cells, 0, 0, side, side, cv2.BORDER_WRAP)
    sums = cv2.boxFilter(wrapped, -1, (side, side), normalize=False)[:, side:-side]
    cosines = rays(width) @ rays(width)[np.unravel_index(sums.argmax(), sums.shape)]
    inside, near = (
        cosines > math.cos(math.radians(k * max(REACH_DEG, 360 / width))) for k in (1.5, 3)
    )
    aureole = np.median(light[near & ~inside], 0)
    # Dimmed no further than this, it still clips wherever it did.
    rest = np.minimum(light[inside], np.maximum(2 * aureole, 100 * np.median(light[::4, ::4])))
    parts = (light[inside] - rest) * np.broadcast_to(areas(width), inside.shape)[inside, None]
    power = LUMINANCE @ parts.sum(0)
    if not power > max(LEAST_SHARE * cells.sum(), LEAD * sums[~near].max()):
        return None, light
    dimmed = light.copy()
    dimmed[inside] = rest
    return Sun.along(parts @ LUMINANCE @ rays(width)[inside], parts.sum(0)), dimmed


def draw_sun(light: np.ndarray, sun: Sun, allowed: np.ndarray | None = None) -> None:
    """Add a disc of the sun's power to (H, 2H, 3) light, in place.

    It has the real sun's size, unless half floats need it wider. With `allowed`, an (H, 2H) mask,
    it keeps to the pixels that are not zero there, and moves to the nearest if it must.
    """
    height, width = light.shape[:2]
    pixel_deg = 180 / height
    needed_deg = math.degrees(2 * math.sqrt(max(sun.power) / BRIGHTEST))
    radius_deg = max(min(max(RADIUS_DEG, needed_deg), WIDEST_RADIUS_DEG), pixel_deg / 2)
    reach_deg = 2 * radius_deg + 2 * pixel_deg + (0 if allowed is None else REACH_DEG)
    rows, columns = _around(sun, reach_deg, width, height)
    chart = projections.equirect(width, height).chart
    directions = np.dstack(np.broadcast_arrays(*chart.to_rays(columns[None], rows[:, None])))
    box = np.ix_(rows.astype(int), columns.astype(int))
    usable = np.ones(directions.shape[:2], bool) if allowed is None else allowed[box] > 0
    if not usable.any():
        return
    cosines, ray = directions @ sun.ray, sun.ray
    if not usable.flat[cosines.argmax()]:
        ray = directions[usable][cosines[usable].argmax()]
    away_deg = np.degrees(np.arccos((directions @ ray).clip(-1, 1)))
    cover = ((radius_deg - away_deg) / pixel_deg + 0.5).clip(0, 1) * usable
    cover /= (cover * areas(width, height)[box[0][:, 0]]).sum()
    light[box] += (cover[..., None] * sun.power).astype(np.float32)


def settle(
    ray: np.ndarray, directions: np.ndarray, weights: np.ndarray, reach_deg: float
) -> np.ndarray:
    """Mean shift: move a ray to the centre of the weight near it."""
    for _ in range(6):
        pull = (weights * _nearness(directions @ ray, reach_deg)) @ directions
        if length := np.linalg.norm(pull):
            ray = pull / length
    return ray


def ray_to_angles(ray: np.ndarray) -> tuple[float, float]:
    """Yaw and pitch, in degrees."""
    x, y, z = map(float, ray)
    return math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))


def _nearness(cosines: np.ndarray, reach_deg: float) -> np.ndarray:
    """A Gaussian on the sphere, floored because denormal numbers are slow."""
    return np.exp(np.maximum((cosines - 1) / math.radians(reach_deg) ** 2, -40))


def _around(sun: Sun, reach_deg: float, width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows and the columns that come within reach of the sun."""
    yaw, pitch = ray_to_angles(sun.ray)
    latitudes = 90 - (np.arange(height) + 0.5) * 180 / height
    apart = abs(((np.arange(width) + 0.5) * 360 / width - yaw) % 360 - 180)
    across = reach_deg / max(math.cos(math.radians(abs(pitch) + reach_deg)), 1e-9)
    rows, columns = (
        np.flatnonzero(abs(latitudes - pitch) <= reach_deg),
        np.flatnonzero(apart <= across),
    )
    return rows.astype(float), columns.astype(float)
