"""What travels with the pixels."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from panosmith.files import privacy, xmp
from panosmith.files.jpeg_coding import JpegCoding
from panosmith.files.kept_file import KeptFile
from panosmith.files.primaries import Primaries
from panosmith.sphere import transforms


@dataclass(frozen=True)
class Metadata:
    """Tags as they were read. Whatever describes the pixels is made true when they are written."""

    exif: bytes | None = None
    xmp: bytes | None = None
    icc: bytes | None = None
    linear: bool = False  # linear light in Rec. 709, rather than values for a display
    generated: bool = False  # whether a network made some of the content
    guides: tuple[str, ...] = ()  # the real places that lent some of it, each with its credit
    format: str | None = None  # of the file that it came from
    jpeg: JpegCoding | None = None  # which a JPEG that is made of it is never coarser than
    left_out: str | None = None  # what the file holds beyond what was read: "1 more page"
    lossless: bool = False  # it came as a lossless WebP, and goes back as one
    primaries: Primaries | None = None  # that its linear light came in, and goes to OpenEXR in
    hdr10: bool = False  # it came with an HDR display's curve, and goes to AVIF with one
    shrunk: int = 1  # the file is this many times as wide as what was decoded
    kept: KeptFile | None = None  # which is saved again with only its tags changed

    @property
    def credits(self) -> str:
        """The guides of this edit, after those that the file already names."""
        earlier = xmp.read(self.xmp, xmp.OURS).get("Guides", "").split("; ")
        return "; ".join(filter(None, dict.fromkeys([*earlier, *self.guides])))

    def completed(self, guides: Iterable[str]) -> "Metadata":
        """For pixels of which some were made up, or borrowed from these places."""
        return replace(self.painted_over(), generated=True, guides=(*self.guides, *guides))

    def painted_over(self) -> "Metadata":
        """For a picture from which someone may have been removed."""
        tags, packet = privacy.without_people(self.exif, self.xmp)
        return replace(self, exif=tags, xmp=packet, kept=None)

    def stripped(self) -> "Metadata":
        """Only who made the picture, how, and where a viewer opens it."""
        tags, packet = privacy.only_credits(self.exif, self.xmp)
        kept = self.kept and replace(self.kept, stripped=True)
        return replace(self, exif=tags, xmp=packet, kept=kept)

    def invented(self) -> "Metadata":
        """For a scene that nobody stood in, which must not say where, or with whose camera."""
        tags, packet = privacy.without_origin(self.exif, self.xmp)
        return replace(self, exif=tags, xmp=packet, kept=None)

    def resampled(self) -> "Metadata":
        """For pixels that have moved, and so no longer lie in a JPEG's old blocks."""
        return replace(self, jpeg=self.jpeg and self.jpeg.moved(), kept=None)


@dataclass(frozen=True)
class Pose:
    """How the camera stood, in degrees. None is unknown."""

    heading: float | None = None  # of the centre column, clockwise from north
    pitch: float | None = None
    roll: float | None = None

    @property
    def has_tilt(self) -> bool:
        return self.pitch is not None or self.roll is not None

    def after(self, turn: np.ndarray) -> "Pose":
        """The pose of the picture warped by a rotation. An unknown pose stays unknown."""
        if self == Pose():
            return self
        stood = transforms.rotation(self.heading or 0, self.pitch or 0, self.roll or 0)
        heading, pitch, roll = (round(a, 6) + 0.0 for a in transforms.angles(stood @ turn))
        known_heading = None if self.heading is None else heading % 360
        tilted = self.has_tilt or pitch or roll
        return Pose(known_heading, pitch, roll) if tilted else Pose(known_heading)

    def levelling(self) -> np.ndarray:
        """The rotation that removes the tilt and keeps the heading."""
        return transforms.rotation(0, self.pitch or 0, self.roll or 0).T


@dataclass(frozen=True)
class Crop:
    """Where a partial panorama lies on its whole canvas, in pixels."""

    full_width: int
    full_height: int
    left: int = 0
    top: int = 0
