"""Flat pieces of the sphere, with what each part of them shows."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.sphere import Chart, Projection, Warp, projections, transforms

LABEL_PX = 128  # a side of a view's elevations and kinds, which vary slowly


class View(NamedTuple):
    pixels: np.ndarray  # (H, W, 3) in the working space
    known: np.ndarray  # (H, W) bool
    elevation: np.ndarray  # (h, w) degrees, of any size
    kinds: np.ndarray  # (h, w, kinds) the parser's chances, of any size
    lines: np.ndarray = np.zeros((1, 1), np.float32)  # see `line_field`; of any size

    def mirrored(self) -> "View":
        return View(*(part[:, ::-1] for part in self))

    def half_turned(self) -> "View":
        return View(*(part[::-1, ::-1] for part in self))

    def reduced(self, factor: int) -> "View":
        """One pixel for each square of `factor`, known if all of it was. A remainder is dropped."""
        height, width = (side // factor for side in self.known.shape)
        whole = np.s_[: height * factor, : width * factor]
        pixels, unknown = (
            cv2.resize(np.ascontiguousarray(part), (width, height), interpolation=cv2.INTER_AREA)
            for part in (self.pixels[whole], ~self.known[whole] * np.uint8(255))
        )
        return self._replace(pixels=pixels, known=unknown == 0)


def cut_pixels(pixels: np.ndarray, camera: Projection, turn: np.ndarray) -> np.ndarray:
    """What a camera sees of an equirectangular picture."""
    return Warp(projections.equirect(*pixels.shape[1::-1]), camera, turn, antialias=False)(pixels)


def cut_mask(mask: np.ndarray, camera: Projection, turn: np.ndarray) -> np.ndarray:
    """True where a camera sees what is True in an equirectangular mask."""
    sphere = projections.equirect(*mask.shape[::-1])
    return Warp(sphere, camera, turn, interpolation="nearest")(mask.view(np.uint8)).view(bool)


def labels(layout: Layout, camera: Projection, turn: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A view's kinds and lines. A path counts as one wide line, so its patches stay on it."""
    return cut_map(layout.kinds, camera, turn), cut_map(layout.path, camera, turn)


def cut_map(values: np.ndarray, camera: Projection, turn: np.ndarray) -> np.ndarray:
    """What a camera sees of a small map of the sphere."""
    places = projections.equirect(values.shape[1]).chart.to_pixels(_rays(camera.chart, turn))
    columns, rows = (place.astype(np.float32) for place in places)
    rows = rows.clip(0, len(values) - 1)
    return cv2.remap(values, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_WRAP)


def elevations(camera: Projection, turn: np.ndarray) -> np.ndarray:
    heights = _rays(camera.chart, turn)[1]
    return np.degrees(np.arcsin(heights.clip(-1, 1))).astype(np.float32)


def _rays(chart: Chart, turn: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    centres = (np.arange(LABEL_PX) + 0.5) / LABEL_PX
    rays = chart.to_rays(centres[None] * chart.width - 0.5, centres[:, None] * chart.height - 0.5)
    x, y, z = np.broadcast_arrays(*transforms.apply(turn, rays))
    return x, y, z
