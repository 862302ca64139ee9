"""Straighten the horizon."""

import logging
import math
from dataclasses import replace

import cv2
import numpy as np

from panosmith.choices import Eye, Interpolation
from panosmith.errors import LeftAsItWasError, WayOut
from panosmith.files import Panorama, Pose, Source, colour, load_panorama
from panosmith.sphere import Warp, projections, vertical
from panosmith.warping.inputs import Sphere
from panosmith.warping.plans import Plan, Sampling, apply, marked_level

WORKING_WIDTH = 2048
SMALLEST_TILT_DEG = 0.9  # the edges of level scenes lean by up to about this much themselves

log = logging.getLogger(__name__)


def level(
    panorama: Source,
    *,
    ignore_pose: bool = False,
    eye: Eye | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Panorama:
    """Remove the tilt that the pose tags give or, without them, that upright edges show.

    The result is tagged as level, so a second run changes nothing.

    Raises:
        LeftAsItWasError: If there are no tags and the picture does not tell.
    """
    opened = load_panorama(panorama, eye)
    pose, by_the_tags = opened.pose, not ignore_pose and opened.pose.has_tilt
    if not by_the_tags:
        try:
            pose = Pose(pose.heading, *measure_tilt(opened))
        except LeftAsItWasError:
            # A heading with no tilt is how phones tag a sphere that they have levelled.
            if ignore_pose or pose.heading is None:
                raise
            log.info("%s shows too few upright edges, so its tags' word is taken.", opened.name)
    if pose.pitch or pose.roll:
        log.info("Removing a pitch of %.1f° and a roll of %.1f°.", pose.pitch or 0, pose.roll or 0)
    elif by_the_tags:
        log.info("%s is level already, on its tags' word. %s", opened.name, WayOut.MEASURE_TILT)
    elif pose.has_tilt:
        log.info("%s is level already, as measured.", opened.name)
    sphere = Sphere.open(replace(opened, pose=pose))
    return marked_level(apply(Plan(levels=True), sphere, Sampling(interpolation, antialias)))


def measure_tilt(panorama: Panorama) -> tuple[float, float]:
    """The pitch and roll in degrees that upright edges show."""
    sphere = projections.equirect(min(panorama.canvas.full_width, WORKING_WIDTH))
    small = Warp(panorama.projection, sphere, interpolation="linear")(panorama.pixels)
    shown = colour.to_srgb(small, None, panorama.metadata.linear)
    grey = cv2.cvtColor(shown, cv2.COLOR_RGB2GRAY)
    grey = colour.from_float(grey / max(float(np.quantile(grey[::8, ::8], 0.95)), 0.1), np.uint8)
    if not (found := vertical.find_vertical(grey, sphere)):
        raise LeftAsItWasError(
            f"Unsure which way is up in {panorama.name}: it has no pose tags and too few upright "
            "edges.",
            WayOut.LEVEL_BY_EYE,
        )
    # Trees that lean every way also lean together: in level woods, by up to the scatter squared.
    least_deg = max(SMALLEST_TILT_DEG, found.scatter_deg**2)
    return vertical.tilt(found.up) if found.up[1] < math.cos(math.radians(least_deg)) else (0, 0)
