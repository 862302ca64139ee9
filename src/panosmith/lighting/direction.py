"""Where a panorama's main light lies."""

import math
from dataclasses import dataclass

import numpy as np

from panosmith.choices import Eye
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Source, colour, load_panorama
from panosmith.lighting.irradiance import CELLS, LUMINANCE, diffused, luminance, powers, rays
from panosmith.lighting.sun import (
    SEARCH_WIDTH,
    Sun,
    brightest_point,
    counts,
    ray_to_angles,
    settle,
    take_sun,
)
from panosmith.sphere import grids

BROAD_DEG = 20.0  # the spread of what counts as one light, where there is no sun


@dataclass(frozen=True)
class MainLight:
    """Where to put a renderer's lamp. `view` with this yaw and pitch looks straight at it."""

    yaw: float
    pitch: float
    share: float  # of all the light
    is_sun: bool  # whether it is small enough to cast sharp shadows
    irradiance: float  # that it gives a surface that faces it, in its strongest channel
    colour: str  # as sRGB, such as "#ffe0b0"

    def __str__(self) -> str:
        kind = "a sun or a bare lamp" if self.is_sun else "soft, and no sun"
        return (
            f"The main light is at yaw {self.yaw:z.1f}°, pitch {self.pitch:z.1f}°: {kind}. "
            f"It gives {self.share:.0%} of the light, with irradiance {self.irradiance:.3g} and "
            f"colour {self.colour}."
        )


def main_light(panorama: Source, *, eye: Eye | None = None) -> MainLight:
    """The strongest light of a panorama, as a viewer that obeys its pose tags shows it."""
    opened = load_whole(panorama, eye)
    light = small_light(opened, SEARCH_WIDTH)
    sun = take_sun(light)
    return strongest(powers(light), sun, opened.pose.levelling())


def load_whole(panorama: Source, eye: Eye | None = None) -> Panorama:
    opened = load_panorama(panorama, eye)
    if opened.crop:
        raise PanosmithError(
            f"{opened.name} is only part of a sphere, and a scene is lit from all round. "
            'Complete it first, with "panosmith fill".'
        )
    return opened


def small_light(panorama: Panorama, width: int) -> np.ndarray:
    """A new (width / 2, width, 3) float32 array of linear light. What is clear gives none."""
    pixels, metadata = panorama.pixels, panorama.metadata
    light = colour.to_light(pixels, metadata.icc, metadata.linear)
    if panorama.has_alpha:
        light = light * colour.to_float(pixels[..., -1:])
    return colour.to_rgb(np.atleast_3d(grids.resized(light, width)).clip(0))


def strongest(cells: np.ndarray, sun: Sun | None, levelling: np.ndarray) -> MainLight:
    """The sun if it counts, else the brightest broad patch. `cells` are the rest's `powers`."""
    rest = luminance(cells)
    total = max(float(rest.sum()) + (sun.strength if sun else 0), 1e-30)
    is_sun = counts(sun, cells)
    if sun and is_sun:
        ray, power = sun.ray, np.array(sun.power)
    else:
        directions, sharpness = rays(CELLS).reshape(-1, 3), round(math.radians(BROAD_DEG) ** -2)
        ray = brightest_point(diffused(rest[..., None], sharpness, CELLS // 4))
        ray = settle(ray, directions, rest.ravel(), BROAD_DEG)
        power = cells[rays(CELLS) @ ray > math.cos(math.radians(1.5 * BROAD_DEG))].sum(0)
    yaw, pitch = ray_to_angles(levelling[:3, :3].T @ ray)
    strength, hue = float(LUMINANCE @ power), colour.linear_to_srgb(power / max(power.max(), 1e-30))
    name = f"#{colour.from_float(hue, np.uint8).tobytes().hex()}"
    return MainLight(yaw, pitch, strength / total, is_sun, 4 * math.pi * float(power.max()), name)
