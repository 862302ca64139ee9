"""Turn the sphere."""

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
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Any:
    """Bring the direction (yaw, pitch) to the centre, then roll. Pose tags follow the turn.

    Returns a `Panorama`, or for a (..., C, H, W) tensor, a tensor.
    """
    turn = transforms.rotation(yaw, pitch, roll)
    opened, pixels, source = open_sphere(panorama)
    if opened is None:
        return Warp(source, None, turn, interpolation=interpolation, antialias=antialias)(pixels)
    return turn_panorama(opened, turn, opened.pose.after(turn), interpolation, antialias)
