"""Describes pictures, reduced, in the terms in which patches are matched."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.texture.exemplars import Patchwork
from panosmith.files import colour

# To brightness, red against green, and yellow against blue.
_OPPONENTS = np.array([[0.33, 0.45, 0.22], [1.2, -1.2, 0], [0.45, 0.45, -0.9]])
STRENGTH_WEIGHT = 4.0


class Sheet(NamedTuple):
    """A reduced picture, described for matching."""

    look: np.ndarray  # (H, W, 4) what must agree with the guide: soft colour, then place
    grain: np.ndarray  # (H, W, 3) what must agree with neighbours: detail, its hue, its strength
    real: np.ndarray  # (H, W) bool
    plain: np.ndarray  # (H, W) from 0 to 1: how out of place an object would be, unlike a texture


def describe(piece: Patchwork, reduction: int, latitude: float, trusted: bool = False) -> Sheet:
    """One pixel of the sheet for each whole square of `reduction` pixels.

    `latitude` is the difference in colour that a degree of it counts for.
    `trusted` says that what is not real has real texture already.
    """
    height, width = (side // reduction for side in piece.real.shape)
    whole = np.s_[: height * reduction, : width * reduction]
    pixels, white = np.ascontiguousarray(piece.pixels[whole]), colour.white(piece.pixels.dtype)

    def reduced(image: np.ndarray) -> np.ndarray:
        return cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)

    real = reduced(np.ascontiguousarray(piece.real[whole], np.float32)) > 0.9999
    small = cv2.transform(reduced(pixels).astype(np.float32), _OPPONENTS / white)
    # Only real pixels count, or the step to whatever lies beside them would pass for detail.
    counted = (real | trusted).astype(np.float32)[..., None] + 1e-3
    sums = cv2.GaussianBlur(np.dstack([small * counted, counted]), (0, 0), 3)
    detail = small - sums[..., :3] / sums[..., 3:]
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    strength = reduced(cv2.absdiff(grey, cv2.GaussianBlur(grey, (9, 9), 2))) / white
    inner = cv2.erode((real | trusted).view(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32)
    strength = cv2.blur(strength * inner, (3, 3)) / np.maximum(cv2.blur(inner, (3, 3)), 1e-3)
    # The horizon stays level, with sky above and ground below; past it, latitude counts a little.
    elevation = cv2.resize(np.ascontiguousarray(piece.elevation), (width, height))
    place = 0.3 * np.tanh(elevation / 3.5) + latitude * elevation.clip(-60, 60)
    return Sheet(
        np.dstack([cv2.GaussianBlur(small, (0, 0), 1.5), place]),
        np.dstack([detail[..., 0], detail[..., 2], STRENGTH_WEIGHT * strength]),
        real,
        ((abs(elevation) - 18) / 14).clip(0, 1),
    )
