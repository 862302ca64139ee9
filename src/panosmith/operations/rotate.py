"""Turn the sphere."""

from dataclasses import replace
from typing import Any

from panosmith.choices import Interpolation
from panosmith.operations.resampling import SourceOrTensor, open_sphere, turn_panorama
from panosmith.sphere import Warp, transforms


def rotate(
    panorama: SourceOrTensor,
    *,
    yaw: float = 0.0,
    pitch: float = 0.0,
    roll: float = 0.0,
    mark_level: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Any:
    """Bring the direction (yaw, pitch) to the centre, then roll. Pose tags follow the turn.

    `mark_level` is for levelling by eye: it tags the result as level, as `level` does.
    Returns a `Panorama`, or for a (..., C, H, W) tensor, a tensor.
    """
    turn = transforms.rotation(yaw, pitch, roll)
    opened, pixels, source = open_sphere(panorama)
    if opened is None:
        return Warp(source, None, turn, interpolation=interpolation, antialias=antialias)(pixels)
    pose = opened.pose.after(turn)
    pose = replace(pose, pitch=0.0, roll=0.0) if mark_level else pose
    return turn_panorama(opened, turn, pose, interpolation, antialias)
