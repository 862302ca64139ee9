"""A frame of two circles to a panorama."""

import logging
import math
from dataclasses import replace

import cv2
import numpy as np

from panosmith.choices import Interpolation
from panosmith.errors import WayOut
from panosmith.files import Panorama, Picture, colour
from panosmith.files.layouts import circles
from panosmith.files.layouts.glances import brightness
from panosmith.limits import check_size
from panosmith.sphere import Chart, Projection, Warp, projections, transforms
from panosmith.sphere.lenses import Rays
from panosmith.warping.stitching import exposure, joining
from panosmith.warping.stitching.aligning import align
from panosmith.warping.stitching.joining import FADE_DEG, FEATHER_DEG, Join
from panosmith.warping.stitching.rig import Belt, Reduced, Rig, smoothed, to_rays

_WORKING_RADIUS_PX = 700  # of a circle, while the lenses are measured
_BELT_COLUMNS = 1440
_AT_ONCE = 2**14  # belt pixels, which keeps their maps in the cache and within OpenCV's limit
_ON_ITS_SIDE = transforms.rotation(0, 0, 90)  # from an upright sphere's rays to a Theta's

log = logging.getLogger(__name__)


def stitch(picture: Picture, fov: float | None, interpolation: Interpolation) -> Panorama | None:
    """None where the circles show no common scenery. `fov` is about how wide the lenses are."""
    frame, size = circles.locate(picture), (picture.width, picture.height)
    small = _small(picture.pixels, max(1, int(frame.front.radius // _WORKING_RADIUS_PX)))
    linear = picture.metadata.linear
    if not (rig := align(brightness(small, linear), size, frame, fov)):
        return None
    log.info(
        "Stitching %s: its lenses are %.1f° wide, and the back one is %.1f° out of line. %s",
        picture.name, rig.fov, _out_of_line(rig), WayOut.SET_FOV,
    )  # fmt: skip
    belt = Belt(min(_BELT_COLUMNS, 2 * _rows(rig)), min(rig.fov / 2 - 90 + 2, FADE_DEG / 2))
    colours = colour.to_float(colour.split_alpha(small)[0])
    light, join = _measured(Reduced(colours, size, belt.columns / _rows(rig)), rig, belt, linear)

    pixels = picture.pixels.astype(np.float32 if picture.pixels.dtype.kind == "f" else small.dtype)
    for lens, circle in enumerate((frame.front, frame.back)):
        exposure.correct(pixels, light, lens, circle, rig.fov, linear)
    sphere = _drawn(pixels, rig, join, interpolation).astype(picture.pixels.dtype, copy=False)
    return Panorama(sphere, picture.metadata.resampled(), picture.name)


def unaligned(picture: Picture, fov: float) -> Projection:
    """The circles taken to lie exactly back to back, and blended where they overlap."""
    frame = circles.locate(picture)
    if fov == 180:  # a rim may be drawn a little past the circle, and no overlap tells how far
        usual = circles.arrangements(picture.width, picture.height)
        frame = usual[-1] if frame.sideways else usual[0]
    turn = _upright(frame)[:3, :3]
    front, back = (
        replace(chart, axes=tuple(map(tuple, (chart.axes @ turn).tolist())))
        for chart in Rig(frame, fov).charts
    )
    charts = front, replace(back, feather=math.radians(fov - 180))
    return Projection(picture.width, picture.height, charts)


def _upright(frame: circles.Frame) -> np.ndarray:
    return _ON_ITS_SIDE if frame.sideways else np.eye(4)


def _small(pixels: np.ndarray, shrink: int) -> np.ndarray:
    pixels = pixels.astype(np.float32, copy=False) if pixels.dtype.kind == "f" else pixels
    if shrink == 1:
        return pixels
    size = pixels.shape[1] // shrink, pixels.shape[0] // shrink
    return np.atleast_3d(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def _rows(rig: Rig) -> int:
    """Of the panorama. Cameras make one as wide as the frame, which is a little over its detail."""
    return min(rig.frame.front.cell[2:])


def _out_of_line(rig: Rig) -> float:
    return math.hypot(rig.yaw, rig.pitch, (rig.roll + 45) % 90 - 45)


def _measured(picture: Reduced, rig: Rig, belt: Belt, linear: bool) -> tuple[exposure.Light, Join]:
    def seen(slip: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        rays = [to_rays(belt.around, belt.past + side * slip / 2) for side in (1, -1)]
        places = [rig.places(lens, rays[lens]) for lens in (0, 1)]
        insets = np.stack([rig.inset(lens, *places[lens]) for lens in (0, 1)])
        return [np.atleast_3d(picture.at(*each)).clip(0) for each in places], insets

    def matched(belts: list[np.ndarray]) -> list[np.ndarray]:
        angles = math.pi / 2 + belt.past, math.pi / 2 - belt.past
        return [exposure.corrected(belts[n], light.factors(n, angles[n]), linear) for n in (0, 1)]

    def shown(belts: list[np.ndarray]) -> list[np.ndarray]:
        scale = colour.exposure(belts[0]) if linear else 1
        return [colour.tone_map(each * scale) if linear else each for each in belts]

    belts, insets = seen(np.zeros(1, np.float32))
    light = exposure.measure(belts[0], belts[1], insets.min(0) > 0, belt.past)
    front, back = (each.mean(2) for each in shown(matched(belts)))
    slip = joining.find_slip(front, back, insets, belt)
    belts, insets = seen(slip)
    front, back = belts = matched(belts)
    rows = joining.find_cut(*shown(belts), insets, belt)  # type: ignore[call-arg, arg-type]
    step = joining.find_step(front, back, insets.min(0) > 0, rows, belt)
    return light, Join(slip, smoothed(belt.past[rows].T, 1)[0], step)


def _drawn(pixels: np.ndarray, rig: Rig, join: Join, interpolation: Interpolation) -> np.ndarray:
    """Each lens's own cap by the one warp, and then the belt between them."""
    rows, turn = _rows(rig), _upright(rig.frame)
    check_size(2 * rows, rows)
    target = projections.equirect(2 * rows)
    cap = math.radians(90 - FADE_DEG + _out_of_line(rig) + 1)
    caps = tuple(replace(chart, radius=cap) for chart in rig.charts)
    source = Projection(pixels.shape[1], pixels.shape[0], caps)
    sphere = Warp(source, target, turn, interpolation=interpolation)(pixels)
    flat = sphere.reshape(-1, sphere.shape[2])
    places = _on_the_belt(target.chart)
    for start in range(0, len(places), _AT_ONCE):
        some = places[start : start + _AT_ONCE]
        row, column = (each.astype(np.float32) for each in np.divmod(some, 2 * rows))
        rays = transforms.apply(turn.astype(np.float32), target.chart.to_rays(column, row))
        flat[some] = colour.from_float(_joined(pixels, rig, join, rays), pixels.dtype)
    return sphere


def _on_the_belt(chart: Chart) -> np.ndarray:
    """The flat indices of a panorama's pixels within the fade."""
    columns, rows = chart.grid(np.empty(0, np.float32))
    around, up = chart.pixels_to_plane(columns, rows)
    return np.flatnonzero(abs(np.cos(around)) < math.sin(math.radians(FADE_DEG)) / np.cos(up))


def _joined(pixels: np.ndarray, rig: Rig, join: Join, rays: Rays) -> np.ndarray:
    """(N, C) float values along N rays."""
    around, past = np.arctan2(rays[1], rays[0]), np.arcsin(-rays[2])
    column = around * (len(join.cut) / (2 * math.pi))
    table = np.column_stack(join).astype(np.float32)
    before, share = np.floor(column).astype(int), (column % 1)[:, None]
    found = table[before] + (table[before + 1] - table[before]) * share
    slip, cut, step = found[:, 0], found[:, 1], found[:, 2:]

    backward = ((past - cut) / math.radians(2 * FEATHER_DEG) + 0.5).clip(0, 1)
    edge = np.copysign(np.float32(math.radians(FADE_DEG)), past - cut)
    nearness = 1 - _eased((past - cut) / (edge - cut))
    values = np.zeros((len(past), pixels.shape[2]), np.float32)
    for lens, side, weight in (0, 1, 1 - backward), (1, -1, backward):
        (used,) = weight.nonzero()
        if not len(used):
            continue
        half = side * nearness[used] / 2
        moved = to_rays(around[used], past[used] + half * slip[used])
        sampled = _sampled(pixels, *rig.places(lens, moved))
        sampled[:, : step.shape[1]] -= half[:, None] * step[used]
        values[used] += weight[used, None] * sampled
    return values.clip(min(0, pixels[:1].min()), None)


def _eased(share: np.ndarray) -> np.ndarray:
    share = share.clip(0, 1)
    return share * share * (3 - 2 * share)


def _sampled(pixels: np.ndarray, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Float pixels are sampled linearly, since a cubic would ring round the sun."""
    method = cv2.INTER_LINEAR if pixels.dtype.kind == "f" else cv2.INTER_CUBIC
    across, down = (each.astype(np.float32, copy=False)[None] for each in (columns, rows))
    sampled = cv2.remap(pixels, across, down, method, None, cv2.BORDER_REPLICATE)
    return colour.to_float(sampled).reshape(len(columns), -1)
