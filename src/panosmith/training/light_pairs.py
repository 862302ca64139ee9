"""True light as a camera would have clipped it, and what was lost."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.lighting.clipping import CELLS, LIGHT_CELLS, Clipping, Survey, ceiling, shrunk
from panosmith.lighting.irradiance import luminance
from panosmith.lighting.sun import Sun
from panosmith.sphere import transforms

GREY = 0.18
DARK_SHARE, PLAIN_SHARE = 0.12, 0.65  # of cameras: exposed for night, and with no curve
_ROOTS = np.linspace(0, 1, 256) ** 2  # light is rounded as its square root, as fine as sRGB


class Pair(NamedTuple):
    """What the network is shown, and what it should answer."""

    clues: np.ndarray  # (2h, 2w, CLUES)
    shares: np.ndarray  # (h, w, 4) of pixels that clip in red, in green, in blue and in all
    kept: np.ndarray  # (h, w, 3) the picture's own light
    lost: np.ndarray  # (h, w, 3) light past that, without the sun
    lost_in_white: np.ndarray  # (h, w, 3) the part of it in pixels that are white
    sun_ray: np.ndarray  # (3,)
    sun_power: np.ndarray  # (3,), zero where there is none

    def turned(self, rng: np.random.Generator) -> "Pair":
        """By whole cells, and perhaps mirrored."""
        side, turn = int(rng.choice([-1, 1])), int(rng.integers(LIGHT_CELLS))
        maps = (np.roll(m[:, ::side], turn * m.shape[1] // LIGHT_CELLS, 1) for m in self[:-2])
        rotation = transforms.rotation(turn * 360 / LIGHT_CELLS)[:3, :3]
        ray = (rotation @ (self.sun_ray * (side, 1, 1))).astype(np.float32)
        return Pair._make([*maps, ray, self.sun_power])


class Camera(NamedTuple):
    """The default is the plain one by which light error is defined."""

    stops: float = 0.0  # from a median of middle grey
    mix: np.ndarray = np.eye(3)  # white balance and saturation
    contrast: float = 1.0  # an exponent, about middle grey
    headroom: float = 1.0  # the light that a shoulder brings down to white
    bluest: float = 1.0  # under 1, a warm grade leaves the sun yellow

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Camera":
        saturation = math.exp(rng.normal(0, 0.25))
        mix = saturation * np.eye(3) + (1 - saturation) / 3
        mix *= np.exp(rng.normal(0, 0.1) * np.array([1, 0, -1]) + rng.normal(0, 0.04, 3))[:, None]
        dark = rng.random() < DARK_SHARE
        stops = rng.uniform(-4, -1) if dark else min(rng.normal(0, 0.7), 1.5)
        if rng.random() < PLAIN_SHARE:
            return cls(stops, mix)
        bluest = min(rng.uniform(0.75, 2), 1)
        return cls(stops, mix, rng.uniform(0.8, 1.25), 2 ** rng.uniform(0, 3), bluest)

    def shoot(self, light: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """8-bit sRGB; the light as exposed; and the matrix that exposed it."""
        median = max(float(np.median(luminance(light[1::3, 1::3]))), 1e-9)
        matrix = self.mix * (GREY * 2**self.stops / median)
        exposed = cv2.max(cv2.transform(light, matrix).reshape(len(light), -1), 0)
        steps = GREY * (_ROOTS * self.headroom / GREY) ** self.contrast
        top, over = steps[-1] - colour.KNEE, np.maximum(steps - colour.KNEE, 0)
        if top > (room := 1 - colour.KNEE):
            steps += over / (1 + over * (1 / room - 1 / top)) - over
        curve = colour.linear_to_srgb(steps / steps[-1])[:, None, None]
        curves = colour.from_float(np.minimum(curve, (1, 1, self.bluest)), np.uint8)
        roots = cv2.convertScaleAbs(
            cv2.sqrt(cv2.min(exposed, self.headroom)), alpha=255 / self.headroom**0.5
        )
        return cv2.LUT(roots.reshape(light.shape), curves), exposed.reshape(light.shape), matrix


def make_pair(light: np.ndarray, sun: Sun | None, camera: Camera) -> Pair:
    """`light` is (H, 2H, 3) float32, with its sun taken out."""
    values, exposed, matrix = camera.shoot(light)
    clipping = Clipping.of(values, ceiling(values))
    flat = len(light), -1
    past = cv2.max(cv2.subtract(exposed.reshape(flat), 1.0), 0)
    lost = cv2.copyTo(past, clipping.channels.reshape(flat)).reshape(light.shape)
    clues = Survey.of(values, clipping, 2 * CELLS).clues()
    parts = clues[..., :4], colour.to_light(values, None, False), lost
    return Pair(
        clues,
        *(shrunk(part, LIGHT_CELLS) for part in (*parts, cv2.copyTo(lost, clipping.white))),
        np.float32(sun.ray if sun else (0, 0, 1)),
        np.float32((matrix @ sun.power).clip(1e-4) if sun else (0, 0, 0)),
    )


def reshaped(
    light: np.ndarray, sun: Sun | None, rng: np.random.Generator
) -> tuple[np.ndarray, Sun | None]:
    """Turned, perhaps mirrored, a little tilted, and with all heights raised or lowered."""
    height, width = light.shape[:2]
    side, turn = rng.choice([-1, 1]), rng.integers(width)
    stretch, tilt = math.exp(rng.normal(0, 0.25)), rng.normal(0, 0.05)
    latitudes = (0.5 - (np.arange(height) + 0.5) / height) * np.pi
    waves = tilt * np.sin(2 * np.pi * (np.arange(width) / width + rng.random())) + rng.normal(
        0, 0.03
    )
    level = (0.5 - np.arctan(np.tan(latitudes) * stretch) / np.pi) * height - 0.5
    rows = np.float32(level)[:, None] + np.outer(
        np.float32(np.cos(latitudes) * height / np.pi), np.float32(waves)
    )
    columns = (side * np.arange(width) + turn) % width
    across = np.tile(np.float32(columns), (height, 1))
    moved = cv2.remap(light, across, rows, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    if sun is None:
        return moved, None
    column = (side * ((sun.yaw / 360 + 0.5) * width - 0.5 - turn)) % width
    row = np.interp(
        (0.5 - sun.pitch / 180) * height - 0.5, rows[:, round(column) % width], range(height)
    )
    return moved, Sun(
        (column + 0.5) / width * 360 - 180, 90 - (row + 0.5) / height * 180, sun.power
    )
