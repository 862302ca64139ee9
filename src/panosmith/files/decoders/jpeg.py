"""JPEG, with what phones put in it."""

import re
from dataclasses import replace
from pathlib import Path

from PIL.ExifTags import Base

from panosmith.files import exif, jpeg_coding, refusals, with_vips, xmp
from panosmith.files.jpeg_coding import JpegCoding
from panosmith.files.picture import Picture

SECOND_EYE = "its second eye"
_ORDINARY_FRAMES = (0xC0, 0xC1, 0xC2)
_IIM_CREDITS = {Base.Artist: b"\x50", Base.Copyright: b"\x74"}  # By-line and Copyright Notice


def decode(path: Path, narrowest: int | None = None) -> Picture:
    return decode_bytes(path.read_bytes(), str(path), narrowest)


def decode_bytes(file: bytes, name: str, narrowest: int | None = None) -> Picture:
    try:
        decoded = with_vips.decode("jpegload", file, name, narrowest=narrowest)
    except refusals.DamagedError as error:
        if rarity := _rarity(file):
            raise refusals.unread(name, rarity) from error
        raise
    coding, orientation = JpegCoding.of(file), decoded.fields.get("orientation", 1)
    if orientation > 1 or decoded.shrunk > 1:
        coding = coding.transposed() if orientation > 4 else coding.moved()
    metadata = decoded.metadata("jpg", _left_out(decoded.fields.get("xmp-data")))
    tags = exif.with_defaults(metadata.exif, _older_credits(decoded.fields.get("iptc-data", b"")))
    return Picture(decoded.pixels, replace(metadata, exif=tags, jpeg=coding), name)


def _rarity(file: bytes) -> str | None:
    """What kind of JPEG it is, if it is whole and that may be why it cannot be decoded."""
    starts = {kind: start for kind, start, _ in jpeg_coding.segments(file)}
    frame = next((kind for kind in starts if kind in jpeg_coding.FRAMES), None)
    if frame is None or jpeg_coding.END not in starts:
        return None
    if file[starts[frame] + 4] == 12:
        return "a 12-bit JPEG"
    return None if frame in _ORDINARY_FRAMES else "a lossless, arithmetic or hierarchical JPEG"


def _left_out(packet: bytes | None) -> str | None:
    image, sound, depth, camera = (
        xmp.read(packet, f"{xmp.GOOGLE}{name}/")
        for name in ("image", "audio", "depthmap", "camera")
    )
    found = {
        SECOND_EYE: "Mime" in image and not depth,  # beside a depth map, it is an original
        "its sound": sound,
        "its video": "1" in (camera.get("MotionPhoto"), camera.get("MicroVideo")),
    }
    return " and ".join(name for name, there in found.items() if there) or None


def _older_credits(block: bytes) -> dict[int, bytes]:
    """The author and copyright of an IPTC-IIM block, which is not itself carried."""
    credits = {}
    for tag, data_set in _IIM_CREDITS.items():
        if found := re.search(b"\x1c\x02" + data_set + b"\0(.)", block, re.S):
            credits[int(tag)] = block[found.end() : found.end() + found[1][0]]
    return credits
