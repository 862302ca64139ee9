"""`expand` takes no roll for a further photo, so it gets what a level camera would see."""

import math
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from panosmith.files import colour
from panosmith.sphere import Warp, projections, transforms
from panosmith.studio.project import Photo
from panosmith.studio.storage import Storage, StoredFile


def rolled(storage: Storage, photo: Photo, fov: float, roll: float) -> tuple[StoredFile, float]:
    """The photo on a clear ground that holds all of it, and the degrees across that."""
    if not roll:
        return photo.file, fov
    picture, cos, sin = photo.picture, abs(math.cos(a := math.radians(roll))), abs(math.sin(a))
    width = math.ceil(cos * picture.width + sin * picture.height)
    height = math.ceil(sin * picture.width + cos * picture.height)
    half = math.tan(math.radians(fov / 2)) * width / picture.width
    wider = round(2 * math.degrees(math.atan(half)), 3)
    pixels = picture.pixels
    if not picture.has_alpha:
        pixels = np.dstack([pixels, np.full_like(pixels[..., 0], colour.white(pixels.dtype))])
    cameras = (
        projections.view(picture.width, picture.height, fov),
        projections.view(width, height, wider),
    )
    pixels = Warp(*cameras, transforms.rotation(0, 0, roll).T)(pixels)
    file = storage.create(f"{PurePath(photo.file.name).stem}-roll{roll:g}.tif")
    level = replace(picture, pixels=pixels, metadata=picture.metadata.resampled(), empty=None)
    level.save(file.path, format="tif")
    return file, wider
