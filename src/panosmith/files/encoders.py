"""Finished pixels and tags to one file, by whichever library knows its format."""

import os
import struct
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base

from panosmith.files import (
    cicp,
    colour,
    exif,
    heif_boxes,
    jpeg_coding,
    primaries,
    radiance_header,
    tiff_tags,
    with_vips,
    xmp,
)
from panosmith.files.forks import uses_vips
from panosmith.files.jpeg_coding import JpegCoding
from panosmith.files.metadata import Metadata
from panosmith.files.primaries import REC_2020

QUALITY = {"jpg": 95, "webp": 92, "avif": 80}
LARGEST_PLAIN_TIFF = 3 * 2**30  # bytes of pixels; past it the file is a BigTIFF


def encode(
    pixels: np.ndarray, metadata: Metadata, path: Path, format: str, quality: int | None
) -> None:
    """Raises OSError where the library fails."""
    if format == "jpg":
        path.write_bytes(_jpeg(pixels, metadata, quality))
    elif format == "webp":
        quality = quality or (100 if metadata.lossless else QUALITY[format])
        options = {"quality": quality, "method": 2, "lossless": quality == 100}
        path.write_bytes(_with_pillow(pixels, metadata, "WEBP", options))
    elif format == "hdr":
        _encode_radiance(pixels, metadata, path)
    elif format == "exr":
        encode_exr(pixels, path, metadata)
    elif format == "avif" and metadata.linear:
        _encode_hdr10(pixels, metadata, path, quality or QUALITY[format])
    else:
        _encode_with_vips(pixels, metadata, path, format, quality or QUALITY.get(format))


def _jpeg(pixels: np.ndarray, metadata: Metadata, quality: int | None) -> bytes:
    """Unless a quality is asked for, as true to the JPEG that it came from as can be."""
    coding, own = JpegCoding.at(quality or QUALITY["jpg"]), None if quality else metadata.jpeg
    if own and own.original:
        if _decodes_to(own.original, pixels):
            tagged = _with_pillow(pixels[:1, :1], metadata, "JPEG", {})
            return jpeg_coding.with_tags_of(own.original, tagged)
        coding = own  # its untouched blocks fall on the same steps again
    elif own:
        coding = coding.no_coarser_than(own)
    options = {"qtables": coding.tables[: pixels.shape[2]], "subsampling": coding.subsampling}
    return _with_pillow(pixels, metadata, "JPEG", options)


def _decodes_to(jpeg: bytes, pixels: np.ndarray) -> bool:
    """Compared row by row, so that no third array of that size is made."""
    decoded = with_vips.decode("jpegload", jpeg, "The original").pixels
    return decoded.shape == pixels.shape and all(map(np.array_equal, decoded, pixels))


def _with_pillow(
    pixels: np.ndarray, metadata: Metadata, format: str, options: dict[str, Any]
) -> bytes:
    """libvips cannot reuse a JPEG's tables, and gives WebP's Exif a stray header."""
    blobs = {"exif": metadata.exif, "xmp": metadata.xmp, "icc_profile": metadata.icc}
    tags = {name: blob for name, blob in blobs.items() if blob}
    image = Image.fromarray(pixels[..., 0] if pixels.shape[2] == 1 else pixels)
    encoded = BytesIO()  # given a file, Pillow misses a last write that a full disk cuts short
    image.save(encoded, format, **options, **tags)
    return encoded.getvalue()


def _encode_radiance(pixels: np.ndarray, metadata: Metadata, path: Path) -> None:
    done, data = cv2.imencode(".hdr", colour.to_rgb(pixels).clip(0)[..., ::-1])
    if not done:  # it passes HDR through a temporary file
        raise OSError("there is no room in the temporary folder")
    with path.open("wb") as file:
        file.write(radiance_header.write(metadata.xmp))
        file.write(data[data[:4096].tobytes().index(b"\n\n") + 2 :].data)


def _encode_hdr10(pixels: np.ndarray, metadata: Metadata, path: Path, quality: int) -> None:
    """libvips writes no colour codes, so a profile holds their place."""
    signal, placeholder = colour.in_bands(cicp.light_to_hdr10, pixels), cicp.profile(REC_2020, 1)
    _encode_with_vips(signal, replace(metadata, icc=placeholder), path, "avif", quality)
    path.write_bytes(heif_boxes.with_colour_codes(path.read_bytes(), cicp.BT_2020, cicp.PQ))


def encode_exr(
    pixels: np.ndarray, path: Path, metadata: Metadata | None = None, *, lossy: bool = False
) -> None:
    """Only half floats gain from `lossy`."""
    import OpenEXR

    metadata = metadata or Metadata()
    colours, alpha = colour.split_alpha(pixels)
    colours = primaries.convert(colour.to_rgb(colours), None, metadata.primaries)
    channels = {"RGBA": np.dstack([colours * alpha, alpha])} if alpha.size else {"RGB": colours}
    header = {"compression": OpenEXR.ZIP_COMPRESSION, "type": OpenEXR.scanlineimage}
    attributes = {
        "chromaticities": metadata.primaries and tuple(map(float, metadata.primaries)),
        "owner": exif.text(metadata.exif, Base.Copyright),
        "xmp": metadata.xmp and metadata.xmp.decode(),
    }
    header |= {name: value for name, value in attributes.items() if value}
    if xmp.read(metadata.xmp, xmp.OURS).get("Layout", "").startswith("cube-exr"):
        header["envmap"] = OpenEXR.ENVMAP_CUBE
    if lossy:  # a quarter of a Radiance file, at about 50 dB
        header |= {"compression": OpenEXR.DWAA_COMPRESSION, "dwaCompressionLevel": 100.0}
    contiguous = {name: np.ascontiguousarray(values) for name, values in channels.items()}
    try:
        with path.open("wb") as file:
            OpenEXR.File(header, contiguous).write(file)
    except RuntimeError as error:
        raise OSError(str(error)) from error


@uses_vips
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
