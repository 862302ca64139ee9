"""All that `fill --seam` does before anything is redrawn."""

import logging

import numpy as np

from panosmith.completion.holes import add_spot
from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping.poles import unpinch
from panosmith.completion.wrapping.wrap import mend_wrap
from panosmith.files import Panorama

log = logging.getLogger(__name__)


def close_sphere(
    pixels: np.ndarray, unreal: np.ndarray, panorama: Panorama, space: WorkingSpace
) -> np.ndarray:
    """Mend a panorama's whole canvas in place, and return the mask of what must be redrawn."""
    canvas = panorama.canvas
    redrawn, rows = np.zeros_like(unreal), slice(canvas.top, canvas.top + panorama.height)
    if panorama.width < canvas.full_width:
        log.info("%s spans less than 360°, so it has no seam.", panorama.name)
        return redrawn
    stored = pixels
    if canvas.left:  # its own edges are what must meet
        pixels, unreal = (np.roll(part, -canvas.left, 1) for part in (pixels, unreal))
    clashes = mend_wrap(pixels[rows], unreal[rows], space)
    if clashes is not None:
        redrawn[rows] = np.roll(clashes, canvas.left, 1)
    caps = {side: unpinch(pixels[::side], unreal[::side], space) for side in (1, -1)}
    for side, radius in caps.items():
        if radius:
            add_spot(redrawn, 0, 90 * side, radius)
    if clashes is None and set(caps.values()) == {None}:
        log.info("%s wraps already, and its poles are sound.", panorama.name)
    if canvas.left:
        stored[:] = np.roll(pixels, canvas.left, 1)
    return redrawn
