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


class Entry(NamedTuple):
    """A field as its directory lists it."""

    tag: int
    type: int
    count: int  # type: ignore[assignment]
    word: int  # its values if they fit there, or else their offset
    place: int  # of that word


Directory: TypeAlias = dict[int, Field]
Tags: TypeAlias = dict[int, Directory]  # the first directory under 0, then EXIF and GPS


class Reader:
    """A TIFF or BigTIFF file. Whatever is broken, or longer than `most` bytes, is left out."""

    def __init__(self, data: bytes | memoryview, most: int = 2**16) -> None:
        kind = _KINDS.get(bytes(data[:4]))
        self._data, self._most = memoryview(data if kind else b""), most
        self._order, count, offset = tuple(kind or "<HI")
        self._count, self._offset = (struct.Struct(self._order + c) for c in (count, offset))
        self._entry = struct.Struct(f"{self._order}HH{offset}{offset}")
        self.first = self._number(self._offset, self._offset.size)
        self.header = slice(0, 2 * self._offset.size)

    def entries(self, offset: int) -> Iterator[Entry]:
        start, size = offset + self._count.size, self._entry.size
        end = start + size * min(self._number(self._count, offset), 512)
        for at in range(start, min(end, len(self._data) - size + 1), size):
            tag, type, count, word = self._entry.unpack_from(self._data, at)
            yield Entry(tag, type, count, word, at + size - self._offset.size)

    def span(self, entry: Entry) -> slice:
        """Where its values lie."""
        element, elements = _TYPES.get(entry.type, ("u1", 0))
        size = entry.count * elements * np.dtype(element).itemsize
        start = entry.word if size > self._offset.size else entry.place
        return slice(start, start + size)

    def packed(self, field: Field) -> bytes:
        return field.elements.astype(self._order + _TYPES[field.type][0]).tobytes()

    def append_first(self, data: bytearray, entries: list[Entry], following: int) -> None:
        """Give a copy of the file, of even length, a new first directory at its end."""
        self._offset.pack_into(data, self._offset.size, len(data))
        data += self._count.pack(len(entries))
        data += b"".join(self._entry.pack(*entry[:4]) for entry in sorted(entries))
        data += self._offset.pack(following)

    def directory(self, offset: int, wanted: Container[int]) -> Directory:
        fields = {}
        for entry in self.entries(offset):
            tag, type = entry.tag, entry.type
            if tag in wanted and tag not in (EXIF, GPS) and type in _TYPES:
                span = self.span(entry)
                if span.stop <= min(span.start + self._most, len(self._data)):
                    values = np.frombuffer(bytes(self._data[span]), self._order + _TYPES[type][0])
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
    file = Reader(data, most)
    tags = {0: file.directory(file.first, first)}
    for tag, _, _, offset, _ in file.entries(file.first):
        if tag in (EXIF, GPS) and tag not in tags:
            tags[tag] = file.directory(offset, range(2**16))
    return tags


def overwritten(data: bytes, directory: int, fields: Directory) -> bytes:
    """With these values for those fields of its Exif or GPS directory that they fit exactly."""
    file, edited = Reader(data), bytearray(data)
    for pointer in file.entries(file.first):
        for entry in file.entries(pointer.word) if pointer.tag == directory else ():
            field, span = fields.get(entry.tag), file.span(entry)
            if field and field.type == entry.type and len(file.packed(field)) == len(data[span]):
                edited[span] = file.packed(field)
    return bytes(edited)


def present(data: bytes | memoryview) -> set[int]:
    """The first directory's tags, whatever their type and length."""
    file = Reader(data)
    return {tag for tag, *_ in file.entries(file.first)}


def more_pages(data: bytes | memoryview) -> int:
    """How many directories follow the first, not counting its previews and masks."""
    file, pages = Reader(data), 0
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
