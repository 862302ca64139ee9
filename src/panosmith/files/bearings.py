"""Keeps the tags of direction and of the lens true, as a picture is turned or seen anew."""

import math
from dataclasses import replace

from PIL.ExifTags import GPS, IFD

from panosmith.files import exif, xmp
from panosmith.files.metadata import Metadata
from panosmith.files.tiff_tags import RATIONAL, Field
from panosmith.sphere import Chart

_FIRST_VIEW = "InitialViewHeadingDegrees"
_DIRECTION = ("GPSImgDirection", "GPSImgDirectionRef")
_OPTICS = ("FocalLength", "FocalLengthIn35mmFilm", "FocalPlaneXResolution", "FocalPlaneYResolution")


def turned(metadata: Metadata, yaw: float | None, *, has_heading: bool) -> Metadata:
    """For a centre that has moved `yaw` degrees clockwise or, given None, has no direction.

    A first view is a compass bearing if the picture `has_heading`, and else counts from its centre.
    """
    if yaw == 0:
        return metadata
    tags = exif.parse(metadata.exif)
    place = tags.get(IFD.GPSInfo, {})
    if stated := place.pop(GPS.GPSImgDirection, None):
        if yaw is None:
            place.pop(GPS.GPSImgDirectionRef, None)
        else:
            hundredths = round((stated.number + yaw) * 100) % 36_000
            place[GPS.GPSImgDirection] = Field.of(RATIONAL, hundredths, 100)
        metadata = replace(metadata, exif=exif.serialise(tags))
    changes: dict[str, dict[str, str | None]] = {xmp.EXIF: dict.fromkeys(_DIRECTION)}
    if not has_heading and (first := xmp.read(metadata.xmp, xmp.GPANO).get(_FIRST_VIEW)):
        changes[xmp.GPANO] = {_FIRST_VIEW: None if yaw is None else _less(first, yaw)}
    return _rewritten(metadata, changes)


def through_lens(metadata: Metadata, chart: Chart, fov_deg: float | None) -> Metadata:
    """For flat pictures of the chart's size, `fov_deg` wide; None for any other lens."""
    tags = exif.with_lens(metadata.exif, chart.width, chart.height, fov_deg)
    return _rewritten(replace(metadata, exif=tags), {xmp.EXIF: dict.fromkeys(_OPTICS)})


def _less(degrees: str, yaw: float) -> str | None:
    try:
        return str(round(float(degrees) - yaw) % 360)
    except (ValueError, OverflowError):
        return None


def _rewritten(metadata: Metadata, changes: dict[str, dict[str, str | None]]) -> Metadata:
    return replace(metadata, xmp=metadata.xmp and xmp.rewrite(metadata.xmp, changes, math.inf))
