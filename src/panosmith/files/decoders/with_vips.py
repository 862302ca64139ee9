"""What JPEG, PNG, TIFF, WebP and AVIF share: libvips decodes them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.files import colour
from panosmith.files.decoders import refusals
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

    @property
    def more_pages(self) -> int:
        return self.fields.get("n-pages", 1) - 1

    def metadata(self, format: str, left_out: str | None = None) -> Metadata:
        tags, packet, icc = map(self.fields.get, _FIELDS[:3])
        return Metadata(tags, packet, icc, format=format, left_out=left_out)


def mapped(path: Path) -> memoryview:
    return np.memmap(path, mode="r").data


@uses_vips
def decode(
    loader: str, file: Path | bytes, name: str, extra_samples: tuple[bool, ...] = ()
) -> Decoded:
    """`loader` is libvips's. `extra_samples` says which of the last channels to keep."""
    import pyvips

    # Given a name, libvips reads [brackets] in it as options.
    data = mapped(file) if isinstance(file, Path) else file

    def opened(access: str) -> Any:
        source = pyvips.Source.new_from_memory(data)
        return pyvips.Operation.call(f"{loader}_source", source, access=access, fail_on="error")

    try:
        image = opened("sequential")
        check_size(image.width, image.height, name)
        fields = {field: image.get(field) for field in _FIELDS if image.get_typeof(field)}
        if fields.get("orientation", 1) > 1:
            image = opened("random").autorot()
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
        return Decoded(colour.from_vips(image), fields)
    except pyvips.Error as error:
        raise refusals.damaged(name) from error
