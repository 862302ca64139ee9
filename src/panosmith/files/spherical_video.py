"""Tags an MP4 as a 360° video, by both versions of Google's Spherical Video RFC.

FFmpeg's muxer writes these only from stream side data, which PyAV cannot set.
"""

import shutil
from pathlib import Path

import numpy as np

from panosmith.files.heif_boxes import boxes

_V1_UUID = bytes.fromhex("ffcc8263f8554a938814587a02521fdd")
_V1_XML = b"""<?xml version="1.0"?>
<rdf:SphericalVideo xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
 xmlns:GSpherical="http://ns.google.com/videos/1.0/spherical/">
<GSpherical:Spherical>true</GSpherical:Spherical>
<GSpherical:Stitched>true</GSpherical:Stitched>
<GSpherical:StitchingSoftware>panosmith</GSpherical:StitchingSoftware>
<GSpherical:ProjectionType>equirectangular</GSpherical:ProjectionType>
</rdf:SphericalVideo>"""
# The boxes on the way to the tags, with the bytes of their own that come before their children.
_CONTAINERS = {
    b"moov": 0, b"trak": 0, b"mdia": 0, b"minf": 0, b"stbl": 0, b"stsd": 8, b"avc1": 78,
}  # fmt: skip
_CHUNK_OFFSETS = {b"stco": ">u4", b"co64": ">u8"}


def tag(draft: Path) -> None:
    """Rewrite a file of one H.264 track, whose index comes first, as a whole upright sphere."""
    tagged = draft.with_name(f"{draft.name}-tagged")
    with draft.open("rb") as old, tagged.open("wb") as new:
        kind = b""
        while kind != b"moov":
            size, kind = int.from_bytes(old.read(4)), old.read(4)
            body = old.read(size - 8)
            growth = len(_rewritten(kind, body, 0)) - size
            new.write(_rewritten(kind, body, growth))
        shutil.copyfileobj(old, new)
    tagged.replace(draft)


def _rewritten(kind: bytes, body: bytes, shift: int) -> bytes:
    """The box with the tags added, and pointing at frames that lie `shift` bytes later."""
    if kind in _CHUNK_OFFSETS:
        offsets = np.frombuffer(body, _CHUNK_OFFSETS[kind], offset=8)
        return _box(kind, body[:8], (offsets + shift).astype(offsets.dtype).tobytes())
    if kind == b"avcC":  # version 2 follows the codec's own box, before the optional ones
        projection = _box(b"proj", _box(b"prhd", bytes(16)), _box(b"equi", bytes(20)))
        return _box(kind, body) + _box(b"sv3d", _box(b"svhd", bytes(4), b"panosmith\0"), projection)
    if kind not in _CONTAINERS:
        return _box(kind, body)
    own, rest = body[: _CONTAINERS[kind]], body[_CONTAINERS[kind] :]
    children = [_rewritten(box.kind, rest[box.content : box.end], shift) for box in boxes(rest)]
    if kind == b"trak":
        children.append(_box(b"uuid", _V1_UUID, _V1_XML))
    return _box(kind, own, *children)


def _box(kind: bytes, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return (8 + len(body)).to_bytes(4) + kind + body
