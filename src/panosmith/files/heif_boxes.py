"""The boxes of an AVIF or HEIC file, for what libvips and libheif do not tell or write."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

Data = bytes | bytearray | memoryview
_FULL_RANGE_BT_601 = b"\0\x06\x80"  # how libheif turns RGB into luma and chroma


class Box(NamedTuple):
    kind: bytes
    start: int
    content: int  # where its header ends
    end: int


def boxes(data: Data, parent: Box | None = None) -> Iterator[Box]:
    """The boxes of the file, or those in `parent`. The last may claim to run past the end."""
    place, end = (parent.content, min(parent.end, len(data))) if parent else (0, len(data))
    place += 4 if parent and parent.kind == b"meta" else 0  # its version and flags
    while place + 8 <= end:
        (size, kind), header = struct.unpack_from(">I4s", data, place), 8
        if size == 1:
            size, header = int.from_bytes(data[place + 8 : place + 16]), 16
        size = max(size, header) if size else end - place
        yield Box(kind, place, place + header, place + size)
        place += size


def boxed(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I4s", len(content) + 8, kind) + content


def find(data: Data, *kinds: bytes) -> Box | None:
    """The first box at a path such as meta, iprp, ipco."""
    box = None
    for kind in kinds:
        box = next((child for child in boxes(data, box) if child.kind == kind), None)
        if box is None:
            break
    return box


def colour_codes(data: Data) -> tuple[int, int] | None:
    """The main picture's H.273 primaries and curve. A gain map in the file has its own."""
    container = find(data, b"meta", b"iprp", b"ipco")
    properties = enumerate(boxes(data, container), 1) if container else ()
    colours = {number: box for number, box in properties if box.kind == b"colr"}
    own = [colours[number] for number in _main_properties(data) if number in colours]
    for box in own or list(colours.values())[:1]:  # a grid may leave it to its tiles
        if data[box.content : box.content + 4] == b"nclx":
            return struct.unpack_from(">HH", data, box.content + 4)
    return None


def with_colour_codes(file: bytes, primaries_code: int, curve_code: int) -> bytes:
    """The file with these codes in place of its ICC profile. No picture data moves."""
    path, data = (b"meta", b"iprp", b"ipco", b"colr"), bytearray(file)
    *parents, old = (box for n in range(4) if (box := find(file, *path[: n + 1])))
    new = struct.pack(">I8sHH", 19, b"colrnclx", primaries_code, curve_code) + _FULL_RANGE_BT_601
    spare, meta = old.end - old.start - len(new), parents[0]
    for box in parents:
        struct.pack_into(">I", data, box.start, box.end - box.start - spare)
    gap = struct.pack(">I4s", spare, b"free").ljust(spare, b"\0")
    data[old.start : meta.end] = new + data[old.end : meta.end] + gap
    return bytes(data)


def _main_properties(data: Data) -> list[int]:
    """The numbers, from 1, of the properties that the primary item has."""
    primary, table = find(data, b"meta", b"pitm"), find(data, b"meta", b"iprp", b"ipma")
    if not primary or not table:
        return []
    main = int.from_bytes(data[primary.content + 4 : primary.end])
    version, flags = struct.unpack_from(">B2xB", data, table.content)
    id_bytes, index_bytes, place = 4 if version else 2, 1 + flags % 2, table.content + 8
    while place + id_bytes < min(table.end, len(data)):
        item, first = int.from_bytes(data[place : place + id_bytes]), place + id_bytes + 1
        place = first + data[first - 1] * index_bytes
        if item == main:
            entries = (data[at : at + index_bytes] for at in range(first, place, index_bytes))
            return [int.from_bytes(entry) % 2 ** (8 * index_bytes - 1) for entry in entries]
    return []
