"""Pictures as a browser can show them: 8-bit sRGB, of a size that any graphics card takes."""

from base64 import b64encode

import cv2
import numpy as np

from panosmith.files import Picture, colour
from panosmith.studio.storage import Storage, StoredFile

LONGEST_SIDE = 4096
QUALITY = 96  # the lowest at which a JPEG keeps colour at full resolution


def for_display(picture: Picture, longest_side: int | None = None) -> Picture:
    """RGB or RGBA uint8, with no tags. What was never shot is clear."""
    pixels, metadata = picture.pixels, picture.metadata
    if longest_side and (scale := longest_side / max(picture.width, picture.height)) < 1:
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        pixels = np.atleast_3d(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
    alpha = colour.split_alpha(pixels)[1]
    pixels = colour.to_display(pixels, metadata.icc, metadata.linear)
    if alpha.size:
        pixels = np.dstack([pixels, colour.from_float(colour.to_float(alpha), np.uint8)])
    if picture.empty is not None:
        marks = picture.empty.view(np.uint8) * np.uint8(255)
        shot = cv2.resize(marks, pixels.shape[1::-1], interpolation=cv2.INTER_AREA) == 0
        opacity = pixels[..., 3] if pixels.shape[2] == 4 else np.uint8(255)
        pixels = np.dstack([pixels[..., :3], opacity * shot])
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


def data_url(preview: StoredFile) -> str:
    media_type = "image/png" if preview.path.suffix == ".png" else "image/jpeg"
    return f"data:{media_type};base64,{b64encode(preview.path.read_bytes()).decode()}"
