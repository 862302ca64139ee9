"""Covers a hole with flat windows, in which patches of picture keep their shape."""

import math
from typing import Literal, NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import MAP_WIDTH, parts, shrink_mask
from panosmith.completion.texture.views import cut_mask, cut_pixels
from panosmith.sphere import Chart, Projection, Warp, grids, lenses, projections, transforms
from panosmith.sphere.footprints import footprint

WIDEST_SPOT_DEG = 33  # the radius of a hole that one flat view still serves
WIDEST_VIEW_DEG = 54  # half of it; farther out, a flat view is too stretched to copy from
BELT_DEG, CAP_DEG = 56, 48  # the belt's latitude and the caps' radius
CAP_FROM_DEG = 49  # the latitude past which a hole needs a cap, since windows are trimmed
LARGEST_PATCH_DEG = 8.5  # larger ones repeat too plainly
TRIM = 0.6  # patches at the edge of a window, where nothing holds the gradients in check
BELT_PIXELS, MOST_BELTS = 4_000_000, 10  # the belt is worked in pieces, to bound the memory
BLENDED_PATCH_PX, MOST_REDUCED = 24, 6  # a patch's size when blended; finer detail is only copied


class Window(NamedTuple):
    kind: Literal["spot", "belt", "cap"]
    projection: Projection  # its sides are multiples of `factor`
    turn: np.ndarray
    patch_px: float
    box: tuple[slice, slice] | None = (
        None  # its rows and columns, if it is cut from the canvas as is
    )

    @property
    def factor(self) -> int:
        """By which it is reduced, for all but the finest detail."""
        return _factor(self.patch_px)

    def cut(self, picture: np.ndarray) -> np.ndarray:
        """What it sees of equirectangular pixels, or of a mask."""
        if self.box:
            return grids.cut(picture, *self.box)
        cut = cut_mask if picture.dtype == bool else cut_pixels
        return cut(picture, self.projection, self.turn)

    def put_back(
        self,
        made: np.ndarray,
        changed: np.ndarray,
        pixels: np.ndarray,
        wanted: np.ndarray,
        pending: np.ndarray,
    ) -> None:
        """Its `changed` part, less a trim, where that is `wanted` and `pending`; then it is not."""
        trim = min(round(TRIM * self.patch_px), (min(changed.shape) - 1) // 2)
        kept = np.pad(np.ones([side - 2 * trim for side in changed.shape], bool), trim)
        if self.box:
            fresh = kept & self.cut(pending) & self.cut(wanted)
            grids.put(pixels, *self.box, made, fresh)
            grids.put(pending, *self.box, np.zeros_like(fresh), fresh)
            return
        sphere = projections.equirect(*pending.shape[::-1]).chart
        marked = cv2.merge(
            [made, kept.astype(made.dtype) * made.dtype.type(2)]
        )  # one warp for both
        for box, part in footprint(kept & changed, self.projection.chart, self.turn, sphere):
            back = Warp(self.projection, part, self.turn.T, antialias=False)(marked, alpha=False)
            fresh = (back[..., 3] > 1) & pending[box] & wanted[box]
            cv2.copyTo(cv2.cvtColor(back, cv2.COLOR_RGBA2RGB), fresh.view(np.uint8), pixels[box])
            pending[box] &= ~fresh


def plan_windows(hole: np.ndarray) -> list[Window]:
    """Windows at the scale of the (H, W) mask that together cover where it is True."""
    chart = projections.equirect(MAP_WIDTH).chart
    rays = np.stack(chart.to_rays(*chart.grid(np.zeros(0))), axis=-1)
    spots, large = [], np.zeros(rays.shape[:2], bool)
    for part in parts(shrink_mask(hole)):
        centre, radius_deg = _enclosing_circle(rays[part])
        if radius_deg <= WIDEST_SPOT_DEG:
            spots.append(_spot(centre, radius_deg + 0.5, hole.shape[1]))
        else:
            large |= part
    return _belt(large, hole.shape) + _caps(large, hole.shape) + spots


def only_spots(hole: np.ndarray) -> bool:
    return all(window.kind == "spot" for window in plan_windows(hole))


def _factor(patch_px: float) -> int:
    return int(np.clip(round(patch_px / BLENDED_PATCH_PX), 1, MOST_REDUCED))


def _side(length_px: float, patch_px: float) -> int:
    return _factor(patch_px) * max(4, round(length_px / _factor(patch_px)))


def _enclosing_circle(rays: np.ndarray) -> tuple[np.ndarray, float]:
    """Nearly the smallest, found by stepping towards the farthest ray."""
    centre, some = rays.mean(0), rays[:: len(rays) // 2000 + 1]
    for step in range(2, 60):
        centre = centre + (some[(some @ centre).argmin()] - centre) / (step + 8)
    centre = centre / max(np.linalg.norm(centre), 1e-9)
    return centre, math.degrees(math.acos(np.clip((rays @ centre).min(), -1, 1)))


def _spot(centre: np.ndarray, radius_deg: float, width: int) -> Window:
    """A view of the hole and its surroundings. Round a pole, flat ground repeats exactly in it.

    A small hole gets a margin of a few times its size, and about four patches span any.
    """
    margin_deg = max(0.85 * radius_deg, min(2.5 * radius_deg + 2, 18))
    half_deg = min(max(radius_deg + margin_deg, 24 * 360 / width), WIDEST_VIEW_DEG)
    patch_px = min(0.45 * radius_deg + 0.6, LARGEST_PATCH_DEG) * width / 360
    size = _side(math.tan(math.radians(half_deg)) * width / math.pi, patch_px)
    yaw, pitch = math.atan2(centre[0], centre[2]), math.asin(centre[1])
    turn = transforms.rotation(math.degrees(yaw), math.degrees(pitch))
    return Window("spot", projections.view(size, size, 2 * half_deg), turn, patch_px)


def _belt(hole: np.ndarray, shape: tuple[int, ...]) -> list[Window]:
    """Near the horizon, a sideways shift of the panorama itself keeps perspective true."""
    (height, width), margin = shape, round(LARGEST_PATCH_DEG / 360 * MAP_WIDTH)
    first = round((90 - BELT_DEG) / 180 * len(hole))
    within = hole[first:-first]
    if not within.any():
        return []
    rows = np.flatnonzero(within.any(1)) + first
    top, bottom = max(rows[0] - margin, first), min(rows[-1] + 1 + margin, len(hole) - first)
    start, length = grids.longitude_span(within)
    across, down, patch_px = width / MAP_WIDTH, height / len(hole), LARGEST_PATCH_DEG * width / 360
    count = min(math.ceil(length * across * (bottom - top) * down / BELT_PIXELS), MOST_BELTS)
    if length > MAP_WIDTH - 2 * margin:  # open the ring where most is real, and close it last
        realness = np.convolve(np.tile(~within, 2).sum(0), np.ones(2 * margin), "valid")
        start, length, count = int(realness.argmax()) + margin, MAP_WIDTH, max(count, 2)
    sides = (length / count + 2 * margin) * across, (bottom - top) * down
    (wide, high), top = (_side(side, patch_px) for side in sides), round(top * down)
    return [
        Window(
            "belt",
            projections.equirect_part(
                wide, high, full_width=width, full_height=height, left=left, top=top
            ),
            np.eye(4),
            patch_px,
            np.s_[top : top + high, left : left + wide],
        )
        for left in (round((start - margin + length * i / count) * across) for i in range(count))
    ]


def _caps(hole: np.ndarray, shape: tuple[int, ...]) -> list[Window]:
    """Conformal views of the poles, so that texture does not pinch there."""
    step = 2 * math.pi / shape[1] * 1.1  # the scale is true halfway out
    patch_px, latitudes = LARGEST_PATCH_DEG * shape[1] / 360, grids.latitudes(len(hole))
    size = _side(4 * math.tan(math.radians(CAP_DEG / 2)) / step, patch_px)
    camera = Projection.of(Chart(lenses.Stereographic(), size, size, (step, step)))
    return [
        Window("cap", camera, transforms.rotation(0, 90 * side), patch_px)
        for side in (1, -1)
        if hole[side * latitudes > CAP_FROM_DEG].any()
    ]
