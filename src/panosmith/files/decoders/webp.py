"""WebP, still or animated."""

from dataclasses import replace
from pathlib import Path

from panosmith.files import refusals, with_vips
from panosmith.files.picture import Picture


def decode(path: Path) -> Picture:
    decoded = with_vips.decode("webpload", path, str(path))
    metadata = decoded.metadata("webp", refusals.more(decoded.more_pages, "frame"))
    return Picture(decoded.pixels, replace(metadata, lossless=_is_lossless(path)), str(path))


def _is_lossless(path: Path) -> bool:
    data, place = with_vips.mapped(path), 12
    while place < len(data) and data[place : place + 4] != b"VP8L":
        size = int.from_bytes(data[place + 4 : place + 8], "little")
        place += 8 + size + size % 2
    return place < len(data)
