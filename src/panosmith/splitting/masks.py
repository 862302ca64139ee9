"""What a reconstruction must not use: the operator, what is marked, and what was never shot."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from panosmith.completion.holes import add_spot, onto_canvas, read_mask
from panosmith.completion.masks import shrink_mask
from panosmith.files import Panorama, Source, colour
from panosmith.sphere import Projection, Warp, projections

WIDEST = 2048  # a mask is drawn on the sphere to about a sixth of a degree
USED = 255


@dataclass(frozen=True)
class Mask:
    """(H, W) uint8: white is used and black is left out, as in COLMAP."""

    pixels: np.ndarray

    @cached_property
    def png(self) -> bytes:
        return cv2.imencode(".png", self.pixels)[1].tobytes()


@dataclass(frozen=True, eq=False)
class SphereMask:
    """Over a panorama's pixels as they lie, since the operator leans with the camera."""

    used: np.ndarray  # as in `Mask`

    def seen(self, target: Projection, transform: np.ndarray) -> Mask:
        """A pixel that takes in anything of what is left out is left out."""
        source = projections.equirect(self.used.shape[1])
        share = Warp(source, target, transform, interpolation="linear")(self.used)
        return Mask(cv2.threshold(share, USED - 2, USED, cv2.THRESH_BINARY)[1])


class Masker:
    """Gives the same `SphereMask` for as long as the panoramas call for it."""

    def __init__(self, nadir_deg: float, marks: Source | None, invert: bool) -> None:
        self._nadir_deg, self._marks, self._invert = nadir_deg, marks, invert
        self._marked: np.ndarray | None = None
        self._last: SphereMask | None = None

    def __call__(self, panorama: Panorama) -> SphereMask:
        width = max(2, min(panorama.canvas.full_width, WIDEST) // 2 * 2)
        hidden = np.zeros((width // 2, width), bool)
        if self._nadir_deg:
            add_spot(hidden, 0, -90, self._nadir_deg)
        if self._marks is not None:
            if self._marked is None:  # it may have been painted on a copy of the first
                self._marked = shrink_mask(read_mask(self._marks, panorama, self._invert), WIDEST)
            hidden |= shrink_mask(self._marked, width)
        if (missing := _missing(panorama)) is not None:
            hidden |= shrink_mask(missing, width)
        # Cubic sampling reaches a pixel further than the mask's own.
        used = cv2.erode(~hidden * np.uint8(USED), np.ones((3, 3), np.uint8))
        if not (self._last and np.array_equal(used, self._last.used)):
            self._last = SphereMask(used)
        return self._last


def _missing(panorama: Panorama) -> np.ndarray | None:
    """Where its whole canvas is empty or transparent."""
    if panorama.empty is None and not (panorama.has_alpha or panorama.crop):
        return None
    alpha = colour.split_alpha(panorama.pixels)[1]
    there = np.asarray((alpha >= colour.white(alpha.dtype) / 2).all(2))
    return ~onto_canvas(there if panorama.empty is None else there & ~panorama.empty, panorama)
