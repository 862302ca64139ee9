"""How much light an equirectangular picture sheds, and from where."""

from functools import cache

import cv2
import numpy as np

from panosmith.sphere import Warp, projections

LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
CELLS = 64  # across; a matte surface cannot tell a finer light from this one


@cache
def rays(width: int) -> np.ndarray:
    """(width / 2, width, 3) float32 unit directions."""
    chart = projections.equirect(width).chart
    return np.dstack(np.broadcast_arrays(*chart.to_rays(*chart.grid(np.empty(0, np.float32)))))


def areas(width: int, height: int | None = None) -> np.ndarray:
    """(H, 1) float32: the share of the sphere that one pixel of each row covers."""
    edges = np.cos(np.linspace(0, np.pi, (height or width // 2) + 1))
    return (-np.diff(edges) / (2 * width)).astype(np.float32)[:, None]


def powers(light: np.ndarray, width: int = CELLS) -> np.ndarray:
    """(width / 2, width, C): what each cell adds to the mean of (H, 2H, C) float32 light."""
    rows = _averaged(light, width, len(light))
    weights = areas(width, len(light))[..., None] * (len(light) / (width // 2))
    return _averaged(rows * weights, width, width // 2)


def _averaged(picture: np.ndarray, width: int, height: int) -> np.ndarray:
    return np.atleast_3d(cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA))


def turned(small: np.ndarray, rotation: np.ndarray) -> np.ndarray:
    """A small sphere after a rotation. Linear sampling keeps a sun from ringing."""
    if np.allclose(rotation, np.eye(4)):
        return small
    sphere = projections.equirect(small.shape[1])
    return Warp(sphere, None, rotation, interpolation="linear", antialias=False)(small)


def luminance(light: np.ndarray) -> np.ndarray:
    return cv2.transform(light, LUMINANCE[None])


@cache
def diffusion(width: int, normals_width: int, sharpness: int = 1) -> np.ndarray:
    """The matrix from the cells' powers to the mean light in a Phong lobe round each direction.

    At a sharpness of 1, that is the light of a white matte surface which faces that way.
    """
    normals, sources = (rays(each).reshape(-1, 3) for each in (normals_width, width))
    least = 1e-20 ** (1 / sharpness)  # denormal numbers are slow
    return 2 * (sharpness + 1) * np.maximum(normals @ sources.T, least) ** sharpness


def diffused(cells: np.ndarray, sharpness: int = 1, width: int = CELLS) -> np.ndarray:
    """(width / 2, width, C) light, from what `powers` gives; see `diffusion`."""
    matrix = diffusion(cells.shape[1], width, sharpness)
    return (matrix @ cells.reshape(-1, cells.shape[2])).reshape(width // 2, width, -1)


def light_error(light: np.ndarray, truth: np.ndarray) -> float:
    """The root mean square, over directions, of the error in diffuse irradiance, in stops."""
    ours, theirs = (luminance(diffused(powers(each))).clip(1e-12) for each in (light, truth))
    return float(np.sqrt((np.log2(ours / theirs) ** 2 * areas(CELLS)).sum()))
