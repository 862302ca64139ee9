"""The one warp: target pixel → ray → transformed ray → source pixel."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from typing import Any

import cv2
import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import Interpolation, choose
from panosmith.errors import PanosmithError
from panosmith.sphere import array_sampler, tiling, transforms
from panosmith.sphere.borders import Surface
from panosmith.sphere.charts import Projection
from panosmith.sphere.lenses import Array, Equirectangular

_OPENCV_TYPES = (np.uint8, np.uint16, np.float32)
_TILES_A_TASK = 4


class Warp:
    """Resamples pictures from one projection to another. Keep it to reuse its map.

    Args:
        source: The input's projection.
        target: The output's; the same by default. What the source does not cover is zero.
        transform: A 4×4 matrix from `transforms`, or a 3×3 rotation; none by default. For
            tensors it may be a batch of them, which broadcasts against the pictures' batch.
        interpolation: `nearest` is never anti-aliased, so it suits labels. `slerp` needs an
            equirectangular source, and is `linear` on any other.
        antialias: Filter the source wherever the warp shrinks it.
    """

    def __init__(
        self,
        source: Projection,
        target: Projection | None = None,
        transform: Array | None = None,
        *,
        interpolation: Interpolation = "cubic",
        antialias: bool = True,
    ) -> None:
        self.source, self.target = source, target or source
        self.transform = np.eye(4) if transform is None else transform
        transforms.from_matrix(self.transform)  # refuses a wrong one now; a tensor may yet change
        self.interpolation: Interpolation = choose("interpolation", interpolation, Interpolation)
        if interpolation == "slerp" and not isinstance(source.charts[0].lens, Equirectangular):
            self.interpolation = "linear"
        self.antialias = antialias and interpolation != "nearest"
        self._traced: dict[Any, Any] = {}

    def __call__(self, pixels: Array, *, alpha: bool | None = None) -> Array:
        """Warp an (H, W) or (H, W, C) array, or a (..., C, H, W) tensor, keeping its type.

        `alpha` says whether the last channel is straight alpha. By default it is, in an array
        of two or four channels; a tensor's channels are independent.
        """
        tensor = is_torch_array(pixels)
        size = tuple(pixels.shape[-2:] if tensor else pixels.shape[:2])
        if size != (self.source.height, self.source.width) or (tensor and pixels.ndim < 3):
            raise PanosmithError(
                f"This warp takes {self.source.width}x{self.source.height} pictures, as (H, W, C) "
                f"arrays or (..., C, H, W) tensors, not shape {tuple(pixels.shape)}."
            )
        if pixels.ndim == 2:
            return self(pixels[..., None])[..., 0]
        if alpha is None:
            alpha = not tensor and pixels.shape[2] in (2, 4)
        return self._warp_tensor(pixels, alpha) if tensor else self._warp_array(pixels, alpha)

    @cached_property
    def _tiles(self) -> list[list[list[tiling.Tile]]]:
        """By source chart, then by target chart."""
        transform = transforms.only_one(transforms.from_matrix(self.transform))
        return [
            [tiling.plan(source, chart, transform, self.antialias) for chart in self.target.charts]
            for source in self.source.charts
        ]

    def _warp_array(self, pixels: np.ndarray, alpha: bool) -> np.ndarray:
        if pixels.dtype not in _OPENCV_TYPES:
            result = self._warp_array(pixels.astype(np.float32), alpha)
            return (result if pixels.dtype.kind == "f" else result.round()).astype(pixels.dtype)
        if pixels.shape[2] not in (1, 3, 4):
            return self._warp_odd_channels(pixels, alpha)
        pixels = np.ascontiguousarray(pixels)
        out = np.zeros((self.target.height, self.target.width, pixels.shape[2]), pixels.dtype)

        def paint(surface: Surface, task: tuple[Any, list[tiling.Tile]]) -> None:
            chart, tiles = task
            for tile in tiles:
                array_sampler.paint(tile, surface, chart, out[chart.box], self.interpolation, alpha)

        with ThreadPoolExecutor(cv2.getNumThreads()) as pool:
            for source, plans in zip(self.source.charts, self._tiles, strict=True):
                tasks = [
                    (chart, tiles[start : start + _TILES_A_TASK])
                    for chart, tiles in zip(self.target.charts, plans, strict=True)
                    for start in range(0, len(tiles), _TILES_A_TASK)
                ]
                if tasks:
                    list(pool.map(partial(paint, Surface(pixels, self.source, source)), tasks))
        return out

    def _warp_odd_channels(self, pixels: np.ndarray, alpha: bool) -> np.ndarray:
        """OpenCV is exact and quick only on one, three or four channels."""
        colours = pixels.shape[2] - alpha
        groups = [
            np.arange(start, start + 3).clip(0, colours - 1) for start in range(0, colours, 3)
        ]
        parts = [self._warp_array(pixels[..., [*group, *[-1] * alpha]], alpha) for group in groups]
        joined = np.dstack([part[..., :3] for part in parts])[..., :colours]
        return np.dstack([joined, parts[0][..., 3:]])

    def _warp_tensor(self, images: Array, alpha: bool) -> Array:
        import torch

        from panosmith.sphere import tensor_sampler

        method, device = self.interpolation, images.device
        transform = transforms.from_matrix(self.transform)

        def traced(matrices: Array) -> list[tensor_sampler.Group]:
            ends = self.source, self.target
            return tensor_sampler.trace(*ends, matrices, method, self.antialias, device)

        def sampled(batch: Array, groups: list[tensor_sampler.Group]) -> Array:
            return tensor_sampler.sample(batch, groups, self.source, self.target, method, alpha)

        if transform.ndim > 2:
            shape, batch, matrices = transforms.paired(images, transform)
            step = tensor_sampler.samples_at_once(self.source, self.target, device)
            parts = zip(batch.split(step), matrices.split(step), strict=True)
            results = torch.cat([sampled(some, traced(theirs)) for some, theirs in parts])
            return results.unflatten(0, shape)
        key = device, torch.is_inference_mode_enabled()
        groups = self._traced.get(key) or traced(transform[None])
        if not is_torch_array(self.transform):  # a tensor may change, or need a fresh gradient
            self._traced[key] = groups
        return sampled(images[None], groups)[0]
