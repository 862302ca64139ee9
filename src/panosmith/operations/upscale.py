"""Enlarge a panorama, with no seam."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import Crop
from panosmith.limits import check_size
from panosmith.operations.resampling import SourceOrTensor, open_sphere
from panosmith.sphere import projections
from panosmith.upscaling.warper import make_warper


def upscale(
    panorama: SourceOrTensor,
    scale: int = 2,
    *,
    model: str | Path | None = "compact",
    device: str | None = None,
) -> Any:
    """Make the panorama 2, 4, 8 or 16 times as wide. `model="none"` only interpolates.

    Returns a `Panorama`, or for a (..., C, H, W) tensor, a tensor.
    """
    if scale not in (2, 4, 8, 16):
        raise PanosmithError(f"The scale must be 2, 4, 8 or 16, not {scale}.")
    scale = int(scale)
    opened, pixels, source = open_sphere(panorama)
    width, height = source.width * scale, source.height * scale
    check_size(width, height)
    canvas = opened.canvas if opened else Crop(source.width, source.height)
    canvas = Crop(*(length * scale for length in vars(canvas).values()))
    linear = opened is not None and opened.metadata.linear
    warp = make_warper(pixels, source, scale, linear=linear, model=model, device=device)
    pixels = warp(projections.equirect_part(width, height, **vars(canvas)), np.eye(4))
    if opened is None:
        return pixels
    crop = canvas if opened.crop else None
    return replace(opened, pixels=pixels, metadata=opened.metadata.resampled(), crop=crop)
