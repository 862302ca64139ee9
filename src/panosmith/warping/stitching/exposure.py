"""Matching the back lens's exposure and colour to the front's, and lifting both dark rims."""

import math
from functools import reduce
from typing import NamedTuple

import numpy as np

from panosmith.warping.stitching.rig import smoothed

# Light is taken to fall with this power of the angle from a lens's axis, as a Gear 360's does. The
# overlap shows only how steeply it falls there.
_FALLOFF_POWER = 7
_MOST_FALLOFF = 0.6  # in natural logarithms, at 90°
_FURTHEST = 1.15  # in right angles; no picture is used from further out
_DARKEST, _CLIPPED = 0.02, 0.96  # between these, a value says how much light there was
_SHOULDER = 0.75  # from this grey up, a lens is dimmed less and less
_LEAST_CHANGE = 0.004  # under one level in 255


class Light(NamedTuple):
    gains: np.ndarray  # (colours,) by which the back lens's values are multiplied
    falloff: float  # the logarithm of what each lens loses at 90° from its axis

    def factors(self, lens: int, off_axis_rad: np.ndarray) -> np.ndarray:
        """(..., colours) for a lens's values at these angles."""
        out = np.minimum(off_axis_rad * (2 / math.pi), _FURTHEST)
        lift = np.exp(self.falloff * out**_FALLOFF_POWER)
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
    """Float colours. A display's white stays white, since it was brighter still."""
    if linear or factors.min() >= 1 or values.max() <= _SHOULDER:
        return values * factors
    whiteness = (reduce(np.minimum, np.moveaxis(values, -1, 0)) - _SHOULDER) / (1 - _SHOULDER)
    spared = np.square(whiteness.clip(0, 1))[..., None]
    return values * np.maximum(factors, factors + (1 - factors) * spared)
