"""A frame of two circles to a panorama."""

import logging
import math
from dataclasses import replace

import cv2
import numpy as np
from PIL.ExifTags import Base

from panosmith.choices import Interpolation
from panosmith.errors import WayOut
from panosmith.files import Panorama, Picture, colour, exif, labels
from panosmith.files.layouts import circles
from panosmith.files.layouts.glances import brightness
from panosmith.limits import check_size
from panosmith.sphere import Projection
from panosmith.warping.stitching import exposure, joining
from panosmith.warping.stitching.aligning import align
from panosmith.warping.stitching.drawing import Drawing
from panosmith.warping.stitching.joining import FADE_DEG, Join
from panosmith.warping.stitching.rig import Belt, Reduced, Rig, smoothed, to_rays

_WORKING_RADIUS_PX = 700  # of a circle, while the lenses are measured
_BELT_COLUMNS = 1440
# By Exif's model, the cameras that are far from equidistant, which no overlap can show. The first
# Gear 360's is from the calibration that is published with gear360-stitcher.
_ALPHAS = {"SM-C200": 0.56}

log = logging.getLogger(__name__)


def stitch(picture: Picture, fov: float | None, interpolation: Interpolation) -> Panorama | None:
    """None where the circles show no common scenery. `fov` is about how wide the lenses are."""
    if min(picture.width, picture.height) < circles.NARROWEST_PX:
        return None
    frame, size = circles.locate(picture), (picture.width, picture.height)
    pixels, metadata = picture.pixels, picture.metadata
    pixels = pixels.astype(np.float32, copy=False) if pixels.dtype.kind == "f" else pixels
    small = _small(pixels, max(1, int(frame.front.radius // _WORKING_RADIUS_PX)))
    if not (rig := align(brightness(small, metadata.linear), size, frame, fov)):
        return None
    log.info(
        "Stitching %s: its lenses are %.1f° wide, and the back one is %.1f° out of line. %s",
        picture.name, rig.fov, rig.out_of_line, WayOut.SET_FOV,
    )  # fmt: skip
    rig = replace(rig, alpha=_ALPHAS.get(exif.text(metadata.exif, Base.Model) or ""))
    check_size(2 * rig.rows, rig.rows)
    belt = Belt(min(_BELT_COLUMNS, 2 * rig.rows), min(rig.fov / 2 - 90 + 2, FADE_DEG / 2))
    colours = colour.to_float(colour.split_alpha(small)[0])
    reduced = Reduced(colours, size, belt.columns / rig.rows)
    light, join = _measured(reduced, rig, belt, metadata.linear)
    sphere = Drawing(pixels, metadata.linear, rig, light, join, interpolation).sphere()
    sphere = sphere.astype(picture.pixels.dtype, copy=False)
    return Panorama(sphere, metadata.resampled(), picture.name, labels.pose(picture))


def unaligned(picture: Picture, fov: float) -> Projection:
    """The circles taken to lie exactly back to back, and blended where they overlap."""
    frame = circles.locate(picture)
    if fov == 180:  # a rim may be drawn a little past the circle, and no overlap tells how far
        usual = circles.arrangements(picture.width, picture.height)
        frame = usual[-1] if frame.sideways else usual[0]
    rig = Rig(frame, fov)
    front, back = (
        replace(chart, axes=tuple(map(tuple, (chart.axes @ rig.upright[:3, :3]).tolist())))
        for chart in rig.charts
    )
    charts = front, replace(back, feather=math.radians(fov - 180))
    return Projection(picture.width, picture.height, charts)


def _small(pixels: np.ndarray, shrink: int) -> np.ndarray:
    if shrink == 1:
        return pixels
    size = pixels.shape[1] // shrink, pixels.shape[0] // shrink
    return np.atleast_3d(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def _measured(picture: Reduced, rig: Rig, belt: Belt, linear: bool) -> tuple[exposure.Light, Join]:
    def seen(slip: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        rays = [to_rays(belt.around, belt.past + side * slip / 2) for side in (1, -1)]
        places = [rig.places(lens, rays[lens]) for lens in (0, 1)]
        insets = np.stack([rig.inset(lens, *places[lens]) for lens in (0, 1)])
        return [np.atleast_3d(picture.at(*each)).clip(0) for each in places], insets

    def matched(belts: list[np.ndarray], slip: np.ndarray) -> list[np.ndarray]:
        angles = (math.pi / 2 + side * belt.past + slip / 2 for side in (1, -1))
        factors = map(light.factors, (0, 1), angles)
        return [exposure.corrected(*pair, linear) for pair in zip(belts, factors, strict=True)]

    def shown(belts: list[np.ndarray]) -> list[np.ndarray]:
        scale = colour.exposure(belts[0]) if linear else 1
        return [colour.tone_map(each * scale) if linear else each for each in belts]

    belts, insets = seen(slip := np.zeros(1, np.float32))
    light = exposure.measure(belts[0], belts[1], insets.min(0) > 0, belt.past)
    front, back = (each.mean(2) for each in shown(matched(belts, slip)))
    belts, insets = seen(slip := joining.find_slip(front, back, insets, belt))
    front, back = belts = matched(belts, slip)
    rows = joining.find_cut(shown(belts), insets, belt)
    step = joining.find_step(front, back, insets.min(0) > 0, rows, belt)
    return light, Join(slip, smoothed(belt.past[rows].T, 1)[0], step)
