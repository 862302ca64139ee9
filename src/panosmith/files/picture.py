"""The values that the verbs take and return."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.choices import Layout
from panosmith.files.metadata import Crop, Metadata, Pose
from panosmith.sphere import Projection, projections


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """A flat picture, or a sphere in a layout other than equirectangular.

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

    def save(
        self,
        path: str | PathLike[str],
        *,
        quality: int | None = None,
        format: str | None = None,
        strip_metadata: bool = False,
    ) -> Path:
        """Write the file whole or not at all. The format comes from the name unless given."""
        from panosmith.files import writing
        from panosmith.files.layouts import labels

        return writing.save(labels.attached(self), Path(path), quality, format, strip_metadata)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.pixels, dtype=dtype, copy=copy)

    def __repr__(self) -> str:
        channels, kind = self.pixels.shape[2], self.pixels.dtype
        return f"<{type(self).__name__} {self.width}x{self.height}, {channels} × {kind}>"


@dataclass(frozen=True, eq=False, repr=False)
class Panorama(Picture):
    """An equirectangular picture: the whole sphere, or the part that `crop` places."""

    pose: Pose = field(default_factory=Pose)
    crop: Crop | None = None

    @property
    def canvas(self) -> Crop:
        """The whole sphere's size at this scale, and the picture's place on it."""
        return self.crop or Crop(self.width, self.height)

    @property
    def projection(self) -> Projection:
        return projections.equirect_part(self.width, self.height, **vars(self.canvas))
