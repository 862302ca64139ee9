"""Where a warp magnifies, and so where a network has something to add. No PyTorch."""

import numpy as np

from panosmith.sphere import Chart

FADE = (1.02, 1.25)  # magnifications over which the network takes over from interpolation


def greatest_magnification(source: Chart, target: Chart, transform: np.ndarray) -> float:
    """Result pixels a source pixel, where the transform magnifies most."""
    most = np.linalg.norm(transform[3, :3]) + transform[3, 3]
    return float(most * source.step[0] / target.step[0])


def network_share(
    source: Chart, target: Chart, transform: np.ndarray, box: tuple[int, int, int, int]
) -> np.ndarray:
    """(H, W) float32 over a box of the target: 0 to interpolate, 1 for the network alone."""
    left, top, right, bottom = box
    *along, constant = (transform[3] * source.step[0] / target.step[0]).tolist()

    def ramp(columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        rays = target.to_rays(columns.astype(np.float32), rows.astype(np.float32)[:, None])
        magnification = sum(a * ray for a, ray in zip(along, rays, strict=True)) + constant
        return (magnification - FADE[0]) / (FADE[1] - FADE[0])

    # Most boxes lie wholly on one side, which a few samples show.
    coarse = ramp(np.linspace(left, right - 1, 33), np.linspace(top, bottom - 1, 33))
    slack = sum(abs(np.diff(coarse, axis=axis)).max() for axis in (0, 1))
    if coarse.max() + slack <= 0 or coarse.min() - slack >= 1:
        return np.full((bottom - top, right - left), coarse.min() > 0, np.float32)
    return ramp(np.arange(left, right), np.arange(top, bottom)).clip(0, 1).astype(np.float32)
