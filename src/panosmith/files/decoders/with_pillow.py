"""Pictures that Pillow holds: a caller's own, BMP, and the TIFFs that libvips cannot decode."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from panosmith.files import refusals
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size

if TYPE_CHECKING:
    from PIL import Image


def from_image(image: "Image.Image", name: str, format: str | None = None) -> Picture:
    from PIL import ImageCms, ImageOps

    check_size(image.width, image.height, name)
    tags, packet, icc = (image.info.get(key) for key in ("exif", "xmp", "icc_profile"))
    image = ImageOps.exif_transpose(image)
    if image.mode == "CMYK" and icc:
        profiles = BytesIO(icc), ImageCms.createProfile("sRGB")
        image, icc = ImageCms.profileToProfile(image, *profiles, outputMode="RGB") or image, None
    if image.mode.startswith("I"):
        pixels = np.asarray(image).clip(0, 65535).astype(np.uint16)
    elif image.mode in ("L", "LA", "F"):
        pixels = np.asarray(image)
    else:
        icc = None if image.mode == "LAB" else icc
        pixels = np.asarray(image.convert("RGBA" if image.has_transparency_data else "RGB"))
    packet = packet.encode() if isinstance(packet, str) else packet
    return Picture(np.atleast_3d(pixels), Metadata(tags, packet, icc, format=format), name)


def decode_bmp(path: Path) -> Picture:
    from PIL.BmpImagePlugin import BmpImageFile  # `Image.open` refuses large pictures

    with path.open("rb") as file:
        try:
            image = BmpImageFile(file)
        except OSError as error:
            if not str(error).startswith("Unsupported"):
                raise refusals.damaged(path) from error
            raise refusals.unread(path, "a rare kind of BMP") from error
        check_size(image.width, image.height, str(path))
        try:
            return from_image(image, str(path), "bmp")
        except (OSError, ValueError) as error:
            raise refusals.damaged(path) from error
