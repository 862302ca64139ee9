"""TIFF directories, which Exif is made of, read and written with every value as it was.

Pillow's writer guesses each tag's type anew and turns "©" and accented names into "?".
"""

import struct
from collections.abc import Container
from typing import NamedTuple, TypeAlias

import numpy as np

SHORT, LONG, RATIONAL = 3, 4, 5
EXIF, GPS = 0x8769, 0x8825
# Each TIFF type's element, and how many of them make one value.
_TYPES = {
    1: ("u1", 1), 2: ("u1", 1), 3: ("u2", 1), 4: ("u4", 1), 5: ("u4", 2), 6: ("i1", 1),
    7: ("u1", 1), 8: ("i2", 1), 9: ("i4", 1), 10: ("i4", 2), 11: ("f4", 1), 12: ("f8", 1),
}  # fmt: skip
_ORDERS = {b"II*\0": "<", b"MM\0*": ">"}


class Field(NamedTuple):
    type: int
    elements: np.ndarray

    @classmethod
    def of(cls, type: int, *elements: int) -> "Field":
        return cls(type, np.array(elements, _TYPES[type][0]))

    @property
    def number(self) -> float:
        """The first value, or 0 where there is none."""
        first: list[float] = self.elements[: _TYPES[self.type][1]].tolist()
        top, bottom = [*first, 1, 0][:2]
        return top / bottom if bottom else 0.0


Directory: TypeAlias = dict[int, Field]
Tags: TypeAlias = dict[int, Directory]  # the first directory under 0, then EXIF and GPS


def read(data: bytes | memoryview, first: Container[int] = range(2**16), most: int = 2**16) -> Tags:
    """The `first` directory's chosen tags and its Exif and GPS directories.

    Whatever is broken, or longer than `most` bytes, is left out.
    """
    order = _ORDERS.get(bytes(data[:4]))
    if order is None or len(data) < 8:
        return {0: {}}
    pointers: dict[int, int] = {}

    def directory(offset: int, wanted: Container[int]) -> Directory:
        fields = {}
        count = int.from_bytes(data[offset : offset + 2], "little" if order == "<" else "big")
        for at in range(offset + 2, min(offset + 2 + 12 * min(count, 512), len(data) - 11), 12):
            tag, type, values, start = struct.unpack_from(f"{order}HHII", data, at)
            if tag in (EXIF, GPS):
                pointers.setdefault(tag, start)
            elif tag in wanted and type in _TYPES:
                element = np.dtype(order + _TYPES[type][0])
                size = values * _TYPES[type][1] * element.itemsize
                start = start if size > 4 else at + 8
                if size <= most and start + size <= len(data):
                    fields[tag] = Field(type, np.frombuffer(bytes(data[start:][:size]), element))
        return fields

    data = memoryview(data)
    tags = {0: directory(struct.unpack_from(f"{order}I", data, 4)[0], first)}
    return tags | {tag: directory(at, range(2**16)) for tag, at in list(pointers.items())}


def write(tags: Tags) -> bytes:
    """A whole Exif block, without its "Exif" prefix."""
    return b"II*\0\x08\0\0\0" + directories(tags, 8, "<")


def directories(tags: Tags, offset: int, order: str) -> bytes:
    """The directories and their values, to be placed at the even `offset` of a file."""
    children = {tag: fields for tag, fields in tags.items() if tag and fields}
    first, tail = tags[0] | {tag: Field.of(LONG, 0) for tag in children}, b""
    offset_of_tail = offset + len(_directory(first, offset, order))
    for tag, fields in children.items():
        first[tag] = Field.of(LONG, offset_of_tail + len(tail))
        tail += _directory(fields, offset_of_tail + len(tail), order)
    return _directory(first, offset, order) + tail


def _directory(fields: Directory, offset: int, order: str) -> bytes:
    entries, values, offset = [], b"", offset + 6 + 12 * len(fields)
    for tag, (type, elements) in sorted(fields.items()):
        raw = elements.astype(order + _TYPES[type][0]).tobytes()
        if len(raw) > 4:
            place = struct.pack(f"{order}I", offset + len(values))
            raw, values = place, values + raw + bytes(len(raw) % 2)
        entries.append(
            struct.pack(f"{order}HHI4s", tag, type, elements.size // _TYPES[type][1], raw)
        )
    return b"".join([struct.pack(f"{order}H", len(fields)), *entries, bytes(4), values])
