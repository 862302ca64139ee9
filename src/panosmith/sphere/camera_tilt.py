"""Estimates a photo's pitch and roll from its upright edges and from where its horizon lies."""

import cv2
import numpy as np

from panosmith.sphere import projections, vertical

WORKING_PX = 480
PITCHES, ROLLS = np.arange(-60, 60.1, 0.5), np.arange(-10, 10.1, 0.5)
USUAL_PITCH_DEG, USUAL_ROLL_DEG = 10.0, 1.3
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


def estimate_tilt(photo: np.ndarray, fov_deg: float) -> tuple[float, float]:
    """Pitch and roll in degrees of a uint8 RGB photo, best WORKING_PX long; zero where unclear."""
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
    elevations = np.degrees(np.arctan(chart.pixels_to_plane(0, np.arange(0.5, height - 1, 2))[1]))
    odds += (_horizon_odds(grey, elevations) + _sky_odds(photo, elevations))[:, None]
    odds += _usual_odds(PITCHES / USUAL_PITCH_DEG)[:, None] + _usual_odds(ROLLS / USUAL_ROLL_DEG)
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


def _sky_odds(photo: np.ndarray, elevations: np.ndarray) -> np.ndarray:
    """Sky lies above the horizon. It is smooth, touches the top, and is blue or over black."""
    size = photo.shape[1] // 2, len(elevations)
    small = cv2.resize(photo, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    red, green, blue = np.moveaxis(small, 2, 0)
    change = cv2.morphologyEx(green, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    skylike = (change < 6) & (blue > 1.3 * red + 20)
    if (ground := green[-len(green) // 12 :].mean()) < min(20, np.median(green) / 4):  # dusk
        skylike |= (change < 14) & (green > 2 * ground + 20)
    labels = cv2.connectedComponents(skylike.view(np.uint8))[1]
    sky = np.isin(labels, labels[0][labels[0] > 0]).mean(1)
    sunk = (elevations + PITCHES[:, None] < -1) @ sky / len(sky)  # its share of the photo
    return -np.minimum(200 * sunk, 8)


def _usual_odds(angles: np.ndarray) -> np.ndarray:
    """Student's t with four degrees of freedom: mostly small, yet sometimes far out."""
    return -2.5 * np.log1p(angles**2 / 4)


def _clear_median(angles: np.ndarray, chances: np.ndarray) -> float:
    """The median, unless zero is about as likely."""
    low, median, high = angles[np.searchsorted(chances.cumsum() / chances.sum(), [0.25, 0.5, 0.75])]
    return 0.0 if low <= 0 <= high else float(median)
