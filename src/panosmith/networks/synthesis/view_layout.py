"""The perspective views that the fine stage draws, and how a panorama is seen through them."""

import itertools
import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.sphere import Chart, Projection, Warp, projections, transforms

Directions = tuple[tuple[float, float], ...]  # yaw and pitch, in degrees

RINGS: Directions = (
    (0.0, 90.0),
    (0.0, -90.0),
    *((float(yaw), pitch) for pitch in (-45.0, 0.0, 45.0) for yaw in range(0, 360, 45)),
)
"""The paper's code: both poles, and three rings of eight."""

RHOMBICUBOCTAHEDRON: Directions = tuple(
    (math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z))))
    for x, y, z in itertools.product((-1, 0, 1), repeat=3)
    if x or y or z
)
"""The normals of that solid's 26 faces."""


@dataclass(frozen=True)
class ViewLayout:
    """Square, level cameras that share one field of view."""

    directions: Directions
    fov_deg: float

    def __len__(self) -> int:
        return len(self.directions)

    def chart(self, size: int, yaw_deg: float, pitch_deg: float) -> Chart:
        axes = transforms.rotation(yaw_deg, pitch_deg)[:3, :3].T.tolist()
        ahead = projections.view(size, size, self.fov_deg).chart
        return replace(ahead, axes=tuple(map(tuple, axes)))

    def projection(self, size: int) -> Projection:
        """All the views, one below another."""
        charts = (
            replace(self.chart(size, *direction), top=index * size)
            for index, direction in enumerate(self.directions)
        )
        return Projection(size, size * len(self), tuple(charts))

    def rays(self, size: int) -> np.ndarray:
        """(views, size, size, 3) unit directions of the views' pixels."""
        return np.stack([chart_rays(chart) for chart in self.projection(size).charts])

    def latitudes(self, size: int) -> Tensor:
        """(views, size, size) float32 radians."""
        return torch.from_numpy(np.arcsin(self.rays(size)[..., 1].clip(-1, 1)))

    def extract(self, panoramas: Tensor, size: int) -> Tensor:
        """(N, C, H, 2H) panoramas to (N, views, C, size, size), sampled bilinearly."""
        strip = _extractor(self, size, panoramas.shape[-1])(panoramas, alpha=False)
        return strip.unflatten(2, (len(self), size)).transpose(1, 2)

    def require_whole_sphere(self) -> None:
        rays = tuple(np.moveaxis(chart_rays(projections.equirect(360).chart), -1, 0))
        charts = self.projection(1024).charts
        if not np.any([chart.covers(*chart.to_pixels(rays)) for chart in charts], axis=0).all():
            raise PanosmithError(
                f"{len(self)} views of {self.fov_deg:g}° leave gaps on the sphere. "
                "Widen them, or add directions."
            )


def chart_rays(chart: Chart) -> np.ndarray:
    """(H, W, 3) float32 unit directions of a chart's pixels."""
    return np.dstack(np.broadcast_arrays(*chart.to_rays(*chart.grid(np.empty(0, np.float32)))))


@lru_cache(maxsize=8)
def _extractor(layout: ViewLayout, size: int, width: int) -> Warp:
    source, target = projections.equirect(width), layout.projection(size)
    return Warp(source, target, interpolation="linear", antialias=False)
