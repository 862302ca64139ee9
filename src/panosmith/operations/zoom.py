"""Magnify one direction and keep the whole sphere."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from panosmith.choices import Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Pose
from panosmith.limits import check_size
from panosmith.operations.resampling import SourceOrTensor, open_sphere
from panosmith.sphere import projections, transforms
from panosmith.upscaling.reach import greatest_magnification
from panosmith.upscaling.warper import make_warper

log = logging.getLogger(__name__)


def zoom(
    panorama: SourceOrTensor,
    factor: float | None = None,
    *,
    yaw: float = 0.0,
    pitch: float = 0.0,
    width: int | None = None,
    matrix: ArrayLike | None = None,
    model: str | Path | None = "compact",
    device: str | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Any:
    """Bring (yaw, pitch) to the centre and magnify it `factor` times; the far side shrinks.

    A panorama tagged with a tilt is levelled first. `matrix` is any 2×2 complex Möbius map,
    applied last, on the plane whose 0 is the picture's centre. `model="none"` only interpolates.
    Returns a `Panorama`, or for a (..., C, H, W) tensor, a tensor.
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
    opened, pixels, source = open_sphere(panorama)
    size = source.width, source.height
    if opened is not None:
        transform = opened.pose.levelling() @ transform
        size = opened.canvas.full_width, opened.canvas.full_height
        if opened.crop:
            log.info(
                "%s is part of a sphere; the result is whole, and empty elsewhere.", opened.name
            )
    target = projections.equirect(width) if width else projections.equirect(*size)
    check_size(target.width, target.height)
    warp = make_warper(
        pixels,
        source,
        greatest_magnification(source.chart, target.chart, transform),
        linear=opened is not None and opened.metadata.linear,
        model=model,
        device=device,
        interpolation=interpolation,
        antialias=antialias,
    )
    pixels = warp(target, transform)
    if opened is None:
        return pixels
    # A Möbius map leaves no heading true.
    pose = Pose(None, 0.0, 0.0) if opened.pose.has_tilt else Pose()
    return replace(
        opened, pixels=pixels, metadata=opened.metadata.resampled(), pose=pose, crop=None
    )
