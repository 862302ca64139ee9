"""True light as a camera would have clipped it, and what was lost."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.lighting.clipping import Clipping, Survey, ceiling, shrunk
from panosmith.lighting.features import scene_features
from panosmith.lighting.irradiance import CELLS, luminance
from panosmith.lighting.sun import Sun
from panosmith.sphere import transforms

GREY = 0.18  # the median at which light error is defined
DARK_SHARE, PLAIN_SHARE = 0.12, 0.65  # of cameras: exposed for night, and with no curve
JPEG_SHARE = 0.6  # of the others


class Pair(NamedTuple):
    """What the network is shown, and what it should answer."""

    clues: np.ndarray  # (2h, 2w, CLUES)
    shares: np.ndarray  # (h, w, 4) of pixels that clip in red, in green, in blue and in all
    kept: np.ndarray  # (h, w, 3) the picture's own light
    lost: np.ndarray  # (h, w, 3) light past that, without the sun
    lost_in_white: np.ndarray  # (h, w, 3) the part of it in pixels that are white
    sun_ray: np.ndarray  # (3,)
    sun_power: np.ndarray  # (3,), zero where there is none
    features: np.ndarray  # (features,) of the whole scene

    def turned(self, rng: np.random.Generator) -> "Pair":
        """By whole cells, and perhaps mirrored."""
        side, turn = int(rng.choice([-1, 1])), int(rng.integers(CELLS))
        maps = (np.roll(m[:, ::side], turn * m.shape[1] // CELLS, 1) for m in self[:-3])
        rotation = transforms.rotation(turn * 360 / CELLS)[:3, :3]
        ray = (rotation @ (self.sun_ray * (side, 1, 1))).astype(np.float32)
        return Pair._make([*maps, ray, self.sun_power, self.features])


class Camera(NamedTuple):
    """The default is the plain one by which light error is defined."""

    stops: float = 0.0  # from a median of middle grey
    mix: np.ndarray = np.eye(3)  # white balance and saturation
    contrast: float = 1.0  # an exponent, about middle grey
    headroom: float = 1.0  # the light that a shoulder brings down to white
    whitest: np.ndarray = np.ones(3)  # in sRGB; it may fall short, or a warm grade leave it yellow
    quality: int | None = None  # of its JPEG

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Camera":
        saturation = math.exp(rng.normal(0, 0.25))
        mix = saturation * np.eye(3) + (1 - saturation) / 3
        mix *= np.exp(rng.normal(0, 0.1) * np.array([1, 0, -1]) + rng.normal(0, 0.04, 3))[:, None]
        dark = rng.random() < DARK_SHARE
        stops = rng.uniform(-4, -1) if dark else min(rng.normal(0, 0.7), 1.5)
        if rng.random() < PLAIN_SHARE:
            return cls(stops, mix)
        quality = int(rng.integers(85, 100)) if rng.random() < JPEG_SHARE else None
        whitest = np.minimum(
            1 - rng.integers(3) / 255 * bool(quality), (1, 1, rng.uniform(0.75, 2))
        )
        return cls(stops, mix, rng.uniform(0.8, 1.25), 2 ** rng.uniform(0, 3), whitest, quality)

    def shoot(self, light: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """8-bit sRGB; the light as exposed; and the matrix that exposed it."""
        median = max(float(np.median(luminance(light[1::3, 1::3]))), 1e-9)
        matrix = self.mix * (GREY * 2**self.stops / median)
        exposed = cv2.transform(light, matrix).clip(0)
        roots = cv2.convertScaleAbs(cv2.sqrt(exposed), alpha=255 / math.sqrt(self.headroom))
        values = cv2.LUT(roots, self._curves())
        if self.quality:
            file = cv2.imencode(".jpg", values, [cv2.IMWRITE_JPEG_QUALITY, self.quality])[1]
            values = np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR))
        return values, exposed, matrix

    def _curves(self) -> np.ndarray:
        """(256, 1, 3) uint8 values, for each step of the square root of light."""
        steps = GREY * (np.linspace(0, 1, 256) ** 2 * self.headroom / GREY) ** self.contrast
        top, over = steps[-1] - colour.KNEE, np.maximum(steps - colour.KNEE, 0)
        if top > (room := 1 - colour.KNEE):
            steps += over / (1 + over * (1 / room - 1 / top)) - over
        curve = colour.linear_to_srgb(steps / steps[-1])[:, None, None]
        return colour.from_float(np.minimum(curve, self.whitest), np.uint8)


def make_pair(light: np.ndarray, sun: Sun | None, camera: Camera) -> Pair:
    """`light` is (H, 2H, 3) float32, with its sun taken out."""
    values, exposed, matrix = camera.shoot(light)
    clipping, flat = Clipping.of(values, ceiling(values)), (len(light), -1)
    past = (exposed - 1).clip(0).reshape(flat)
    lost = cv2.copyTo(past, clipping.channels.reshape(flat)).reshape(light.shape)
    survey = Survey.of(values, clipping)
    clues, features = survey.clues(), scene_features(survey.shown)
    white = colour.to_float(clipping.white)[..., None]
    kept, in_white = colour.to_light(values, None, False), lost * white
    maps = (shrunk(part, CELLS) for part in (clues[..., :4], kept, lost, in_white))
    ray, power = (sun.ray, (matrix @ sun.power).clip(1e-4)) if sun else ((0, 0, 1), (0, 0, 0))
    return Pair._make([clues, *maps, *np.array([ray, power], np.float32), features])


def reshaped(
    light: np.ndarray, sun: Sun | None, rng: np.random.Generator
) -> tuple[np.ndarray, Sun | None]:
    """Turned, perhaps mirrored, a little tilted, and with all heights raised or lowered."""
    height, width = light.shape[:2]
    side, turn, stretch = rng.choice([-1, 1]), rng.integers(width), math.exp(rng.normal(0, 0.2))
    tilt, lift = rng.normal(0, (0.03, 0.02))  # radians
    waves = tilt * np.sin(2 * np.pi * (np.arange(width) / width + rng.random())) + lift
    latitudes = (0.5 - (np.arange(height)[:, None] + 0.5) / height) * np.pi
    sources = np.arctan(np.tan(latitudes) * stretch) - np.cos(latitudes) * waves
    rows = ((0.5 - sources / np.pi) * height - 0.5).astype(np.float32)
    columns = np.tile((side * np.arange(width, dtype=np.float32) + turn) % width, (height, 1))
    moved = cv2.remap(
        light, columns.astype(np.float32), rows, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE
    )
    if sun is None:
        return moved, None
    column = (side * ((sun.yaw / 360 + 0.5) * width - 0.5 - turn)) % width
    old_row = (0.5 - sun.pitch / 180) * height - 0.5
    row = np.interp(old_row, rows[:, round(column) % width], range(height))
    yaw, pitch = (column + 0.5) / width * 360 - 180, 90 - (row + 0.5) / height * 180
    return moved, Sun(yaw, pitch, sun.power)
