"""Enlarge a panorama, with no seam."""

from pathlib import Path
from typing import TYPE_CHECKING

from panosmith.choices import Eye
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama
from panosmith.sphere import projections
from panosmith.warping.inputs import SourceOrTensor, Sphere, each_eye, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor


@verb
def upscale(
    panorama: SourceOrTensor,
    scale: int = 2,
    *,
    eye: Eye | None = None,
    model: str | Path | None = "compact",
    device: str | None = None,
) -> "Panorama | Tensor":
    """Make the panorama 2, 4, 8 or 16 times as wide. `model="none"` only interpolates.

    Returns a tensor for a (..., C, H, W) tensor, and a `Stereo` for stereo unless given an `eye`.
    """
    if scale not in (2, 4, 8, 16):
        raise PanosmithError(f"The scale must be 2, 4, 8 or 16, not {scale}.")
    sampling = Sampling(model=model, device=device)
    return each_eye(panorama, eye, lambda one: _enlarged(Sphere.open(one), int(scale), sampling))


def _enlarged(sphere: Sphere, scale: int, sampling: Sampling) -> "Panorama | Tensor":
    canvas = Crop(*(length * scale for length in vars(sphere.canvas).values()))
    width, height = sphere.projection.width * scale, sphere.projection.height * scale
    plan = Plan(projections.equirect_part(width, height, **vars(canvas)), canvas=canvas)
    return apply(plan, sphere, sampling)
