"""What cameras would make of a sphere, worked out without panosmith's own geometry."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from synthetic import directions


@cache
def marble(width=512, seed=0):
    """A uint8 sphere with detail at every scale, in every direction."""
    rays, rng = directions(width), np.random.default_rng(seed)
    waves = rng.normal(size=(3, 48)) * np.geomspace(1, width / 16, 48)
    phases = rays @ waves.astype(np.float32) + rng.uniform(0, 7, 48).astype(np.float32)
    mix = rng.normal(size=(48, 1)) + rng.normal(0, 0.4, (48, 3))
    mix *= np.geomspace(12, 4, 48)[:, None]
    return (125 + 90 * np.tanh(np.sin(phases) @ mix / 70)).astype(np.uint8)


def along(sphere, rays):
    """The equirectangular picture's colours along (H, W, 3) unit rays."""
    height, width = sphere.shape[:2]
    x = (np.arctan2(rays[..., 0], rays[..., 2]) / (2 * np.pi) + 0.5) * width - 0.5
    y = (0.5 - np.arcsin(rays[..., 1].clip(-1, 1)) / np.pi) * height - 0.5
    padded = np.pad(sphere, ((2, 2), (0, 0), (0, 0)), "edge")
    x, y = x.astype(np.float32), y.astype(np.float32) + 2
    return cv2.remap(padded, x, y, cv2.INTER_CUBIC, None, cv2.BORDER_WRAP)


def turn(x_deg=0.0, y_deg=0.0, z_deg=0.0):
    """The rotation about this vector, by its length."""
    return cv2.Rodrigues(np.radians([x_deg, y_deg, z_deg]))[0].astype(np.float32)


def as_jpeg(pixels, quality=92):
    coded = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return cv2.cvtColor(cv2.imdecode(coded, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)


@dataclass(frozen=True)
class Room:
    """A sphere painted on a wall `metres` away, and chequered balls: each a centre and a radius."""

    sphere: np.ndarray
    metres: float = 1e3
    balls: tuple = ()

    def seen(self, rays, place=(0, 0, 0)):
        place = np.float32(place)
        colours = along(self.sphere, _met(place, rays, self.metres, 1)[0])
        for centre, radius in self.balls:
            normals, hit = _met(place - np.float32(centre), rays, radius, -1)
            light = np.tanh(4 * np.sin(7 * normals[hit]).prod(1, keepdims=True))
            colours[hit] = [170, 90, 70] + 60 * light
        return colours

    def truth(self):
        return self.seen(directions(self.sphere.shape[1])) if self.balls else self.sphere


def _met(place, rays, radius, side):
    """The normals where rays meet a ball at the origin: on its near side (-1), or its far (1)."""
    nearest = -(rays @ place)
    square = nearest**2 - place @ place + radius**2
    far = nearest + side * np.sqrt(square.clip(0))
    return (place + far[..., None] * rays) / radius, (square > 0) & (far > 0)


@dataclass(frozen=True)
class Lens:
    fov: float = 195.0  # across its circle
    turn: tuple = (0, 0, 0)
    shift: tuple = (0, 0)  # of its picture, in radii
    mask_shift: tuple = (0, 0)  # of its circle from that
    radius: float = 1.0  # in halves of its cell
    mask: float = 1.0  # how far out it is lit, in radii
    gains: tuple = (1, 1, 1)
    falloff: float = 0.0  # the share of its light that the rim loses
    alpha: float | None = None  # of the unified camera model; None is equidistant


def circle(room, size, lens, facing=0.0, place=(0, 0, 0)):
    grid = (np.arange(size, dtype=np.float32) + 0.5 - size / 2) / (size / 2 * lens.radius)
    x, y = np.meshgrid(grid - lens.shift[0], -grid - lens.shift[1])
    out, angles = np.hypot(x, y) + 1e-9, np.linspace(0, 2.2, 500)
    half = np.radians(lens.fov / 2)

    def radius(angle):
        if lens.alpha is None:
            return angle
        return np.sin(angle) / (lens.alpha + (1 - lens.alpha) * np.cos(angle))

    off_axis = np.interp(out, radius(angles) / radius(half), angles).astype(np.float32)
    rays = np.dstack([x / out * np.sin(off_axis), y / out * np.sin(off_axis), np.cos(off_axis)])
    colours = room.seen(rays @ (turn(0, facing) @ turn(*lens.turn)).T, place)
    inside = lens.mask - np.hypot(x - lens.mask_shift[0], y - lens.mask_shift[1])
    lit = (inside * size / 2 + 0.5).clip(0, 1) * (1 - lens.falloff * out.clip(0, 1) ** 6)
    light = colours * (lit[..., None] * np.float32(lens.gains))
    return light if colours.dtype.kind == "f" else light.round().clip(0, 255).astype(np.uint8)


def two_circles(room, size, front=None, back=None, apart_m=0.0):
    """Front and back, side by side, each in a cell of this size."""
    room, front = room if isinstance(room, Room) else Room(room), front or Lens()
    first = circle(room, size, front, 0, (0, 0, apart_m / 2))
    return np.hstack([first, circle(room, size, back or front, 180, (0, 0, -apart_m / 2))])


def theta_frame(circles):
    """A Theta's video: the circles' tops meet in the middle, over a black band."""
    front, back = np.hsplit(circles, 2)
    turned = np.hstack([np.rot90(front, -1), np.rot90(back)])
    return np.pad(turned, ((0, len(circles) // 8), (0, 0), (0, 0)))


def two_eyes(sphere, nearest_m=2.0, seed=0):
    """Eyes 6.4 cm apart, in a scene whose depth varies from place to place."""
    height, width = sphere.shape[:2]
    nearness = np.random.default_rng(seed).random((6, 12), np.float32) ** 2 / nearest_m
    shift = cv2.resize(nearness, (width, height)) * np.float32(0.032 * width / (2 * np.pi))
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    maps = x - shift, x + shift
    return [cv2.remap(sphere, m, y, cv2.INTER_CUBIC, None, cv2.BORDER_WRAP) for m in maps]


def stereo_frame(eyes, layout):
    if layout == "vr180":
        eyes = [eye[:, eye.shape[1] // 4 : -eye.shape[1] // 4] for eye in eyes]
    return np.vstack(eyes) if layout == "over-under" else np.hstack(eyes)


def decibels(made, truth, where=None):
    """Peak signal to noise of 8-bit spheres, by area, over all of them or where a mask is True."""
    weights = np.sqrt(1 - directions(truth.shape[1])[..., 1] ** 2) * (where is None or where)
    squares = ((made.astype(np.float32) - truth) ** 2).mean(2)
    return float(10 * np.log10(255**2 / np.average(squares + 1e-6, weights=weights)))


def joins(width, reach_deg=5):
    """The mask of where two lenses meet."""
    return abs(directions(width)[..., 2]) < np.sin(np.radians(reach_deg))
