"""How much light an equirectangular picture sheds, and from where."""

from functools import cache

import cv2
import numpy as np

from panosmith.sphere import grids, projections

LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
DIFFUSE_WIDTH = 64  # a matte surface cannot tell a finer light from this one


@cache
def rays(width: int) -> np.ndarray:
    """(width / 2, width, 3) float32 unit directions."""
    chart = projections.equirect(width).chart
    return np.dstack(np.broadcast_arrays(*chart.to_rays(*chart.grid(np.empty(0, np.float32)))))


def areas(width: int, height: int | None = None) -> np.ndarray:
    """(H, 1) float32: the share of the sphere that one pixel of each row covers."""
    edges = np.cos(np.linspace(0, np.pi, (height or width // 2) + 1))
    return (-np.diff(edges) / (2 * width)).astype(np.float32)[:, None]


def powers(light: np.ndarray, width: int) -> np.ndarray:
    """(width / 2, width, C): what each cell adds to the mean of (H, 2H, C) light."""
    weighted = light * (areas(width, len(light))[..., None] * (len(light) / (width // 2)))
    return np.atleast_3d(grids.resized(weighted.astype(np.float32, copy=False), width))


def luminance(light: np.ndarray) -> np.ndarray:
    return cv2.transform(light, LUMINANCE[None])


@cache
def diffusion(width: int, normals_width: int) -> np.ndarray:
    """The matrix from the cells' powers to the light of a white matte surface at each normal."""
    normals, sources = (rays(each).reshape(-1, 3) for each in (normals_width, width))
    return 4 * np.maximum(normals @ sources.T, 0)


def irradiance(light: np.ndarray, width: int = 32) -> np.ndarray:
    """(width / 2, width, C): the light of a white matte surface that faces each direction."""
    cells = powers(light, DIFFUSE_WIDTH).reshape(-1, light.shape[2])
    return (diffusion(DIFFUSE_WIDTH, width) @ cells).reshape(width // 2, width, -1)


def light_error(light: np.ndarray, truth: np.ndarray) -> float:
    """The root mean square, over directions, of the error in irradiance, in stops."""
    ours, theirs = (np.maximum(luminance(irradiance(each)), 1e-12) for each in (light, truth))
    return float(np.sqrt((np.log2(ours / theirs) ** 2 * areas(ours.shape[1])).sum()))
