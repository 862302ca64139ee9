"""Anything that a verb accepts, as a `Picture` or a `Panorama`."""

import logging
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, Union, cast

import cv2
import numpy as np

from panosmith.choices import Eye, Layout, choose
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import colour, decoders, emptiness, gpano, xmp
from panosmith.files.layouts import cardboard, cylinders, stereo, telling
from panosmith.files.layouts.stereo import Stereo
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Panorama, Picture
from panosmith.limits import check_size

if TYPE_CHECKING:
    from PIL import Image

Source: TypeAlias = Union[str, PathLike[str], np.ndarray, "Image.Image", Picture]
BRIGHTEST_DISPLAY_VALUE = 1.1  # a float array that goes past this is linear HDR
NARROWEST_SCENE = 32
NARROWEST_TOLD = 1024  # a copy this wide shows its layout as well as the whole picture does

log = logging.getLogger(__name__)


def load(source: Source, *, linear: bool | None = None, layout: Layout | None = None) -> Picture:
    """Read a path, or wrap an array or a PIL image. Tags can make it a `Panorama` or a `Stereo`.

    `linear` says whether the values are linear light. Otherwise a file's format tells, and a
    float array is taken for linear light if it goes past 1.1. `layout` says what the picture is,
    whatever its tags and its content suggest.
    """
    if isinstance(source, Picture):
        picture = source
    else:
        picture = _opened(source) if layout else telling.unless_belied(_opened(source))
    if linear is not None and linear != picture.metadata.linear:
        picture = _with_light(picture, linear)
    return telling.taken_as(picture, choose("layout", layout, Layout)) if layout else picture


def load_shrunk(source: Source, narrowest: int | None, layout: Layout | None = None) -> Picture:
    """As `load`, but a JPEG of a sphere or of two may come smaller, and `narrowest` wide at least.

    That takes half the time or less. `metadata.shrunk` says by how much it is smaller.
    """
    if narrowest is None or not isinstance(source, str | PathLike):
        return load(source, layout=layout)
    decoded = decoders.decode(Path(source), max(narrowest, NARROWEST_TOLD))
    if decoded.metadata.shrunk > 1 and cardboard.has_second_eye(decoded.metadata):
        return load(source, layout=layout)
    picture = _as_tagged(replace(decoded, name=str(source)))
    picture = load(picture, layout=layout) if layout else telling.unless_belied(picture)
    if picture.metadata.shrunk == 1 or telling.tell(picture).layout in (
        "equirect",
        *stereo.LAYOUTS,
    ):
        return picture
    return load(source, layout=layout)  # what is said of anything else is said of its true size


def load_mono(source: Source, eye: Eye | None = None) -> Picture:
    """A panorama, a sweep or a photo. Stereo needs an `eye`, and other layouts are refused."""
    if eye is not None:
        choose("eye", eye, Eye)
    picture = telling.identified(load(source))
    if isinstance(picture, Stereo):
        return picture.eye(eye)
    if picture.layout == "cylindrical" and picture.fov:
        log.info("%s is a cylinder, and becomes the same part of a sphere.", picture.name)
        return cylinders.unrolled(picture)
    if picture.layout:
        kind = f"{telling.DESCRIPTIONS[picture.layout]} ({picture.layout})"
        raise PanosmithError(f"{picture.name} is {kind}.", WayOut.CONVERT_FIRST)
    return picture


def load_panorama(source: Source, eye: Eye | None = None) -> Panorama:
    """As `load_mono`, for verbs that need a sphere. An untagged 2:1 picture may be one."""
    picture = load_mono(source, eye)
    if isinstance(picture, Panorama):
        return picture
    if gpano.is_sphere_shaped(picture.width, picture.height):
        if (doubt := telling.tell(picture).doubt) == telling.DOES_NOT_WRAP:
            if picture.metadata.format:
                log.warning("%s %s. It is taken for a sphere.", picture.name, doubt)
            return cast(Panorama, telling.taken_as(picture, "equirect"))
        raise PanosmithError(f"{picture.name} {telling.LOOKS_FLAT}.", WayOut.NAME_A_SPHERE)
    raise PanosmithError(
        f"{picture.name} is {picture.width}x{picture.height}, but a full panorama is 2:1. "
        'To extend a photo use "panosmith expand", for a sweep "panosmith fill", and for '
        'another layout "panosmith convert".'
    )


