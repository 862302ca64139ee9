"""Pictures as a browser can show them: 8-bit sRGB, of a size that any graphics card takes."""

import cv2
import numpy as np

from panosmith.files import Picture, colour
from panosmith.studio.storage import Storage, StoredFile

LONGEST_SIDE = 4096
QUALITY = 96  # the lowest at which a JPEG keeps colour at full resolution


def for_display(picture: Picture, longest_side: int | None = None) -> Picture:
    """RGB or RGBA uint8, with no tags."""
    pixels, metadata = picture.pixels, picture.metadata
    if longest_side and (scale := longest_side / max(picture.width, picture.height)) < 1:
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        pixels = np.atleast_3d(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
    if pixels.dtype != np.uint8 or pixels.shape[2] < 3 or metadata.icc:
        alpha = colour.to_float(colour.split_alpha(pixels)[1])
        values = np.dstack([colour.to_srgb(pixels, metadata.icc, metadata.linear), alpha])
        pixels = colour.from_float(values, np.uint8)
    opaque = pixels.shape[2] == 4 and pixels[..., 3].min() == 255
    return Picture(pixels[..., :3] if opaque else pixels)


def store_preview(
    storage: Storage, picture: Picture, longest_side: int | None = LONGEST_SIDE
) -> StoredFile:
    shown = for_display(picture, longest_side)
    suffix = ".png" if shown.has_alpha else ".jpg"
    file = storage.create(f"preview{suffix}", suffix)
    shown.save(file.path, quality=QUALITY)
    return file
