"""AVIF and HEIC, and the videos that share their container."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import cicp, heif_boxes, refusals, with_vips
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size

_AVIF = {b"avif", b"avis"}
_HEIF = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"mif2", b"msf1"}


def decode(path: Path) -> Picture:
    data = with_vips.mapped(path)
    end = min(int.from_bytes(data[:4]), 256)
    brands = {bytes(data[place : place + 4]) for place in range(8, end, 4)}
    if b"crx " in brands:
        raise refusals.raw(path)
    if len(data) < end:
        raise refusals.damaged(path)
    if not brands & (_AVIF | _HEIF):
        raise refusals.video(path)
    # libheif leaves the missing tiles of a cut-off file blank, without a word.
    pictures = heif_boxes.find(data, b"mdat")  # a phone may append anything after them
    if not pictures or pictures.end > len(data):
        raise refusals.damaged(path)

    picture, bits = _decode_avif(path) if brands & _AVIF else _decode_heic(path)
    if brands & {b"avis", b"msf1"} and heif_boxes.find(data, b"moov"):
        picture = replace(picture, metadata=replace(picture.metadata, left_out="its other frames"))
    codes = heif_boxes.colour_codes(data)
    return cicp.obey(picture, *codes, bits) if codes else picture


def _decode_avif(path: Path) -> tuple[Picture, int]:
    decoded = with_vips.decode("heifload", path, str(path))
    metadata = decoded.metadata("avif", refusals.more(decoded.more_pages, "picture"))
    bits = decoded.fields.get("bits-per-sample", 8 * decoded.pixels.itemsize)
    return Picture(decoded.pixels, metadata, str(path)), bits


def _decode_heic(path: Path) -> tuple[Picture, int]:
    try:
        import pi_heif
    except ImportError as error:
        raise PanosmithError(
            f"{path} is HEIC, and reading that needs the package pi-heif, which is not installed. "
            'Run "pip install pi-heif", or export the picture as JPEG.'
        ) from error

    try:
        file = pi_heif.open_heif(path, convert_hdr_to_8bit=False)
        check_size(file.size[0], file.size[1], str(path))
        pixels = np.atleast_3d(np.array(file))  # already turned by the container's own rotation
    except PanosmithError:
        raise
    except (ValueError, EOFError, RuntimeError, SyntaxError) as error:
        if "Unsupported" in str(error) or "plugin" in str(error):
            raise refusals.unread(path, "a rare kind of HEIF") from error
        raise refusals.damaged(path) from error
    tags, packet, icc = (file.info.get(name) or None for name in ("exif", "xmp", "icc_profile"))
    left_out = refusals.more(len(file) - 1, "picture")
    metadata = Metadata(tags, packet, icc, format="heic", left_out=left_out)
    return Picture(pixels, metadata, str(path)), file.info["bit_depth"]
