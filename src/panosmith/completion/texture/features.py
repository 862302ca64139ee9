"""Describes views, reduced, in the terms in which patches are matched.

Every weight here is the difference in colour, from 0 to 1, that a thing counts for.
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.texture.views import View
from panosmith.files import colour
from panosmith.parsing.kinds import Kind

# To brightness, red against green, and yellow against blue. Hues differ less, so they count more.
_OPPONENTS = np.array([[0.33, 0.45, 0.22], [1.2, -1.2, 0], [0.45, 0.45, -0.9]])
COLOUR, PLACE, SKY, LEVEL = slice(0, 3), 3, 4, 5  # the channels of `Features.guide`
SKY_WEIGHT, LEVEL_WEIGHT = 0.3, 0.15  # sky is copied only onto sky, and ground mostly onto ground
HORIZON_WEIGHT, HORIZON_DEG = 0.2, 3.5  # the horizon stays level, to within about this
DISTANCE_WEIGHT = 0.08  # for each step in the logarithm of distance, so that ground recedes
LINE_WEIGHT = 0.2
STRENGTH_WEIGHT = 4.0  # fine texture is faint beside colour, yet tells grass from paint
OBJECTS_DEG = 18, 32  # things stand round the horizon; over this span they become out of place
GUIDE_BLUR_PX, DETAIL_BLUR_PX = 1.5, 3


class Features(NamedTuple):
    guide: np.ndarray  # (H, W, 7) what must agree with the drawing: colour, place, kind and lines
    detail: np.ndarray  # (H, W, 3) what must agree with neighbours: detail, its hue, its strength
    known: np.ndarray  # (H, W) bool
    plain: np.ndarray  # (H, W) from 0 to 1: how out of place an object would be, unlike a texture


def opponent_colours(pixels: np.ndarray) -> np.ndarray:
    return cv2.transform(colour.to_float(pixels), _OPPONENTS)


def kind_features(kinds: np.ndarray) -> np.ndarray:
    """(H, W, 2) Sky, and level ground. A drawing is too vague to tell its trees from its walls."""
    level = kinds[..., Kind.GROUND] + kinds[..., Kind.WATER]
    return np.dstack([SKY_WEIGHT * kinds[..., Kind.SKY], LEVEL_WEIGHT * level])


def place_feature(elevation: np.ndarray, latitude: float) -> np.ndarray:
    """`latitude` is the weight of each degree of it."""
    place = HORIZON_WEIGHT * np.tanh(elevation / HORIZON_DEG) + latitude * elevation.clip(-60, 60)
    return place + DISTANCE_WEIGHT * np.arcsinh(elevation / HORIZON_DEG)


def describe(view: View, reduction: int, latitude: float, trusted: bool = False) -> Features:
    """One pixel for each whole square of `reduction` pixels.

    `latitude` is the weight of each degree of it. `trusted` says that what is not known has real
    texture already.
    """
    small = view.reduced(reduction)
    colours, size = opponent_colours(small.pixels), small.known.shape[::-1]
    # Only known pixels count, or the step to whatever lies beside them would pass for detail.
    counted = small.known | trusted
    weights = counted.astype(np.float32)[..., None] + 1e-3
    sums = cv2.GaussianBlur(np.dstack([colours * weights, weights]), (0, 0), DETAIL_BLUR_PX)
    detail = colours - sums[..., :3] / sums[..., 3:]

    whole = np.ascontiguousarray(view.pixels[: size[1] * reduction, : size[0] * reduction])
    grey = colour.to_float(cv2.cvtColor(whole, cv2.COLOR_RGB2GRAY))
    strength = cv2.absdiff(grey, cv2.GaussianBlur(grey, (7, 7), 1.4))
    strength = cv2.resize(strength, size, interpolation=cv2.INTER_AREA)
    inner = cv2.erode(counted.view(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32)
    strength = cv2.blur(strength * inner, (3, 3)) / np.maximum(cv2.blur(inner, (3, 3)), 1e-3)

    elevation, kinds, lines = (
        cv2.resize(
            np.ascontiguousarray(labels),
            size,
            interpolation=cv2.INTER_AREA if labels.shape[1] > size[0] else cv2.INTER_LINEAR,
        )
        for labels in (view.elevation, kind_features(view.kinds), LINE_WEIGHT * view.lines)
    )
    place = place_feature(elevation, latitude)
    return Features(
        np.dstack([cv2.GaussianBlur(colours, (0, 0), GUIDE_BLUR_PX), place, kinds, lines]),
        np.dstack([detail[..., 0], detail[..., 2], STRENGTH_WEIGHT * strength]),
        small.known,
        np.interp(abs(elevation), OBJECTS_DEG, (0, 1)).astype(np.float32),
    )