def load_whole_sphere(path: Path, widest: int | None = None) -> Picture:
    """A scene to learn or borrow from: exactly 2:1, at most `widest` wide, and with no alpha."""
    picture = load(path)
    colours, alpha = colour.split_alpha(picture.pixels)
    cropped = isinstance(picture, Panorama) and picture.crop is not None
    if cropped or not gpano.is_sphere_shaped(picture.width, picture.height):
        raise PanosmithError(f"{path} is {picture.width}x{picture.height}, not a whole sphere.")
    layout, doubt = telling.tell(picture)
    if layout != "equirect" and doubt != telling.DOES_NOT_WRAP:
        kind = f"is {telling.DESCRIPTIONS[layout]}, not one whole sphere" if layout else doubt
        raise PanosmithError(f"{path} {kind}.")
    if picture.width < NARROWEST_SCENE:
        raise PanosmithError(f"{path} is under {NARROWEST_SCENE} pixels wide.")
    if alpha.size and (alpha < colour.white(alpha.dtype) / 2).mean() > 0.001:
        raise PanosmithError(f"{path} has transparent holes.")
    if picture.empty is not None and picture.empty.mean() > 0.001:
        raise PanosmithError(f"{path} has parts that were never shot.")
    height = min(widest or picture.width, picture.width) // 2
    if colours.shape[:2] != (height, 2 * height):
        colours = cv2.resize(colours, (2 * height, height), interpolation=cv2.INTER_AREA)
    metadata = picture.metadata.resampled()
    return replace(picture, pixels=np.atleast_3d(colours), metadata=metadata, empty=None)


def _with_light(picture: Picture, linear: bool) -> Picture:
    if isinstance(picture, Stereo):
        return picture.each(lambda eye: cast(Panorama, _with_light(eye, linear)))
    pixels = picture.pixels if picture.pixels.dtype.kind == "f" else colour.to_float(picture.pixels)
    metadata = replace(picture.metadata, linear=linear, icc=None)
    return replace(picture, pixels=pixels, metadata=metadata)


def _opened(source: Source) -> Picture:
    from PIL import Image

    if isinstance(source, np.ndarray):
        pixels, name = _checked(source, "The array"), "The array"
        linear = pixels.dtype.kind == "f" and bool(pixels.max() > BRIGHTEST_DISPLAY_VALUE)
        return Picture(pixels, Metadata(linear=linear), name)
    if isinstance(source, str | PathLike):
        return _as_tagged(replace(decoders.decode(Path(source)), name=str(source)))
    if isinstance(source, Image.Image):
        return _as_tagged(decoders.from_image(source, "The image"))
    kind = type(source).__name__
    raise PanosmithError(f"Expected a path, an array, a PIL image or a Panorama, not {kind}.")


def _as_tagged(picture: Picture) -> Picture:
    pixels, metadata = _checked(picture.pixels, picture.name), picture.metadata
    empty = emptiness.recognise(
        xmp.read(metadata.xmp, xmp.OURS).get("Empty"), pixels, metadata.linear
    )
    picture = replace(picture, pixels=pixels, empty=picture.empty if empty is None else empty)
    return telling.by_tags(picture)


def _checked(pixels: np.ndarray, name: str) -> np.ndarray:
    pixels = pixels[..., None] if pixels.ndim == 2 else pixels
    if pixels.ndim != 3 or not 1 <= pixels.shape[2] <= 4:
        raise PanosmithError(f"{name} has shape {pixels.shape}, not (H, W) or (H, W, 1 to 4).")
    if pixels.dtype not in (np.uint8, np.uint16) and pixels.dtype.kind != "f":
        raise PanosmithError(f"{name} holds {pixels.dtype}, not uint8, uint16 or float pixels.")
    check_size(pixels.shape[1], pixels.shape[0], name)
    if pixels.dtype.kind == "f" and not np.isfinite([pixels.min(), pixels.max()]).all():
        pixels = np.nan_to_num(pixels, posinf=65504, neginf=0)  # a sun past half floats' range
    return pixels
