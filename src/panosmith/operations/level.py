"""Straighten the horizon."""

import logging
import math
from dataclasses import replace

import cv2
import numpy as np

from panosmith.choices import Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Pose, Source, colour, load_panorama
from panosmith.operations.resampling import turn_panorama
from panosmith.sphere import Warp, projections, vertical

WORKING_WIDTH = 2048
SMALLEST_TILT_DEG = 0.9  # the edges of level scenes lean by up to about this much themselves

log = logging.getLogger(__name__)


def level(
    panorama: Source,
    *,
    ignore_pose: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Panorama:
    """Remove the tilt that the pose tags give or, without them, that upright edges show.

    The result is tagged as level, so a second run changes nothing.

    Raises:
        PanosmithError: If there are no tags and the picture does not tell.
    """
    opened = load_panorama(panorama)
    pose = opened.pose
    if ignore_pose or not pose.has_tilt:
        try:
            pose = Pose(pose.heading, *measure_tilt(opened))
        except PanosmithError:
            # A heading with no tilt is how phones tag a sphere that they have levelled.
            if ignore_pose or pose.heading is None:
                raise
    upright = Pose(pose.heading, 0.0, 0.0)
    if not (pose.pitch or pose.roll):
        log.info("%s is level already.", opened.name)
        return replace(opened, pose=upright)
    log.info("Removing a pitch of %.1f° and a roll of %.1f°.", pose.pitch or 0, pose.roll or 0)
    return turn_panorama(opened, pose.levelling(), upright, interpolation, antialias)


def measure_tilt(panorama: Panorama) -> tuple[float, float]:
    """The pitch and roll in degrees that upright edges show."""
    sphere = projections.equirect(min(panorama.canvas.full_width, WORKING_WIDTH))
    small = Warp(panorama.projection, sphere, interpolation="linear")(panorama.pixels)
    shown = colour.to_srgb(small, None, panorama.metadata.linear)
    grey = cv2.cvtColor(shown, cv2.COLOR_RGB2GRAY)
    grey = colour.from_float(grey / max(float(np.quantile(grey[::8, ::8], 0.95)), 0.1), np.uint8)
    up = vertical.find_vertical(grey, sphere)
    if up is None:
        raise PanosmithError(
            f"Unsure which way is up in {panorama.name}: it has no pose tags and too few upright "
            'edges. Level it by eye in "panosmith studio", or with "panosmith rotate".'
        )
    return vertical.tilt(up) if up[1] < math.cos(math.radians(SMALLEST_TILT_DEG)) else (0.0, 0.0)
