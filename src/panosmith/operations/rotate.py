"""Turn the sphere."""

from typing import TYPE_CHECKING

from panosmith.choices import Interpolation
from panosmith.files import Panorama
from panosmith.sphere import transforms
from panosmith.sphere.lenses import Array
from panosmith.sphere.transforms import Degrees
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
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
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Panorama | Tensor":
    """Bring the direction (yaw, pitch) to the centre, then roll.

    Pose tags follow a yaw. A pitch or roll overrules their tilt, so that viewers show the turn.
    `mark_level` also tags any other result as level. `rotation` is a 3×3 matrix whose columns are
    the camera's right, up and forward axes; the angles turn on from there.

    Returns a tensor for a (..., C, H, W) tensor. Its angles may be (...) and its rotation
    (..., 3, 3), one for each sample, and they get gradients if they are tensors.
    """
    turn = transforms.aim(yaw, pitch, roll, rotation)
    sphere = Sphere.open(panorama)
    tips = sphere.picture is not None and not is_yaw(transforms.only_one(turn))
    plan = Plan(transform=turn, ignore_pose=mark_level or tips)
    turned = apply(plan, sphere, Sampling(interpolation, antialias))
    return marked_level(turned) if mark_level and isinstance(turned, Panorama) else turned
