"""Exif: the field of view that it implies, and keeping it true of new pixels."""

import math
from collections.abc import Mapping

from PIL.ExifTags import IFD, Base

from panosmith.files import tiff_tags
from panosmith.files.tiff_tags import ASCII, EXIF, LONG, RATIONAL, SHORT, Directory, Field, Tags

PREFIX = b"Exif\0\0"
FULL_FRAME_DIAGONAL_MM = 43.267
LARGEST = 65_000  # bytes, as in a JPEG
_UNITS_MM = {2: 25.4, 3: 10.0, 4: 1.0, 5: 0.001}
# The first directory's tags that tell of the photo. The others lay out one file's pixels.
_DESCRIPTIVE = {
    Base.DocumentName, Base.ImageDescription, Base.Make, Base.Model, Base.XResolution,
    Base.YResolution, Base.ResolutionUnit, Base.Software, Base.DateTime, Base.Artist,
    Base.HostComputer, Base.Copyright, Base.Rating, Base.RatingPercent, Base.XPTitle,
    Base.XPComment, Base.XPAuthor, Base.XPKeywords, Base.XPSubject, Base.YCbCrPositioning,
}  # fmt: skip
_SUBJECT_AREA, _PADDING = 0x9214, 0xEA1C
# Maker notes hold previews and the camera's tilt, at offsets that do not survive a rewrite.
_STALE = (Base.MakerNote, Base.SubjectLocation, _SUBJECT_AREA, _PADDING, IFD.Interop)
_OPTICS = (
    Base.FocalLength, Base.FocalLengthIn35mmFilm, Base.FocalPlaneXResolution,
    Base.FocalPlaneYResolution, Base.FocalPlaneResolutionUnit, Base.DigitalZoomRatio,
)  # fmt: skip


def parse(data: bytes | memoryview | None) -> Tags:
    """The tags that stay true through an edit, from an Exif block or a whole TIFF file."""
    block = memoryview(data or b"")
    tags = tiff_tags.read(block[6:] if block[:6] == PREFIX else block, _DESCRIPTIVE)
    tags[EXIF] = {tag: field for tag, field in tags.get(EXIF, {}).items() if tag not in _STALE}
    return tags


def text(data: bytes | None, tag: int) -> str:
    """A tag of the first directory. The standard says ASCII, and people write UTF-8."""
    field = parse(data).get(0, {}).get(tag)
    return field.elements.tobytes().decode(errors="replace").strip("\0 ") if field else ""


def with_defaults(data: bytes | None, texts: Mapping[int, bytes]) -> bytes | None:
    """Add these tags to the first directory, where it lacks them or leaves them blank."""
    new = {tag: value for tag, value in texts.items() if value and not text(data, tag)}
    if not new:
        return data
    tags = parse(data)
    tags[0] |= {tag: Field.of(ASCII, *value, 0) for tag, value in new.items()}
    return serialise(tags)


def serialise(tags: Tags) -> bytes | None:
    """An Exif block that fits a JPEG, at the cost of its longest values if need be."""
    fields = [(f.elements.nbytes + 13, part, tag) for part in tags for tag, f in tags[part].items()]
    kept: Tags = {0: {}}
    room = LARGEST
    for size, part, tag in sorted(fields):
        if (room := room - size) > 0:
            kept.setdefault(part, {})[tag] = tags[part][tag]
    return PREFIX + tiff_tags.write(kept) if fields else None


def for_pixels(data: bytes | None, width: int, height: int) -> bytes | None:
    """Tags for upright pixels of this size, with no thumbnail."""
    tags = parse(data)
    if not any(tags.values()):
        return None
    tags[0][Base.Orientation], camera = Field.of(SHORT, 1), tags[EXIF]
    if (stated := _stated_long_side(camera)) and stated != max(width, height):
        for tag in (Base.FocalPlaneXResolution, Base.FocalPlaneYResolution):
            if resolution := _number(camera, tag):
                camera[tag] = _rational(resolution * max(width, height) / stated)
    camera |= _size(width, height)
    return serialise(tags)


def with_lens(data: bytes | None, width: int, height: int, fov_deg: float | None) -> bytes | None:
    """Replace the optics by a rectilinear lens on a 36 mm wide sensor, or by none."""
    tags = parse(data)
    tags[EXIF] = {tag: field for tag, field in tags[EXIF].items() if tag not in _OPTICS}
    if fov_deg:
        tags[EXIF] |= _size(width, height) | {
            Base.FocalLength: _rational(18 / math.tan(math.radians(fov_deg / 2))),
            Base.FocalPlaneXResolution: _rational(width / 3.6),
            Base.FocalPlaneYResolution: _rational(width / 3.6),
            Base.FocalPlaneResolutionUnit: Field.of(SHORT, 3),
        }
    return serialise(tags)


def field_of_view(data: bytes | None, width: int, height: int) -> float | None:
    """Degrees across an upright picture of this size, where the tags tell."""
    camera = parse(data)[EXIF]
    if equivalent := _number(camera, Base.FocalLengthIn35mmFilm):
        focal_px = equivalent * math.hypot(width, height) / FULL_FRAME_DIAGONAL_MM
        zoom = _number(camera, Base.DigitalZoomRatio)
        # No phone's widest lens is under 12 mm, so then the figure cannot include the zoom.
        focal_px *= zoom if zoom > 1 and equivalent / zoom < 12 else 1
    else:
        unit_mm = _UNITS_MM.get(int(_number(camera, Base.FocalPlaneResolutionUnit) or 2), math.inf)
        per_mm = _number(camera, Base.FocalPlaneXResolution) / unit_mm
        per_mm *= max(width, height) / (_stated_long_side(camera) or max(width, height))
        if not per_mm or not 2 < max(width, height) / per_mm < 70:  # no sensor is that size
            return None
        focal_px = _number(camera, Base.FocalLength) * per_mm
    fov_deg = math.degrees(2 * math.atan2(width / 2, focal_px))
    return fov_deg if 0.5 < fov_deg < 140 else None


def _size(width: int, height: int) -> Directory:
    return {
        Base.ExifImageWidth: Field.of(LONG, width),
        Base.ExifImageHeight: Field.of(LONG, height),
    }


def _rational(value: float) -> Field:
    return Field.of(RATIONAL, min(round(value * 1000), 2**32 - 1), 1000)


def _stated_long_side(camera: Directory) -> float:
    return max(_number(camera, Base.ExifImageWidth), _number(camera, Base.ExifImageHeight))


def _number(fields: Directory, tag: int) -> float:
    """A positive number, or 0 for anything else."""
    return fields[tag].number if tag in fields and 0 < fields[tag].number < 1e9 else 0.0
