"""Where a photo lies on the sphere, and laying photos there."""

import logging
import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Panorama, Picture, Source, colour, exif, load, load_mono, recolouring
from panosmith.parsing.kinds import Kind
from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.camera_tilt import PITCHES, WORKING_PX, estimate_tilt

USUAL_LENS_MM = 26  # a phone's main camera, as on 35 mm film
NARROW_DEG = 20
PARSED_PX = 288  # near the size of the views that the parser learnt horizons from
Another = tuple[Any, ...]  # a photo, its yaw, and optionally its pitch and field of view

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Camera:
    """What the user says of a photo's camera, in degrees. None is to be found out."""

    fov: float | None = None
    yaw: float = 0.0
    pitch: float | None = None
    roll: float | None = None


@dataclass(frozen=True)
class Placed:
    """A photo and its camera, in degrees."""

    picture: Picture
    fov: float
    yaw: float
    pitch: float
    roll: float

    @property
    def camera(self) -> Projection:
        return projections.view(self.picture.width, self.picture.height, self.fov)

    @property
    def turn(self) -> np.ndarray:
        return transforms.rotation(self.yaw, self.pitch, self.roll)


def place_all(photo: Source, camera: Camera, others: Sequence[Another] = ()) -> list[Placed]:
    photos = [place(photo, camera)]
    for another in others:
        if not isinstance(another, tuple | list) or not 2 <= len(another) <= 4:
            raise PanosmithError("Each further photo is (photo, yaw[, pitch[, fov]]).")
        pitch, fov = (*another[2:], None, None)[:2]
        photos.append(place(another[0], Camera(fov, another[1], pitch)))
    first = photos[0].picture
    if first.pixels.shape[2] < 3 and any(other.picture.pixels.shape[2] > 2 for other in photos):
        photos[0] = replace(photos[0], picture=_in_colour(first))  # the result takes its kind
    return photos


def place(photo: Source, camera: Camera = Camera()) -> Placed:
    """Fill in what is not given: the field of view from Exif, and the tilt from the picture."""
    fov, yaw, pitch, roll = astuple(camera)
    transforms.rotation(yaw, pitch or 0, roll or 0)  # refuses what is not a number
    if pitch is not None and abs(pitch) > 90:
        raise PanosmithError(f"A photo's pitch must be between -90° and 90°, not {pitch:g}°.")
    if fov is not None and not 1 <= fov <= 170:
        raise PanosmithError(f"A photo's field of view must be from 1° to 170°, not {fov:g}°.")
    picture = load(photo) if fov else load_mono(photo)  # with a field of view, it is surely a photo
    if isinstance(picture, Panorama) and fov is None:
        raise PanosmithError(
            f'{picture.name} is already a panorama. Complete it with "panosmith fill".'
        )
    fov = fov or field_of_view(picture)
    if fov < NARROW_DEG:
        log.warning(
            "%s spans only %.0f°, so it will be a small part of the sphere. %s",
            picture.name, fov, WayOut.WIDEN_FOV,
        )  # fmt: skip
    if pitch is None:  # a camera that the user aims is also level, unless they say otherwise
        pitch, found_roll = _tilt(picture, fov)
        roll = found_roll if roll is None else roll
        if pitch or roll:
            log.info(
                "%s looks pitched by %g° and rolled by %g°. %s",
                picture.name, pitch, roll, WayOut.SET_TILT,
            )  # fmt: skip
    return Placed(picture, fov, yaw, pitch, roll or 0.0)


