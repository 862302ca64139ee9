"""Where an ordinary picture is clipped, and the clues that it gives to what was lost."""

from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.lighting.irradiance import areas, luminance, rays
from panosmith.sphere import grids

WIDTH = 512  # at which clipping is surveyed
CELLS = 128  # across, at which the network looks, and places the sun
LIGHT_CELLS = CELLS // 2  # at which it tells the other light
CLUES = 16
PILED_UP = 1.5  # so many more values just under white than below that mean a ragged ceiling


def ceiling(values: np.ndarray) -> int:
    """The least 8-bit value that counts as clipped.

    Clean clipping stops at 255. JPEG, sharpening and a camera's shoulder scatter it a little lower.
    """
    some = np.ascontiguousarray(values[:: len(values) // 256 + 1])
    counts = cv2.calcHist([some.reshape(len(some), -1)], [0], None, [256], [0, 256]).ravel()
    nearly, span = colour.NEARLY_WHITE, 255 - colour.NEARLY_WHITE
    ragged = counts[nearly:255].sum() > PILED_UP * counts[nearly - span : nearly].sum()
    return nearly if ragged else 255


@dataclass(frozen=True)
class Clipping:
    """Masks that are 255 where a value is clipped, at the picture's size."""

    channels: np.ndarray  # (H, W, 3)
    white: np.ndarray  # (H, W): all three are, so nothing of the colour is left

    @classmethod
    def of(cls, values: np.ndarray, least: int) -> "Clipping":
        """For (H, W, 3) uint8 values, which are clipped from `least` up."""
        channels = cv2.threshold(values, least - 1, 255, cv2.THRESH_BINARY)[1]
        return cls(channels, cv2.inRange(channels, (255,) * 3, (255,) * 3))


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

    def clues(self) -> np.ndarray:
        """(CELLS / 2, CELLS, CLUES) float32, for the network. The first four are the shares."""
        fine, cells = self.resized(2 * CELLS), self.resized(CELLS)
        grey, light = luminance(fine.shown), colour.srgb_to_linear(cells.shown)
        logs, weights = np.log(light + 0.004), areas(CELLS)
        brightness = np.log(luminance(light) + 0.004)
        planes = [
            np.sqrt(cells.white),
            np.log(cells.white + 0.004) / 3 + 1,
            brightness / 1.5 + 1,
            2 * (logs[..., 0] - brightness),
            2 * (logs[..., 2] - brightness),
            # An aureole and a lamp's glare are gentle slopes, which this brings out.
            2 * (brightness - grids.blurred(brightness, 2.0)),
            # Sunlight leaves hard edges.
            np.sqrt(grids.resized(abs(grey - grids.blurred(grey, 1.0)), CELLS)) * 8 - 1,
            _depth(fine.white),
            _depth(luminance(fine.channels) + fine.channels[..., 2]),
            2 * rays(CELLS)[..., 1],
            # A room's lamps make up for what its walls absorb, however large or small they are.
            np.full_like(brightness, np.log((luminance(light) * weights).sum() + 0.004) + 1.3),
            np.full_like(brightness, np.log((cells.white * weights).sum() + 1e-4) / 2 + 1.7),
        ]
        return cv2.merge([cells.channels, cells.white, *planes])


def shrunk(picture: np.ndarray, width: int) -> np.ndarray:
    """By halves while it can, which is where OpenCV is fastest."""
    while picture.shape[1] >= 2 * width and not (len(picture) % 2 or picture.shape[1] % 2):
        size = picture.shape[1] // 2, len(picture) // 2
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return grids.resized(picture, width)


def depths(inside: np.ndarray) -> np.ndarray:
    """How many pixels each lies inside a mask, round the wrap too."""
    margin = inside.shape[1] // 8
    wrapped = cv2.copyMakeBorder(inside.view(np.uint8), 0, 0, margin, margin, cv2.BORDER_WRAP)
    return np.minimum(cv2.distanceTransform(wrapped, cv2.DIST_L2, 5)[:, margin:-margin], margin)


def _depth(share: np.ndarray) -> np.ndarray:
    return np.log1p(grids.resized(depths(share > 0.5), CELLS))
