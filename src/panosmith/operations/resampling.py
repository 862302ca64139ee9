"""What the geometric verbs share: taking arrays or tensors, and keeping a crop true."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias, Union

import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Pose, Source, gpano, load_panorama
from panosmith.limits import check_size
from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.lenses import Array

if TYPE_CHECKING:
    from torch import Tensor

SourceOrTensor: TypeAlias = Union[Source, "Tensor"]


def open_sphere(source: SourceOrTensor) -> tuple[Panorama | None, Array, Projection]:
    """The panorama (None for a tensor), its pixels and its projection."""
    if not is_torch_array(source):
        panorama = load_panorama(source)
        return panorama, panorama.pixels, panorama.projection
    if source.ndim < 3 or not gpano.is_sphere_shaped(source.shape[-1], source.shape[-2]):
        raise PanosmithError(f"A panorama tensor is (..., C, H, 2H), not {tuple(source.shape)}.")
    return None, source, projections.equirect(source.shape[-1], source.shape[-2])


def turn_panorama(
    panorama: Panorama, turn: np.ndarray, pose: Pose, interpolation: Interpolation, antialias: bool
) -> Panorama:
    """Rotate onto a canvas of the same scale, cut to what a partial panorama then covers."""
    crop, width, height = _bounds_after(panorama, turn)
    check_size(width, height)
    target = projections.equirect_part(width, height, **vars(crop))
    warp = Warp(panorama.projection, target, turn, interpolation=interpolation, antialias=antialias)
    return replace(
        panorama,
        pixels=warp(panorama.pixels),
        metadata=panorama.metadata.resampled(),
        pose=pose,
        crop=None if (width, height) == (crop.full_width, crop.full_height) else crop,
    )


def _bounds_after(panorama: Panorama, turn: np.ndarray) -> tuple[Crop, int, int]:
    canvas, source = panorama.canvas, panorama.projection.chart
    if panorama.crop is None:
        return canvas, panorama.width, panorama.height
    whole = projections.equirect(canvas.full_width, canvas.full_height).chart
    across, down = np.arange(source.width, dtype=float), np.arange(source.height, dtype=float)
    edges = [(across, across * 0 + row) for row in down[[0, -1]]]
    edges += [(down * 0 + column, down) for column in across[[0, -1]]]
    columns, rows = whole.to_pixels(transforms.apply(turn.T, source.to_rays(*np.hstack(edges))))
    poles = transforms.apply(turn, (np.zeros(2), np.array([1.0, -1.0]), np.zeros(2)))
    zenith, nadir = source.covers(*source.to_pixels(poles))
    top = 0 if zenith else max(0, round(rows.min()))
    bottom = whole.height if nadir else min(whole.height, round(rows.max()) + 1)
    left, width = 0, whole.width
    if not (zenith or nadir or source.wraps):  # leave out the widest run of empty longitudes
        columns = np.sort(columns)
        gaps = np.diff(columns, prepend=columns[-1] - whole.width)
        if gaps.max() > whole.width / 50:
            left, width = round(columns[gaps.argmax()]), whole.width - round(gaps.max()) + 1
    return Crop(whole.width, whole.height, left % whole.width, top), width, bottom - top