def as_hint(photo: Placed) -> Placed:
    """A narrow photo is too small for the networks to notice, so show them its colours, wider."""
    if photo.fov >= NARROW_DEG:
        return photo
    pixels = photo.picture.pixels[:: photo.picture.height // 48 + 1]
    bands = np.median(pixels, axis=1, keepdims=True).astype(pixels.dtype)
    picture = replace(photo.picture, pixels=bands.repeat(len(bands) * 3 // 2, axis=1), empty=None)
    return replace(photo, picture=picture, fov=60.0)


def lay(photos: Sequence[Placed], space: WorkingSpace, width: int) -> tuple[np.ndarray, np.ndarray]:
    """An equirectangular canvas with the photos on it, and the mask of where they lie."""
    sphere = projections.equirect(width)
    canvas, depth = _lay_one(photos[0], photos[0].picture, space, sphere)
    for photo in photos[1:]:  # where photos overlap, each fades out towards its own border
        pixels, own_depth = _lay_one(photo, photos[0].picture, space, sphere)
        seen = own_depth > 0
        old, new = (part[seen, None].astype(np.float32) ** 3 for part in (depth, own_depth))
        mixed = (canvas[seen] * old + pixels[seen] * new) / (old + new)
        canvas[seen] = colour.from_float(mixed / colour.white(canvas.dtype), canvas.dtype)
        depth = np.maximum(depth, own_depth)
    return canvas, depth > 0


def _lay_one(
    photo: Placed, first: Picture, space: WorkingSpace, sphere: Projection
) -> tuple[np.ndarray, np.ndarray]:
    """The photo on the sphere, and how deep inside it each pixel is: 1 to 255, or 0 outside."""
    picture, back = photo.picture, photo.turn.T
    pixels = Warp(photo.camera, sphere, back)(_in_terms_of(picture, first))
    across, down = (
        (255 - 254 * abs(np.linspace(-1, 1, side))).astype(np.uint8)
        for side in (picture.width, picture.height)
    )
    inset = np.minimum(across, down[:, None])
    if picture.empty is not None:
        inset[picture.empty] = 0
    depth = Warp(photo.camera, sphere, back, interpolation="nearest")(inset)
    if picture.has_alpha:
        depth *= pixels[..., -1] > 0.98 * colour.white(pixels.dtype)
    return space.encode(pixels), depth


def _in_terms_of(picture: Picture, first: Picture) -> np.ndarray:
    """A photo's pixels in the type and the colours of the first."""
    own, wanted = picture.metadata, first.metadata
    if (own.icc, own.linear, picture.pixels.dtype) == (
        wanted.icc,
        wanted.linear,
        first.pixels.dtype,
    ):
        return picture.pixels
    colours, alpha = colour.split_alpha(colour.to_float(picture.pixels))
    if not (own.linear and wanted.linear):
        grey = first.pixels.shape[2] < 3
        colours = recolouring.through_srgb(picture.pixels, own, wanted, grey=grey)
    return colour.from_float(np.dstack([colours, alpha]), first.pixels.dtype)


def _in_colour(grey: Picture) -> Picture:
    colours, alpha = colour.split_alpha(grey.pixels)
    if grey.metadata.icc:
        colours = colour.from_float(colour.to_srgb(colours, grey.metadata.icc, False), alpha.dtype)
    pixels = np.dstack([colour.to_rgb(colours), alpha])
    return replace(grey, pixels=pixels, metadata=replace(grey.metadata, icc=None))


def field_of_view(picture: Picture) -> float:
    width, height = picture.width, picture.height
    if fov := exif.field_of_view(picture.metadata.exif, width, height):
        log.info("%s spans %.1f°, by its Exif.", picture.name, fov)
        return fov
    half = width / math.hypot(width, height) * exif.FULL_FRAME_DIAGONAL_MM / 2 / USUAL_LENS_MM
    fov = max(1.0, round(math.degrees(2 * math.atan(half)), 1))
    log.warning(
        "%s does not tell its field of view. Guessing a phone's %.0f°. %s",
        picture.name, fov, WayOut.SET_FOV,
    )  # fmt: skip
    return fov


def _tilt(picture: Picture, fov: float) -> tuple[float, float]:
    from panosmith.parsing.reading import read

    scale = min(1.0, WORKING_PX / max(picture.width, picture.height))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    small = colour.shrunk_to_srgb(picture.pixels, size, None, picture.metadata.linear)
    half_height = math.tan(math.radians(fov / 2)) * picture.height / picture.width
    reading = read(small, PARSED_PX)
    horizon, water = reading.pitch_odds(half_height, PITCHES), reading.kinds[..., Kind.WATER].mean()
    return estimate_tilt(colour.from_float(small, np.uint8), fov, horizon, water)
