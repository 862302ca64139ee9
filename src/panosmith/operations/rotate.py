"""Turn the sphere."""

from typing import TYPE_CHECKING

from array_api_compat import is_torch_array

from panosmith.choices import Eye, Interpolation
from panosmith.files import Panorama
from panosmith.sphere import transforms
from panosmith.sphere.lenses import Array
from panosmith.sphere.transforms import Degrees
from panosmith.warping.inputs import SourceOrTensor, Sphere, each_eye, verb
from panosmith.warping.plans import Plan, Sampling, apply, is_yaw, marked_level

if TYPE_CHECKING:
    from torch import Tensor


@verb
def rotate(
    panorama: SourceOrTensor,
    *,
    yaw: Degrees = 0.0,
    pitch: Degrees = 0.0,
    roll: Degrees = 0.0,
    rotation: Array | None = None,
    mark_level: bool = False,
    eye: Eye | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Panorama | Tensor":
    """Bring the direction (yaw, pitch) to the centre, then roll.

    Pose tags follow a yaw. A pitch or roll overrules their tilt, so that viewers show the turn.
    `mark_level` also tags any other result as level. `rotation` is a 3×3 matrix whose columns are
    the camera's right, up and forward axes; the angles turn on from there. Stereo keeps both eyes
    through a yaw, and otherwise needs an `eye`.

    Returns a tensor for a (..., C, H, W) tensor. Its angles may be (...) and its rotation
    (..., 3, 3), one for each sample, and they get gradients if they are tensors.
    """
    turn = transforms.aim(yaw, pitch, roll, rotation)
    tips = not (is_torch_array(panorama) or is_yaw(transforms.only_one(turn)))
    plan = Plan(transform=turn, ignore_pose=mark_level or tips)

    def turned(one: SourceOrTensor) -> "Panorama | Tensor":
        made = apply(plan, Sphere.open(one, eye), Sampling(interpolation, antialias))
        return marked_level(made) if mark_level and isinstance(made, Panorama) else made

    return turned(panorama) if tips else each_eye(panorama, eye, turned)
