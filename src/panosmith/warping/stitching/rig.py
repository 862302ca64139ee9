"""Two lenses back to back, and the belt round the sphere that both see.

A place on the belt is `around` the lenses' axis and `past` the front lens's 180°, in radians.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from panosmith.files.layouts.circles import Frame
from panosmith.sphere import Chart, projections, transforms
from panosmith.sphere.lenses import Rays

_RIM = 0.008  # of a circle's radius is too dark and soft to use
_RIM_PX = 1.5  # and this much more is mixed with the surround


@dataclass(frozen=True)
class Rig:
    """`fov` is across the front circle. The rest is how the back lens differs from its opposite."""

    frame: Frame
    fov: float  # degrees, as the next three are
    yaw: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    across: float = 0.0  # its axis from its circle's centre, in percent of the radius
    down: float = 0.0
    alpha: float | None = None  # of both lenses, in the unified camera model; None is equidistant

    @property
    def rows(self) -> int:
        """Of the panorama. Cameras make it as wide as the frame, a little over its true detail."""
        return min(self.frame.front.cell[2:])

    @property
    def out_of_line(self) -> float:
        """In degrees. A quarter turn is how a sensor was mounted, and does not count."""
        return math.hypot(self.yaw, self.pitch, (self.roll + 45) % 90 - 45)

    @property
    def upright(self) -> np.ndarray:
        """The transform from the panorama's rays to the front lens's."""
        return transforms.rotation(0, 0, 90 if self.frame.sideways else 0)

    def as_equidistant(self, past: np.ndarray) -> np.ndarray:
        """Where the charts, which are equidistant, show what truly lies so far past."""
        if self.alpha is None:
            return past
        radius = self.alpha * np.cos(past) / (self.alpha + (1 - self.alpha) * abs(np.sin(past)))
        return np.copysign((1 - radius) * (math.pi / 2), past)

    @cached_property
    def charts(self) -> tuple[Chart, Chart]:
        """Front and back, with the front lens upright as it lies in the frame."""
        front, back, _ = self.frame
        x, y = back.x + back.radius * self.across / 100, back.y + back.radius * self.down / 100
        axes = projections.axes_of(180 + self.yaw, self.pitch, self.roll)
        return front.chart(self.fov), back._replace(x=x, y=y).chart(self.fov, axes)

    def places(self, lens: int, rays: Rays) -> tuple[np.ndarray, np.ndarray]:
        """The frame's columns and rows at which lens 0 or 1 shows the rays."""
        chart = self.charts[lens]
        columns, rows = chart.to_pixels(rays)
        return columns + chart.left, rows + chart.top

    def inset(self, lens: int, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """By how many degrees these places lie within the usable part of a circle."""
        x, y, radius, (left, top, width, height) = (self.frame.front, self.frame.back)[lens]
        in_circle = radius * (1 - _RIM) - _RIM_PX - np.hypot(columns - x, rows - y)
        in_cell = np.minimum(
            (width - 2) / 2 - abs(columns - left - (width - 1) / 2),
            (height - 2) / 2 - abs(rows - top - (height - 1) / 2),
        )
        return np.minimum(in_circle, in_cell) * (self.fov / 2 / radius)

    def moved(self, names: tuple[str, ...], steps: np.ndarray) -> "Rig":
        changes = zip(names, steps.tolist(), strict=True)
        return replace(self, **{name: getattr(self, name) + step for name, step in changes})


@dataclass(frozen=True)
class Belt:
    """A grid of square cells on the belt: rows from the front lens's side, columns around."""

    columns: int
    reach_deg: float  # on each side of the middle

    @property
    def step(self) -> float:
        return 2 * math.pi / self.columns

    @property
    def past(self) -> np.ndarray:
        """(rows, 1)."""
        half = math.ceil(math.radians(self.reach_deg) / self.step)
        return (np.arange(-half, half + 1, dtype=np.float32) * self.step)[:, None]

    @property
    def around(self) -> np.ndarray:
        return np.arange(self.columns, dtype=np.float32) * self.step

    @cached_property
    def rays(self) -> Rays:
        return to_rays(self.around, self.past)


def to_rays(around: np.ndarray, past: np.ndarray) -> Rays:
    level = np.cos(past)
    x = level * np.cos(around)
    return x, level * np.sin(around), np.broadcast_to(-np.sin(past), x.shape)


class Reduced:
    """A frame, shrunk to about the detail of a belt, to be sampled at the frame's own places."""

    def __init__(self, pixels: np.ndarray, frame_size: tuple[int, int], scale: float) -> None:
        size = tuple(max(1, round(side * scale)) for side in frame_size)
        shrinks = size[0] < pixels.shape[1]
        self.pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA) if shrinks else pixels
        self._scales = np.divide(self.pixels.shape[1::-1], frame_size).tolist()

    def at(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        across, down = (
            ((places + 0.5) * scale - 0.5).astype(np.float32, copy=False)
            for places, scale in zip((columns, rows), self._scales, strict=True)
        )
        return cv2.remap(self.pixels, across, down, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE)


def smoothed(values: np.ndarray, around: float, past: float = 0.0) -> np.ndarray:
    """A Gaussian blur of a belt's (rows, columns, ...) values, by these many cells."""
    margin = min(values.shape[1], math.ceil(4 * around))
    wrapped = np.concatenate([values[:, -margin:], values, values[:, :margin]], axis=1)
    blurred = cv2.GaussianBlur(wrapped, (0, 0 if past else 1), around, sigmaY=past or 1e-3)
    return blurred[:, margin:-margin].reshape(values.shape)
