"""Spreads a step in colour away from the wrap: the broader its cause, the farther."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping import steps
from panosmith.completion.wrapping.steps import LEVEL
from panosmith.files import colour

KNOTS = np.linspace(0, 1, 6)
STIFFNESS, RESTRAINT = 0.1, 0.002  # against bends and against any change, for each row seen
UNLIKE = 0.2, 0.1, 0.05, 0.03, 0.02  # residuals that count for little, round by round
REACH_IN_CELLS = 4
POOLED_PX = 3, 12  # a step must stand out at both, since any one row may by chance
BAND_PIXELS = 2**18


@dataclass(frozen=True)
class ToneCurve:
    """How much brighter each level is after the wrap, as exposure and white balance make it."""

    gaps: np.ndarray  # (3, knots)

    @classmethod
    def fit(cls, strip: np.ndarray, usable: np.ndarray) -> "ToneCurve":
        """By reweighted least squares, so that rows which show different things do not count."""
        gaps = steps.across(strip)[usable]
        levels = strip[usable, strip.shape[1] // 2] - gaps / 2
        hats = (1 - abs(levels.T.clip(0, 1)[..., None] - KNOTS) / KNOTS[1]).clip(0)
        bends = np.diff(np.eye(len(KNOTS)), 2, axis=0)
        prior = len(gaps) * (STIFFNESS * bends.T @ bends + RESTRAINT * np.eye(len(KNOTS)))
        prior[0, 0] += len(gaps) * STIFFNESS  # black stays black
        curve = np.zeros((3, len(KNOTS), 1))
        for scale in UNLIKE:
            misses = abs(gaps.T - (hats @ curve)[..., 0]).mean(0)
            weights = 1 / (1 + (misses / scale) ** 2) ** 2
            weighted = hats.transpose(0, 2, 1) * weights
            share = max(weights.mean(), 0.1)
            curve = np.linalg.solve(weighted @ hats + share * prior, weighted @ gaps.T[..., None])
        return cls(curve[..., 0])

    def __call__(self, values: np.ndarray) -> np.ndarray:
        gaps = [np.interp(values[..., c], KNOTS, self.gaps[c]) for c in range(3)]
        return np.stack(gaps, axis=-1, dtype=np.float32)

    def evened(self, strip: np.ndarray) -> np.ndarray:
        """The strip, with each side brought halfway to the other."""
        halves = np.float32([0.5, -0.5]).repeat(strip.shape[1] // 2)  # type: ignore[arg-type]
        return strip + self(strip) * halves[:, None]


def membrane(
    strip: np.ndarray, usable: np.ndarray, broadest_px: float
) -> list[tuple[np.ndarray, float]]:
    """The step as a sum of (H, 3) octaves, each with how many pixels it is to be spread over.

    Each octave is a running median, so a thin line that misses its other half is not smeared.
    Of each, as much is left as is usual between neighbouring columns.
    """
    rows, octaves, nearby = np.arange(len(strip)), [], steps.beside(strip)
    left = steps.across(strip)
    steady = steps.smoothed(left[usable], len(strip) / 100)
    left[~usable] = np.transpose([np.interp(rows[~usable], rows[usable], p) for p in steady.T])
    for cell in [*2 ** np.arange(int(np.log2(max(broadest_px, 1))), -1, -1), 0]:
        octave, usual = (_running_median(part, cell) for part in (left, nearby))
        here, around = (_excess(octave, usual, max(2 * cell, least)) for least in POOLED_PX)
        octave = octave * np.minimum(here, 2 * around)[:, None]
        octaves.append((octave, float(max(REACH_IN_CELLS * cell, 2.5))))
        left = left - octave
    return octaves


def _excess(step: np.ndarray, usual: np.ndarray, pooled_px: float) -> np.ndarray:
    """(H,) the share of the step that is more than usual."""
    typical = np.median(steps.size(usual, pooled_px), 1)
    return (1 - typical / (steps.size(step, pooled_px) + LEVEL / 99)).clip(0)


def _running_median(values: np.ndarray, cell_px: int) -> np.ndarray:
    """Of five cells, down the rows."""
    if not cell_px:
        return values
    flat = values.reshape(len(values), -1)
    count = max(1, round(len(flat) / cell_px))
    cells = cv2.resize(flat, (flat.shape[1], count), interpolation=cv2.INTER_AREA)
    padded = np.pad(cells, [(2, 2), (0, 0)], "edge")
    medians = np.median([padded[start : start + count] for start in range(5)], 0)
    return steps.smoothed(cv2.resize(medians, flat.shape[::-1]), cell_px / 2).reshape(values.shape)


def adjust(
    pixels: np.ndarray, space: WorkingSpace, change: Callable[[np.ndarray, slice], np.ndarray]
) -> None:
    """Add to a picture, in place, the `change` for each band's working values and rows.

    Whole numbers are dithered, since a slow ramp would leave bands in a sky.
    """
    rng, step = np.random.default_rng(0), max(1, BAND_PIXELS // pixels.shape[1])
    for top in range(0, len(pixels), step):
        rows = slice(top, min(top + step, len(pixels)))
        encoded = space.encode(pixels[rows])
        values = colour.to_float(encoded)
        added = change(values, rows)
        changed = added.any(2, keepdims=True)
        if encoded.dtype == np.uint8:
            added += (rng.random(changed.shape, np.float32) - 0.5) * np.float32(0.98 * LEVEL)
        result = space.decode(colour.from_float(values + added, encoded.dtype))
        np.copyto(colour.split_alpha(pixels[rows])[0], result, where=changed)
