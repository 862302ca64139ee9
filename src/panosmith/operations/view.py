"""Take a flat picture from inside the sphere."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from panosmith.choices import Eye, Interpolation, ViewProjection, choose
from panosmith.errors import PanosmithError
from panosmith.files import Picture, Pose
from panosmith.files.viewpoint import Viewpoint, recorded
from panosmith.limits import check_size
from panosmith.sphere import projections, transforms
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor

USUAL_FOV = {"rectilinear": 90.0, "stereographic": 270.0, "fisheye": 180.0, "pannini": 140.0}
WIDE, SQUARE, BALLS = (1920, 1080), (1600, 1600), (1440, 600)


@verb
def view(
    panorama: SourceOrTensor,
    *,
    yaw: float = 0.0,
    pitch: float = 0.0,
    roll: float = 0.0,
    fov: float | None = None,
    size: tuple[int, int] | None = None,
    projection: ViewProjection = "rectilinear",
    ignore_pose: bool = False,
    eye: Eye | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Picture | Tensor":
    """Look towards (yaw, pitch) through a lens `fov` degrees wide; `size` is (width, height).

    A little planet is `projection="stereographic", pitch=-90`. `projection="balls"` shows the
    panorama's light instead, on a matte, a glossy and a mirror ball. A panorama tagged with a
    tilt is levelled first, unless `ignore_pose`. Returns a tensor for a (..., C, H, W) tensor.
    """
    choose("projection", projection, ViewProjection)
    if projection == "balls":
        if pitch or roll or fov is not None:
            raise PanosmithError("The balls stand on level ground. Only a yaw turns their view.")
        return _balls(panorama, yaw, size or BALLS, ignore_pose, eye)
    fov = USUAL_FOV[projection] if fov is None else fov
    width, height = size or (SQUARE if projection in ("stereographic", "fisheye") else WIDE)
    check_size(width, height)
    plan = Plan(
        projections.view(width, height, fov, projection),
        transforms.rotation(yaw, pitch, roll),
        lens_fov=fov if projection == "rectilinear" else None,
        ignore_pose=ignore_pose,
    )
    seen = apply(plan, Sphere.open(panorama, eye), Sampling(interpolation, antialias))
    if not isinstance(seen, Picture):
        return seen
    lens = fov, width, height, projection
    return recorded(seen, Viewpoint(yaw, pitch, roll, *lens, ignore_pose, interpolation, antialias))


def _balls(
    panorama: Any, yaw: float, size: tuple[int, int], ignore_pose: bool, eye: Eye | None
) -> Picture:
    from panosmith.lighting.balls import render_balls
    from panosmith.lighting.direction import load_whole

    opened = load_whole(panorama, eye)
    return render_balls(replace(opened, pose=Pose()) if ignore_pose else opened, yaw, size)
