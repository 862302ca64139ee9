"""One file to upright pixels and raw tags, by whichever library knows its format."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import colour, exif
from panosmith.files.metadata import JpegCoding, Metadata
from panosmith.limits import check_size

Decoded = tuple[np.ndarray, Metadata]
_VIPS_FORMATS = {"jpeg": "jpg", "png": "png", "tiff": "tif", "webp": "webp", "heif": "avif"}
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")
_KNOWN = "JPEG, PNG, TIFF, WebP, AVIF, HEIC, Radiance HDR or OpenEXR"


def decode(path: Path) -> Decoded:
    """The content decides the format, whatever the name ends in."""
    with path.open("rb") as file:
        head = file.read(4096)
    if not head:
        raise PanosmithError(f"{path} is empty.")
    decoder: Callable[[Path], Decoded] = _decode_with_vips
    if head.startswith(b"#?"):
        decoder = _decode_radiance
    elif head.startswith(b"v/1\x01"):
        decoder = _decode_exr
    elif head[4:8] == b"ftyp" and b"avif" not in head[8:64]:
        decoder = _decode_heic
    elif not re.match(rb"\xff\xd8|\x89PNG|II[*+]\0|MM\0[*+]|RIFF....WEBP|....ftyp", head, re.S):
        raise PanosmithError(f"{path} is not a picture that panosmith reads ({_KNOWN}).")
    if head[4:8] == b"ftyp" and not _boxes_are_whole(path):
        raise _damaged(path)
    return decoder(path)


def _boxes_are_whole(path: Path) -> bool:
    """libheif leaves the missing tiles of a cut-off HEIC or AVIF blank, without a word."""
    place, length = 0, path.stat().st_size
    with path.open("rb") as file:
        while len(head := file.read(16)) == 16:
            size = int.from_bytes(head[:4])
            size = int.from_bytes(head[8:]) if size == 1 else size
            if size < 8 or head[4:8] == b"mdat":  # the pictures; a phone may append anything
                return place + size <= length
            place = file.seek(min(place + size, length))
    return False


def _damaged(path: Path) -> PanosmithError:
    return PanosmithError(f"{path} is cut off or damaged, and cannot be decoded.")


def _decode_with_vips(path: Path) -> Decoded:
    import pyvips

    data = np.memmap(path, mode="r").data  # libvips reads [brackets] in a name as options

    def opened(access: str) -> Any:
        source = pyvips.Source.new_from_memory(data)
        return pyvips.Image.new_from_source(source, "", access=access, fail_on="error")

    try:
        image = opened("sequential")
        check_size(image.width, image.height, str(path))
        fields = {name: image.get(name) for name in image.get_fields() if name.endswith("-data")}
        format = _VIPS_FORMATS[image.get("vips-loader").partition("load")[0]]
        turned = image.get_typeof("orientation") and image.get("orientation") > 1
        if turned:
            image = opened("random").autorot()
        icc = fields.get("icc-profile-data")
        if image.interpretation == "cmyk":
            image, icc = image.icc_transform("srgb", embedded=True), None
        elif image.interpretation.startswith("lab"):
            image, icc = image.colourspace("srgb"), None
        pixels = colour.from_vips(image)
    except pyvips.Error as error:
        raise _damaged(path) from error

    linear = pixels.dtype.kind == "f"
    metadata = Metadata(fields.get("exif-data"), fields.get("xmp-data"), icc, linear, format=format)
    if format == "jpg" and not turned:
        return pixels, replace(metadata, jpeg=_jpeg_coding(data))
    if format == "png" and not icc:
        return _apply_png_gamma(path, pixels), metadata
    if format == "tif":  # its own directory is its Exif, which libvips does not read as such
        tags = exif.serialise(exif.parse(data))
        return pixels, replace(metadata, exif=tags, icc=None if linear else icc)
    return pixels, metadata


def _jpeg_coding(data: memoryview) -> JpegCoding | None:
    """Pillow reads a copy of the header that says 1×1, since it refuses large pictures."""
    from PIL import JpegImagePlugin

    header, place = bytearray(data[:2]), 2
    while marker := _JPEG_MARKER.search(data, place):
        place = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        segment, kind = bytearray(data[marker.start() : place]), marker[0][1]
        if kind in b"\xc0\xc1\xc2":  # the frame
            segment[5:9] = b"\0\1\0\1"
        if kind < 0xE0:  # not tags
            header += segment
        if kind == 0xDA:  # the first scan
            break
    with JpegImagePlugin.JpegImageFile(BytesIO(header)) as file:
        if file.mode == "CMYK":
            return None
        tables = tuple(tuple(file.quantization[layer[3]]) for layer in file.layer)
        return JpegCoding(tables, max(JpegImagePlugin.get_sampling(file), 0))


def _apply_png_gamma(path: Path, pixels: np.ndarray) -> np.ndarray:
    """libvips ignores the gAMA chunk, which browsers obey."""
    from PIL import PngImagePlugin

    with path.open("rb") as file:
        file.seek(8)
        chunks, gamma = PngImagePlugin.ChunkStream(file), 0.0
        while (chunk := chunks.read())[0] != b"IDAT":
            if chunk[0] == b"sRGB":
                return pixels
            if chunk[0] == b"gAMA":
                gamma = int.from_bytes(file.read(4)) / 1e5
            file.seek(chunk[1] + chunk[2] + 4)
    if not 0.1 < gamma < 10 or abs(gamma * 2.2 - 1) < 0.05:
        return pixels
    light = np.linspace(0, 1, int(colour.white(pixels.dtype)) + 1) ** (1 / gamma)
    colours = colour.split_alpha(pixels)[0]
    colours[...] = colour.from_float(colour.linear_to_srgb(light), pixels.dtype)[colours]
    return pixels


def _decode_heic(path: Path) -> Decoded:
    import pi_heif

    try:
        image = pi_heif.open_heif(path, convert_hdr_to_8bit=False)
        check_size(image.size[0], image.size[1], str(path))
        pixels = np.array(image)  # already turned by the container's own rotation
    except PanosmithError:
        raise
    except (ValueError, EOFError, RuntimeError, SyntaxError) as error:
        raise _damaged(path) from error
    tags, xmp, icc = (image.info.get(name) or None for name in ("exif", "xmp", "icc_profile"))
    return np.atleast_3d(pixels), Metadata(tags, xmp, icc, format="heic")


def _decode_radiance(path: Path) -> Decoded:
    with path.open("rb") as file:
        size = re.search(rb"\n-Y (\d{1,9}) \+X (\d{1,9})\n", file.read(65536))
    if size:
        check_size(int(size[2]), int(size[1]), str(path))
    flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB
    pixels = cv2.imdecode(np.fromfile(path, np.uint8), flags) if size else None
    if pixels is None:
        raise _damaged(path)
    return pixels, Metadata(linear=True, format="hdr")


def _decode_exr(path: Path) -> Decoded:
    import OpenEXR

    try:
        with path.open("rb") as file:  # by name, the library crashes on one that is not UTF-8
            low, high = OpenEXR.File(file, header_only=True).header()["dataWindow"]
            width, height = (high.astype(int) - low + 1).tolist()
            check_size(width, height, str(path))
            if not OpenEXR.InputFile(os.fsencode(path)).isComplete():
                raise _damaged(path)
            file.seek(0)
            channels = OpenEXR.File(file, separate_channels=True).channels()
    except PanosmithError:
        raise
    except (RuntimeError, OSError, ValueError) as error:
        raise _damaged(path) from error
    names = next((n for n in ("RGBA", "RGB", "YA", "Y") if set(n) <= set(channels)), None)
    if names is None:
        raise PanosmithError(f"{path} has no R, G and B channels; it has {', '.join(channels)}.")
    pixels = np.dstack([channels[name].pixels for name in names]).astype(np.float32, copy=False)
    colours, alpha = colour.split_alpha(pixels)
    if alpha.size:  # OpenEXR premultiplies
        np.divide(colours, alpha, out=colours, where=alpha > 0)
    return pixels, Metadata(linear=True, format="exr")
