"""What JPEG, PNG, TIFF, WebP and AVIF share: libvips decodes them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.files import colour, refusals
from panosmith.files.forks import uses_vips
from panosmith.files.metadata import Metadata
from panosmith.limits import check_size

_FIELDS = (
    "exif-data", "xmp-data", "icc-profile-data", "iptc-data", "orientation", "n-pages",
    "bits-per-sample",
)  # fmt: skip


@dataclass(frozen=True)
class Decoded:
    pixels: np.ndarray  # upright, and grey or RGB
    fields: dict[str, Any]  # by libvips's names
    shrunk: int = 1  # the file is this many times as wide

    @property
    def more_pages(self) -> int:
        return self.fields.get("n-pages", 1) - 1

    def metadata(self, format: str, left_out: str | None = None) -> Metadata:
        tags, packet, icc = map(self.fields.get, _FIELDS[:3])
        return Metadata(tags, packet, icc, format=format, left_out=left_out, shrunk=self.shrunk)


def mapped(path: Path) -> memoryview:
    return np.memmap(path, mode="r").data


@uses_vips
def decode(
    loader: str,
    file: Path | bytes,
    name: str,
    extra_samples: tuple[bool, ...] = (),
    narrowest: int | None = None,
) -> Decoded:
    """`loader` is libvips's. `extra_samples` says which of the last channels to keep.

    A JPEG may be shrunk while it is decoded, down to `narrowest` pixels wide.
    """
    import pyvips

    # Given a name, libvips reads [brackets] in it as options.
    data = mapped(file) if isinstance(file, Path) else file

    def opened(access: str, **options: int) -> Any:
        source = pyvips.Source.new_from_memory(data)
        call = pyvips.Operation.call
        return call(f"{loader}_source", source, access=access, fail_on="error", **options)

    try:
        image = opened("sequential")
        check_size(image.width, image.height, name)
        fields = {field: image.get(field) for field in _FIELDS if image.get_typeof(field)}
        orientation = fields.get("orientation", 1)
        upright = (image.height, image.width) if orientation > 4 else (image.width, image.height)
        shrink = _shrink(*upright, narrowest) if narrowest else 1
        options = {"shrink": shrink} if shrink > 1 else {}
        if orientation > 1:
            image = opened("random", **options).autorot()
        elif options:
            image = opened("sequential", **options)
        if not all(extra_samples) and (colours := image.bands - len(extra_samples)) > 0:
            kept = [colours + place for place, keep in enumerate(extra_samples) if keep]
            image = image[:colours].bandjoin([image[band] for band in kept])
        if image.interpretation == "cmyk":
            image = image.icc_transform("srgb", embedded=True)
            fields.pop("icc-profile-data", None)
        elif image.interpretation.startswith("lab"):
            # A file's Lab has a profile's white, D50; `colourspace` would take it for D65.
            image = image.colourspace("lab").icc_export(output_profile="srgb")
            fields.pop("icc-profile-data", None)
        return Decoded(colour.from_vips(image), fields, shrink)
    except pyvips.Error as error:
        raise refusals.damaged(name) from error


def _shrink(width: int, height: int, narrowest: int) -> int:
    """libjpeg averages squares of 2, 4 or 8. A square cut short would be a step at the wrap."""
    return next(
        (n for n in (8, 4, 2) if width >= n * narrowest and width % n == height % n == 0), 1
    )
