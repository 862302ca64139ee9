"""Shrinking a whole picture evenly, which a separable filter does far faster than a warp."""

import cv2
import numpy as np

from panosmith.choices import Interpolation
from panosmith.files import colour
from panosmith.files.forks import uses_vips

KERNELS: dict[Interpolation, str] = {"linear": "linear", "cubic": "cubic", "lanczos": "lanczos3"}


@uses_vips
def filtered(
    pixels: np.ndarray, width: int, height: int, interpolation: Interpolation, wraps: bool
) -> np.ndarray:
    """(H, W, C) integers with no alpha. If it `wraps`, the filter reaches across the seam."""
    image, copies = colour.to_vips(pixels), 3 if wraps else 1
    across, down = width / image.width, height / image.height
    # libvips computes only the columns that the middle copy needs.
    made = image.replicate(copies, 1).resize(across, vscale=down, kernel=KERNELS[interpolation])
    return colour.from_vips(made.crop(copies // 2 * width, 0, width, height))


def averaged(light: np.ndarray, width: int, height: int) -> np.ndarray:
    """By area, which alone keeps the energy of a sun that is a few pixels wide."""

    def shrunk(values: np.ndarray) -> np.ndarray:
        return np.atleast_3d(cv2.resize(values, (width, height), interpolation=cv2.INTER_AREA))

    colours, alpha = colour.split_alpha(light.astype(np.float32, copy=False))
    if not alpha.size:
        return shrunk(colours).astype(light.dtype, copy=False)
    cover = shrunk(alpha)
    return np.dstack([shrunk(colours * alpha) / cover.clip(1e-6), cover]).astype(light.dtype)
