"""Small pictures side by side, for reports."""

from collections.abc import Iterable

import cv2
import numpy as np

from panosmith.sphere import Warp, projections, transforms

HEIGHT = 256


def thumbnail(panorama: np.ndarray) -> np.ndarray:
    return cv2.resize(panorama, (2 * HEIGHT, HEIGHT), interpolation=cv2.INTER_AREA)


def look(
    panorama: np.ndarray, yaw_deg: float, pitch_deg: float, fov_deg: float = 90, size: int = HEIGHT
) -> np.ndarray:
    source, view = projections.equirect(panorama.shape[1]), projections.view(size, size, fov_deg)
    return Warp(source, view, transforms.rotation(yaw_deg, pitch_deg))(panorama)


def overview(panoramas: Iterable[np.ndarray]) -> np.ndarray:
    """A row for each: flat, then the view behind (across the wrap), then the view down."""
    rows = ([thumbnail(p), look(p, 180, 0), look(p, 0, -90)] for p in panoramas)
    return np.vstack([np.hstack(row) for row in rows])
