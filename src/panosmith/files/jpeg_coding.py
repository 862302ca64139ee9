"""How a JPEG was coded, so that writing it again loses as little as can be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from io import BytesIO

import numpy as np

FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # the markers that start one
END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_FULL_CHROMA, _QUARTER_CHROMA = 0, 2  # 4:4:4 and 4:2:0, as Pillow numbers them


@dataclass(frozen=True)
class JpegCoding:
    """A JPEG's own quantisation. Coding its pixels again with it changes them very little."""

    tables: tuple[tuple[int, ...], ...]  # for each channel, 8×8 steps, row by row
    subsampling: int  # as Pillow numbers it
    original: bytes | None = field(default=None, repr=False)  # the file, until its pixels move

    @classmethod
    def of(cls, file: bytes) -> "JpegCoding":
        """Pillow reads a copy of the header that says 1×1, since it refuses large pictures."""
        from PIL import JpegImagePlugin

        header = bytearray(file[:2])
        for kind, start, end in segments(file):
            if kind in FRAMES:
                header += file[start : start + 5] + b"\0\1\0\1" + file[start + 9 : end]
            elif kind < _JFIF:
                header += file[start:end]
            if kind == _SCAN:
                break
        with JpegImagePlugin.JpegImageFile(BytesIO(header)) as image:
            tables = tuple(tuple(image.quantization[layer[3]]) for layer in image.layer[:3])
            subsampling = max(JpegImagePlugin.get_sampling(image), _FULL_CHROMA)
            return cls(tables, subsampling, None if image.mode == "CMYK" else file)

    @classmethod
    def at(cls, quality: int) -> "JpegCoding":
        from PIL import Image

        sample, subsampling = BytesIO(), _FULL_CHROMA if quality > 95 else _QUARTER_CHROMA
        Image.new("RGB", (1, 1)).save(sample, "JPEG", quality=quality, subsampling=subsampling)
        return cls.of(sample.getvalue()).moved()

    def moved(self) -> "JpegCoding":
        return replace(self, original=None)

    def transposed(self) -> "JpegCoding":
        """For the picture on its side. Pillow cannot halve the chroma of rows alone."""
        tables = tuple(tuple(np.reshape(t, (8, 8)).T.ravel().tolist()) for t in self.tables)
        square = self.subsampling == _QUARTER_CHROMA
        return JpegCoding(tables, _QUARTER_CHROMA if square else _FULL_CHROMA)

    def no_coarser_than(self, other: "JpegCoding") -> "JpegCoding":
        """The finer of the two in every step. A grey picture's one table stands for all three."""
        pairs = zip((self.tables * 3)[:3], (other.tables * 3)[:3], strict=True)
        tables = tuple(tuple(map(min, mine, theirs)) for mine, theirs in pairs)
        return JpegCoding(tables, min(self.subsampling, other.subsampling))


def segments(file: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each segment of the first picture, without the coded data."""
    end = 2
    while marker := _MARKER.search(file, end):
        kind, end = marker[0][1], marker.end()
        end += 0 if kind == END else int.from_bytes(file[end : end + 2])
        yield kind, marker.start(), end
        if kind == END:
            return


def with_tags_of(file: bytes, tagged: bytes) -> bytes:
    """The coded picture of `file` under the tags of `tagged`. Whatever follows it is dropped."""
    tags = [tagged[start:end] for kind, start, end in segments(tagged) if kind > _JFIF]
    head, picture, place, end = [file[:2]], [], 2, len(file)
    for kind, start, stop in segments(file):
        if kind == _JFIF and file[start + 4 : start + 9] == b"JFIF\0":  # less its thumbnail
            head[1:] = [b"\xff\xe0\0\x10" + file[start + 4 : start + 16] + b"\0\0"]
        if kind >= _JFIF and kind != _ADOBE:  # which says whether the channels are RGB
            picture.append(file[place:start])
            place = stop
        elif kind == END:
            end = stop
    return b"".join([*head, *tags, *picture, file[place:end]])
