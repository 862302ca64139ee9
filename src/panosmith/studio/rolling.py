"""The library takes no roll for a further photo or a logo, so it is given a turned copy."""

import math
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from panosmith.files import Picture, colour
from panosmith.sphere import Warp, projections, transforms
from panosmith.studio.project import Photo
from panosmith.studio.storage import Storage, StoredFile

_ANY_FOV = 60  # a roll turns a picture in its own plane, whatever the lens


def rolled(storage: Storage, photo: Photo, roll: float) -> tuple[StoredFile, Picture]:
    """The photo as a level camera sees it, at the same scale, on a clear ground that holds it."""
    picture, (width, height) = photo.picture, (photo.picture.width, photo.picture.height)
    if not roll:
        return photo.file, picture
    cos, sin = (abs(part(math.radians(roll))) for part in (math.cos, math.sin))
    size = round(cos * width + sin * height), round(sin * width + cos * height)
    pixels = picture.pixels
    if not picture.has_alpha:
        pixels = np.dstack([pixels, np.full_like(pixels[..., 0], colour.white(pixels.dtype))])
    own = projections.view(width, height, _ANY_FOV)
    level = projections.view(*size, widened(_ANY_FOV, size[0] / width))
    pixels = Warp(own, level, transforms.rotation(0, 0, roll).T)(pixels)
    turned = replace(picture, pixels=pixels, metadata=picture.metadata.resampled(), empty=None)
    file = storage.create(f"{PurePath(photo.file.name).stem}-roll{roll:g}.tif")
    turned.save(file.path, format="tif")
    return file, turned


def widened(fov: float, times: float) -> float:
    """The degrees across a flat picture that is `times` as wide."""
    return round(2 * math.degrees(math.atan(math.tan(math.radians(fov / 2)) * times)), 3)
