"""A cylindrical panorama: where its GPano tags place it, and the same part of a sphere."""

import logging
import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from panosmith.files import emptiness, xmp
from panosmith.files.gpano import number
from panosmith.files.labels import pose, with_properties
from panosmith.files.metadata import Crop
from panosmith.files.picture import Panorama, Picture
from panosmith.limits import check_size
from panosmith.sphere import Projection, Warp, projections

_SHAPE_TOLERANCE = 0.01

log = logging.getLogger(__name__)


def by_tags(picture: Picture) -> Picture | None:
    """The picture as a cylinder, if its GPano tags say so and fit it or a resized copy."""
    tags = _tags(picture)
    if tags.get("ProjectionType", "").lower() != "cylindrical":
        return None
    width = number(tags, "CroppedAreaImageWidthPixels") or picture.width
    height = number(tags, "CroppedAreaImageHeightPixels") or picture.height
    whole = number(tags, "FullPanoWidthPixels") or width
    stretch = height * picture.width / (width * picture.height)
    if abs(stretch - 1) > max(_SHAPE_TOLERANCE, 2 / picture.height) or not 0 < width <= whole + 1:
        log.warning("The GPano tags of %s do not fit its pixels, and are ignored.", picture.name)
        return None
    return replace(picture, layout="cylindrical", fov=min(360.0, 360 * width / whole))


def projection(picture: Picture) -> Projection:
    """Centred on the horizon, unless tags give its top, which should count down from there."""
    fov, yaw, rise = 360 if picture.fov is None else picture.fov, 0.0, 0.0
    tags = _tags(picture)
    if tags.get("ProjectionType", "").lower() == "cylindrical":
        width = number(tags, "CroppedAreaImageWidthPixels") or picture.width
        left, top = (number(tags, f"CroppedArea{side}Pixels") for side in ("Left", "Top"))
        if left is not None and (whole := number(tags, "FullPanoWidthPixels")):
            yaw = 360 * (left + width / 2) / whole - 180
        if top is not None:
            height = picture.height * width / picture.width
            middle = (number(tags, "FullPanoHeightPixels") or 0) / 2
            if 0 <= top < middle < top + height:  # as for a sphere, from the top of the canvas
                top -= middle
            rise = -(top + height / 2) * picture.width / width
    return projections.cylindrical(picture.width, picture.height, fov, yaw_deg=yaw, rise_px=rise)


def unrolled(picture: Picture) -> Panorama:
    """The partial panorama that the cylinder fills, with the same scale along the horizon."""
    source = projection(picture)
    chart = source.chart
    rows = max(1, round(math.pi / chart.step[0]))
    reach = chart.height * chart.step[1] / 2
    top, bottom = (rows * (0.5 - math.atan(chart.rise + up) / math.pi) for up in (reach, -reach))
    width = 2 * rows if chart.wraps else max(1, min(2 * rows, picture.width) - 1)
    middle = rows * (1 + math.atan2(chart.axes[2][0], chart.axes[2][2]) / math.pi)
    left = 0 if chart.wraps else round(middle - width / 2) % (2 * rows)
    crop = Crop(2 * rows, rows, left, min(round(top), rows - 1))
    height = max(1, round(bottom) - crop.top)
    check_size(width, height)
    warp = Warp(source, projections.equirect_part(width, height, **vars(crop)))
    empty = picture.empty
    if empty is not None:
        empty = emptiness.if_any(warp(empty.view(np.uint8) * np.uint8(255)) > 0)
    changes = {xmp.GPANO: {"ProjectionType": "equirectangular"}}
    metadata = with_properties(picture, changes).metadata.resampled()
    return Panorama(warp(picture.pixels), metadata, picture.name, pose(picture), crop, empty=empty)


def _tags(picture: Picture) -> Mapping[str, str]:
    return xmp.read(picture.metadata.xmp, xmp.GPANO)
