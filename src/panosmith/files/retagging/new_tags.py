"""What each format's writer is given."""

from dataclasses import dataclass

from PIL.ExifTags import Base

from panosmith.files import bearings, exif, tiff_tags


class RareFileError(ValueError):
    """Its message completes "The file is"."""


@dataclass(frozen=True)
class NewTags:
    xmp: bytes
    edited_exif: bytes | None  # as `Metadata` holds it, which may be less than the file does
    stripped: bool  # whether only these tags stay, with what shows the picture rightly

    def exif(self, old: bytes) -> bytes:
        """The file's own block, edited where it lies so that maker notes still read.

        It has no "Exif" prefix, and is empty if there is to be none.
        """
        old, tags = old.removeprefix(exif.PREFIX), exif.parse(self.edited_exif)
        if not self.stripped:
            place = tags.get(tiff_tags.GPS, {})
            compass = {tag: field for tag, field in place.items() if tag in bearings.COMPASS}
            return tiff_tags.overwritten(old, tiff_tags.GPS, compass)
        tags[0] |= tiff_tags.read(old, {Base.Orientation})[0]
        return (exif.serialise(tags) or b"").removeprefix(exif.PREFIX)
