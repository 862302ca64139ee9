"""Brings the two sides of the wrap into register: an overlap, and a slip up or down."""

import cv2
import numpy as np

from panosmith.completion.wrapping import steps
from panosmith.completion.wrapping.steps import LEVEL

LARGEST_SLIP_DEG = 7
SHEAR = 1 / 12  # the mean slope that making up a slip may give to a level line
STRETCH = 1 / 16  # likewise the mean stretch that takes up an overlap
WORST_MATCH = 2.5  # in local contrasts; past it, one wrong match is as bad as another
BENDING, DRIFT = 0.7, 0.1  # the costs of a pixel's change in slip, and of a row at the largest
CLEAR_GAIN = 0.65  # a slip must bring the mismatch down to this share
BAND_ROWS = 256


def find_overlap(strip: np.ndarray) -> int:
    """How many of the last columns show again what the first do."""
    detail, middle = np.diff(strip, axis=0), strip.shape[1] // 2
    mismatch = abs(detail[:, middle - 1 :: -1] - detail[:, middle, None]).mean((0, 2))
    best, usual = int(mismatch.argmin()), abs(steps.beside(detail)).mean()
    clear = mismatch[best] < min(1.1 * usual, 0.6 * np.median(mismatch), 0.8 * mismatch[0])
    return best + 1 if clear else 0


def find_slip(strip: np.ndarray, broken: np.ndarray, degree_px: float) -> np.ndarray:
    """(H,) how many rows lower each thing lies after the wrap, by dynamic time warping.

    It is zero but for stretches that are `broken`, and that it clearly mends.
    """
    height, middle = len(strip), strip.shape[1] // 2
    reach = max(1, round(LARGEST_SLIP_DEG * degree_px))
    rows, slips = np.arange(height), np.arange(-reach, reach + 1)
    sides = strip[:, middle - 1], strip[:, middle]
    contrast = sum(steps.size(s - steps.smoothed(s, 2 * degree_px), 4 * degree_px) for s in sides)
    costs = np.empty((height, len(slips)), np.float32)
    for index, slip in enumerate(slips):
        before, after = (rows - slip // 2).clip(0, height - 1), rows + slip - slip // 2
        costs[:, index] = abs(sides[0][before] - sides[1][after.clip(0, height - 1)]).mean(1)
    costs = (costs / (contrast[:, None] / 2 + 4 * LEVEL)).clip(max=WORST_MATCH)  # type: ignore[index]
    beyond = abs(slips) > np.minimum(rows, rows[::-1])[:, None] / 2  # the ends stay where they are
    path = _cheapest_path(costs + DRIFT * abs(slips) / reach + 1e3 * beyond)
    found = slips[path].astype(np.float32)
    for run in steps.runs(found != 0):
        mends = costs[rows[run], path[run]].sum() < CLEAR_GAIN * costs[run, reach].sum()
        found[run] *= mends and broken[run].any()
    return _eased(found, costs[:, reach] - costs[rows, path], degree_px)


def _eased(slip: np.ndarray, gain: np.ndarray, degree_px: float) -> np.ndarray:
    """Smooth, yet true to the rows that gain by it, such as a skyline's."""
    weight = gain.clip(0) ** 2 + 0.01
    sigma = max(2 * degree_px, float(abs(slip).max()))
    eased = steps.smoothed(slip * weight, sigma) / steps.smoothed(weight, sigma)
    eased = steps.smoothed(eased, sigma / 2)
    room = np.minimum(np.arange(len(slip)), np.arange(len(slip))[::-1]) / 2
    return np.where(abs(eased) < 0.05, 0, eased.clip(-room, room)).astype(np.float32)


def _cheapest_path(costs: np.ndarray) -> np.ndarray:
    """The Viterbi path down the rows, moving at most one column a row."""
    totals = np.pad(costs.astype(float), [(0, 0), (1, 1)], constant_values=np.inf)
    for above, row in zip(totals, totals[1:], strict=False):  # noqa: RUF007
        row[1:-1] += np.minimum(above[1:-1], np.minimum(above[:-2], above[2:]) + BENDING)
    path = [int(totals[-1].argmin())]
    for row in totals[-2::-1]:
        moves = row[path[-1] - 1 : path[-1] + 2] + np.array([BENDING, 0, BENDING])
        path.append(path[-1] - 1 + int(moves.argmin()))
    return np.array(path[::-1]) - 1


def bend(planes: np.ndarray, slip: np.ndarray, overlap: int) -> None:
    """Move each side of (H, W, C) halfway to the other, in place. The middle stays as it is."""
    height, width = planes.shape[:2]
    reach = min(
        width // 2, max(width // 90, round(max(abs(slip).max() / SHEAR, overlap / STRETCH) / 2))
    )
    shares = steps.falloff(width, max(reach, 1))
    for columns in (slice(0, reach), slice(width - reach, width)) if reach else ():
        side, share = planes[:, columns], shares[columns]
        source = side.astype(np.float32 if side.dtype.kind in "fb" else side.dtype)
        # Lanczos would ring round a sun, and outside a mask.
        smooth = side.dtype == bool or (side.dtype.kind == "f" and source.max() > 1)
        method = cv2.INTER_LINEAR if smooth else cv2.INTER_LANCZOS4
        across = np.arange(reach, dtype=np.float32) - overlap * share
        for top in range(0, height, BAND_ROWS):
            rows = np.arange(top, min(top + BAND_ROWS, height))
            down = rows[:, None].astype(np.float32) - slip[rows, None] * share
            maps = np.ascontiguousarray(np.broadcast_to(across, down.shape)), down
            moved = np.atleast_3d(cv2.remap(source, *maps, method, None, cv2.BORDER_REPLICATE))
            side[top : top + BAND_ROWS] = moved.clip(0, None if smooth else source.max())
