"""Change what a panorama's file says, and leave its picture as it is coded."""

import math
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from panosmith.choices import Eye
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Panorama, Source, Stereo, bearings, load, retagging
from panosmith.files.layouts import telling
from panosmith.warping.inputs import each_eye


def tag(
    panorama: Source,
    *,
    heading: float | None = None,
    first_view: Sequence[float] | None = None,
    strip_metadata: bool = False,
    eye: Eye | None = None,
) -> Panorama | Stereo:
    """Set north and the first view. With no options, it adds the GPano tags that are missing.

    Given a path, and saved in that file's format, the result has the same coded picture, and
    all else that the file holds.

    Args:
        heading: The compass bearing of the centre column, in degrees clockwise from north.
        first_view: The yaw, the pitch and perhaps the field of view that viewers open on, in
            degrees, as `view` takes them.
        strip_metadata: Drop all but the credits and the tags that show the picture rightly.
    """
    check_angles(heading, first_view)
    opened = load(panorama)
    if isinstance(panorama, str | PathLike):
        opened = retagging.keeping(opened, Path(panorama))
    opened = telling.identified(opened)
    if opened.layout == "cylindrical":
        raise PanosmithError(f"{opened.name} is a cylinder, not a sphere.", WayOut.CONVERT_FIRST)
    # A Cardboard photo's tags hold its other eye, so it is put together again from the coded eyes.
    kept = None if opened.layout == "cardboard" else opened.metadata.kept

    def tagged(one: Panorama) -> Panorama:
        metadata, pose = replace(one.metadata, kept=kept), one.pose
        if heading is not None:
            metadata = bearings.facing(metadata, heading, before=pose.heading)
            pose = replace(pose, heading=heading % 360)
        if first_view is not None:
            yaw, *rest = first_view
            metadata = bearings.opening_on(metadata, yaw + (pose.heading or 0), *rest)
        return replace(one, metadata=metadata.stripped() if strip_metadata else metadata, pose=pose)

    result = each_eye(opened, eye, tagged)
    return replace(result, sound=None) if strip_metadata and isinstance(result, Stereo) else result


def check_angles(heading: float | None, first_view: Sequence[float] | None) -> None:
    if heading is not None and not math.isfinite(heading):
        raise PanosmithError(f"The heading must be a number of degrees, not {heading}.")
    if first_view is None:
        return
    if len(first_view) not in (2, 3) or not all(map(math.isfinite, first_view)):
        raise PanosmithError(f"A first view is YAW,PITCH or YAW,PITCH,FOV, not {first_view}.")
    _, pitch, *fov = first_view
    if abs(pitch) > 90:
        raise PanosmithError(f"The first view's pitch must be from −90° to 90°, not {pitch:g}°.")
    if fov and not 0 < fov[0] < 180:
        raise PanosmithError(
            f"The first view must be over 0° and under 180° wide, not {fov[0]:g}°."
        )
