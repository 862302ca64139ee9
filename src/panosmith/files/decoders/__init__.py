"""One file to upright pixels and raw tags, by the module that knows its format."""

import re
import struct
from collections.abc import Callable
from pathlib import Path

import cv2

from panosmith.errors import PanosmithError
from panosmith.files import formats, refusals
from panosmith.files.decoders import exr, heif, jpeg, png, radiance, tiff, webp
from panosmith.files.decoders.with_pillow import decode_bmp, from_image
from panosmith.files.picture import Picture

__all__ = ["decode", "from_image"]

_DECODERS: dict[bytes, Callable[[Path], Picture]] = {
    rb"\xff\xd8": jpeg.decode,
    rb"\x89PNG": png.decode,
    rb"II[*+]\0|MM\0[*+]": tiff.decode,
    rb"RIFF....WEBP": webp.decode,
    rb"....ftyp": heif.decode,
    rb"BM.{12}[\x0c-\x7c]\0\0\0": decode_bmp,
    rb"#\?": radiance.decode,
    rb"v/1\x01": exr.decode,
}
_UNREAD = {
    rb"\xff\x0a|\0\0\0\x0cJXL ": "JPEG XL",
    rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ": "JPEG 2000",
    rb"GIF8": "a GIF",
    rb"8BPS": "a Photoshop document",
    rb"DDS |\xabKTX": "a GPU texture",
}
_VIDEO = rb"\x1a\x45\xdf\xa3|RIFF....AVI |....(moov|mdat|wide|free)|FLV\x01|\0\0\x01\xba"
_KNOWN = "JPEG, PNG, TIFF, WebP, AVIF, HEIC, BMP, Radiance HDR or OpenEXR"


def decode(path: Path, narrowest: int | None = None) -> Picture:
    """Given `narrowest`, a JPEG is shrunk on the way, to no fewer pixels across than that."""
    try:
        decoder = _decoder(path)
        return jpeg.decode(path, narrowest) if decoder is jpeg.decode else decoder(path)
    except OSError as error:
        raise PanosmithError(f"Cannot read {path}: {error.strerror or error}.") from error
    except cv2.error as error:  # it passes HDR through a temporary file
        raise PanosmithError(f"Cannot read {path}: {error.err}.") from error
    except (SyntaxError, struct.error) as error:  # a broken header
        raise refusals.damaged(path) from error


def _decoder(path: Path) -> Callable[[Path], Picture]:
    """The content decides, but for cameras' raw files, which pass for a TIFF."""
    with path.open("rb") as file:
        head = file.read(32)
    if not head:
        raise PanosmithError(f"{path} is empty.")
    decoder = next((f for start, f in _DECODERS.items() if re.match(start, head, re.S)), None)
    if formats.ending(path) in formats.RAW and decoder in (None, tiff.decode):
        raise refusals.raw(path)
    if decoder:
        return decoder
    if re.match(_VIDEO, head, re.S) or formats.ending(path) in formats.VIDEOS:
        raise refusals.video(path)
    for start, kind in _UNREAD.items():
        if re.match(start, head, re.S):
            raise refusals.unread(path, kind)
    raise PanosmithError(f"{path} is not a picture that panosmith reads ({_KNOWN}).")
