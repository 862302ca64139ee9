"""Where a view goes: by the options, by its tags, or by what it shows."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Panorama, Picture, colour
from panosmith.files import viewpoint as viewpoints
from panosmith.files.viewpoint import Viewpoint
from panosmith.pasting.comparing import Comparison
from panosmith.pasting.locating import VIEW_PX, lies_in_place, locate
from panosmith.sphere import projections
from panosmith.warping import shrinking

USUAL = {"yaw": 0.0, "pitch": 0.0, "roll": 0.0, "fov": 90.0}  # as in `view`
NEAR_DEG = 5  # a view that is found this near the given angles is the one that they mean
OVERSAMPLING = 2  # of the panorama's scale, which is all of a view that can show
STRETCH = 0.04  # image generators round a size to what they take
SAME_LEVELS, SAME_SHARE = 3, 0.5  # a panorama is the view's own if this share of cells is as near

log = logging.getLogger(__name__)


def place(panorama: Panorama, view: Picture, given: Mapping[str, Any]) -> Comparison:
    """`given` holds any of a yaw, a pitch, a roll and a field of view."""
    tagged = viewpoints.read(view)
    if tagged and not given:
        return _by_tags(panorama, view, tagged)
    if not given:
        return _found(panorama, view, f"{view.name} does not tell where it was taken")
    if not tagged and "fov" in given:
        view = _no_finer_than_needed(view, given["fov"], panorama)
    untagged = Viewpoint(0, 0, 0, USUAL["fov"], view.width, view.height)
    stated = tagged if tagged and _keeps_its_shape(view, tagged) else untagged
    aimed = _aimed(panorama, view, replace(stated, fingerprint="", **given))
    if tagged or given.keys() == USUAL.keys() or lies_in_place(aimed):
        return aimed
    found = locate(panorama, view)
    return _announced(found) if found and _is_near(found.viewpoint, given) else aimed


def _no_finer_than_needed(view: Picture, fov: float, panorama: Panorama) -> Picture:
    """A poster straight from a camera has many times the pixels that its place on a sphere has."""
    needed = panorama.canvas.full_width * projections.view(1, 1, fov).chart.step[0] / (2 * np.pi)
    scale = max(OVERSAMPLING * needed / view.width, VIEW_PX / max(view.width, view.height))
    if scale > 0.5:
        return view
    size = (max(1, round(side * scale)) for side in (view.width, view.height))
    pixels = shrinking.averaged(colour.to_float(view.pixels), *size)
    return replace(view, pixels=colour.from_float(pixels, view.pixels.dtype), empty=None)


def _by_tags(panorama: Panorama, view: Picture, tagged: Viewpoint) -> Comparison:
    """Tags outlive a crop of the view and a turn of the panorama, so they are checked."""
    aimed = _aimed(panorama, view, tagged)
    if lies_in_place(aimed):
        return aimed
    if not _keeps_its_shape(view, tagged):
        return _found(panorama, view, f"{view.name} was cropped")
    cells = viewpoints.cells_of(aimed.original, panorama.metadata.linear)
    if np.mean(abs(cells.astype(int) - tagged.cells) <= SAME_LEVELS) < SAME_SHARE:
        return _found(panorama, view, f"{view.name} was taken from another picture")
    found = locate(panorama, view)
    return _announced(found) if found else aimed  # it is featureless, or wholly repainted


def _aimed(panorama: Panorama, view: Picture, viewpoint: Viewpoint) -> Comparison:
    levelling = np.eye(4) if viewpoint.ignore_pose else panorama.pose.levelling()
    return Comparison(panorama, view, viewpoint, levelling @ viewpoint.turn)


def _found(panorama: Panorama, view: Picture, why: str) -> Comparison:
    if found := locate(panorama, view):
        return _announced(found)
    raise PanosmithError(f"{why}, and nothing in {panorama.name} matches it.", WayOut.AIM_VIEW)


def _announced(found: Comparison) -> Comparison:
    seen = found.viewpoint
    angles = (round(angle, 1) + 0.0 for angle in (seen.yaw, seen.pitch, seen.roll))  # never -0.0
    log.info(
        "Found %s at yaw %.1f°, pitch %.1f° and roll %.1f°, %.1f° wide.",
        found.view.name, *angles, seen.fov,
    )  # fmt: skip
    return found


def _keeps_its_shape(view: Picture, tagged: Viewpoint) -> bool:
    return abs(view.width / view.height * tagged.height / tagged.width - 1) < STRETCH


def _is_near(found: Viewpoint, given: Mapping[str, Any]) -> bool:
    """As rotations, since yaw and roll are one turn at a pole."""
    meant = replace(found, **given)
    cosine = (np.trace(found.turn.T @ meant.turn) - 2) / 2
    return bool(cosine > np.cos(np.radians(NEAR_DEG)) and abs(meant.fov - found.fov) < NEAR_DEG)
