"""WebP: Exif and XMP are the last chunks, and flags in the first say that they are there."""

import struct
from collections.abc import Iterator

from panosmith.files.retagging.new_tags import NewTags

_HAS_ALPHA, _HAS_EXIF, _HAS_XMP = 0x10, 0x08, 0x04
_SHOWING = {b"ICCP", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L"}
_SIDE = 2**14  # a side is stored in 14 bits


def retag(file: bytes, tags: NewTags) -> bytes:
    chunks = list(_chunks(file))
    header = bytearray(chunks[0][1] if chunks[0][0] == b"VP8X" else _header(*chunks[0]))
    block = tags.exif(dict(chunks).get(b"EXIF", b""))
    header[0] = header[0] & ~_HAS_EXIF | _HAS_XMP | (_HAS_EXIF if block else 0)
    written = {b"VP8X", b"EXIF", b"XMP ", *_SHOWING}
    parts = [
        (b"VP8X", bytes(header)),
        *[chunk for chunk in chunks if chunk[0] in _SHOWING],
        *([(b"EXIF", block)] if block else []),
        (b"XMP ", tags.xmp),
        *[chunk for chunk in chunks if not (tags.stripped or chunk[0] in written)],
    ]
    return _chunk(b"RIFF", b"".join([b"WEBP", *(_chunk(*part) for part in parts)]))


def _header(kind: bytes, picture: bytes) -> bytes:
    """The extended header, for a simple file that is one lossless or lossy picture."""
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", picture, 1)
        lasts, flags = [bits % _SIDE, bits // _SIDE % _SIDE], _HAS_ALPHA * (bits >> 28 & 1)
    else:
        lasts, flags = [side % _SIDE - 1 for side in struct.unpack_from("<HH", picture, 6)], 0
    return struct.pack("<I", flags) + b"".join(last.to_bytes(3, "little") for last in lasts)


def _chunks(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    place, end = 12, min(len(file), 8 + int.from_bytes(file[4:8], "little"))
    while place + 8 <= end:
        kind, size = struct.unpack_from("<4sI", file, place)
        yield kind, file[place + 8 : place + 8 + size]
        place += 8 + size + size % 2


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack("<4sI", kind, len(content)) + content + bytes(len(content) % 2)
