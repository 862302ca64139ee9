"""What may be copied round the horizon, and how a slice of it is moved there."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.completion.texture.features import kind_features
from panosmith.parsing.kinds import Kind, figures
from panosmith.parsing.sphere import (
    MAP_WIDTH as RING,  # columns of the maps that slices are chosen on
)
from panosmith.sphere import grids

NEIGHBOUR_DEG = 10  # a likeness nearer than this may be the same thing
COMPARED = 7, 5  # the columns and rows over which two places are compared
ODD = 0.12  # ground this unlike any other is a path's edge, or something lying there
USUAL_CONTRAST = (
    0.3  # dim and vivid pictures are brought most of the way to this, to be judged alike
)
SUN_LEVEL, GLARE = 0.9, 6  # the brightness of a cell with the sun in it, and its glare in columns


class Slice(NamedTuple):
    """Longitudes are in turns from the picture's left edge."""

    source: float  # of its middle
    target: float
    scale: float  # about the horizon; negative if mirrored

    def moved(self, sphere: np.ndarray, rows: slice, columns: slice, width: int) -> np.ndarray:
        """Part of a picture `width` wide, on which `sphere`, of any size, has been moved so."""
        step, (height, length) = sphere.shape[1] / width / self.scale, sphere.shape[:2]
        away = (columns.start + columns.stop) / 2 / width - self.target
        middle = (self.source + (away - round(away)) / self.scale) * length - 0.5
        size = columns.stop - columns.start, rows.stop - rows.start
        top = (rows.start + 0.5 - width / 4) * abs(step) + height / 2 - 0.5
        places = np.array([[step, 0, middle - step * (size[0] - 1) / 2], [0, abs(step), top]])
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(sphere, places, size, flags=how, borderMode=cv2.BORDER_WRAP)


class Ring(NamedTuple):
    """Maps of the sphere, RING wide."""

    features: np.ndarray  # (H, W, 5) colours and kinds, of what is real and what is drawn
    real: np.ndarray
    copyable: np.ndarray  # real, and no figure, sun, path or thing that lies on the ground
    sky: np.ndarray
    striking: np.ndarray  # (W,) how soon each column would be known again

    @classmethod
    def of(cls, colours: np.ndarray, real: np.ndarray, layout: Layout) -> "Ring":
        kinds, sky = layout.kinds, layout.kinds[..., Kind.SKY]
        gain = (USUAL_CONTRAST / (colours[real].std(0).sum() + 0.02)) ** 0.7
        odd = gain * _oddness(colours, real)
        latitudes, built = grids.latitudes(len(real))[:, None], kinds[..., Kind.BUILT]
        level = kinds[..., Kind.GROUND] + kinds[..., Kind.WATER] > 0.6
        litter = (odd > ODD) & (level & (latitudes < -3) | (built < 0.5) & (latitudes < -10))
        aloft = np.maximum.accumulate((real & (sky > 0.95))[::-1])[::-1]
        barred = np.maximum.accumulate(litter) | figures(kinds, real.shape) | (layout.path > 0.02)
        barred |= aloft & (sky < 0.8)
        copyable = real & ~_grown(barred, 1)
        if (sun := real & (sky > 0.5) & (colours[..., 0] > SUN_LEVEL)).sum() < 0.1 * (
            real * sky
        ).sum():
            copyable &= ~_grown(sun & (odd > ODD), GLARE)
        # Buildings are known again far sooner than trees or hills.
        memorable = _grown(sky < 0.7, 1) * (0.6 + kinds[..., Kind.BUILT] + kinds[..., Kind.FIGURE])
        striking = np.sort((odd + 0.06 * built) * copyable * memorable, 0)[-3:].mean(0)
        features = np.dstack([colours * np.float32(gain), kind_features(kinds)])
        return cls(features, real, copyable, sky, striking)


def _grown(mask: np.ndarray, reach: int) -> np.ndarray:
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * reach + 1,) * 2, np.uint8)).view(bool)


def _oddness(colours: np.ndarray, real: np.ndarray) -> np.ndarray:
    """How unlike each real place is to any other at its latitude. Objects do not recur."""
    rows, (left, length) = np.flatnonzero(real.any(1)), grids.longitude_span(real)
    box = np.ix_(np.arange(rows[0], rows[-1] + 1), (left + np.arange(length)) % RING)
    seen, known = cv2.GaussianBlur(colours[box], (0, 0), 0.7), real[box].astype(np.float32)
    least = np.full(known.shape, np.inf, np.float32)
    for shift in range(round(NEIGHBOUR_DEG / 360 * RING), min(length, RING // 4)):
        both = known[:, shift:] * known[:, :-shift]
        errors = cv2.blur(((seen[:, shift:] - seen[:, :-shift]) ** 2).sum(2) * both, COMPARED)
        counts = cv2.blur(both, COMPARED)
        errors = np.where(counts > 0.4, errors / np.maximum(counts, 0.4), np.inf)
        np.minimum(least[:, shift:], errors, out=least[:, shift:])
        np.minimum(least[:, :-shift], errors, out=least[:, :-shift])
    result = np.zeros(real.shape, np.float32)
    result[box] = np.sqrt(np.nan_to_num(least, posinf=0).clip(0)) * known
    return result
