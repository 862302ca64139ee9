"""The tables of a HEIF file's items (ISO 14496-12): what each is, where, and what it describes."""

import struct
from dataclasses import dataclass
from io import BytesIO

from panosmith.files import heif_boxes
from panosmith.files.heif_boxes import Box, boxed
from panosmith.files.retagging.new_tags import RareFileError

EXIF, XMP = b"Exif", b"mime"
_XMP_TYPE = b"application/rdf+xml\0"
_DESCRIBES = b"cdsc"
_IN_FILE, _IN_META = 0, 1  # an item's construction method


@dataclass
class _Location:
    method: int
    extents: list[tuple[int, int]]  # offsets and lengths


class Items:
    """Item numbers are written in 16 bits, as every camera writes them."""

    def __init__(self, file: bytes, meta: Box) -> None:
        self._meta = meta
        self._boxes = {child.kind: child for child in heif_boxes.boxes(file, meta)}
        self._main = int.from_bytes(self._content(file, b"pitm")[4:])
        self._infos = _infos(self._content(file, b"iinf"))
        self._locations = _locations(self._content(file, b"iloc"))
        self._references = _references(self._content(file, b"iref"))
        groups = self._content(file, b"grpl")  # which are numbered among the items
        numbers = [int.from_bytes(groups[g.content + 4 :][:4]) for g in heif_boxes.boxes(groups)]
        self._taken = {*self._infos, *numbers}

    def of_kinds(self, *kinds: bytes) -> list[int]:
        return [item for item, (kind, _) in self._infos.items() if kind in kinds]

    def of_main_picture(self, kind: bytes) -> list[int]:
        """Its Exif or XMP. A gain map or a depth map has its own."""
        subjects = {item: to for how, item, to in self._references if how == _DESCRIBES}
        return [
            item
            for item in self.of_kinds(kind)
            if self._main in subjects.get(item, [self._main])
            and (kind == EXIF or _XMP_TYPE[:-1] in self._infos[item][1])
        ]

    def spans(self, item: int) -> list[slice]:
        """Where its bytes lie in the file."""
        location = self._locations[item]
        base = self._boxes[b"idat"].content if location.method == _IN_META else 0
        return [slice(base + start, base + start + size) for start, size in location.extents]

    def remove(self, item: int) -> None:
        del self._infos[item], self._locations[item]
        self._references = [each for each in self._references if each[1] != item]

    def add(self, kind: bytes, offset: int, length: int) -> None:
        """A new item that describes the main picture."""
        item = min(set(range(1, len(self._taken) + 2)) - self._taken)
        self._taken.add(item)
        names = b"\0" + (_XMP_TYPE if kind == XMP else b"")
        self._infos[item] = kind, boxed(b"infe", struct.pack(">B3xH2x4s", 2, item, kind) + names)
        self._locations[item] = _Location(_IN_FILE, [(offset, length)])
        self._references.append((_DESCRIBES, item, [self._main]))

    def move(self, start: int, by: int) -> None:
        """Follow the file's bytes from `start` on."""
        for location in self._locations.values():
            if location.method == _IN_FILE:
                location.extents = [(at + by * (at >= start), n) for at, n in location.extents]

    def meta_box(self, file: bytearray) -> bytes:
        infos = [info for _, info in self._infos.values()]
        references = [
            boxed(how, struct.pack(f">{len(to) + 2}H", item, len(to), *to))
            for how, item, to in self._references
        ]
        tables = {
            b"iloc": boxed(b"iloc", self._location_table()),
            b"iinf": boxed(b"iinf", struct.pack(">4xH", len(infos)) + b"".join(infos))
            + boxed(b"iref", bytes(4) + b"".join(references)),
            b"iref": b"",
        }
        children = heif_boxes.boxes(file, self._meta)
        parts = [tables.get(child.kind, file[child.start : child.end]) for child in children]
        return boxed(b"meta", bytes(4) + b"".join(parts))

    def _location_table(self) -> bytes:
        """Version 1, with offsets and lengths of four bytes, and no base offsets."""
        table = struct.pack(">B3xBxH", 1, 0x44, len(self._locations))
        for item, location in sorted(self._locations.items()):
            table += struct.pack(">HH2xH", item, location.method, len(location.extents))
            table += b"".join(struct.pack(">II", *extent) for extent in location.extents)
        return table

    def _content(self, file: bytes, kind: bytes) -> bytes:
        found = self._boxes.get(kind)
        return file[found.content : found.end] if found else b""


def _infos(table: bytes) -> dict[int, tuple[bytes, bytes]]:
    """Each item's kind, and its whole entry."""
    entries, infos = table[8 if table[0] else 6 :], {}
    for entry in heif_boxes.boxes(entries):
        form = ">4xI2x4s" if entries[entry.content] > 2 else ">4xH2x4s"
        item, kind = struct.unpack_from(form, entries, entry.content)
        infos[item] = kind, entries[entry.start : entry.end]
    return infos


def _references(table: bytes) -> list[tuple[bytes, int, list[int]]]:
    """Each kind of reference, the item that makes it, and those that it is to."""
    entries, references = table[4:], []
    for entry in heif_boxes.boxes(entries):
        number = "I" if table[0] else "H"
        _, count = struct.unpack_from(f">{number}H", entries, entry.content)
        item, *others = struct.unpack_from(f">{number}2x{count}{number}", entries, entry.content)
        references.append((entry.kind, item, others))
    return references


def _locations(table: bytes) -> dict[int, _Location]:
    version, stream = table[0], BytesIO(table[6:])
    offset_size, length_size, base_size, index_size = (*divmod(table[4], 16), *divmod(table[5], 16))

    def number(size: int) -> int:
        if len(digits := stream.read(size)) < size:
            raise ValueError("The table of locations is cut off.")
        return int.from_bytes(digits)

    locations, item_size = {}, 4 if version == 2 else 2
    for _ in range(number(item_size)):
        item, method = number(item_size), number(2) % 16 if version else _IN_FILE
        other_file, base, extents = number(2), number(base_size), []
        if other_file or method > _IN_META:
            raise RareFileError("made of parts of other items or files")
        for _ in range(number(2)):
            number(index_size if version else 0)
            extents.append((base + number(offset_size), number(length_size)))
        locations[item] = _Location(method, extents)
    return locations
