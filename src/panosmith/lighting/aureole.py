"""Centring the sun in a wide clipped patch, by the open sky round it.

A clear sky's brightness is a function of the angle from the sun, times one of the height (Perez et
al., 1993). The yaw at which such a product fits best is surer than the network's. The pitch is not,
since the two functions can stand in for each other.
"""

import math

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.lighting.clipping import Survey
from panosmith.lighting.irradiance import rays
from panosmith.sphere import grids, transforms

WIDTH = 256
REACH_DEG = 60.0  # of the sky that is looked at
SMOOTH = 0.012  # the most that open sky departs from its blur, in sRGB
DARKEST = 0.4  # of its green
LOWEST = 0.03  # the sine of its pitch
FEWEST_POINTS, MOST_POINTS = 60, 400
TURNS_DEG = np.arange(-14, 14.5, 1.0)  # that are tried
NOISE = 0.04  # in log light; a point that fits worse is probably a cloud
TRUST = 10.0  # how many independent points the sky is worth, beside the network's odds


def centred(ray: np.ndarray, log_odds: np.ndarray, survey: Survey) -> np.ndarray:
    """The sun's ray, turned about the vertical. `log_odds` is the network's map of its place."""
    points, values = _open_sky(survey.resized(WIDTH), ray)
    if len(points) < FEWEST_POINTS:
        return ray
    tries = np.array([transforms.rotation(turn)[:3, :3] @ ray for turn in TURNS_DEG])
    cells = (tries @ rays(log_odds.shape[1]).reshape(-1, 3).T).argmax(1)
    scores = log_odds.flat[cells] - TRUST * _misfits(tries, points, values)
    turn = np.average(TURNS_DEG, weights=np.exp(scores - scores.max()))
    return transforms.rotation(turn)[:3, :3] @ ray


def _open_sky(survey: Survey, ray: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Some of its directions, and the logarithm of their red, which is the last to clip."""
    shown, directions = survey.shown, rays(WIDTH)
    rough = cv2.dilate(abs(shown - grids.blurred(shown, 1.0))[..., 0], np.ones((3, 3), np.uint8))
    sky = (rough < SMOOTH) & (shown[..., 1] > DARKEST) & (survey.channels[..., 0] == 0)
    sky &= (directions[..., 1] > LOWEST) & (directions @ ray > math.cos(math.radians(REACH_DEG)))
    some = slice(None, None, sky.sum() // MOST_POINTS + 1)
    return directions[sky][some], np.log(colour.srgb_to_linear(shown[sky][some, 0]) + 0.004)


def _misfits(suns: np.ndarray, points: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each sun, the mean Cauchy loss of the best sky, by reweighted least squares."""
    away, rise = np.arccos((suns @ points.T).clip(-1, 1)), points[:, 1]
    shapes = 1, rise, np.sqrt(rise), np.log(rise), away, np.log(away + 0.02)
    terms, weights = np.stack(np.broadcast_arrays(*shapes), 2), np.ones_like(away)
    for _ in range(3):
        weighted = (terms * weights[..., None]).transpose(0, 2, 1)
        normal = weighted @ terms + 1e-6 * np.eye(len(shapes))
        errors = (terms @ np.linalg.solve(normal, weighted @ values[:, None]))[..., 0] - values
        weights = 1 / (1 + (errors / NOISE) ** 2)
    return -np.log(weights).mean(1)
