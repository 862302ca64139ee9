"""TIFF directories, which Exif is made of, read and written with every value as it was.

Pillow's writer guesses each tag's type anew and turns "©" and accented names into "?".
"""

import struct
from collections.abc import Container, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

BYTE, ASCII, SHORT, LONG, RATIONAL = 1, 2, 3, 4, 5
EXIF, GPS = 0x8769, 0x8825
# Each TIFF type's element, and how many of them make one value.
_TYPES = {
    1: ("u1", 1), 2: ("u1", 1), 3: ("u2", 1), 4: ("u4", 1), 5: ("u4", 2), 6: ("i1", 1),
    7: ("u1", 1), 8: ("i2", 1), 9: ("i4", 1), 10: ("i4", 2), 11: ("f4", 1), 12: ("f8", 1),
    16: ("u8", 1),
}  # fmt: skip
_LONG8 = 16  # only BigTIFF has it
_SUBFILE_TYPE, _PREVIEW_OR_MASK = 254, 0b101
# By a file's first bytes: its byte order, and the types of its counts of tags and of its offsets.
_KINDS = {b"II*\0": "<HI", b"MM\0*": ">HI", b"II+\0": "<QQ", b"MM\0+": ">QQ"}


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


class _Reader:
    """A TIFF or BigTIFF file. Whatever is broken, or longer than `most` bytes, is left out."""

    def __init__(self, data: bytes | memoryview, most: int = 2**16) -> None:
        kind = _KINDS.get(bytes(data[:4]))
        self._data, self._most = memoryview(data if kind else b""), most
        self._order, count, offset = tuple(kind or "<HI")
        self._count, self._offset = (struct.Struct(self._order + c) for c in (count, offset))
        self._entry = struct.Struct(f"{self._order}HH{offset}{offset}")
        self.first = self._number(self._offset, self._offset.size)

    def entries(self, offset: int) -> Iterator[tuple[int, int, int, int, int]]:
        """Each tag, its type and count, and its last word: the word's value and its place."""
        start, size = offset + self._count.size, self._entry.size
        end = start + size * min(self._number(self._count, offset), 512)
        for at in range(start, min(end, len(self._data) - size + 1), size):
            tag, type, count, word = self._entry.unpack_from(self._data, at)
            yield tag, type, count, word, at + size - self._offset.size

    def directory(self, offset: int, wanted: Container[int]) -> Directory:
        fields = {}
        for tag, type, count, word, place in self.entries(offset):
            if tag in wanted and tag not in (EXIF, GPS) and type in _TYPES:
                element = np.dtype(self._order + _TYPES[type][0])
                size = count * _TYPES[type][1] * element.itemsize
                start = word if size > self._offset.size else place
                if size <= self._most and start + size <= len(self._data):
                    values = np.frombuffer(bytes(self._data[start:][:size]), element)
                    fields[tag] = Field(LONG if type == _LONG8 else type, values)
        return fields

    def after(self, offset: int) -> int:
        """The offset of the next directory, or 0."""
        entries = self._number(self._count, offset) * self._entry.size
        return self._number(self._offset, offset + self._count.size + entries)

    def _number(self, kind: struct.Struct, at: int) -> int:
        return kind.unpack_from(self._data, at)[0] if at + kind.size <= len(self._data) else 0


def read(data: bytes | memoryview, first: Container[int] = range(2**16), most: int = 2**16) -> Tags:
    """The `first` directory's chosen tags and its Exif and GPS directories.

    Whatever is broken, or longer than `most` bytes, is left out.
    """
    file = _Reader(data, most)
    tags = {0: file.directory(file.first, first)}
    for tag, _, _, offset, _ in file.entries(file.first):
        if tag in (EXIF, GPS) and tag not in tags:
            tags[tag] = file.directory(offset, range(2**16))
    return tags


def present(data: bytes | memoryview) -> set[int]:
    """The first directory's tags, whatever their type and length."""
    file = _Reader(data)
    return {tag for tag, *_ in file.entries(file.first)}


def more_pages(data: bytes | memoryview) -> int:
    """How many directories follow the first, not counting its previews and masks."""
    file, pages = _Reader(data), 0
    offset, seen = file.first, {0, file.first}
    while (offset := file.after(offset)) not in seen and any(file.entries(offset)):
        seen.add(offset)
        kind = file.directory(offset, {_SUBFILE_TYPE}).get(_SUBFILE_TYPE)
        pages += not (kind and kind.type in (SHORT, LONG) and int(kind.number) & _PREVIEW_OR_MASK)
    return pages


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
