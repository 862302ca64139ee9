"""Straighten the horizon."""

import logging
import math
from dataclasses import replace

from panosmith.choices import Eye, Interpolation
from panosmith.errors import LeftAsItWasError, WayOut
from panosmith.files import Panorama, Pose, Source, load_panorama
from panosmith.levelling.scene import Scene
from panosmith.levelling.zenith import find_zenith
from panosmith.sphere import vertical
from panosmith.warping.inputs import Sphere
from panosmith.warping.plans import Plan, Sampling, apply, marked_level

SMALLEST_TILT_DEG = 0.9  # the edges of level scenes lean by up to about this much themselves
DOUBTS_TO_MOVE = 2  # how many times its likely error a tilt must be
STEEPEST_LAND_DEG = 6.5  # how far a clear but sloping horizon misled, in the training scenes
MOST_DOUBT_TO_MOVE_DEG, MOST_DOUBT_TO_CALL_LEVEL_DEG = 4.0, 2.0

log = logging.getLogger(__name__)


def level(
    panorama: Source,
    *,
    ignore_pose: bool = False,
    eye: Eye | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Panorama:
    """Remove the tilt that the pose tags give or, without them, that edges and the horizon show.

    The result is tagged as level, so a second run changes nothing. Stereo needs an `eye`.

    Raises:
        LeftAsItWasError: If there are no tags and the picture does not tell.
    """
    opened = load_panorama(panorama, eye)
    pose = opened.pose
    if ignore_pose or not pose.has_tilt:
        try:
            pose = Pose(pose.heading, *measure_tilt(opened))
        except LeftAsItWasError:
            # A heading with no tilt is how phones tag a sphere that they have levelled.
            if ignore_pose or pose.heading is None:
                raise
            log.info("%s does not show which way is up, so its tags' word is taken.", opened.name)
    elif pose.pitch or pose.roll:
        log.info("Removing a pitch of %.1f° and a roll of %.1f°.", pose.pitch or 0, pose.roll or 0)
    else:
        log.info("%s is level already, on its tags' word. %s", opened.name, WayOut.MEASURE_TILT)
    sphere = Sphere.open(replace(opened, pose=pose))
    return marked_level(apply(Plan(levels=True), sphere, Sampling(interpolation, antialias)))


def measure_tilt(panorama: Panorama) -> tuple[float, float]:
    """The pitch and roll in degrees that the picture shows; zero where it may well be level."""
    up, doubt_deg, may_be_slope = find_zenith(Scene.of(panorama))
    margin_deg = math.hypot(SMALLEST_TILT_DEG, DOUBTS_TO_MOVE * doubt_deg)
    tilt_deg, (pitch, roll) = math.degrees(math.acos(min(up[1], 1))), vertical.tilt(up)
    leans = tilt_deg > margin_deg
    if doubt_deg > (MOST_DOUBT_TO_MOVE_DEG if leans else MOST_DOUBT_TO_CALL_LEVEL_DEG):
        raise LeftAsItWasError(
            f"Unsure which way is up in {panorama.name}: it has no pose tags, too few upright "
            "edges and no clear horizon.",
            WayOut.LEVEL_BY_EYE,
        )
    if not leans:
        log.info("%s is level already, as measured to within %.1f°.", panorama.name, margin_deg)
        return 0, 0
    if may_be_slope and tilt_deg < math.hypot(STEEPEST_LAND_DEG, 3 * doubt_deg):
        raise LeftAsItWasError(
            f"Unsure which way is up in {panorama.name}: its ground suggests a pitch of "
            f"{pitch:.1f}° and a roll of {roll:.1f}°, but may only slope.",
            WayOut.LEVEL_BY_EYE,
        )
    log.info(
        "Removing a pitch of %.1f° and a roll of %.1f°, measured to about %.1f°.",
        pitch, roll, doubt_deg,
    )  # fmt: skip
    return pitch, roll
