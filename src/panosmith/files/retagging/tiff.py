"""TIFF and BigTIFF: nothing moves, and a new first directory is appended."""

from PIL.ExifTags import Base

from panosmith.files import privacy, tiff_tags
from panosmith.files.retagging.new_tags import NewTags, RareFileError
from panosmith.files.tiff_tags import BYTE, Entry

_PLACES = (Base.StripOffsets, Base.StripByteCounts), (Base.TileOffsets, Base.TileByteCounts)
# How the samples lie and what colours they mean, less the names and dates between those tags.
_SHOWING = {
    *range(254, 267), 273, 274, *range(277, 285), *range(290, 294), 296, 301, *range(317, 326),
    332, 334, 336, *range(338, 343), 347, *range(529, 533), Base.InterColorProfile,
}  # fmt: skip


def retag(file: bytes, tags: NewTags) -> bytes:
    reader = tiff_tags.Reader(file)
    entries = {entry.tag: entry for entry in reader.entries(reader.first)}
    old_xmp = entries.pop(Base.XMLPacket, None)
    if tags.stripped:
        if Base.JpegIFOffset in entries or Base.JpegQTables in entries:
            raise RareFileError("a TIFF with old-style JPEG compression")
        entries = {tag: entries[tag] for tag in entries.keys() & (_SHOWING | privacy.CREDIT_TAGS)}
        data, following = _only_picture(file, reader, [*entries.values()]), 0
    else:
        data, following = bytearray(tags.exif(file)), reader.after(reader.first)
        if old_xmp:  # some viewers search the bytes for a packet
            span = reader.span(old_xmp)
            data[span] = bytes(len(data[span]))
    data += bytes(len(data) % 2)
    packet = Entry(Base.XMLPacket, BYTE, len(tags.xmp), len(data), 0)
    data += tags.xmp + bytes(len(tags.xmp) % 2)
    reader.append_first(data, [*entries.values(), packet], following)
    return bytes(data)


def _only_picture(file: bytes, reader: tiff_tags.Reader, entries: list[Entry]) -> bytearray:
    """The header, the entries' values and the strips or tiles where they lie, and zeros between."""
    fields = tiff_tags.read(file, _SHOWING, most=len(file))[0]
    spans = [reader.header, *map(reader.span, entries)]
    for starts, sizes in _PLACES:
        if starts in fields:
            pieces = fields[starts].elements.tolist(), fields[sizes].elements.tolist()
            spans += [slice(start, start + size) for start, size in zip(*pieces, strict=True)]
    data = bytearray(min(len(file), max(span.stop for span in spans)))
    for span in spans:
        data[span] = file[span]
    return data
