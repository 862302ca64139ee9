"""PNG, with the chunks that libvips ignores and browsers obey."""

import struct
from dataclasses import replace
from pathlib import Path

import numpy as np

from panosmith.files import cicp, colour, primaries, refusals, with_vips
from panosmith.files.picture import Picture


def decode(path: Path) -> Picture:
    decoded, chunks = with_vips.decode("pngload", path, str(path)), _chunks_before_pixels(path)
    pixels, frames = decoded.pixels, int.from_bytes(chunks.get(b"acTL", b"")[:4])
    left_out = refusals.more(frames - (b"fcTL" in chunks), "frame")  # the first may be the still
    metadata = decoded.metadata("png", left_out)
    if len(codes := chunks.get(b"cICP", b"")) == 4:  # it outranks a profile
        picture = Picture(pixels, replace(metadata, icc=None), str(path))
        return cicp.obey(picture, codes[0], codes[1], 8 * pixels.itemsize)
    if not metadata.icc and b"sRGB" not in chunks:
        _apply_gamma(pixels, int.from_bytes(chunks.get(b"gAMA", b"")[:4]) / 1e5)
        if pixels.shape[2] > 2 and len(chunks.get(b"cHRM", b"")) == 32:
            metadata = replace(metadata, icc=_profile(chunks[b"cHRM"]))
    return Picture(pixels, metadata, str(path))


def _chunks_before_pixels(path: Path) -> dict[bytes, bytes]:
    """The first bytes of each."""
    chunks = {}
    with path.open("rb") as file:
        place = file.seek(8)
        while (head := struct.unpack(">I4s", file.read(8)))[1] != b"IDAT":
            chunks[head[1]] = file.read(min(head[0], 32))
            place = file.seek(place + head[0] + 12)
    return chunks


def _apply_gamma(pixels: np.ndarray, gamma: float) -> None:
    if 0.1 < gamma < 10 and abs(gamma * 2.2 - 1) >= 0.05:
        light = np.linspace(0, 1, int(colour.white(pixels.dtype)) + 1) ** (1 / gamma)
        colours = colour.split_alpha(pixels)[0]
        colours[...] = colour.from_float(colour.linear_to_srgb(light), pixels.dtype)[colours]


def _profile(chromaticities: bytes) -> bytes | None:
    white_first = [number / 1e5 for number in struct.unpack(">8I", chromaticities)]
    gamut = primaries.stated(white_first[2:] + white_first[:2])
    return cicp.profile(gamut) if gamut else None
