"""A picture to a file: values that the format can hold, and tags that are true of them."""

import logging
import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.files import (
    colour,
    emptiness,
    encoders,
    exif,
    formats,
    gpano,
    recolouring,
    retagging,
    xmp,
)
from panosmith.files.destinations import replacing
from panosmith.files.metadata import Metadata
from panosmith.files.raster import Raster

log = logging.getLogger(__name__)


def save(
    picture: Raster, path: Path, quality: int | None, format: str | None, strip_metadata: bool
) -> Path:
    metadata = picture.metadata
    if metadata.kept and metadata.kept.shows(picture.pixels):
        if retagging.named_format(path, format) == metadata.format and quality is None:
            return _retag(picture, metadata.stripped() if strip_metadata else metadata, path)
        log.info("%s is coded anew, since another format or quality was asked for.", picture.name)
    format = formats.output_format(path, format)
    with replacing(path) as draft:
        write(picture, draft, format, quality, strip_metadata)
    return path


def write(
    picture: Raster, path: Path, format: str, quality: int | None, strip_metadata: bool
) -> None:
    """Write straight to `path`, which should be a draft."""
    formats.check_quality(quality)
    formats.check_fits(format, picture.width, picture.height)
    pixels, metadata = values_for(format, picture)
    if strip_metadata:
        metadata = metadata.stripped()
    empty = emptiness.describe(_empty_as_written(picture, pixels), pixels, metadata.linear)
    changes: dict[str, Any] = {xmp.OURS: {"Guides": metadata.credits or None, "Empty": empty}}
    if metadata.generated:
        changes[xmp.IPTC] = {"DigitalSourceType": xmp.COMPOSITE}
    packet = _describing(picture, xmp.for_new_pixels(metadata.xmp), changes, format)
    tags = exif.for_pixels(metadata.exif, picture.width, picture.height)
    encoders.encode(pixels, replace(metadata, exif=tags, xmp=packet), path, format, quality)


def _retag(picture: Raster, metadata: Metadata, path: Path) -> Path:
    packet = _describing(picture, metadata.xmp, {}, metadata.format)
    data = retagging.retagged(replace(metadata, xmp=packet), picture.name)
    with replacing(path) as draft:
        draft.write_bytes(data)
    return path


def _describing(
    picture: Raster, packet: bytes | None, changes: dict[str, Any], format: str | None
) -> bytes | None:
    """The XMP with the picture's place and pose, and with these changes."""
    changes = {xmp.GPANO: gpano.describe(picture, xmp.read(packet, xmp.GPANO)), **changes}
    return xmp.rewrite(packet, changes, xmp.LARGEST_IN_JPEG if format == "jpg" else math.inf)


def values_for(format: str, picture: Raster) -> tuple[np.ndarray, Metadata]:
    """Pixels in a type and a transfer curve that the format has."""
    pixels, metadata = picture.pixels, picture.metadata
    holds_light = format == "tif" or (format == "avif" and metadata.hdr10)
    linear = format in ("hdr", "exr") or (holds_light and metadata.linear)
    deep = pixels.dtype != np.uint8 and format in ("png", "tif", "avif")
    if format == "png" and metadata.linear:
        deep = False  # a tone-mapped PNG is for looking at
    dtype = np.float32 if linear else np.uint16 if deep else np.uint8
    flatten = picture.has_alpha and format in ("jpg", "hdr")
    if dtype == pixels.dtype and linear == metadata.linear and not flatten:
        return pixels, metadata
    icc = metadata.icc if linear == metadata.linear else None
    target = replace(metadata, icc=icc, linear=linear)
    shoulder = recolouring.needs_shoulder(pixels, metadata)

    def convert(band: np.ndarray) -> np.ndarray:
        colours, alpha = colour.split_alpha(colour.to_float(band))
        colours = recolouring.convert(colours, metadata, target, shoulder)
        return colour.from_float(colours * alpha if flatten else np.dstack([colours, alpha]), dtype)

    return colour.in_bands(convert, pixels), target


def _empty_as_written(picture: Raster, written: np.ndarray) -> np.ndarray | None:
    """What was never shot, and what was clear until a format without alpha made it black."""
    empty = picture.empty
    if empty is not None and empty.shape != written.shape[:2]:
        empty = None  # the caller put in other pixels
    if picture.has_alpha and written.shape[2] not in (2, 4):
        clear = picture.pixels[..., -1] == 0
        return clear if empty is None else clear | empty
    return empty
