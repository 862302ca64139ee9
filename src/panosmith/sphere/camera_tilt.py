"""Estimates a photo's pitch and roll from its upright edges and from where its horizon lies."""

import cv2
import numpy as np

from panosmith.sphere import projections, vertical

WORKING_PX = 480
PITCHES, ROLLS = np.arange(-45, 45.1, 0.5), np.arange(-10, 10.1, 0.5)
USUAL_PITCH_DEG, USUAL_ROLL_DEG = 11.0, 1.5  # standard deviations, before looking
EDGE_WEIGHT = 3.3
# The log odds that a row is the horizon, from bands of elevation round it. Each band weighs
# change across, change down and brightness. Fitted to 600 views of the training scenes.
HORIZON_BANDS = {
    (-12, -4): (-0.66, 0.35, -0.05),
    (-4, -1): (-0.21, 0.35, -0.05),
    (-1, 1): (0.14, 0.23, -0.26),
    (1, 4): (0.07, -0.01, -0.29),
    (4, 12): (0.14, 0.0, 0.35),
}


def estimate_tilt(grey: np.ndarray, fov_deg: float) -> tuple[float, float]:
    """Pitch and roll in degrees of an (H, W) uint8 photo; zero where it shows no clear tilt."""
    scale = min(1.0, WORKING_PX / max(grey.shape))
    height, width = (max(4, round(side * scale)) for side in grey.shape)
    grey = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA)
    chart = projections.view(width, height, fov_deg).chart
    edges = vertical.edges_of_view(grey, chart)
    votes = np.array(
        [vertical.agreement(edges, vertical.zeniths(p, ROLLS)).sum(1) for p in PITCHES]
    )
    odds = EDGE_WEIGHT * votes / np.sqrt((edges.lengths**2).sum() + 0.01)
    elevations = np.degrees(np.arctan(chart.pixels_to_plane(0, np.arange(0.5, height - 1, 2))[1]))
    odds += (_horizon_odds(grey, elevations) - (PITCHES / USUAL_PITCH_DEG) ** 2 / 2)[:, None]
    odds -= (ROLLS / USUAL_ROLL_DEG) ** 2 / 2
    chances = np.exp(odds - odds.max())
    return _clear_median(PITCHES, chances.sum(1)), _clear_median(ROLLS, chances.sum(0))


def _horizon_odds(grey: np.ndarray, elevations: np.ndarray) -> np.ndarray:
    """For each pitch. `elevations` are those of the rows at half size."""
    size = grey.shape[1] // 2, len(elevations)
    small = cv2.resize(grey, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    across, down = (np.sqrt(abs(cv2.Sobel(small, -1, dx, 1 - dx))) for dx in (1, 0))
    rows = np.stack([across.mean(1), down.mean(1), small.mean(1)], axis=1)
    spread = rows.std(0)
    spread[:2] = spread[:2].mean()
    rows = (rows - rows.mean(0)) / np.maximum(spread, 0.02)
    odds, above_horizon = np.zeros(len(PITCHES)), elevations + PITCHES[:, None]
    for (low, high), weights in HORIZON_BANDS.items():
        band = (low <= above_horizon) & (above_horizon < high)
        odds += band @ rows @ weights / np.maximum(band.sum(1), 1)
    return odds


def _clear_median(angles: np.ndarray, chances: np.ndarray) -> float:
    """The median, unless zero is about as likely."""
    low, median, high = angles[np.searchsorted(chances.cumsum() / chances.sum(), [0.25, 0.5, 0.75])]
    return 0.0 if low <= 0 <= high else float(median)
