"""Covers a hole with flat windows, in which patches of picture keep their shape."""

import math
from typing import Literal, NamedTuple

import numpy as np

from panosmith.completion.masks import MAP_WIDTH, parts, shrink_mask
from panosmith.sphere import Chart, Projection, lenses, projections, transforms

WIDEST_SPOT_DEG = 33  # the radius of a hole that one flat view still serves
BELT_DEG, CAP_DEG = 56, 48  # the belt's latitude and the caps' radius
CAP_FROM_DEG = 49  # the latitude past which a hole needs a cap, since windows are trimmed
LARGEST_PATCH_DEG = 8.5
BELT_PIXELS, MOST_BELTS = 4_000_000, 10  # the belt is worked in pieces, to bound the memory


class Window(NamedTuple):
    kind: Literal["spot", "belt", "cap"]
    projection: Projection
    turn: np.ndarray
    patch_deg: float


def plan_windows(hole: np.ndarray) -> list[Window]:
    """Windows at the scale of the (H, W) mask that together cover where it is True."""
    height, width = hole.shape
    chart = projections.equirect(MAP_WIDTH).chart
    rays = np.stack(chart.to_rays(*chart.grid(np.zeros(0))), axis=-1)
    spots, large = [], np.zeros(rays.shape[:2], bool)
    for part in parts(shrink_mask(hole)):
        centre, radius_deg = _enclosing_circle(rays[part])
        if radius_deg <= WIDEST_SPOT_DEG:
            spots.append(_spot(centre, radius_deg + 0.5, width))
        else:
            large |= part
    return _belt(large, width, height) + _caps(rays[large][:, 1], width) + spots


def longitude_span(mask: np.ndarray) -> tuple[int, int]:
    """The start and length of the shortest run of columns, wrapping, that holds every True."""
    used = np.flatnonzero(mask.any(0))
    gaps = np.diff(used, prepend=used[-1] - mask.shape[1])
    return int(used[gaps.argmax()]), int(mask.shape[1] - gaps.max() + 1)


def _enclosing_circle(rays: np.ndarray) -> tuple[np.ndarray, float]:
    """Nearly the smallest, found by stepping towards the farthest ray."""
    centre, some = rays.mean(0), rays[:: len(rays) // 2000 + 1]
    for step in range(2, 60):
        centre = centre + (some[(some @ centre).argmin()] - centre) / (step + 8)
    centre = centre / max(np.linalg.norm(centre), 1e-9)
    return centre, math.degrees(math.acos(np.clip((rays @ centre).min(), -1, 1)))


def _spot(centre: np.ndarray, radius_deg: float, width: int) -> Window:
    """A view of the hole and its surroundings. Round a pole, flat ground repeats exactly in it."""
    half_deg = min(radius_deg + max(0.85 * radius_deg, min(2.5 * radius_deg + 2, 18)), 54)
    half_deg = max(half_deg, min(54, 24 * 360 / width))
    size = max(4, round(math.tan(math.radians(half_deg)) * width / math.pi))
    yaw, pitch = math.atan2(centre[0], centre[2]), math.asin(centre[1])
    turn = transforms.rotation(math.degrees(yaw), math.degrees(pitch))
    patch_deg = min(0.45 * radius_deg + 0.6, LARGEST_PATCH_DEG)
    return Window("spot", projections.view(size, size, 2 * half_deg), turn, patch_deg)


def _belt(hole: np.ndarray, width: int, height: int) -> list[Window]:
    """Near the horizon, a sideways shift of the panorama itself keeps perspective true."""
    margin = round(LARGEST_PATCH_DEG / 360 * MAP_WIDTH)
    first = round((90 - BELT_DEG) / 180 * len(hole))
    within = hole[first:-first]
    if not within.any():
        return []
    rows = np.flatnonzero(within.any(1)) + first
    top, bottom = max(rows[0] - margin, first), min(rows[-1] + 1 + margin, len(hole) - first)
    start, length = longitude_span(within)
    across, down = width / MAP_WIDTH, height / len(hole)
    count = min(math.ceil(length * across * (bottom - top) * down / BELT_PIXELS), MOST_BELTS)
    if length > MAP_WIDTH - 2 * margin:  # open the ring where most is real, and close it last
        realness = np.convolve(np.tile(~within, 2).sum(0), np.ones(2 * margin), "valid")
        start, length, count = int(realness.argmax()) + margin, MAP_WIDTH, max(count, 2)
    runs = [
        (start + length * i / count - margin, length / count + 2 * margin) for i in range(count)
    ]
    return [
        Window(
            "belt",
            projections.equirect_part(
                max(1, round(length * across)),
                max(1, round((bottom - top) * down)),
                full_width=width,
                full_height=height,
                left=round(start * across),
                top=round(top * down),
            ),
            np.eye(4),
            LARGEST_PATCH_DEG,
        )
        for start, length in runs
    ]


def _caps(heights: np.ndarray, width: int) -> list[Window]:
    """Conformal views of the poles, so that texture does not pinch there."""
    step = 2 * math.pi / width * 1.1  # the scale is true halfway out
    size = max(4, round(4 * math.tan(math.radians(CAP_DEG / 2)) / step))
    view = Projection.of(Chart(lenses.Stereographic(), size, size, (step, step)))
    return [
        Window("cap", view, transforms.rotation(0, 90 * side), LARGEST_PATCH_DEG)
        for side in (1, -1)
        if (side * heights > math.sin(math.radians(CAP_FROM_DEG))).any()
    ]
