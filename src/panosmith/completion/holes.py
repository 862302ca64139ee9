"""The canvas that `fill` works on, and the holes that the user names on it."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace
from numbers import Real
from typing import Literal

import cv2
import numpy as np

from panosmith.completion.horizon import find_horizon
from panosmith.completion.marking import marked
from panosmith.completion.masks import enlarge_mask, parts, shrink_mask
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Crop, Panorama, Picture, Source, colour, gpano, load, load_panorama
from panosmith.limits import check_size
from panosmith.sphere import projections

Spot = Sequence[float]  # yaw, pitch and radius
Horizon = float | Literal["auto"] | None  # its row; None obeys tags, and is otherwise `auto`
SWEEP_HEIGHT_DEG = 60  # a phone held upright sees about this much
HUGE_WIDTH, BYTES_A_PIXEL = 12_000, 25

log = logging.getLogger(__name__)


def check_spots(spots: Sequence[Spot]) -> None:
    for spot in spots:
        if len(spot) != 3 or not np.isfinite(spot).all() or abs(spot[1]) > 90:
            raise PanosmithError(f"A spot is a yaw, a pitch within ±90° and a radius, not {spot}.")
        if not 0 < spot[2] < 180:
            raise PanosmithError(f"A hole's radius must be between 0° and 180°, not {spot[2]:g}°.")


def add_spot(hole: np.ndarray, yaw: float, pitch: float, radius: float) -> None:
    """Mark a circle on an equirectangular mask."""
    chart = projections.equirect(hole.shape[1], hole.shape[0]).chart
    longitude, latitude = chart.pixels_to_plane(*chart.grid(np.zeros(0)))
    pitch, radius = math.radians(pitch), math.radians(radius)
    (rows,) = np.nonzero(abs(latitude[:, 0] - pitch) <= radius)
    latitude = latitude[rows]
    least = math.cos(radius) - np.sin(latitude) * math.sin(pitch)
    least /= np.cos(latitude) * math.cos(pitch) + 1e-15
    hole[rows] |= np.cos(longitude - math.radians(yaw)) >= least


def read_mask(source: Source, panorama: Panorama, invert: bool = False) -> np.ndarray:
    """A mask of the whole canvas, from one shaped like that or like the stored part.

    One that could be either is of the stored part if it has that size, unless it is tagged.
    """
    plain = isinstance(source, np.ndarray) and source.dtype == bool  # True is never in doubt
    mask, canvas = load(source.view(np.uint8) if plain else source), panorama.canvas  # type: ignore[union-attr]
    whole = projections.equirect(canvas.full_width, canvas.full_height)
    stored = (mask.width, mask.height) == (panorama.width, panorama.height)
    stored &= not (isinstance(mask, Panorama) and mask.crop is None and panorama.crop)
    for shape in (panorama,) if stored else (whole, panorama):
        if abs(mask.width / mask.height * shape.height / shape.width - 1) < 0.02:
            photo = panorama if shape is panorama or not panorama.crop else None
            found = mask.pixels.any(2) != invert if plain else marked(mask, photo, invert)
            if found.mean() > 0.5:
                log.warning("The mask covers %.0f%% of %s.", 100 * found.mean(), panorama.name)
            size = shape.width, shape.height
            found = cv2.resize(found * np.uint8(255), size, interpolation=cv2.INTER_AREA) > 0
            return onto_canvas(found, panorama) if shape is panorama else found
    raise PanosmithError(
        f"The mask is {mask.width}x{mask.height}, which is not the shape of {panorama.name} "
        f"({panorama.width}x{panorama.height})."
    )


def touching(areas: np.ndarray, hole: np.ndarray) -> np.ndarray:
    """The parts of one mask that overlap another or lie beside it."""
    if not areas.any():
        return areas
    small = shrink_mask(hole)
    joined = [part for part in parts(shrink_mask(areas | hole)) if (part & small).any()]
    return areas & enlarge_mask(np.any(joined, 0), areas.shape) if joined else areas & False


def beyond(panorama: Panorama) -> np.ndarray:
    """A mask of the canvas outside the stored part."""
    shape = panorama.height, panorama.width
    return ~onto_canvas(np.ones(shape, bool), panorama) if panorama.crop else np.zeros(shape, bool)


def onto_canvas(values: np.ndarray, panorama: Panorama) -> np.ndarray:
    """Values of the stored part, in place on a canvas of zeros."""
    if not (crop := panorama.crop):
        return values
    canvas = np.zeros((crop.full_height, crop.full_width, *values.shape[2:]), values.dtype)
    rows, before_seam = canvas[crop.top : crop.top + panorama.height], crop.full_width - crop.left
    rows[:, crop.left : crop.left + panorama.width] = values[:, :before_seam]
    rows[:, : max(0, panorama.width - before_seam)] = values[:, before_seam:]
    return canvas


def place_on_sphere(
    picture: Picture, fov: float | None = None, horizon: Horizon = None
) -> Panorama:
    """A panorama as it is, or an untagged sweep or strip, by its horizon."""
    if horizon not in (None, "auto") and not (isinstance(horizon, Real) and math.isfinite(horizon)):
        raise PanosmithError(f'The horizon is a row or "auto", not {horizon!r}.')
    placed = _centred(picture, fov)
    if horizon is None and placed is picture:
        return placed
    canvas = placed.canvas
    room = canvas.full_height - placed.height
    if horizon in (None, "auto"):
        if not room:
            return placed
        row = find_horizon(placed, canvas.full_width)
        log.info(
            "The horizon of %s seems to be at row %.0f. %s", placed.name, row, WayOut.SET_HORIZON
        )
    else:
        row = float(horizon)
        lowest = canvas.full_height / 2
        if not lowest - room - 1 <= row <= lowest + 1:
            raise PanosmithError(
                f"With its horizon at row {row:g}, {placed.name} would pass a pole. At this "
                f"width it can only be from {lowest - room:g} to {lowest:g}."
            )
    top = min(max(round(canvas.full_height / 2 - row), 0), room)
    return replace(placed, crop=placed.crop and replace(canvas, top=top))


def _centred(picture: Picture, fov: float | None) -> Panorama:
    width, height = picture.width, picture.height
    if fov is not None and not 1 <= fov <= 360:
        raise PanosmithError(f"A sweep's field of view must be from 1° to 360°, not {fov:g}°.")
    if isinstance(picture, Panorama) and fov is None:
        return picture
    if fov in (None, 360) and gpano.is_sphere_shaped(width, height):
        if fov is None:
            return load_panorama(picture)  # it refuses one that looks flat
        return Panorama(picture.pixels, picture.metadata, picture.name, empty=picture.empty)
    if fov is None:
        fov = _guess_sweep(picture)
    full_width = max(width, 2 * round(width * 180 / fov))
    check_size(full_width, full_width // 2)
    if height > full_width // 2:
        raise PanosmithError(
            f"At {fov:g}° across, {picture.name} would be over 180° high.", WayOut.NARROW_FOV
        )
    if full_width > HUGE_WIDTH:
        log.warning(
            "At %g° across, %s makes a sphere %d pixels wide, which needs about %.0f GB. %s",
            fov, picture.name, full_width, full_width**2 * BYTES_A_PIXEL / 2e9, WayOut.WIDEN_SWEEP,
        )  # fmt: skip
    crop = Crop(
        full_width, full_width // 2, (full_width - width) // 2, (full_width // 2 - height) // 2
    )
    return Panorama(picture.pixels, picture.metadata, picture.name, crop=crop, empty=picture.empty)


def _guess_sweep(picture: Picture) -> float:
    shape = picture.width / picture.height
    if shape < 2:
        raise PanosmithError(
            f"{picture.name} is {picture.width}x{picture.height}, which is no panorama or sweep. "
            'To extend a photo use "panosmith expand"; for a sweep, give its width with --fov.'
        )
    columns = colour.to_float(picture.pixels[:, np.linspace(0, picture.width - 1, 9, dtype=int)])
    wraps = abs(columns[:, 0] - columns[:, -1]).mean() < 0.4 * abs(np.diff(columns, axis=1)).mean()
    fov = 360.0 if wraps else min(round(shape * SWEEP_HEIGHT_DEG), 340.0)
    log.warning(
        "%s has no panorama tags. Guessing that it is a sweep %.0f° wide. %s",
        picture.name, fov, WayOut.SET_FOV,
    )  # fmt: skip
    return fov
