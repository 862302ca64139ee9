"""OmniZoomer's test: shrink a scene, enlarge it under a fixed random transform, and compare."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from PIL import Image

from panosmith.choices import Interpolation
from panosmith.networks.zoom.zoomer import Zoomer
from panosmith.sphere import Warp, projections
from panosmith.training.batches.zoom_pairs import shrink_bicubic, through_jpeg
from panosmith.upscaling.sharpener import Sharpener

Targets = Literal["antialiased", "nearest"]
BASELINE, TRUTH = "bicubic", "truth"
JPEG_QUALITY = 80
_RESAMPLINGS: tuple[Interpolation, ...] = ("nearest", "linear", "slerp", "cubic")


class Trial:
    """One (H, W, 3) uint8 scene at one scale. Each task gives pictures by method, and the truth."""

    def __init__(
        self,
        scene: np.ndarray,
        scale: int,
        transform: np.ndarray,
        networks: Mapping[str, Zoomer],
        targets: Targets,
    ) -> None:
        self.scene, self.transform = scene, transform
        self.sphere, self.networks = projections.equirect(scene.shape[1]), networks
        self.small = shrink_bicubic(scene, scale)
        self.sharpeners = self._sharpeners(self.small)
        self.bicubic = self._resized(self.small, Image.Resampling.BICUBIC)
        method: Interpolation = "nearest" if targets == "nearest" else "cubic"
        self.warp = Warp(self.sphere, None, transform, interpolation=method)

    def _sharpeners(self, small: np.ndarray) -> dict[str, Sharpener]:
        source = projections.equirect(small.shape[1])
        return {name: Sharpener(small, source, net) for name, net in self.networks.items()}

    def _resized(self, small: np.ndarray, method: Image.Resampling) -> np.ndarray:
        return np.asarray(Image.fromarray(small).resize(self.scene.shape[1::-1], method))

    def jpeg(self) -> dict[str, np.ndarray]:
        small = through_jpeg(self.small, JPEG_QUALITY)
        return {
            BASELINE: self._resized(small, Image.Resampling.BICUBIC),
            "lanczos": self._resized(small, Image.Resampling.LANCZOS),
            **{name: s.warp(self.sphere) for name, s in self._sharpeners(small).items()},
            TRUTH: self.scene,
        }

    def upscale(self) -> dict[str, np.ndarray]:
        results = {name: s.warp(self.sphere) for name, s in self.sharpeners.items()}
        return {BASELINE: self.bicubic, **results, TRUTH: self.scene}

    def zoom(self) -> dict[str, np.ndarray]:
        results = {name: s.warp(self.sphere, self.transform) for name, s in self.sharpeners.items()}
        return {BASELINE: self.warp(self.bicubic), **results, TRUTH: self.warp(self.scene)}

    def ablations(self) -> dict[str, np.ndarray]:
        """The first network's picture warped after decoding, and its features warped before."""
        sharpener = next(iter(self.sharpeners.values()))
        results, upscaled = {BASELINE: self.warp(self.bicubic)}, sharpener.warp(self.sphere)
        for method in _RESAMPLINGS:
            warp = Warp(self.sphere, None, self.transform, interpolation=method)
            results[f"image, {method}"] = warp(upscaled)
            results[f"features, {method}"] = sharpener.warp(self.sphere, self.transform, method)
        return results | {TRUTH: self.warp(self.scene)}
