"""Which layout a picture has: by its tags, else by its shape and its content."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from panosmith.choices import Layout
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import exif, formats, gpano, labels, xmp
from panosmith.files.layouts import cardboard, circles, cubes, cylinders, edges, halves, stereo
from panosmith.files.layouts.glances import glance, is_photographic
from panosmith.files.layouts.stereo import Stereo
from panosmith.files.picture import Panorama, Picture

DESCRIPTIONS: dict[Layout, str] = {
    **dict.fromkeys(cubes.CUBES, "a cube map"),
    **dict.fromkeys(stereo.LAYOUTS, "a stereo panorama"),
    "equirect": "a stretched panorama",
    "cylindrical": "a cylindrical panorama",
    "fisheye": "a fisheye's circle",
    "dual-fisheye": "two fisheye circles",
}
# The mild doubts, of pictures that `expand` can take for a photo. The second may be a sphere too.
LOOKS_FLAT = "is 2:1, but looks like an ordinary photo: its sides do not meet"
DOES_NOT_WRAP = "is 2:1, but its sides do not meet"
MILD_DOUBTS = LOOKS_FLAT, DOES_NOT_WRAP
_LIKE_HALVES = "has two like halves, so it may be stereo (over-under, side-by-side or vr180)"
_SMALLEST_PX = 48  # on a shorter side than this, content tells nothing
_GLANCE = 256, 128
# Widths over heights. Video frames squeeze two eyes into 16:9 or 2:1.
_WIDE, _TALL = (1.7, 2.1), (0.47, 0.53)
_OVER_UNDER, _SIDE_BY_SIDE = (0.95, 2.1), (3.9, 4.1)

log = logging.getLogger(__name__)


class Finding(NamedTuple):
    """A layout, or a doubt, or neither: then it is a photo or a sweep."""

    layout: Layout | None = None
    doubt: str | None = None  # completes a sentence that starts with the picture's name


def by_tags(picture: Picture) -> Picture:
    """A picture that was just decoded, as what its tags say."""
    picture = labels.detached(picture)
    if picture.layout:
        return taken_as(picture, picture.layout)
    panorama = Panorama.from_tags(picture, xmp.read(picture.metadata.xmp, xmp.GPANO))
    if not panorama:
        return cylinders.by_tags(picture) or picture
    has_two = cardboard.has_second_eye(picture.metadata)
    return stereo.from_cardboard(panorama) if has_two else panorama


def unless_belied(picture: Picture) -> Picture:
    """Some cameras and editors tag two circles or two eyes as one sphere."""
    is_whole_sphere = isinstance(picture, Panorama) and not picture.crop
    if not is_whole_sphere or not (layout := _two_of_a_kind(picture).layout):
        return picture
    log.warning(
        "%s is tagged as one sphere, but is %s (%s). %s",
        picture.name, DESCRIPTIONS[layout], layout, WayOut.SET_LAYOUT,
    )  # fmt: skip
    return taken_as(picture, layout)


def tell(picture: Picture) -> Finding:
    if picture.layout or isinstance(picture, Panorama):
        return Finding(picture.layout or "equirect")
    # An array is its caller's own, and may be any pattern. Only sure findings overrule its shape.
    is_file = picture.metadata.format is not None
    if is_file and formats.ending(Path(picture.name)) == "insp":
        return Finding("dual-fisheye")
    found = _two_of_a_kind(picture)
    if found.layout or (found.doubt and is_file and is_photographic(picture)):
        return found
    sphere_shaped = gpano.is_sphere_shaped(picture.width, picture.height)
    if min(picture.width, picture.height) < _SMALLEST_PX:
        return Finding("equirect" if sphere_shaped else cubes.recognise(picture))
    if not sphere_shaped:
        return Finding(cubes.recognise(picture) or ("fisheye" if circles.lone(picture) else None))
    wraps, has_poles = edges.wraps(picture), edges.has_poles(picture)
    if wraps and has_poles:
        return Finding("equirect")
    if circles.rims_match(picture):
        return Finding("dual-fisheye")
    if cube := cubes.recognise(picture):
        return Finding(cube)
    if not wraps and exif.field_of_view(picture.metadata.exif, picture.width, picture.height):
        return Finding(doubt=LOOKS_FLAT)
    if wraps or has_poles:
        return Finding("equirect")
    # Generated panoramas and test charts often neither wrap nor pinch.
    is_photo = is_file and is_photographic(picture) and not edges.is_stretched(picture)
    return Finding(doubt=LOOKS_FLAT if is_photo else DOES_NOT_WRAP)


def identified(picture: Picture) -> Picture:
    """The picture as what it is told to be. One that may be a flat photo stays as it is."""
    layout, doubt = tell(picture)
    if doubt and doubt not in MILD_DOUBTS:
        raise PanosmithError(f"{picture.name} {doubt}.", WayOut.NAME_LAYOUT)
    return taken_as(picture, layout) if layout else picture


def taken_as(picture: Picture, layout: Layout) -> Picture:
    """The picture on the word of a user, or of a label."""
    if isinstance(picture, Stereo):
        if layout == picture.layout:
            return picture
        picture = picture.eye("left") if picture.layout == "cardboard" else picture
    if layout == "equirect" and isinstance(picture, Panorama):
        return picture
    plain = Picture(picture.pixels, picture.metadata, picture.name, empty=picture.empty)
    if layout == "cardboard":
        raise PanosmithError(f"{picture.name} holds no second eye, so it is no Cardboard photo.")
    if layout in stereo.LAYOUTS:
        return Stereo.from_frame(plain, layout)
    if layout == "equirect" and gpano.is_sphere_shaped(picture.width, picture.height):
        pose = labels.pose(picture)
        return Panorama(picture.pixels, picture.metadata, picture.name, pose, empty=picture.empty)
    if layout == picture.layout:
        return picture
    return replace(plain, layout=layout)


def _two_of_a_kind(picture: Picture) -> Finding:
    """Two circles or two eyes."""
    shape = picture.width / picture.height

    def is_shaped(*ranges: tuple[float, float]) -> bool:
        return any(low < shape < high for low, high in ranges)

    if min(picture.width, picture.height) < _SMALLEST_PX:
        return Finding()
    if not is_shaped(_TALL, _OVER_UNDER, _SIDE_BY_SIDE):
        return Finding()
    seen = glance(picture, *_GLANCE)
    if is_shaped(_WIDE, _TALL) and circles.recognise(seen, picture.width, picture.height):
        if shape > 1 and halves.difference(_inside_circles(seen), axis=1) < halves.SAME:
            return Finding(doubt="shows one view in two circles, as a stereo camera's lenses do")
        return Finding("dual-fisheye")
    if is_shaped(_OVER_UNDER) and halves.difference(seen, axis=0) < halves.SAME:
        top = replace(picture, pixels=picture.pixels[: picture.height // 2])
        return Finding("over-under") if _is_a_sphere(top) else Finding(doubt=_LIKE_HALVES)
    if is_shaped(_WIDE, _SIDE_BY_SIDE):
        return _side_by_side(picture, halves.difference(seen, axis=1), squeezed=is_shaped(_WIDE))
    return Finding()


def _side_by_side(picture: Picture, difference: float, squeezed: bool) -> Finding:
    """A symmetric room has like halves too, but it runs on where two eyes would break."""
    if difference > halves.SIMILAR:
        return Finding()
    middle = picture.width // 2
    left = replace(picture, pixels=picture.pixels[:, :middle])
    breaks = not (edges.meet(picture, middle, middle) or edges.wraps(picture))
    if difference > halves.SAME and not breaks:
        return Finding()
    if not squeezed and _is_a_sphere(left):
        return Finding("side-by-side")
    if squeezed and not edges.wraps(left) and edges.has_poles(left):
        return Finding("vr180")
    return Finding(doubt=_LIKE_HALVES)


def _is_a_sphere(eye: Picture) -> bool:
    return edges.wraps(eye) or edges.has_poles(eye)


def _inside_circles(seen: np.ndarray) -> np.ndarray:
    """The middle of each half, without the rims, which are alike whatever the lenses saw."""
    height, width = seen.shape
    rows, margin = slice(3 * height // 16, -3 * height // 16), 3 * width // 32
    return np.hstack([half[rows, margin:-margin] for half in np.hsplit(seen, 2)])
