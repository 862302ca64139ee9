"""A panorama and the user's wishes, to high-range light."""

import logging
import math
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

import numpy as np

from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Panorama
from panosmith.lighting.clipping import Shot
from panosmith.lighting.direction import MainLight, main_light, strongest
from panosmith.lighting.irradiance import luminance, powers
from panosmith.lighting.restoring import Highlights, as_panorama, own_light, painted
from panosmith.lighting.sun import Sun, counts, draw_sun, sunlight, take_sun
from panosmith.sphere import transforms

MOST_STOPS = 10
CLEAR_DAY = 1.5  # a sun's power over that of all else, as is usual under an open sky

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wishes:
    """The options of `light`."""

    sun: tuple[float, float] | None = None
    strength: float = 0.0
    model: str | Path = "compact"
    device: str | None = None

    def __post_init__(self) -> None:
        if not (isinstance(self.strength, Real) and abs(self.strength) <= MOST_STOPS):
            raise PanosmithError(
                f"The strength is in stops, from -{MOST_STOPS} to {MOST_STOPS}, "
                f"not {self.strength!r}."
            )
        if self.sun is None:
            return
        angles = list(self.sun) if np.iterable(self.sun) else []
        if len(angles) != 2 or not all(isinstance(a, Real) and math.isfinite(a) for a in angles):
            raise PanosmithError(f"The sun is a yaw and a pitch in degrees, not {self.sun!r}.")
        if abs(angles[1]) > 90:
            raise PanosmithError(f"The sun's pitch must be from -90° to 90°, not {angles[1]:g}°.")


def relight(panorama: Panorama, wishes: Wishes) -> tuple[Panorama, MainLight]:
    levelling, shot, gain = panorama.pose.levelling(), Shot.of(panorama), 2.0**wishes.strength
    if shot:
        highlights = Highlights.of(shot, panorama.pose, wishes.model, wishes.device)
        if wishes.sun is None and not counts(highlights.sun, highlights.powers(shot)):
            highlights = highlights.scaled(gain)
        light = painted(panorama, shot, highlights)
        cells, sun = highlights.powers(shot), highlights.sun
    elif wishes.sun is None and not wishes.strength:
        log.info("%s has high range already, and is left as it is.", panorama.name)
        return as_panorama(own_light(panorama), panorama), main_light(panorama)
    else:
        sun = take_sun(light := own_light(panorama))
        cells = powers(light)

    if panorama.pose.pitch or panorama.pose.roll:
        log.warning(
            '%s is tagged with a tilt, which renderers ignore. Run "panosmith level" on it first.',
            panorama.name,
        )
    allowed = shot.clips_red if shot and wishes.sun is None else None
    if wishes.sun is not None:
        sun = _placed(*wishes.sun, sun, cells).turned(levelling)
    elif not sun and not (shot and shot.survey.channels.any()):
        log.warning("%s has no sun, and nothing clipped. %s", panorama.name, WayOut.PLACE_A_SUN)
    sun = sun and draw_sun(light, sun.scaled(gain), allowed)
    return as_panorama(light, panorama), strongest(cells, sun, levelling)


def _placed(yaw: float, pitch: float, found: Sun | None, cells: np.ndarray) -> Sun:
    """With the power of the picture's own sun, or else that of a clear day."""
    if found and counts(found, cells):
        return Sun(yaw, pitch, found.power)
    power = CLEAR_DAY * float(luminance(cells).sum()) * sunlight(pitch)
    return Sun.along(transforms.rotation(yaw, pitch)[:3, 2], power)
