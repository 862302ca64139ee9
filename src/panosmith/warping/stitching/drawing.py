"""The panorama that two measured lenses make.

Its maps bend at the cut, so they are traced on a grid of nodes and not at a `Warp`'s few.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from panosmith.choices import Interpolation
from panosmith.files import colour
from panosmith.sphere import projections, transforms
from panosmith.sphere.array_sampler import METHODS
from panosmith.warping.stitching import exposure
from panosmith.warping.stitching.joining import FADE_DEG, FEATHER_DEG, Join
from panosmith.warping.stitching.rig import Rig, to_rays

_NODES_DOWN = 720  # at least, where there are as many rows: three across the feather
_TILE_PX = 256  # about


@dataclass(frozen=True)
class Drawing:
    pixels: np.ndarray  # the frame
    linear: bool
    rig: Rig
    light: exposure.Light
    join: Join
    interpolation: Interpolation

    def sphere(self) -> np.ndarray:
        rows, step = self.rig.rows, max(1, self.rig.rows // _NODES_DOWN)
        out, side = np.empty((rows, 2 * rows, self.pixels.shape[2]), self.pixels.dtype), _TILE_PX
        side -= side % step

        def draw(corner: tuple[int, int]) -> None:
            top, left = corner
            tile = out[top : top + side, left : left + side]
            # One node lies beyond each edge, so that enlarging them leaves no flat border.
            down, across = (
                start + (np.arange(-1, -(-length // step) + 1, dtype=np.float32) + 0.5) * step - 0.5
                for start, length in zip(corner, tile.shape, strict=False)
            )
            values = self._tile(*self._on_the_belt(across[None], down[:, None]), step)
            tile[...] = colour.from_float(values[: len(tile), : tile.shape[1]], out.dtype)

        with ThreadPoolExecutor(cv2.getNumThreads()) as pool:
            list(pool.map(draw, product(range(0, rows, side), range(0, 2 * rows, side))))
        return out

    def _on_the_belt(self, columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far around and past these pixels of the panorama look."""
        rays = projections.equirect(2 * self.rig.rows).chart.to_rays(columns, rows)
        x, y, z = transforms.apply(self.rig.upright.astype(np.float32), rays)
        return np.arctan2(y, x), self.rig.as_equidistant(np.arctan2(-z, np.hypot(x, y)))

    def _tile(self, around: np.ndarray, past: np.ndarray, step: int) -> np.ndarray:
        """Float values, of which each node stands for `step` by `step`."""

        def enlarged(nodes: np.ndarray) -> np.ndarray:
            nodes = nodes.astype(np.float32, copy=False)
            if step > 1:
                nodes = cv2.resize(nodes, None, fx=step, fy=step, interpolation=cv2.INTER_LINEAR)
            return np.atleast_3d(nodes[step:-step, step:-step])

        near = abs(past).min() < math.radians(FADE_DEG)
        slip, cut, difference = self.join.at(around) if near else (0.0, 0.0, np.empty(0))
        backward = ((past - cut) / math.radians(2 * FEATHER_DEG) + 0.5).clip(0, 1)
        parts = []
        for lens, side, weight in (0, 1, 1 - backward), (1, -1, backward):
            if not weight.any():
                continue
            share = side * _eased(1 - (past - cut) / (-side * math.radians(FADE_DEG) - cut)) / 2
            moved = past + share * slip
            places = self.rig.charts[lens].to_pixels(to_rays(around, moved))
            values = self._sampled(lens, enlarged(np.dstack(places)))
            colours = colour.split_alpha(values)[0]
            factors = self.light.factors(lens, math.pi / 2 + side * moved)
            colours[...] = exposure.corrected(colours, enlarged(factors), self.linear)
            if near:
                flare = enlarged(share[..., None] * difference)
                colours -= np.minimum(flare, colours / 2) if self.linear else flare
            if weight.min() < 1:
                values *= enlarged(np.dstack([weight] * values.shape[2]))
            parts.append(values)
        return sum(parts[1:], parts[0])

    def _sampled(self, lens: int, places: np.ndarray) -> np.ndarray:
        """Light is sampled linearly, since a cubic would ring round the sun."""
        method = METHODS["linear" if self.linear else self.interpolation][0]
        cell = self.pixels[self.rig.charts[lens].box]
        sampled = cv2.remap(cell, places, None, method, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
        return np.atleast_3d(colour.to_float(sampled))


def _eased(share: np.ndarray) -> np.ndarray:
    share = share.clip(0, 1)
    return share * share * (3 - 2 * share)
