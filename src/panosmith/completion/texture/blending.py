"""Lays copies of real picture over a guide, by their gradients."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.joining import gradient_domain
from panosmith.files import colour

OWN_COLOUR = 0.55  # how much of its broad colour a patch brings; the rest is the guide's


class Copies(NamedTuple):
    atlas: np.ndarray
    places: np.ndarray  # (H, W) the index of each pixel's first channel in the flattened atlas
    share: np.ndarray  # (H, W) how far its patch replaces the guide
    bland: np.ndarray  # (H, W) how far it brings its grain but not its shading, as clear sky
    step: int  # between cells

    def fetch(self, channel: int) -> list[np.ndarray]:
        """Each pixel's patch there, one pixel to the right, and one below."""
        values, steps = self.atlas.reshape(-1), (0, 3, self.atlas[0].size)
        return [values[channel + step :].take(self.places, mode="clip") for step in steps]


def blend(pixels: np.ndarray, real: np.ndarray, copies: Copies | None, reach_px: float) -> None:
    """Trade the guide's gradients for the patches', then close what is left at the hole's edge."""
    unreal = ~real
    membrane = gradient_domain.Membrane(real)
    solver = gradient_domain.Integrator(real.shape, reach_px)
    sides, tops = (real[:, :-1] != real[:, 1:]).nonzero(), (real[:-1] != real[1:]).nonzero()
    for channel in range(3):
        guide = pixels[..., channel].astype(np.float32)
        across, down, broad = changes = np.zeros((3, *real.shape), np.float32)
        if copies:
            here, right, below = copies.fetch(channel)
            np.subtract(here, guide, out=broad)
            np.subtract(right[:, :-1], guide[:, 1:], out=across[:, :-1])
            np.subtract(below[:-1], guide[1:], out=down[:-1])
            changes[:2] -= broad
            changes *= copies.share
            for slope in (across, down):
                slope -= copies.bland * cv2.blur(slope, (copies.step | 1,) * 2)
            broad *= (1 - copies.bland) * OWN_COLOUR
        across[sides] = guide[sides] - guide[:, 1:][sides]  # no step across the edge
        down[tops] = guide[tops] - guide[1:][tops]
        np.add(guide, solver.integrate(across, down, broad), out=guide, where=unreal)
        guide -= membrane.gap(guide)
        if pixels.dtype.kind != "f":
            np.rint(guide, out=guide).clip(0, colour.white(pixels.dtype), out=guide)
        np.copyto(pixels[..., channel], guide, casting="unsafe", where=unreal)
