"""Magnify one direction and keep the whole sphere."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from panosmith.choices import Eye, Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama
from panosmith.limits import check_size
from panosmith.sphere import projections, transforms
from panosmith.sphere.transforms import Degrees
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor

log = logging.getLogger(__name__)


@verb
def zoom(
    panorama: SourceOrTensor,
    factor: float | None = None,
    *,
    yaw: Degrees = 0.0,
    pitch: Degrees = 0.0,
    width: int | None = None,
    matrix: ArrayLike | None = None,
    ignore_pose: bool = False,
    eye: Eye | None = None,
    model: str | Path | None = "compact",
    device: str | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Panorama | Tensor":
    """Bring (yaw, pitch) to the centre and magnify it `factor` times; the far side shrinks.

    A panorama tagged with a tilt is levelled first, unless `ignore_pose`. `matrix` is any 2×2
    complex Möbius map, applied last, on the plane whose 0 is the picture's centre. `model="none"`
    only interpolates. Returns a tensor for a (..., C, H, W) tensor.
    """
    if factor is None and matrix is None:
        raise PanosmithError("Say how far to zoom, with a factor such as 2, or a matrix.")
    transform = transforms.zoom(1.0 if factor is None else factor, yaw, pitch)
    if matrix is not None:
        transform = transform @ transforms.mobius(matrix)
    if width is not None:
        if width < 2 or width % 2:
            raise PanosmithError(f"A panorama's width must be even and positive, not {width}.")
        check_size(width, width // 2)
    sphere = Sphere.open(panorama, eye)
    canvas = Crop(width, width // 2) if width else replace(sphere.canvas, left=0, top=0)
    if sphere.picture and not sphere.covered:
        name = sphere.picture.name
        log.info("%s is part of a sphere; the result is whole, and empty elsewhere.", name)
    target = projections.equirect(canvas.full_width, canvas.full_height)
    plan = Plan(target, transform, canvas, ignore_pose=ignore_pose)
    return apply(plan, sphere, Sampling(interpolation, antialias, model, device))
