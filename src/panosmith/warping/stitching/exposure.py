"""Matching the back lens's exposure and colour to the front's, and lifting both dark rims."""

import math
from typing import NamedTuple

import numpy as np

from panosmith.files import colour
from panosmith.files.layouts.circles import Circle
from panosmith.warping.stitching.rig import smoothed

_FALLOFF_POWER = 4  # of the angle from a lens's axis, by which its light is taken to fall
_MOST_FALLOFF = 0.35  # in natural logarithms, at 90°
_DARKEST, _CLIPPED = 0.02, 0.96  # between these, a value says how much light there was
_LEAST_CHANGE = 0.004  # under one level in 255
_BAND_PIXELS = 2**18


class Light(NamedTuple):
    gains: np.ndarray  # (colours,) by which the back lens's values are multiplied
    falloff: float  # the logarithm of what each lens loses at 90° from its axis

    def factors(self, lens: int, off_axis_rad: np.ndarray) -> np.ndarray:
        """(..., colours) for a lens's values at these angles."""
        lift = np.exp(self.falloff * (off_axis_rad * (2 / math.pi)) ** _FALLOFF_POWER)
        return (lift[..., None] * (self.gains if lens else self.gains**0)).astype(np.float32)


def measure(front: np.ndarray, back: np.ndarray, usable: np.ndarray, past: np.ndarray) -> Light:
    """From the (rows, columns, colours) belts. Each lens is darker on its own far side."""
    share = smoothed(usable.astype(np.float32), 2, 1)
    unclipped = np.maximum(front, back).max(2) < (_CLIPPED if front.max() <= 1.1 else np.inf)
    clean = smoothed((usable & unclipped).astype(np.float32), 2, 1) > 0.95
    front, back = (smoothed(each * usable[..., None], 2, 1) for each in (front, back))
    floor = _DARKEST * np.median(front[usable]) / 0.4 if usable.any() else 0
    told = clean & (share > 0) & (np.minimum(front, back).min(2) > floor)
    if told.sum() < usable.shape[1] / 4:
        return Light(np.ones(front.shape[2], np.float32), 0.0)
    ratios, tilt = np.log(front[told] / back[told]), past * (2 / math.pi)
    losses = (1 - tilt) ** _FALLOFF_POWER - (1 + tilt) ** _FALLOFF_POWER
    losses = np.broadcast_to(losses, told.shape)[told]
    terms, mean = np.stack([np.ones_like(losses), losses], axis=1), ratios.mean(1)
    fit, brightness = np.array([np.median(mean), 0.0]), front[told].mean(1)
    for _ in range(5):  # least absolute deviations, in which bright places count most
        weights = np.sqrt(brightness.clip(0, 1) / (abs(mean - terms @ fit) + 0.003))
        fit = np.linalg.lstsq(terms * weights[:, None], mean * weights)[0]
    falloff = float(np.clip(fit[1], 0, _MOST_FALLOFF))
    tints = np.median(ratios - mean[:, None], axis=0)
    logs = np.where(abs(fit[0] + tints) > _LEAST_CHANGE, fit[0] + tints, 0)
    return Light(np.exp(logs).astype(np.float32), falloff if falloff > 2 * _LEAST_CHANGE else 0.0)


def corrected(values: np.ndarray, factors: np.ndarray, linear: bool) -> np.ndarray:
    """Float colours. What a display's white clipped stays white, since it was brighter still."""
    if linear or factors.min() >= 1:
        return values * factors
    clipped = ((values - _CLIPPED) / (1 - _CLIPPED)).clip(0, 1)
    return values * np.maximum(factors, factors + (1 - factors) * clipped)


def correct(
    pixels: np.ndarray, light: Light, lens: int, circle: Circle, fov: float, linear: bool
) -> None:
    """Change one lens's half of the frame in place."""
    if not light.falloff and not (lens and (light.gains != 1).any()):
        return
    left, top, width, height = circle.cell
    colours = colour.split_alpha(pixels)[0][:, left : left + width]
    scale = math.radians(fov / 2) / circle.radius
    across = (np.arange(left, left + width, dtype=np.float32) - circle.x) * scale
    count = max(1, _BAND_PIXELS // width)
    for start in range(top, top + height, count):
        rows = slice(start, min(start + count, top + height))
        down = (np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] - circle.y) * scale
        off_axis = np.sqrt(across**2 + down**2).clip(0, math.radians(fov / 2))
        factors = light.factors(lens, off_axis if light.falloff else off_axis[:1, :1])
        values = corrected(colour.to_float(colours[rows]), factors, linear)
        colours[rows] = colour.from_float(values, pixels.dtype)
