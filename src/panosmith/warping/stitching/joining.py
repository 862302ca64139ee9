"""Where on the belt one lens gives way to the other, and what makes them meet there.

The lenses lie a little apart on their axis, so a near thing slips only across the belt. Each lens
gives half of that slip. The cut then goes round what still differs, and is never a wide blend.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE
from panosmith.warping.stitching.rig import Belt, smoothed

FADE_DEG = 14.0  # from the belt's middle, by where the lenses are left as they are
FEATHER_DEG = 0.4  # on each side of the cut
_MOST_SLIP_DEG = 3.0  # a thing at about 60 cm, for lenses 3 cm apart
_SLIP_TOLL = 0.35  # the share of the difference that a slip must remove
_CLEARANCE_DEG = 1.0  # that the cut keeps from what differs


class Join(NamedTuple):
    """Each holds a value for every column of a belt."""

    slip: np.ndarray  # radians past, by which the front lens sees things further than the back
    cut: np.ndarray  # radians past
    step: np.ndarray  # (columns, colours): the front's values less the back's, along the cut

    def at(self, around: np.ndarray) -> "Join":
        """Interpolated at these angles, and in their shape."""
        table = np.column_stack(self).astype(np.float32)
        column = around * (len(table) / (2 * math.pi))
        before = np.floor(column)
        first, second = (table.take(before.astype(int) + n, 0, mode="wrap") for n in (0, 1))
        found = first + (second - first) * (column - before)[..., None]
        return Join(found[..., 0], found[..., 1], found[..., 2:])


def find_slip(front: np.ndarray, back: np.ndarray, insets: np.ndarray, belt: Belt) -> np.ndarray:
    """From (rows, columns) grey belts, and (2, rows, columns) degrees within each circle."""
    cell_deg, middle = math.degrees(belt.step), len(front) // 2
    most = min(round(_MOST_SLIP_DEG / cell_deg), middle)
    half = max(1, min(round(2.5 / cell_deg), middle - (most + 1) // 2))
    costs = []
    for slip in range(-most, most + 1):
        starts = middle - half + slip // 2, middle - half + slip // 2 - slip
        ahead, behind = (np.arange(s, s + 2 * half + 1).clip(0, len(front) - 1) for s in starts)
        usable = (insets[0][ahead] > 0) & (insets[1][behind] > 0)
        difference = (front[ahead] - back[behind]) * usable
        difference -= smoothed(difference, 2 / cell_deg, 2 / cell_deg)
        count = usable.sum(0)
        costs.append(np.where(count > 1, (abs(difference) * usable).sum(0) / count.clip(1), np.nan))
    known = np.array(costs, np.float32)
    unslipped = np.nan_to_num(known[most])
    cost = smoothed(np.where(np.isnan(known), unslipped + NOISE, known), 1 / cell_deg)
    # A slip must earn its place, or noise and long straight edges would choose one.
    slips = abs(np.arange(-most, most + 1))[:, None]
    cost += (slips > 0) * _SLIP_TOLL * smoothed(unslipped[None], 1 / cell_deg) + slips * NOISE / 20
    path = cheapest_loop(cost, turning=2 * NOISE) - most
    return smoothed(path[None].astype(np.float32), 1.5 / cell_deg)[0] * belt.step


def find_cut(belts: list[np.ndarray], insets: np.ndarray, belt: Belt) -> np.ndarray:
    """The row for each column, from (rows, columns, colours) belts as a display would show them."""
    cell_deg, inset = math.degrees(belt.step), insets.min(0)
    difference = abs(belts[0] - belts[1]).max(2) * (inset > 0)
    side = 2 * math.ceil(_CLEARANCE_DEG / cell_deg) + 1
    near = cv2.dilate(smoothed(difference, 1, 1), np.ones((side, side), np.uint8))
    # All else equal, the middle is where both lenses are sharpest.
    cost = near + NOISE / 3 * abs(np.degrees(belt.past)) + (2 * FEATHER_DEG - inset).clip(0)
    return cheapest_loop(cost, turning=NOISE)


def find_step(
    front: np.ndarray, back: np.ndarray, usable: np.ndarray, rows: np.ndarray, belt: Belt
) -> np.ndarray:
    """What flare leaves between the lenses. A median, so that a near thing adds nothing."""
    cell_deg, columns = math.degrees(belt.step), np.arange(belt.columns)
    along = (front - back)[rows, columns] * usable[rows, columns, None]
    reach = round(5 / cell_deg)
    window = (columns[:, None] + np.arange(-reach, reach + 1)) % belt.columns
    return smoothed(np.median(along[window], axis=1)[None], 2 / cell_deg)[0]


def cheapest_loop(cost: np.ndarray, turning: float) -> np.ndarray:
    """The row at each column of a closed path that moves by at most one row a column."""
    columns = cost.shape[1]
    # Where an open path crosses the seam is where the closed one starts and ends.
    quarter = columns // 4
    start = _cheapest_path(np.hstack([cost[:, -quarter:], cost[:, :quarter]]), turning)[quarter]
    pinned = np.hstack([cost, cost[:, :1]])
    pinned[:, [0, -1]] = np.where(np.arange(len(cost)) == start, 0, np.inf)[:, None]
    return _cheapest_path(pinned, turning)[:-1]


def _cheapest_path(cost: np.ndarray, turning: float) -> np.ndarray:
    totals = np.pad(cost.T.astype(float), ((0, 0), (1, 1)), constant_values=np.inf)
    for before, here in pairwise(totals):
        here[1:-1] += np.minimum(before[1:-1], np.minimum(before[:-2], before[2:]) + turning)
    path, tolls = [int(totals[-1].argmin())], np.array([turning, 0, turning])
    for column in totals[-2::-1]:
        path.append(path[-1] - 1 + int((column[path[-1] - 1 : path[-1] + 2] + tolls).argmin()))
    return np.array(path[::-1]) - 1
