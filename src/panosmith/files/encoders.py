"""Finished pixels and tags to one file, by whichever library knows its format."""

import os
import struct
from io import BytesIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from panosmith.files import colour, exif, tiff_tags
from panosmith.files.metadata import Metadata

QUALITY = {"jpg": 95, "webp": 92, "avif": 80}
LARGEST_PLAIN_TIFF = 3 * 2**30  # bytes of pixels; past it the file is a BigTIFF


def encode(
    pixels: np.ndarray, metadata: Metadata, path: Path, format: str, quality: int | None
) -> None:
    """Raises OSError where the library fails."""
    if format in ("jpg", "webp"):
        _encode_with_pillow(pixels, metadata, path, format, quality)
    elif format == "hdr":
        _encode_radiance(pixels, path)
    elif format == "exr":
        encode_exr(pixels, path)
    else:
        _encode_with_vips(pixels, metadata, path, format, quality or QUALITY.get(format))


def _encode_with_pillow(
    pixels: np.ndarray, metadata: Metadata, path: Path, format: str, quality: int | None
) -> None:
    """libvips cannot reuse a JPEG's tables, and gives WebP's Exif a stray header."""
    options: dict[str, Any]
    if format == "webp":
        options = {"quality": quality or QUALITY[format], "method": 2, "lossless": quality == 100}
    elif metadata.jpeg and quality is None:
        options = {"qtables": metadata.jpeg.tables, "subsampling": metadata.jpeg.subsampling}
    else:
        quality = quality or QUALITY["jpg"]
        options = {"quality": quality, "subsampling": "4:4:4" if quality > 95 else "4:2:0"}
    blobs = {"exif": metadata.exif, "xmp": metadata.xmp, "icc_profile": metadata.icc}
    tags = {name: blob for name, blob in blobs.items() if blob}
    image = Image.fromarray(pixels[..., 0] if pixels.shape[2] == 1 else pixels)
    encoded = BytesIO()  # given a file, Pillow misses a last write that a full disk cuts short
    image.save(encoded, "JPEG" if format == "jpg" else "WEBP", **options, **tags)
    path.write_bytes(encoded.getbuffer())


def _encode_radiance(pixels: np.ndarray, path: Path) -> None:
    done, data = cv2.imencode(".hdr", colour.to_rgb(pixels).clip(0)[..., ::-1])
    if not done:  # it passes HDR through a temporary file
        raise OSError("there is no room in the temporary folder")
    path.write_bytes(data.data)


def encode_exr(pixels: np.ndarray, path: Path, *, lossy: bool = False) -> None:
    """Only half floats gain from `lossy`."""
    import OpenEXR

    colours, alpha = colour.split_alpha(pixels)
    colours = colour.to_rgb(colours)
    channels = {"RGBA": np.dstack([colours * alpha, alpha])} if alpha.size else {"RGB": colours}
    header = {"compression": OpenEXR.ZIP_COMPRESSION, "type": OpenEXR.scanlineimage}
    if lossy:  # a quarter of a Radiance file, at about 50 dB
        header |= {"compression": OpenEXR.DWAA_COMPRESSION, "dwaCompressionLevel": 100.0}
    contiguous = {name: np.ascontiguousarray(values) for name, values in channels.items()}
    try:
        with path.open("wb") as file:
            OpenEXR.File(header, contiguous).write(file)
    except RuntimeError as error:
        raise OSError(str(error)) from error


def _encode_with_vips(
    pixels: np.ndarray, metadata: Metadata, path: Path, format: str, quality: int | None
) -> None:
    import pyvips

    image, big = colour.to_vips(pixels), pixels.nbytes > LARGEST_PLAIN_TIFF
    blobs = {"exif": metadata.exif, "xmp": metadata.xmp, "icc": metadata.icc}
    keep = sum(getattr(pyvips.ForeignKeep, kind.upper()) for kind, blob in blobs.items() if blob)
    for kind, blob in blobs.items():
        if blob:
            colour.set_blob(image, "icc-profile-data" if kind == "icc" else f"{kind}-data", blob)
    options: dict[str, Any] = {
        "png": {"compression": 3, "filter": "paeth"},
        "tif": {"compression": "deflate", "level": 3, "bigtiff": big},
        "avif": {"Q": quality, "effort": 2, "bitdepth": 8 if pixels.dtype == np.uint8 else 10},
    }
    try:
        target = pyvips.Target.new_to_file(os.fsencode(path))
        image.write_to_target(target, f".{format}", keep=keep, **options[format])
    except pyvips.Error as error:
        cause = error.detail.replace(f"{path}: ", "").strip().partition("\n")[0]
        raise OSError(f"{cause or error.message}; the disk may be full") from error
    if format == "tif" and metadata.exif and not big:
        _add_exif_to_tiff(path, metadata.exif)


def _add_exif_to_tiff(path: Path, data: bytes) -> None:
    """libvips writes no Exif to a TIFF, so append a directory that has its tags and the Exif."""
    own, tags = tiff_tags.read(np.memmap(path, mode="r").data, most=2**30), exif.parse(data)
    tags[0] = own[0] | tags[0]
    with path.open("rb+") as file:
        order = "<" if file.read(2) == b"II" else ">"
        offset = file.seek(file.seek(0, os.SEEK_END) % 2, os.SEEK_END)
        file.write(tiff_tags.directories(tags, offset, order))
        file.seek(4)
        file.write(struct.pack(f"{order}I", offset))
