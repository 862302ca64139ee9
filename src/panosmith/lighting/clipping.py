"""Where an ordinary picture is clipped, and the clues that it gives to what was lost."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from panosmith.files import Picture, colour
from panosmith.files.reading import BRIGHTEST_DISPLAY_VALUE
from panosmith.lighting.irradiance import CELLS, areas, luminance, rays
from panosmith.sphere import grids

WIDTH = 512  # at which clipping is surveyed
CLUE_CELLS = 2 * CELLS  # across, at which the network looks, and places the sun
CLUES = 16
NEARLY_WHITE = 250  # of 255; JPEG scatters clipped values about this far
PALE = 232, 250  # under such a ceiling, a clipped pixel fades into white as its least channel rises
HIGHEST_CEILING = 90  # over the median: the darkest exposure that the network has seen
GENTLE = 0.9  # a slope is gentle where all of a pixel's neighbours are this near to white
# The values just under white are ragged clipping if they are at least so many times those below
# them, and those at white: as JPEG piles them up, or as a shoulder leads up to white.
RAGGED = (1.3, 0.02), (0.8, 0.5)


def ceiling(values: np.ndarray) -> int:
    """The least 8-bit value that counts as clipped.

    Clean clipping stops at 255. JPEG, sharpening and a camera's shoulder scatter it a little lower.
    """
    some = np.ascontiguousarray(values[:: len(values) // 256 + 1])
    counts = cv2.calcHist([some.reshape(len(some), -1)], [0], None, [256], [0, 256]).ravel()
    nearly, span = NEARLY_WHITE, 255 - NEARLY_WHITE
    under, below = counts[nearly:255].sum(), counts[nearly - span : nearly].sum()
    ragged = any(under > max(lower * below, higher * counts[255]) for lower, higher in RAGGED)
    return nearly if ragged else 255


@dataclass(frozen=True)
class Clipping:
    """Masks that are 255 where a value is clipped, at the picture's size."""

    channels: np.ndarray  # (H, W, 3)
    white: np.ndarray  # (H, W): all three are, or how nearly they are

    @classmethod
    def of(cls, values: np.ndarray, least: int) -> "Clipping":
        """For (H, W, 3) uint8 values, which are clipped from `least` up."""
        channels = cv2.threshold(values, least - 1, 255, cv2.THRESH_BINARY)[1]
        if least == 255:
            return cls(channels, cv2.inRange(values, (255,) * 3, (255,) * 3))
        paleness = np.interp(np.arange(256), PALE, (0, 255)).astype(np.uint8)
        pale = cv2.LUT(np.minimum.reduce(cv2.split(values)), paleness)
        white = cv2.subtract(pale, cv2.inRange(values, (0,) * 3, (least - 1,) * 3))
        return cls(np.maximum(channels, cv2.merge([white] * 3)), white)


