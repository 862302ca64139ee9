"""Radiance HDR: XMP lies in comments among the header's lines."""

import re

from panosmith.files import radiance_header
from panosmith.files.retagging.new_tags import NewTags

_SHOWING = (b"FORMAT=", b"EXPOSURE=", b"COLORCORR=", b"PRIMARIES=", b"PIXASPECT=", b"GAMMA=")


def retag(file: bytes, tags: NewTags) -> bytes:
    header = re.split(rb"\n\r?\n", file, maxsplit=1)[0]
    first, *lines = header.split(b"\n")
    lines = [line for line in lines if not line.startswith(radiance_header.XMP)]
    kept = [line for line in lines if line.startswith(_SHOWING) or not tags.stripped]
    return b"\n".join([first, *radiance_header.comments(tags.xmp), *kept]) + file[len(header) :]
