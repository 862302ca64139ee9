"""A guide's own pixels, as a display shows them and with the light that it cannot show."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from panosmith.files import Metadata, colour, load_whole_sphere
from panosmith.sphere import grids


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray  # (H, 2H, 3) sRGB of any type or, if linear, exposed float32 light
    metadata: Metadata

    @classmethod
    def read(cls, path: Path, widest: int | None = None) -> "Scene":
        picture = load_whole_sphere(path, widest)
        pixels, metadata = picture.pixels, picture.metadata
        if metadata.linear:
            pixels = pixels.clip(0) * np.float32(colour.exposure(pixels))
        elif metadata.icc:
            pixels = colour.to_srgb(pixels, metadata.icc, linear=False)
        return cls(colour.to_rgb(pixels), metadata)

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    def shown(self, width: int) -> np.ndarray:
        """Float32 sRGB."""
        return colour.to_srgb(grids.resized(self.pixels, width), None, self.metadata.linear)
