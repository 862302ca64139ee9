"""Made-up skies, so that a few real sunny scenes are not all that teaches where a sun is.

Their brightness follows the form of the CIE general sky: a gradation towards the horizon, times
an aureole round the sun.
"""

import math

import cv2
import numpy as np

from panosmith.lighting.irradiance import areas, luminance, rays
from panosmith.lighting.sun import LOW_DEG, Sun, sunlight
from panosmith.sphere import grids

WIDTH = 256  # of the smooth part
OVERCAST_SHARE, CLOUDY_SHARE = 0.2, 0.45
TWILIGHT_DEG = -6.0  # the lowest sun; one that has set still leaves a glow


def under_another_sky(light: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, Sun | None]:
    """The ground of a scene, lit to suit a new sky that shows above a random skyline."""
    width, half = light.shape[1], len(light) // 2
    pitch = TWILIGHT_DEG + 84 * rng.random() ** 1.4
    sun = Sun(rng.uniform(-180, 180), pitch, (1, 1, 1))
    low = math.exp(-pitch / LOW_DEG)  # a low sun is red and weak
    tint = sunlight(pitch, rng.uniform(0.3, 1.2))
    cosines = rays(WIDTH)[: WIDTH // 4] @ sun.ray.astype(np.float32)
    sky, seen = _sky(np.arccos(cosines.clip(-1, 1)), tint.astype(np.float32), rng)
    skylight = float((luminance(sky) * areas(WIDTH)[: WIDTH // 4]).sum())
    power = skylight * tint * seen * math.exp(rng.normal(1.3 - 1.2 * low, 0.5))

    skyline = _skyline(width, rng)
    row, column = (90 - pitch) / 90 * half, int((sun.yaw + 180) / 360 * width) % width
    if pitch < skyline[column] + 0.5:
        power *= 0
    overhead = 4 * skylight * 0.5 + 4 * power[1] * math.sin(math.radians(pitch))
    ground = light[half:].clip(max=4 * float(np.median(light[half::4, ::4])) + 1e-6)
    ground = ground * np.float32(
        overhead * math.exp(rng.normal(-2.1, 0.5)) / (ground.mean() + 1e-6)
    )
    above = ground[::-1] * np.float32(rng.uniform(0.3, 1.2))
    is_sky = np.linspace(90, 0, half, endpoint=False)[:, None] > skyline
    cv2.copyTo(cv2.resize(sky, (width, half)), is_sky.view(np.uint8), above)
    if not power.any():
        return np.vstack([above, ground]), None
    cv2.circle(above, (column, int(row)), 1, (200 * skylight,) * 3, -1)
    return np.vstack([above, ground]), Sun.along(sun.ray, power)


def _sky(away: np.ndarray, tint: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, float]:
    """Its light, for each pixel's radians from the sun; and how much of the sun shows."""
    rise, kind = rays(WIDTH)[: WIDTH // 4, :1, 1], rng.random()
    gradation = 1 - rng.uniform(0.75, 1) * np.exp(-rng.uniform(0.15, 0.5) / rise)
    haze = rng.uniform(3, 18) * np.exp(-rng.uniform(2.5, 4.5) * away)
    haze += math.exp(rng.uniform(0.5, 4)) * np.exp(-rng.uniform(10, 30) * away)
    blue = np.exp(rng.uniform(0.5, 1.3) * np.array([-1, 0, 1]) * (1.25 - gradation[..., None]))
    air = (1 + 0.45 * np.cos(away) ** 2)[..., None] * blue.astype(np.float32)
    sky = (air + haze[..., None] * np.sqrt(tint)) * gradation[..., None]
    if kind > OVERCAST_SHARE + CLOUDY_SHARE:
        return sky, 1.0
    overcast, billows = kind < OVERCAST_SHARE, _noise(rng)
    cover = ((billows + (3 if overcast else rng.uniform(-1.2, 0.4))) * 1.5).clip(0, 1)[..., None]
    glow = haze.clip(max=6) * rng.uniform(0, 0.5) + 1 + 2 * rise if overcast else 1 + haze * 0.6
    clouds = glow * np.exp(_noise(rng) * rng.uniform(0.05, 0.4)) * rng.uniform(0.5, 1.6)
    return sky + cover * (clouds[..., None] - sky), 0.0 if overcast else rng.uniform(0.5, 1)


def _noise(rng: np.random.Generator) -> np.ndarray:
    """Cloud shapes over the upper half, which flatten towards the horizon."""
    total = np.zeros((WIDTH // 4, WIDTH), np.float32)
    for columns in (8, 24, 72):
        coarse = rng.standard_normal((columns // 2, columns), np.float32)
        total += grids.enlarged(coarse, total.shape) * (8 / columns) ** 0.5
    return total[(np.linspace(0, 1, len(total)) ** 1.7 * (len(total) - 1)).astype(int)]


def _skyline(width: int, rng: np.random.Generator) -> np.ndarray:
    """Degrees above the horizon, for each column."""
    places = np.arange(width) / width
    shape = sum(
        np.interp(places, np.arange(count) / count, rng.normal(0, size, count), period=1)
        for count, size in ((7, 1.0), (30, 0.5), (160, 0.25))
    )
    return math.exp(rng.uniform(0, 2.8)) * np.maximum(shape + 0.6, 0)
