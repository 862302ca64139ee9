"""Enlarge a panorama, with no seam."""

from pathlib import Path
from typing import TYPE_CHECKING

from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama
from panosmith.sphere import projections
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor


@verb
def upscale(
    panorama: SourceOrTensor,
    scale: int = 2,
    *,
    model: str | Path | None = "compact",
    device: str | None = None,
) -> "Panorama | Tensor":
    """Make the panorama 2, 4, 8 or 16 times as wide. `model="none"` only interpolates.

    Returns a tensor for a (..., C, H, W) tensor.
    """
    if scale not in (2, 4, 8, 16):
        raise PanosmithError(f"The scale must be 2, 4, 8 or 16, not {scale}.")
    scale, sphere = int(scale), Sphere.open(panorama)
    canvas = Crop(*(length * scale for length in vars(sphere.canvas).values()))
    width, height = sphere.projection.width * scale, sphere.projection.height * scale
    plan = Plan(projections.equirect_part(width, height, **vars(canvas)), canvas=canvas)
    return apply(plan, sphere, Sampling(model=model, device=device))
