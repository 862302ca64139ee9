"""Turn the sphere."""

from typing import TYPE_CHECKING

from panosmith.choices import Interpolation
from panosmith.files import Panorama
from panosmith.sphere import transforms
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply, marked_level

if TYPE_CHECKING:
    from torch import Tensor


@verb
def rotate(
    panorama: SourceOrTensor,
    *,
    yaw: float = 0.0,
    pitch: float = 0.0,
    roll: float = 0.0,
    mark_level: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Panorama | Tensor":
    """Bring the direction (yaw, pitch) to the centre, then roll.

    Pose tags follow a yaw. A pitch or roll overrules their tilt, so that viewers show the turn.
    `mark_level` also tags any other result as level. Returns a tensor for a (..., C, H, W) tensor.
    """
    by_hand = mark_level or bool(pitch or roll)
    plan = Plan(transform=transforms.rotation(yaw, pitch, roll), ignore_pose=by_hand)
    turned = apply(plan, Sphere.open(panorama), Sampling(interpolation, antialias))
    return marked_level(turned) if mark_level and isinstance(turned, Panorama) else turned
