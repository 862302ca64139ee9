"""OpenEXR: XMP is an attribute in each part's header. Tables of offsets follow the headers."""

import struct

import numpy as np

from panosmith.files.retagging.new_tags import NewTags

_MANY_PARTS = 0x1000  # in the version's flags
_SHOWING = {
    b"channels", b"compression", b"dataWindow", b"displayWindow", b"lineOrder", b"tiles", b"name",
    b"pixelAspectRatio", b"screenWindowCenter", b"screenWindowWidth", b"type", b"version",
    b"chunkCount", b"chromaticities", b"whiteLuminance", b"adoptedNeutral", b"colorInteropID",
    b"acesImageContainerFlag", b"envmap", b"wrapmodes", b"multiView", b"view",
    b"dwaCompressionLevel",
}  # fmt: skip
_CREDITS = {b"owner"}


def retag(file: bytes, tags: NewTags) -> bytes:
    many = bool(struct.unpack_from("<I", file, 4)[0] & _MANY_PARTS)
    head, place = bytearray(file[:8]), 8
    while place == 8 or (many and file[place]):
        while file[place]:
            start, (name, place) = place, _attribute(file, place)
            if name in _SHOWING | _CREDITS if tags.stripped else name != b"xmp":
                head += file[start:place]
        head += b"xmp\0string\0" + struct.pack("<i", len(tags.xmp)) + tags.xmp + b"\0"
        place += 1
    head, place = head + bytes(many), place + many

    end, first_chunk = place, len(file)
    while end < first_chunk:  # the tables end where the first chunk starts
        first_chunk, end = min(first_chunk, struct.unpack_from("<Q", file, end)[0]), end + 8
    if end != first_chunk:
        raise ValueError("The table of offsets is incomplete.")
    offsets = np.frombuffer(file[place:end], "<i8") + (len(head) - place)
    return b"".join([head, offsets.astype("<i8").tobytes(), file[end:]])


def _attribute(file: bytes, start: int) -> tuple[bytes, int]:
    """Its name, and where it ends."""
    name_end = file.index(0, start)
    size_at = file.index(0, name_end + 1) + 1
    return file[start:name_end], size_at + 4 + struct.unpack_from("<I", file, size_at)[0]
