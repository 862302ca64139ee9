"""Lays copies of real picture over a drawing by their gradients: Poisson editing (Pérez, 2003).

It is solved on reduced pictures, and the copies' finest detail is added afterwards.
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.joining import gradient_domain
from panosmith.files import colour

OWN_COLOUR = 0.55  # of a patch's broad colour: all of it looks patchy, and none washed out
RIM_CLOSED = 0.6  # of the step; a natural one is not zero
COPIED = 0.5  # from this share, a pixel takes its copy's finest detail
_DEPTHS = {np.uint8: cv2.CV_8U, np.uint16: cv2.CV_16U, np.float32: cv2.CV_32F}


class Copies(NamedTuple):
    atlas: np.ndarray
    places: np.ndarray  # (H, W) the flat index of each pixel's copy in the atlas
    share: np.ndarray  # (H, W) how far its copy replaces the drawing
    own: np.ndarray | float = OWN_COLOUR  # how much of its broad colour it brings
    bland: np.ndarray | None = None  # (H, W) how far it brings only grain, and leaves the shading
    grain_px: int = 1  # the size of that grain

    def fetch(self, channel: int) -> list[np.ndarray]:
        """Each pixel's copy there, one pixel to the right, and one below."""
        values = self.atlas[..., channel].ravel()
        return [
            values[step:].take(self.places, mode="clip") for step in (0, 1, self.atlas.shape[1])
        ]


def blend(pixels: np.ndarray, known: np.ndarray, copies: Copies | None, reach_px: float) -> None:
    """Trade the drawing's gradients for the copies', then close what is left at the hole's edge."""
    unknown = ~known
    membrane = gradient_domain.Membrane(known)
    solver = gradient_domain.Integrator(known.shape, reach_px)
    sides, tops = (known[:, :-1] != known[:, 1:]).nonzero(), (known[:-1] != known[1:]).nonzero()
    for channel in range(3):
        drawn = pixels[..., channel].astype(np.float32)
        across, down, broad = changes = np.zeros((3, *known.shape), np.float32)
        if copies:
            here, right, below = copies.fetch(channel)
            np.subtract(here, drawn, out=broad)
            np.subtract(right[:, :-1], drawn[:, 1:], out=across[:, :-1])
            np.subtract(below[:-1], drawn[1:], out=down[:-1])
            changes[:2] -= broad
            changes *= copies.share
            broad *= copies.own
            if copies.bland is not None:
                broad *= 1 - copies.bland
                for slope in (across, down):
                    slope -= copies.bland * cv2.blur(slope, (copies.grain_px | 1,) * 2)
        across[sides] = drawn[sides] - drawn[:, 1:][sides]  # no step across the edge
        down[tops] = drawn[tops] - drawn[1:][tops]
        np.add(drawn, solver.integrate(across, down, broad), out=drawn, where=unknown)
        drawn -= membrane.gap(drawn)
        np.copyto(pixels[..., channel], _fitted(drawn, pixels.dtype), "unsafe", where=unknown)


def restore_detail(
    pixels: np.ndarray, before: np.ndarray, after: np.ndarray, detail: np.ndarray, drawn: np.ndarray
) -> np.ndarray:
    """Full-size `pixels`, changed as their reduced picture was from `before` to `after`.

    They take the copies' `detail`, except where the reduced mask says that they are still `drawn`.
    """
    size, depth = pixels.shape[1::-1], _DEPTHS[pixels.dtype.type]
    result = cv2.add(cv2.resize(after, size), detail, dtype=depth)
    if drawn.any():
        own = cv2.add(pixels, cv2.resize(difference(after, before), size), dtype=depth)
        where = cv2.resize(drawn.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT)
        cv2.copyTo(own, where, result)
    return result


def close_rim(pixels: np.ndarray, missing: np.ndarray, made: np.ndarray, reach_px: int) -> None:
    """Ease, in place, the step that the finest detail leaves between real and `made` pixels."""
    for across in (True, False):
        for way in (1, -1):
            values, real, own = (
                (plane.swapaxes(0, 1) if across else plane)[::way]
                for plane in (pixels, ~missing, made)
            )
            rim = (real[:-1] & own[1:]).view(np.uint8)
            rows, columns = rim.T.nonzero()[::-1] if across else rim.nonzero()
            gaps = RIM_CLOSED * (
                values[rows, columns].astype(np.float32) - values[rows + 1, columns]
            )
            for step in range(reach_px):
                rows = rows + 1
                on = (rows < len(own)) & own[rows.clip(max=len(own) - 1), columns]
                rows, columns, gaps = rows[on], columns[on], gaps[on]
                eased = values[rows, columns] + gaps * (1 - step / reach_px)
                values[rows, columns] = _fitted(eased, pixels.dtype)


def still_drawn(known: np.ndarray, copied: np.ndarray) -> np.ndarray:
    """It stops short of what is known, beside which the drawing's detail is only a step."""
    return ~copied & (cv2.dilate(known.view(np.uint8), np.ones((3, 3), np.uint8)) == 0)


def difference(ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    """In the smallest type that holds it."""
    return cv2.subtract(ours, theirs, dtype=cv2.CV_16S if ours.dtype == np.uint8 else cv2.CV_32F)


def mix(pixels: np.ndarray, values: np.ndarray, share: np.ndarray) -> None:
    """Move pixels, in place, towards `values` of the same scale. Rows with no share are skipped."""
    rows = np.flatnonzero(share.any(1))
    some = pixels[rows].astype(np.float32)
    some += share[rows, :, None] * (values[rows] - some)
    pixels[rows] = _fitted(some, pixels.dtype)


def _fitted(values: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Rounded and clipped in place, if the type needs it."""
    if dtype.kind != "f":
        np.rint(values, out=values).clip(0, colour.white(dtype), out=values)
    return values
