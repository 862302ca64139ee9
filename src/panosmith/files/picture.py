"""The values that the verbs take and return."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from panosmith.files import gpano, labels, writing
from panosmith.files.metadata import Crop, Pose
from panosmith.files.raster import Raster
from panosmith.sphere import Projection, projections


@dataclass(frozen=True, eq=False, repr=False)
class Picture(Raster):
    """A flat picture, or a sphere in a layout other than equirectangular. See `Raster`."""

    def save(
        self,
        path: str | PathLike[str],
        *,
        quality: int | None = None,
        format: str | None = None,
        strip_metadata: bool = False,
    ) -> Path:
        """Write the file whole or not at all. The format comes from the name unless given."""
        return writing.save(labels.attached(self), Path(path), quality, format, strip_metadata)


@dataclass(frozen=True, eq=False, repr=False)
class Panorama(Picture):
    """An equirectangular picture: the whole sphere, or the part that `crop` places."""

    pose: Pose = field(default_factory=Pose)
    crop: Crop | None = None

    @staticmethod
    def from_tags(picture: Picture, tags: Mapping[str, str]) -> "Panorama | None":
        """The panorama that GPano tags describe, if they fit the picture."""
        if not (found := gpano.recognise(picture, tags)):
            return None
        return Panorama(picture.pixels, picture.metadata, picture.name, *found, empty=picture.empty)

    @property
    def placement(self) -> tuple[Pose, Crop]:
        return self.pose, self.canvas

    @property
    def canvas(self) -> Crop:
        """The whole sphere's size at this scale, and the picture's place on it."""
        return self.crop or Crop(self.width, self.height)

    @property
    def projection(self) -> Projection:
        return projections.equirect_part(self.width, self.height, **vars(self.canvas))