@dataclass(frozen=True)
class Survey:
    """A small float32 copy of a picture, and the share of each pixel that is clipped."""

    shown: np.ndarray  # (h, w, 3) sRGB
    channels: np.ndarray  # (h, w, 3)
    white: np.ndarray  # (h, w)

    @classmethod
    def of(cls, values: np.ndarray, clipping: Clipping, width: int = WIDTH) -> "Survey":
        parts = values, clipping.channels, clipping.white
        return cls(*(colour.to_float(shrunk(part, width)) for part in parts))

    def resized(self, width: int) -> "Survey":
        return Survey(*(grids.resized(part, width) for part in vars(self).values()))

    def glow_depths(self, channel: int) -> np.ndarray:
        """How many pixels each lies from where a gentle slope, not an edge, meets the ceiling."""
        least = cv2.erode(cv2.extractChannel(self.shown, channel), np.ones((3, 3), np.uint8))
        return depths((self.channels[..., channel] > 0.5) | (least < GENTLE))

    def clues(self) -> np.ndarray:
        """(h, CLUE_CELLS, CLUES) float32, for the network. The first four are the shares."""
        fine, cells = self.resized(2 * CLUE_CELLS), self.resized(CLUE_CELLS)
        grey, light = luminance(fine.shown), colour.srgb_to_linear(cells.shown)
        logs, weights = np.log(light + 0.004), areas(CLUE_CELLS)
        brightness = np.log(luminance(light) + 0.004)
        inward = grids.resized(fine.glow_depths(0) * fine.channels[..., 0], CLUE_CELLS)
        planes = [
            np.sqrt(cells.white),
            np.log(cells.white + 0.004) / 3 + 1,
            # A sun lies about the middle of the widest glow.
            2 * (inward / (inward.max() + 1)) ** 6,
            brightness / 1.5 + 1,
            2 * (logs[..., 0] - brightness),
            2 * (logs[..., 2] - brightness),
            # An aureole and a lamp's glare are gentle slopes, which this brings out.
            2 * (brightness - grids.blurred(brightness, 2.0)),
            # Sunlight leaves hard edges.
            np.sqrt(grids.resized(abs(grey - grids.blurred(grey, 1.0)), CLUE_CELLS)) * 8 - 1,
            np.log1p(grids.resized(depths(fine.white > 0.5), CLUE_CELLS)),
            2 * rays(CLUE_CELLS)[..., 1],
            # A room's lamps make up for what its walls absorb, however large or small they are.
            np.full_like(brightness, np.log((luminance(light) * weights).sum() + 0.004) + 1.3),
            np.full_like(brightness, np.log((cells.white * weights).sum() + 1e-4) / 2 + 1.7),
        ]
        return cv2.merge([cells.channels, cells.white, *planes])


@dataclass(frozen=True)
class Shot:
    """Any picture that may be clipped, as 8-bit values."""

    values: np.ndarray  # (H, W, 3) uint8, black where the picture is clear
    least: int  # the least of them that is clipped
    white: float = 1.0  # the light that 255 stands for

    @classmethod
    def of(cls, picture: Picture) -> "Shot | None":
        """None for true high range."""
        (colours, alpha), white = colour.split_alpha(picture.pixels), _white(picture)
        if white is None:
            return None

        def rounded(band: np.ndarray) -> np.ndarray:
            values = colour.to_float(band)
            shown = colour.linear_to_srgb(values / white) if picture.metadata.linear else values
            return colour.from_float(shown, np.uint8)

        values = colours if colours.dtype == np.uint8 else colour.in_bands(rounded, colours)
        values = np.ascontiguousarray(colour.to_rgb(values * (alpha > 0) if alpha.size else values))
        return cls(values, ceiling(values), white)

    @cached_property
    def survey(self) -> Survey:
        values = self.values
        if values.shape[1] > 2 * WIDTH:  # so many pixels tell the shares well enough
            values = cv2.resize(values, (2 * WIDTH, WIDTH), interpolation=cv2.INTER_NEAREST_EXACT)
        return Survey.of(values, Clipping.of(values, self.least))

    def clips_red(self, index: Any) -> np.ndarray:
        """Any sun does."""
        return self.values[index][..., 0] >= self.least


def _white(picture: Picture) -> float | None:
    """The light at which a picture clips. Linear light may do so above 1, as a phone's HDR does."""
    colours = colour.split_alpha(picture.pixels)[0]
    if not picture.metadata.linear or (peak := float(colours.max())) <= BRIGHTEST_DISPLAY_VALUE:
        return 1.0
    if peak * colour.exposure(colours) > HIGHEST_CEILING * colour.GREY:
        return None
    plateau = np.count_nonzero((colours >= 0.999 * peak).all(2))
    return peak if plateau > 3 else None


def shrunk(picture: np.ndarray, width: int) -> np.ndarray:
    """By halves while it can, which is where OpenCV is fastest."""
    while picture.shape[1] >= 2 * width and not (len(picture) % 2 or picture.shape[1] % 2):
        size = picture.shape[1] // 2, len(picture) // 2
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return grids.resized(picture, width)


def depths(inside: np.ndarray) -> np.ndarray:
    """How many pixels each lies inside a mask, round the wrap too."""
    margin = inside.shape[1] // 4
    wrapped = cv2.copyMakeBorder(inside.view(np.uint8), 0, 0, margin, margin, cv2.BORDER_WRAP)
    return np.minimum(cv2.distanceTransform(wrapped, cv2.DIST_L2, 5)[:, margin:-margin], margin)
