"""A guide's own pixels, as a display shows them and with the light that it cannot show."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from panosmith.files import Metadata, Panorama, Pose, colour, load_whole_sphere
from panosmith.sphere import Warp, grids, projections


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray  # (H, 2H, 3) sRGB of any type or, if linear, exposed float32 light
    metadata: Metadata
    levelling: np.ndarray  # 4×4, from level rays to those of the pixels

    @classmethod
    def read(cls, path: Path, widest: int | None = None) -> "Scene":
        picture = load_whole_sphere(path, widest)
        pixels, metadata = picture.pixels, picture.metadata
        if metadata.linear:
            pixels = pixels.clip(0) * np.float32(colour.exposure(pixels))
        elif metadata.icc:
            pixels = colour.to_srgb(pixels, metadata.icc, linear=False)
        pose = picture.pose if isinstance(picture, Panorama) else Pose()
        return cls(colour.to_rgb(pixels), metadata, pose.levelling())

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    def shown(self, width: int) -> np.ndarray:
        """Float32 sRGB, level."""
        small = grids.resized(self.pixels, width)
        level = Warp(projections.equirect(width), None, self.levelling, antialias=False)(small)
        return colour.to_srgb(level, None, self.metadata.linear)
