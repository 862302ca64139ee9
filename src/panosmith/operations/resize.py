"""Make a panorama another size."""

import logging
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import cv2
import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import Eye, Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Stereo, colour, load_panorama
from panosmith.files.layouts import telling
from panosmith.files.reading import load_shrunk
from panosmith.limits import check_size
from panosmith.sphere import projections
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
    if not (width >= NARROWEST and width % 1 == 0):
        raise PanosmithError(f"The width must be a whole number from {NARROWEST} up, not {width}.")
    check_size(width := int(width), 1)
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
    old, size = sphere.canvas, (sphere.projection.width, sphere.projection.height)
    width, left, full_width = _span(size[0], old.left, old.full_width, scale)
    height, top, full_height = _span(size[1], old.top, old.full_height, scale)
    if scale == 1 and not (sphere.picture and sphere.picture.metadata.shrunk > 1):
        left, top, full_width, full_height = old.left, old.top, old.full_width, old.full_height
    else:  # viewers want a canvas of just 2:1
        full_height = max(1, full_width // 2)
        height = full_height if size[1] == old.full_height else min(height, full_height)
    canvas = Crop(full_width, full_height, left % full_width, min(top, full_height - height))
    # Tags place a part to whole pixels. Its edges move onto those, so that none comes out empty.
    stretch = size[0] / width, size[1] / height
    lengths = zip(vars(canvas).items(), stretch * 2, strict=True)
    source = projections.equirect_part(*size, **{name: n * by for (name, n), by in lengths})
    target = projections.equirect_part(width, height, **vars(canvas))
    sphere = replace(sphere, projection=source, covered=True)
    made = apply(Plan(target, canvas=canvas), sphere, sampling)
    if not sphere.picture:
        return made
    filters = scale < 1 and sampling.antialias and sampling.interpolation != "nearest"
    if filters and sphere.picture.metadata.linear:
        return replace(made, pixels=_averaged(sphere.pixels, width, height))
    return replace(made, metadata=replace(made.metadata, shrunk=1))


def _averaged(light: np.ndarray, width: int, height: int) -> np.ndarray:
    """By area, which alone keeps the energy of a sun that is a few pixels wide."""

    def shrunk(values: np.ndarray) -> np.ndarray:
        return np.atleast_3d(cv2.resize(values, (width, height), interpolation=cv2.INTER_AREA))

    colours, alpha = colour.split_alpha(light.astype(np.float32, copy=False))
    if not alpha.size:
        return shrunk(colours).astype(light.dtype, copy=False)
    cover = shrunk(alpha)
    return np.dstack([shrunk(colours * alpha) / cover.clip(1e-6), cover]).astype(light.dtype)


def _span(length: int, start: int, whole: int, scale: float) -> tuple[int, int, int]:
    """The same three along one side, in whole pixels. A part that was centred stays so."""
    new_length = max(1, round(length * scale))
    if length == whole:
        return new_length, round(start * scale), round(whole * new_length / length)
    new_whole = max(new_length, 2 * round(whole * new_length / length / 2))
    centred = start == (whole - length) // 2
    return new_length, (new_whole - new_length) // 2 if centred else round(start * scale), new_whole
