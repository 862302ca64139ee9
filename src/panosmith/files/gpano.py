"""Google's photo sphere tags, to and from a panorama's pose and crop."""

import logging
import math
from collections.abc import Mapping

from panosmith.files.metadata import Crop, Pose
from panosmith.files.raster import Raster

_SIZES = (
    "CroppedAreaImageWidthPixels", "CroppedAreaImageHeightPixels", "FullPanoWidthPixels",
    "FullPanoHeightPixels", "CroppedAreaLeftPixels", "CroppedAreaTopPixels",
)  # fmt: skip
POSE = ("PoseHeadingDegrees", "PosePitchDegrees", "PoseRollDegrees")

log = logging.getLogger(__name__)


def is_sphere_shaped(width: int, height: int) -> bool:
    """2:1, or as near as stitchers and resizers leave it: a row or two off, unless it is tiny."""
    return abs(width - 2 * height) <= max(1, min(4, width // 128), width // 500)


def recognise(picture: Raster, tags: Mapping[str, str]) -> tuple[Pose, Crop | None] | None:
    """The tags' pose and crop, if they fit the pixels or a resized copy of them."""
    if not tags or tags.get("ProjectionType", "equirectangular").lower() != "equirectangular":
        return None
    width, height = picture.width, picture.height
    stated_width, stated_height, *canvas = (number(tags, name) for name in _SIZES)
    stated_width, stated_height = stated_width or width, stated_height or height
    crop, fits = None, is_sphere_shaped(width, height)
    if canvas[0] and min(stated_width, stated_height, canvas[0]) >= 1:
        scale = width / stated_width
        full_width, full_height = canvas[0] * scale, (canvas[1] or canvas[0] / 2) * scale
        left, top = ((offset or 0) * scale for offset in canvas[2:])
        fits = (
            abs(stated_height * scale - height) <= max(2, height / 200)
            and width <= full_width + 1
            and -1 <= top <= full_height * 1.005 + 2 - height
            and 1.9 < full_width / max(full_height, 1) < 2.1
        )
        if fits and (width < full_width - 1.5 or height < full_height - 1.5):
            whole = max(width, round(full_width)), max(height, round(full_height))
            row = min(max(round(top), 0), whole[1] - height)
            crop = Crop(*whole, round(left) % whole[0], row)
    if not fits:
        log.warning("The GPano tags of %s do not fit its pixels, and are ignored.", picture.name)
        return None
    return read_pose(tags), crop


def read_pose(tags: Mapping[str, str]) -> Pose:
    return Pose(*(number(tags, name) for name in POSE))


def describe(picture: Raster, old: Mapping[str, str]) -> dict[str, str | None]:
    """Changes that make the `old` tags true of the picture; None removes a tag."""
    if picture.placement is None:
        return dict.fromkeys(old)
    pose, canvas = picture.placement
    sizes = picture.width, picture.height, *vars(canvas).values()
    # Some viewers level a picture only when they find both pitch and roll.
    tilt = (pose.pitch or 0, pose.roll or 0) if pose.has_tilt else (None, None)
    heading = None if pose.heading is None else round(pose.heading, 3) % 360
    return {
        **{name: None for name in old if name.startswith("LargestValidInteriorRect")},
        "ProjectionType": "equirectangular",
        "UsePanoramaViewer": "True",
        **{name: str(size) for name, size in zip(_SIZES, sizes, strict=True)},
        **{
            name: None if angle is None else str(round(angle, 3) + 0.0)
            for name, angle in zip(POSE, (heading, *tilt), strict=True)
        },
    }


def number(tags: Mapping[str, str], name: str) -> float | None:
    try:
        value = float(tags.get(name, "").replace(",", "."))  # some writers use their own locale
    except ValueError:
        return None
    return value if math.isfinite(value) and abs(value) < 1e8 else None
