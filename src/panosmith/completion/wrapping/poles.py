"""Tells a true pole from a pinched one, as where a flat picture is taken for a sphere.

A true pole's row is one point, so it varies far less than the picture does from row to row.
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping import tones
from panosmith.completion.wrapping.steps import LEVEL
from panosmith.files import colour
from panosmith.sphere import grids

JUDGED_WIDTH, CAP_DEG = 256, 30
# Few training scenes pass these, in steps between rows: the outermost row's detail, and its range.
MOST_DETAIL, MOST_RANGE = 0.45, 2.0
USUAL_DETAIL = 0.15  # what a pole that was found at fault must come down to
DITHER = 0.25 * LEVEL  # which mending the wrap adds to that
REDRAWN_DEG = 6, 15  # the radius that is redrawn, for slight detail and for a flat picture's
SMOOTH = 0.6 * LEVEL  # with less detail than this, as in a clear sky, a cap is only blurred
BLUR_DEG = 6
BROAD_WAVES = 3  # round a cap that has detail, only so few are blurred: its light, not its texture


class Cap(NamedTuple):
    """The first rows of a picture that spans 360°, reduced, as float32 working values."""

    rows: np.ndarray
    outermost: np.ndarray  # (JUDGED_WIDTH, 3) the very first alone

    @classmethod
    def of(cls, pixels: np.ndarray, space: WorkingSpace) -> "Cap":
        values = space.encode(pixels[: _depth(pixels)])
        rows, outermost = (
            colour.to_float(cv2.resize(part, (JUDGED_WIDTH, count), interpolation=cv2.INTER_AREA))
            for part, count in ((values, JUDGED_WIDTH * CAP_DEG // 360), (values[:1], 1))
        )
        return cls(rows, outermost[0])

    @property
    def step(self) -> float:
        """The usual one between rows near the edge."""
        return float(abs(np.diff(self.rows[:4], axis=0)).mean()) + LEVEL

    @property
    def detail(self) -> float:
        return float(abs(np.diff(self.outermost, axis=0)).mean()) / self.step

    @property
    def is_one_point(self) -> bool:
        spread = abs(self.outermost - self.outermost.mean(0)).mean() / self.step
        return bool(self.detail < MOST_DETAIL and spread < MOST_RANGE)


def unpinch(pixels: np.ndarray, unreal: np.ndarray, space: WorkingSpace) -> float | None:
    """Ease the pole above the first row of a whole sphere, in place.

    Returns the radius in degrees of a cap that must be redrawn, or None if the pole is sound.
    """
    if pixels.shape[1] < JUDGED_WIDTH or unreal[: _depth(pixels) // 3].any():
        return None
    if (cap := Cap.of(pixels, space)).is_one_point:
        return None
    # Each row is blurred over the same distance on the sphere, which at the pole is all of it.
    sines = np.sin(np.radians((np.arange(len(cap.rows)) + 0.5) * CAP_DEG / len(cap.rows)))
    sigmas = np.radians(BLUR_DEG) * (1 / sines - 1 / sines[-1])
    spectrum = np.fft.rfft(cap.rows, axis=1)
    spectrum *= np.expm1(-0.5 * np.outer(sigmas, np.arange(spectrum.shape[1])) ** 2)[..., None]
    detailed = abs(cap.rows - grids.blurred(cap.rows, 2))[: len(cap.rows) // 2].mean() > SMOOTH
    if detailed:
        spectrum[:, BROAD_WAVES + 1 :] = 0
    change, rows = np.fft.irfft(spectrum, axis=1).astype(np.float32), pixels[: _depth(pixels)]
    tones.adjust(rows, space, lambda _, band: grids.enlarged(change, rows.shape, band))
    cap = Cap(cap.rows + change, cap.outermost + change[0])
    if not detailed or (cap.is_one_point and cap.detail < USUAL_DETAIL + DITHER / cap.step):
        return 0.0
    return float(np.interp(cap.detail, (0, MOST_DETAIL), REDRAWN_DEG))


def _depth(pixels: np.ndarray) -> int:
    return max(1, round(pixels.shape[1] * CAP_DEG / 360))
