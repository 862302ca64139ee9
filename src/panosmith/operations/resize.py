"""Make a panorama another size."""

import logging
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import Eye, Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Stereo, load_panorama
from panosmith.files.layouts import telling
from panosmith.files.reading import load_shrunk
from panosmith.limits import check_size
from panosmith.sphere import projections
from panosmith.warping import shrinking
from panosmith.warping.inputs import SourceOrTensor, Sphere, each_eye, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor

NARROWEST = 8  # pixels, which leaves two for each side of each eye of any stereo frame

log = logging.getLogger(__name__)


@verb
def resize(
    panorama: SourceOrTensor,
    width: int,
    *,
    eye: Eye | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Panorama | Tensor":
    """Make the picture `width` pixels wide. A partial panorama keeps its place on the sphere.

    Returns a tensor for a (..., C, H, W) tensor, and a `Stereo` for stereo unless given an `eye`.
    Then `width` is that of the frame that holds both.
    """
    width = checked_width(width)
    sampling = Sampling(interpolation, antialias)
    if is_torch_array(panorama):
        return _scaled(panorama, width / panorama.shape[-1], sampling)
    picture = load_shrunk(panorama, narrowest_input(width, eye, interpolation, antialias))
    picture = telling.identified(picture)
    if not (isinstance(picture, Stereo) and eye is None):
        picture = load_panorama(picture, eye)
    if width > picture.width:
        log.info('Enlarging adds no detail to %s. "panosmith upscale" does.', picture.name)
    return each_eye(picture, None, partial(_scaled, scale=width / picture.width, sampling=sampling))


def checked_width(width: int) -> int:
    if not (width >= NARROWEST and width % 1 == 0):
        raise PanosmithError(f"The width must be a whole number from {NARROWEST} up, not {width}.")
    check_size(int(width), 1)
    return int(width)


def narrowest_input(
    width: int, eye: Eye | None, interpolation: Interpolation, antialias: bool
) -> int | None:
    """How far a JPEG's decoder may shrink it, which it does by averaging. None is not at all."""
    if interpolation == "nearest" or not antialias:
        return None
    # An eye may be half of its frame, and Lanczos's sharper filter needs pixels to work on.
    return width * (2 if eye else 1) * (2 if interpolation == "lanczos" else 1)


def _scaled(panorama: SourceOrTensor, scale: float, sampling: Sampling) -> "Panorama | Tensor":
    sphere = Sphere.open(panorama)
    width, height, canvas = _placed(sphere, scale)
    if not isinstance(picture := sphere.picture, Panorama):
        return _warped(sphere, width, height, canvas, sampling)
    picture = replace(picture, metadata=replace(picture.metadata, shrunk=1))
    pixels = _shrunk(picture, width, height, sampling) if scale < 1 else None
    if pixels is None or picture.empty is not None:
        made = _warped(replace(sphere, picture=picture), width, height, canvas, sampling)
        return made if pixels is None else replace(made, pixels=pixels)
    crop = None if canvas == Crop(width, height) else canvas
    return replace(picture, pixels=pixels, metadata=picture.metadata.resampled(), crop=crop)


def _placed(sphere: Sphere, scale: float) -> tuple[int, int, Crop]:
    """The result's width and height, and its place."""
    old, size = sphere.canvas, (sphere.projection.width, sphere.projection.height)
    if scale == 1 and not (sphere.picture and sphere.picture.metadata.shrunk > 1):
        return *size, old
    width, left, full_width = _span(size[0], old.left, old.full_width, scale)
    height, top, _ = _span(size[1], old.top, old.full_height, scale)
    full_height = max(1, full_width // 2)  # viewers want a canvas of just 2:1
    height = full_height if size[1] == old.full_height else min(height, full_height)
    canvas = Crop(full_width, full_height, left % full_width, min(top, full_height - height))
    return width, height, canvas


def _shrunk(picture: Panorama, width: int, height: int, sampling: Sampling) -> np.ndarray | None:
    """The smaller pixels, or None where it takes a warp to make them."""
    pixels, method = picture.pixels, sampling.interpolation
    if not sampling.antialias or method == "nearest":
        return None
    if picture.metadata.linear:
        return shrinking.averaged(pixels, width, height)
    if picture.has_alpha or pixels.dtype.kind == "f" or method not in shrinking.KERNELS:
        return None
    wraps = picture.width == picture.canvas.full_width
    return shrinking.filtered(pixels, width, height, method, wraps)


def _warped(sphere: Sphere, width: int, height: int, canvas: Crop, sampling: Sampling) -> Any:
    # Tags place a part to whole pixels. Its edges move onto those, so that none comes out empty.
    size = sphere.projection.width, sphere.projection.height
    lengths = zip(vars(canvas).items(), (size[0] / width, size[1] / height) * 2, strict=True)
    source = projections.equirect_part(*size, **{name: n * by for (name, n), by in lengths})
    target = projections.equirect_part(width, height, **vars(canvas))
    sphere = replace(sphere, projection=source, covered=True)
    return apply(Plan(target, canvas=canvas), sphere, sampling)


def _span(length: int, start: int, whole: int, scale: float) -> tuple[int, int, int]:
    """The same three along one side, in whole pixels. A part that was centred stays so."""
    new_length = max(1, round(length * scale))
    if length == whole:
        return new_length, round(start * scale), round(whole * new_length / length)
    new_whole = max(new_length, 2 * round(whole * new_length / length / 2))
    centred = start == (whole - length) // 2
    return new_length, (new_whole - new_length) // 2 if centred else round(start * scale), new_whole
