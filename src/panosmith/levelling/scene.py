"""A panorama as levelling looks at it."""

from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.files import Panorama, colour
from panosmith.sphere import Projection, Warp, grids, projections, vertical

WORKING_WIDTH = 2048
_MASK_WIDTH = 256
_MARGIN_DEG = 2.5  # what lies nearer than this to an empty part may be its border


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray  # (H, W, 3) uint8 sRGB, of the whole sphere and well exposed
    projection: Projection
    shot: np.ndarray  # a small bool picture of the sphere

    @classmethod
    def of(cls, panorama: Panorama) -> "Scene":
        sphere = projections.equirect(max(min(panorama.canvas.full_width, WORKING_WIDTH), 2))
        small = panorama.pixels
        if panorama.projection != sphere:
            small = Warp(panorama.projection, sphere, interpolation="linear")(small)
        small = colour.to_display(small, None, panorama.metadata.linear)
        bright = np.quantile(cv2.cvtColor(small[::8, ::8], cv2.COLOR_RGB2GRAY), 0.95)
        return cls(cv2.convertScaleAbs(small, alpha=255 / max(bright, 25)), sphere, _shot(panorama))

    def shows(self, rays: np.ndarray) -> np.ndarray:
        """Whether each of (..., 3) rays lies well inside what was shot."""
        return _towards(self.shot, rays)

    def greys(self, rays: np.ndarray) -> np.ndarray:
        """From 0 to 255, along each of (..., 3) rays."""
        return _towards(self.pixels, rays).mean(-1)

    def edges(self, turn: np.ndarray) -> vertical.Edges:
        """The straight edges in a ring of views about the up axis of the rotation `turn`."""
        grey = cv2.cvtColor(self.pixels, cv2.COLOR_RGB2GRAY)
        edges = vertical.edges_of_sphere(grey, self.projection, turn)
        return edges.only(self.shows(edges.middles))


def _towards(sphere: np.ndarray, rays: np.ndarray) -> np.ndarray:
    chart = projections.equirect(*sphere.shape[1::-1]).chart
    x, y, z = np.moveaxis(rays, -1, 0)
    columns, rows = np.rint(chart.to_pixels((x, y, z))).astype(int)
    return sphere[rows.clip(0, chart.height - 1), columns % chart.width]


def _shot(panorama: Panorama) -> np.ndarray:
    sphere = projections.equirect(_MASK_WIDTH)
    there = np.ones((panorama.height, panorama.width), bool)
    if panorama.has_alpha:
        there &= panorama.pixels[..., -1] > 0
    if panorama.empty is not None:
        there &= ~panorama.empty
    missing = Warp(panorama.projection, sphere, interpolation="nearest")(there.view(np.uint8)) == 0
    return grids.degrees_from(missing) > _MARGIN_DEG if missing.any() else ~missing
