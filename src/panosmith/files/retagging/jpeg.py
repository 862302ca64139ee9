"""JPEG: Exif and XMP are APP1 segments. A gain map or a video may follow the picture."""

import struct

from panosmith.files import exif, jpeg_coding, tiff_tags
from panosmith.files.retagging.new_tags import NewTags

_APP0, _APP1, _APP2 = 0xE0, 0xE1, 0xE2
_XMP, _PROFILE, _INDEX = b"http://ns.adobe.com/xap/1.0/\0", b"ICC_PROFILE\0", b"MPF\0"
_PICTURES = 0xB002  # in the index of CIPA's Multi-Picture Format, 16 bytes for each


def retag(file: bytes, tags: NewTags) -> bytes:
    old_exif = next(iter(_found(file, _APP1, exif.PREFIX)), slice(0, 0))
    block = tags.exif(file[old_exif][4:])
    new_exif, new_xmp = _segment(exif.PREFIX + block) if block else b"", _segment(_XMP + tags.xmp)
    if tags.stripped:
        profile = [file[part] for part in _found(file, _APP2, _PROFILE)]
        return jpeg_coding.with_tags_of(file, b"".join([file[:2], new_exif, new_xmp, *profile]))

    data = bytearray(file)
    data[old_exif] = new_exif  # which is as long as it was
    old_xmp = _found(file, _APP1, _XMP)
    for part in reversed(old_xmp):
        del data[part]
    place = old_xmp[0].start if old_xmp else old_exif.stop or _after_jfif(file)
    data[place:place] = new_xmp
    return _reindexed(file, bytes(data))


def _found(file: bytes, marker: int, signature: bytes) -> list[slice]:
    return [
        slice(start, end)
        for kind, start, end in jpeg_coding.segments(file)
        if kind == marker and file.startswith(signature, start + 4)
    ]


def _segment(content: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, _APP1, len(content) + 2) + content


def _after_jfif(file: bytes) -> int:
    return next(start for kind, start, _ in jpeg_coding.segments(file) if kind != _APP0)


def _reindexed(old: bytes, new: bytes) -> bytes:
    """Make the index true: the first picture's size, and how far after the index the others lie."""
    if not (before := _found(old, _APP2, _INDEX)):
        return new
    part = _found(new, _APP2, _INDEX)[0]
    index, grown = new[part][8:], len(new) - len(old)
    if not (listed := tiff_tags.read(index, {_PICTURES})[0].get(_PICTURES)):
        return new
    entries = listed.elements.tobytes()
    words = listed.elements.view("<u4" if index[:2] == b"II" else ">u4").reshape(-1, 4)
    pictures = words.astype(int)
    pictures[0, 1] += grown
    pictures[1:, 2] += grown - (part.start - before[0].start)
    mended = new[part].replace(entries, pictures.astype(words.dtype).tobytes())
    return b"".join([new[: part.start], mended, new[part.stop :]])
