"""Take a flat picture from inside the sphere."""

from dataclasses import replace
from typing import Any

from panosmith.choices import Interpolation, ViewProjection, choose
from panosmith.files import Picture, exif
from panosmith.limits import check_size
from panosmith.operations.resampling import SourceOrTensor, open_sphere
from panosmith.sphere import Warp, projections, transforms

USUAL_FOV = {"rectilinear": 90.0, "stereographic": 270.0, "fisheye": 180.0, "pannini": 140.0}
WIDE, SQUARE = (1920, 1080), (1600, 1600)


def view(
    panorama: SourceOrTensor,
    *,
    yaw: float = 0.0,
    pitch: float = 0.0,
    roll: float = 0.0,
    fov: float | None = None,
    size: tuple[int, int] | None = None,
    projection: ViewProjection = "rectilinear",
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Any:
    """Look towards (yaw, pitch) through a lens `fov` degrees wide; `size` is (width, height).

    A little planet is `projection="stereographic", pitch=-90`. Returns a `Picture`, or for a
    (..., C, H, W) tensor, a tensor.
    """
    choose("projection", projection, ViewProjection)
    fov = USUAL_FOV[projection] if fov is None else fov
    width, height = size or (SQUARE if projection in ("stereographic", "fisheye") else WIDE)
    check_size(width, height)
    camera, turn = (
        projections.view(width, height, fov, projection),
        transforms.rotation(yaw, pitch, roll),
    )
    opened, pixels, source = open_sphere(panorama)
    pixels = Warp(source, camera, turn, interpolation=interpolation, antialias=antialias)(pixels)
    if opened is None:
        return pixels
    lens_fov = fov if projection == "rectilinear" else None
    tags = exif.with_lens(opened.metadata.exif, width, height, lens_fov)
    return Picture(pixels, replace(opened.metadata.resampled(), exif=tags), opened.name)
