"""Estimates a photo's pitch and roll from its straight edges, and from what it shows."""

import cv2
import numpy as np

from panosmith.sphere import projections, vertical

WORKING_PX = 480
PITCHES, ROLLS = np.arange(-60, 60.1, 0.5), np.arange(-10, 10.1, 0.5)
USUAL_PITCH_DEG, USUAL_ROLL_DEG = 10.0, 1.3
EDGE_WEIGHT, HORIZON_WEIGHT = 3.3, 0.7  # of the two witnesses, as fitted on training scenes
# A sea is straight all round only if its edge is placed on the horizon exactly.
LEAST_WATER, WATERLINE_WEIGHT, WATERLINE_DEG, WATERLINE_SLOPE_DEG = 0.06, 10, 0.35, 2


def estimate_tilt(
    photo: np.ndarray, fov_deg: float, horizon: np.ndarray, water: float
) -> tuple[float, float]:
    """Pitch and roll in degrees of a uint8 RGB photo, best WORKING_PX long; zero where unclear.

    `horizon` is the log-likelihood of each of PITCHES, going by what the photo shows, and
    `water` the share of it that is water.
    """
    height, width = photo.shape[:2]
    if min(height, width) < 8:
        return 0.0, 0.0
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    chart = projections.view(width, height, fov_deg).chart
    edges = vertical.edges_of_view(grey, chart)
    votes = np.array(
        [vertical.agreement(edges, vertical.zeniths(p, ROLLS)).sum(1) for p in PITCHES]
    )
    odds = EDGE_WEIGHT * votes / np.sqrt((edges.lengths**2).sum() + 0.01)
    odds += HORIZON_WEIGHT * horizon[:, None]
    if water > LEAST_WATER:
        odds += WATERLINE_WEIGHT * _along_horizon(edges)
    odds += _usual_odds(PITCHES / USUAL_PITCH_DEG)[:, None] + _usual_odds(ROLLS / USUAL_ROLL_DEG)
    chances = np.exp(odds - odds.max())
    return _clear_median(PITCHES, chances.sum(1)), _clear_median(ROLLS, chances.sum(0))


def _along_horizon(edges: vertical.Edges) -> np.ndarray:
    """(pitches, rolls) the length of edge that would lie on the horizon, as a sea's does."""
    ups, level = vertical.zeniths(PITCHES[:, None], ROLLS), abs(edges.normals[:, 0]) < 0.2
    heights = ups @ edges.middles[level].T / np.radians(WATERLINE_DEG)
    slopes = (1 - (ups @ edges.normals[level].T) ** 2) / np.radians(WATERLINE_SLOPE_DEG) ** 2
    return np.exp(-0.5 * (heights**2 + slopes)) @ edges.lengths[level]


def _usual_odds(angles: np.ndarray) -> np.ndarray:
    """Student's t with four degrees of freedom: mostly small, yet sometimes far out."""
    return -2.5 * np.log1p(angles**2 / 4)


def _clear_median(angles: np.ndarray, chances: np.ndarray) -> float:
    """The median, unless zero is about as likely."""
    low, median, high = angles[np.searchsorted(chances.cumsum() / chances.sum(), [0.25, 0.5, 0.75])]
    return 0.0 if low <= 0 <= high else float(median)
