"""A picture to a file: values that the format can hold, and tags that are true of them."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.files import colour, encoders, exif, formats, gpano, xmp
from panosmith.files.destinations import replacing
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture

_BAND_PIXELS = 2**20


def save(
    picture: Picture, path: Path, quality: int | None, format: str | None, strip_metadata: bool
) -> Path:
    format = formats.output_format(path, format)
    with replacing(path) as draft:
        write(picture, draft, format, quality, strip_metadata)
    return path


def write(
    picture: Picture, path: Path, format: str, quality: int | None, strip_metadata: bool
) -> None:
    """Write straight to `path`, which should be a draft."""
    formats.check_quality(quality)
    formats.check_fits(format, picture.width, picture.height)
    pixels, metadata = values_for(format, picture)
    if strip_metadata:
        metadata = replace(metadata, exif=None, xmp=None, generated=False, guides=())
    changes: dict[str, Any] = {
        xmp.GPANO: gpano.describe(picture, xmp.read(metadata.xmp, xmp.GPANO))
    }
    if metadata.generated:
        changes[xmp.IPTC] = {"DigitalSourceType": xmp.COMPOSITE}
    if metadata.guides:
        changes[xmp.OURS] = {"Guides": metadata.credits}
    packet = xmp.rewrite(
        metadata.xmp, changes, xmp.LARGEST_IN_JPEG if format == "jpg" else math.inf
    )
    tags = exif.for_pixels(metadata.exif, picture.width, picture.height)
    encoders.encode(pixels, replace(metadata, exif=tags, xmp=packet), path, format, quality)


def values_for(format: str, picture: Picture) -> tuple[np.ndarray, Metadata]:
    """Pixels in a type and a transfer curve that the format has."""
    pixels, metadata = picture.pixels, picture.metadata
    linear = format in ("hdr", "exr") or (format == "tif" and metadata.linear)
    deep = pixels.dtype != np.uint8 and format in ("png", "tif", "avif")
    if format == "png" and metadata.linear:
        deep = False  # a tone-mapped PNG is for looking at
    dtype = np.float32 if linear else np.uint16 if deep else np.uint8
    flatten = picture.has_alpha and format in ("jpg", "hdr")
    if dtype == pixels.dtype and linear == metadata.linear and not flatten:
        return pixels, metadata
    # Light that never passes white needs no shoulder, so ordinary pixels come back as they were.
    past_white = metadata.linear and colour.split_alpha(pixels)[0].max() > 1.001

    def convert(band: np.ndarray) -> np.ndarray:
        colours, alpha = colour.split_alpha(colour.to_float(band))
        if linear and not metadata.linear:
            colours = colour.srgb_to_linear(colour.change_profile(colours, metadata.icc, None))
        elif metadata.linear and not linear:
            colours = colour.tone_map(colours) if past_white else colour.linear_to_srgb(colours)
        return colour.from_float(colours * alpha if flatten else np.dstack([colours, alpha]), dtype)

    icc = metadata.icc if linear == metadata.linear else None
    return _in_bands(convert, pixels), replace(metadata, icc=icc, linear=linear)


def _in_bands(convert: Callable[[np.ndarray], np.ndarray], pixels: np.ndarray) -> np.ndarray:
    """Convert a few rows at a time, so that no float copy of a large picture is ever whole."""
    rows, first = max(1, _BAND_PIXELS // pixels.shape[1]), convert(pixels[:1])
    out = np.empty((len(pixels), *first.shape[1:]), first.dtype)
    for top in range(0, len(pixels), rows):
        out[top : top + rows] = convert(pixels[top : top + rows])
    return out
