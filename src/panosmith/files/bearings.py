"""Keeps the tags of direction and of the lens true, as a picture is turned or seen anew."""

import math
from dataclasses import replace

from PIL.ExifTags import GPS, IFD

from panosmith.files import exif, xmp
from panosmith.files.metadata import Metadata
from panosmith.files.tiff_tags import ASCII, RATIONAL, Field
from panosmith.sphere import Chart

COMPASS = GPS.GPSImgDirection, GPS.GPSImgDirectionRef
_TRUE_NORTH = Field.of(ASCII, *b"T\0")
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
            place[GPS.GPSImgDirection] = _bearing(stated.number + yaw)
        metadata = replace(metadata, exif=exif.serialise(tags))
    changes: dict[str, dict[str, str | None]] = {xmp.EXIF: dict.fromkeys(_DIRECTION)}
    if not has_heading and (first := xmp.read(metadata.xmp, xmp.GPANO).get(_FIRST_VIEW)):
        changes[xmp.GPANO] = {_FIRST_VIEW: None if yaw is None else _less(first, yaw)}
    return _rewritten(metadata, changes)


def facing(metadata: Metadata, heading: float, *, before: float | None) -> Metadata:
    """For a centre that is found to face `heading`. The first view stays on the same scenery."""
    tags = exif.parse(metadata.exif)
    if GPS.GPSImgDirection in (place := tags.get(IFD.GPSInfo, {})):
        place.update(zip(COMPASS, (_bearing(heading), _TRUE_NORTH), strict=True))
        metadata = replace(metadata, exif=exif.serialise(tags))
    changes: dict[str, dict[str, str | None]] = {xmp.EXIF: dict.fromkeys(_DIRECTION)}
    if first := xmp.read(metadata.xmp, xmp.GPANO).get(_FIRST_VIEW):
        changes[xmp.GPANO] = {_FIRST_VIEW: _less(first, (before or 0) - heading)}
    return _rewritten(metadata, changes)


def opening_on(
    metadata: Metadata, bearing: float, pitch: float, fov: float | None = None
) -> Metadata:
    """With this first view. GPano gives its direction in whole degrees."""
    view: dict[str, str | None] = {
        _FIRST_VIEW: str(round(bearing) % 360),
        "InitialViewPitchDegrees": str(round(pitch)),
        "InitialViewRollDegrees": "0",
    }
    if fov:
        view |= {"InitialHorizontalFOVDegrees": f"{fov:g}", "InitialVerticalFOVDegrees": None}
    return replace(metadata, xmp=xmp.rewrite(metadata.xmp, {xmp.GPANO: view}, math.inf))


def through_lens(metadata: Metadata, chart: Chart, fov_deg: float | None) -> Metadata:
    """For flat pictures of the chart's size, `fov_deg` wide; None for any other lens."""
    tags = exif.with_lens(metadata.exif, chart.width, chart.height, fov_deg)
    return _rewritten(replace(metadata, exif=tags), {xmp.EXIF: dict.fromkeys(_OPTICS)})


def _bearing(degrees: float) -> Field:
    return Field.of(RATIONAL, round(degrees * 100) % 36_000, 100)


def _less(degrees: str, yaw: float) -> str | None:
    try:
        return str(round(float(degrees) - yaw) % 360)
    except (ValueError, OverflowError):
        return None


def _rewritten(metadata: Metadata, changes: dict[str, dict[str, str | None]]) -> Metadata:
    return replace(metadata, xmp=metadata.xmp and xmp.rewrite(metadata.xmp, changes, math.inf))
