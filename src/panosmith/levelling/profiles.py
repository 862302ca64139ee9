"""A band round the sphere as upright strips, each summed up row by row."""

import cv2
import numpy as np

from panosmith.levelling.scene import Scene
from panosmith.sphere import Warp, projections

STRIPS, STRIP_PX = 48, 32
WIDTH = STRIPS * STRIP_PX
ROW_DEG = 360 / WIDTH
FEATURES = 11
_OPPONENTS = np.array([[0.3, 0.59, 0.11], [-1, 0, 1], [-0.5, 1, -0.5]], np.float32) / 255
_FAINTEST = 1 / 255  # a step between rows, under which it is noise


def profiles(scene: Scene, turn: np.ndarray, rows: int) -> np.ndarray:
    """(STRIPS, rows, FEATURES) float32, of the band round the equator of the rotation `turn`.

    The features are a row's colour, its step from the row above, and its texture, which
    distance flattens more and more towards the horizon.
    """
    top = (WIDTH // 2 - rows) // 2
    target = projections.equirect_rows(WIDTH, WIDTH // 2, slice(top, top + rows))
    band = Warp(scene.projection, target, turn, interpolation="linear", antialias=False)
    colours = cv2.transform(band(scene.pixels).astype(np.float32), _OPPONENTS)
    grey, means = np.ascontiguousarray(colours[..., 0]), _narrowed(colours, STRIPS)
    across, down = np.diff(grey, axis=1, append=grey[:, :1]), _steps(grey)
    dashes = _narrowed(down, WIDTH // 8)
    spread = grey - np.repeat(means[..., 0], STRIP_PX, axis=1)
    posts = cv2.blur(across, (1, 9))
    textures = np.dstack([_narrowed(abs(x), STRIPS) for x in (across, down, dashes, spread, posts)])
    parts = 4 * means - [2, 0, 0], np.arcsinh(_steps(means) / _FAINTEST) / 2
    features = np.dstack([*parts, np.log(textures / _FAINTEST + 0.3) - 1])
    return np.ascontiguousarray(features.swapaxes(0, 1), np.float32)


def _narrowed(values: np.ndarray, columns: int) -> np.ndarray:
    return cv2.resize(values, (columns, len(values)), interpolation=cv2.INTER_AREA)


def _steps(values: np.ndarray) -> np.ndarray:
    return np.diff(values, axis=0, prepend=values[:1])
