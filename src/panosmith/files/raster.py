"""What a picture holds. The writers work on this, and `Picture` calls them."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from panosmith.choices import Layout
from panosmith.files.metadata import Crop, Metadata, Pose


@dataclass(frozen=True, eq=False, repr=False)
class Raster:
    """Pixels, and all that is known of them.

    `pixels` is (H, W, C): grey, grey and alpha, RGB or RGBA, with straight alpha; uint8, uint16
    or float. `empty` is (H, W) bool, True where nothing was ever shot, or None if all of it was.
    `layout` is how a sphere that is no `Panorama` lies in the pixels, where that is known, and
    `fov` the degrees across its cylinder or each of its circles.
    """

    pixels: np.ndarray
    metadata: Metadata = field(default_factory=Metadata)
    name: str = "The picture"  # for messages
    empty: np.ndarray | None = field(default=None, kw_only=True)
    layout: Layout | None = field(default=None, kw_only=True)
    fov: float | None = field(default=None, kw_only=True)

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def height(self) -> int:
        return self.pixels.shape[0]

    @property
    def has_alpha(self) -> bool:
        return self.pixels.shape[2] in (2, 4)

    @property
    def placement(self) -> tuple[Pose, Crop] | None:
        """The pose and the canvas of an equirectangular picture."""
        return None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.pixels, dtype=dtype, copy=copy)

    def __repr__(self) -> str:
        channels, kind = self.pixels.shape[2], self.pixels.dtype
        return f"<{type(self).__name__} {self.width}x{self.height}, {channels} × {kind}>"


AnyRaster = TypeVar("AnyRaster", bound=Raster)
