"""PNG: Exif has a chunk of its own, and XMP is a text."""

import struct
import zlib
from collections.abc import Iterator

from panosmith.files.retagging.new_tags import NewTags

_XMP = b"XML:com.adobe.xmp\0"
_UNCOMPRESSED = bytes(4)  # then no method, no language and no translated keyword
_TEXTS, _CREDITS = (b"tEXt", b"zTXt", b"iTXt"), (b"Author\0", b"Copyright\0")
_SHOWING = {
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"mDCV", b"cLLI", b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
}  # fmt: skip


def retag(file: bytes, tags: NewTags) -> bytes:
    """The tags go before the pixels, where every reader looks."""
    header, *rest = _chunks(file)
    trailer = b"" if tags.stripped else file[8 + sum(map(len, [header, *rest])) :]
    block = tags.exif(next((chunk[8:-4] for chunk in rest if chunk[4:8] == b"eXIf"), b""))
    added = [_chunk(b"eXIf", block)] if block else []
    added.append(_chunk(b"iTXt", _XMP + _UNCOMPRESSED + tags.xmp))
    kept = [chunk for chunk in rest if _stays(chunk, tags.stripped)]
    return b"".join([file[:8], header, *added, *kept, trailer])


def _stays(chunk: bytes, stripped: bool) -> bool:
    kind = chunk[4:8]
    if kind in _TEXTS:
        return chunk.startswith(_CREDITS, 8) if stripped else not chunk.startswith(_XMP, 8)
    return kind in _SHOWING if stripped else kind != b"eXIf"


def _chunks(file: bytes) -> Iterator[bytes]:
    place, kind = 8, b""
    while kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", file, place)
        yield file[place : (place := place + size + 12)]


def _chunk(kind: bytes, content: bytes) -> bytes:
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)
