"""Our own XMP label of a layout, since no standard has one for a cube, circles or two eyes."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from panosmith.choices import Layout
from panosmith.files import gpano, xmp
from panosmith.files.metadata import Pose
from panosmith.files.raster import AnyRaster, Raster

_LABEL = "Layout"
_SHAPE_TOLERANCE = 0.005  # other programs copy XMP onto crops, of which it is no longer true


def attached(picture: AnyRaster) -> AnyRaster:
    """The picture with its layout in its XMP, as "NAME WIDTH HEIGHT [FOV]"."""
    if not picture.layout:
        return picture
    label = f"{picture.layout} {picture.width} {picture.height} {picture.fov or ''}"
    return with_properties(picture, {xmp.OURS: {_LABEL: label.strip()}})


def detached(picture: AnyRaster) -> AnyRaster:
    """The inverse of `attached`. The label leaves the XMP, so that no edit makes it stale."""
    label = xmp.read(picture.metadata.xmp, xmp.OURS).get(_LABEL)
    if label is None:
        return picture
    picture = with_properties(picture, {xmp.OURS: {_LABEL: None}})
    try:
        name, width, height, *rest = label.split()
        stretch = int(width) * picture.height / (int(height) * picture.width)
        fov = float(rest[0]) if rest else None
    except (ValueError, ArithmeticError):
        return picture
    fits = abs(stretch - 1) < _SHAPE_TOLERANCE and (fov is None or 0 < fov <= 360)
    layout = next((known for known in get_args(Layout) if known == name), None)
    return replace(picture, layout=layout, fov=fov) if layout and fits else picture


def with_properties(
    picture: AnyRaster, changes: Mapping[str, Mapping[str, str | None]]
) -> AnyRaster:
    packet = xmp.rewrite(picture.metadata.xmp, changes, math.inf)
    return replace(picture, metadata=replace(picture.metadata, xmp=packet))


def pose(picture: Raster) -> Pose:
    """The pose in the GPano tags of a picture that is no `Panorama`."""
    return gpano.read_pose(xmp.read(picture.metadata.xmp, xmp.GPANO))
