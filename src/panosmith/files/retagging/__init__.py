"""New tags in a file whose coded picture stays as it is, byte for byte. One module a format."""

import struct
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from panosmith.errors import PanosmithError
from panosmith.files import formats
from panosmith.files.kept_file import KeptFile
from panosmith.files.metadata import Metadata
from panosmith.files.raster import AnyRaster
from panosmith.files.retagging import exr, heif, jpeg, png, radiance, tiff, webp
from panosmith.files.retagging.new_tags import NewTags, RareFileError

_WRITERS: dict[str | None, Callable[[bytes, NewTags], bytes]] = {
    "jpg": jpeg.retag,
    "png": png.retag,
    "tif": tiff.retag,
    "webp": webp.retag,
    "avif": heif.retag,
    "heic": heif.retag,
    "hdr": radiance.retag,
    "exr": exr.retag,
}
NEVER_CODED = {"heic": "heic", "heif": "heic", "hif": "heic", "bmp": "bmp"}  # by ending
STRIPPED_TO_ONE_PICTURE = ("jpg", "tif")  # their videos, pages and layers have tags of their own


def keeping(picture: AnyRaster, path: Path) -> AnyRaster:
    """A picture that was just read from `path`, and is to be saved as that file again."""
    kept = KeptFile.of(path.read_bytes(), picture.pixels)
    return replace(picture, metadata=replace(picture.metadata, kept=kept))


def named_format(path: Path, format: str | None = None) -> str:
    """As `formats.output_format`, and also those that are retagged but never coded."""
    if not format and formats.ending(path) in NEVER_CODED:
        return NEVER_CODED[formats.ending(path)]
    return formats.output_format(path, format)


def retagged(metadata: Metadata, name: str) -> bytes:
    """The kept file under the XMP of `metadata`."""
    kept = metadata.kept
    assert kept and metadata.xmp
    if metadata.format not in _WRITERS:
        kind = str(metadata.format).upper()
        raise PanosmithError(f"{name} is a {kind}, which holds no tags. Write it as a PNG.")
    try:
        tags = NewTags(metadata.xmp, metadata.exif, kept.stripped)
        return _WRITERS[metadata.format](kept.data, tags)
    except (struct.error, LookupError, ValueError) as error:
        kind = str(error) if isinstance(error, RareFileError) else "oddly built or damaged"
        raise PanosmithError(
            f"{name} is {kind}, so its tags cannot be changed without recoding it. "
            'Make a plain copy first, with "panosmith convert".'
        ) from error
