"""Giving the clipped pixels of a picture, at any size, the light that they lost."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from panosmith.files import Panorama, Pose, colour
from panosmith.lighting.clipping import WIDTH, Clipping, Shot, Survey
from panosmith.lighting.irradiance import diffused, luminance, powers, turned
from panosmith.lighting.sun import Sun
from panosmith.sphere import grids

RAMP_PX = 8  # of the survey, over which light rises from where a gentle slope was clipped
SMOOTHING = 270  # the sharpness of the lobe that hides the cells: about 3.5° either way
MOST_GAIN = 3.0  # by which the middle of a light makes up for its ramp
BAND_PIXELS = 2**17  # painted at once, to stay in the cache


@dataclass(frozen=True)
class Highlights:
    """Smooth (WIDTH / 2, WIDTH, 3) fields of light, which only clipped pixels are given."""

    tinted: np.ndarray  # for any clipped channel
    white: np.ndarray  # more, for a pixel whose every channel is clipped
    sun: Sun | None

    @classmethod
    def of(cls, shot: Shot, pose: Pose, model: str | Path, device: str | None) -> "Highlights":
        from panosmith.lighting.estimating import estimate

        survey, levelling = shot.survey, pose.levelling()
        level = Survey(*(turned(part, levelling) for part in vars(survey).values()))
        lost, ramps = estimate(level, shot.least == 255, model, device), _ramps(survey)
        parts = (
            (lost.tinted, survey.channels, cv2.merge(ramps)),
            (lost.white, cv2.merge([survey.white] * 3), cv2.merge([np.minimum.reduce(ramps)] * 3)),
        )
        tinted, white = (
            _field(turned(cells, levelling.T) * shot.white, share, ramp)
            for cells, share, ramp in parts
        )
        return cls(tinted, white, lost.sun and lost.sun.turned(levelling).scaled(shot.white))

    def scaled(self, gain: float | np.ndarray) -> "Highlights":
        """All but the sun."""
        return replace(self, tinted=self.tinted * gain, white=self.white * gain)

    def powers(self, shot: Shot) -> np.ndarray:
        """The cells of the restored picture, without its sun."""
        survey = shot.survey
        light = colour.srgb_to_linear(survey.shown) * shot.white + self.tinted * survey.channels
        return powers(light + self.white * cv2.merge([survey.white] * 3))


def own_light(panorama: Panorama) -> np.ndarray:
    """A new (H, W, 3) float32 array of the picture's linear values."""
    light = colour.to_light(panorama.pixels, panorama.metadata.icc, panorama.metadata.linear)
    return np.array(colour.to_rgb(light), order="C", copy=panorama.metadata.linear or None)


def painted(panorama: Panorama, shot: Shot, highlights: Highlights) -> np.ndarray:
    """Its own light, and the highlights but for the sun."""
    light, rows = own_light(panorama), BAND_PIXELS // panorama.width + 1

    def paint(top: int) -> None:
        band = slice(top, top + rows)
        clipping, target = Clipping.of(shot.values[band], shot.least), light[band]
        if clipping.channels.any():
            more, flat = grids.enlarged(highlights.tinted, light.shape, band), (len(target), -1)
            values = target.reshape(flat)
            cv2.add(values, more.reshape(flat), values, clipping.channels.reshape(flat))
        if clipping.white.any():
            more = grids.enlarged(highlights.white, light.shape, band)
            cv2.accumulateProduct(more, cv2.merge([colour.to_float(clipping.white)] * 3), target)

    with ThreadPoolExecutor(cv2.getNumThreads()) as pool:
        list(pool.map(paint, range(0, len(light), rows)))
    return light


def as_panorama(light: np.ndarray, source: Panorama) -> Panorama:
    """With the source's channels and tags."""
    colours, alpha = colour.split_alpha(source.pixels)
    pixels = light if colours.shape[2] == 3 else luminance(light)[..., None]
    if alpha.size:
        pixels = np.dstack([pixels, colour.to_float(alpha)])
    metadata = replace(source.metadata.resampled(), icc=None, linear=True)
    return replace(source, pixels=pixels, metadata=metadata)


def _ramps(survey: Survey) -> list[np.ndarray]:
    """For each channel: 0 where a gentle slope meets the ceiling, rising to 1 further in.

    Without them a sky would jump where it clipped. Hard edges, as of a window or a tree, get none,
    since there a ramp would be a dark halo.
    """
    ramps, reach = [], np.ones((RAMP_PX + 1,) * 2, np.uint8)
    for channel in range(3):
        depth = np.minimum(survey.glow_depths(channel), RAMP_PX)
        deepest = grids.blurred(cv2.dilate(depth, reach), 2.0)  # a small lamp rises sooner
        rise = np.minimum(depth / (deepest + 1), 1)
        ramps.append(rise * rise * (3 - 2 * rise))
    return ramps


def _field(cells: np.ndarray, share: np.ndarray, ramp: np.ndarray) -> np.ndarray:
    """Shaped like the ramp, and so strong that the clipped pixels get the cells' light."""
    parts = powers(cells), powers(share * ramp), powers(share)
    wanted, ramped, whole = np.dsplit(diffused(np.dstack(parts), SMOOTHING), 3)
    level = wanted / np.maximum(ramped, whole / MOST_GAIN + 1e-7)
    return grids.enlarged(level, (WIDTH // 2, WIDTH)) * ramp
