"""Radiance HDR. OpenCV decodes the pixels, but knows only the commonest header."""

import re
from pathlib import Path

import cv2
import numpy as np

from panosmith.files import primaries, radiance_header, refusals
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size

# After the blank line: the axis that scan lines follow one another along, then their own.
_SIZE = re.compile(rb"\n\r?\n([-+][XY]) +(\d{1,9}) +([-+][XY]) +(\d{1,9}) *\r?\n")


def decode(path: Path) -> Picture:
    file = path.read_bytes()
    size = _SIZE.search(file)
    if not size or size[1][1] == size[3][1]:
        raise refusals.damaged(path)
    header, axes, on_its_side = file[: size.start()], (size[1], size[3]), b"X" in size[1]
    lines, length = int(size[2]), int(size[4])
    width, height = (lines, length) if on_its_side else (length, lines)
    check_size(width, height, str(path))

    usual = radiance_header.write() + b"-Y %d +X %d\n" % (lines, length)
    data = np.frombuffer(usual + memoryview(file)[size.end() :], np.uint8)
    pixels = cv2.imdecode(data, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB)
    if pixels is None:
        raise refusals.damaged(path)
    pixels = pixels.swapaxes(0, 1) if on_its_side else pixels
    pixels = np.ascontiguousarray(
        pixels[:: -1 if b"+Y" in axes else 1, :: -1 if b"-X" in axes else 1]
    )

    for name, count in (b"EXPOSURE", 1), (b"COLORCORR", 3):  # what the light was multiplied by
        for gains in radiance_header.numbers(header, name):
            if len(gains) == count and all(1e-20 < gain < 1e20 for gain in gains):
                np.divide(pixels, gains, out=pixels)
    gamut = primaries.stated([[], *radiance_header.numbers(header, b"PRIMARIES")][-1])
    is_xyz = re.search(rb"(?m)^FORMAT=\s*32-bit_rle_xyze", header)
    pixels = primaries.convert(pixels, primaries.XYZ if is_xyz else gamut, None)
    metadata = Metadata(xmp=radiance_header.xmp(header), linear=True, format="hdr")
    return Picture(pixels, metadata, str(path))
