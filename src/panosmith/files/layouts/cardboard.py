"""Google's VR photo: a JPEG of the left eye, with the right eye and a sound in its extended XMP.

Cardboard Camera and VR180 cameras write it. Extended XMP is in part 3 of Adobe's specification.
"""

import base64
import hashlib
import html
import struct
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from panosmith.errors import PanosmithError
from panosmith.files import jpeg_coding, writing, xmp
from panosmith.files.decoders import jpeg
from panosmith.files.destinations import replacing
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Panorama

Sound = tuple[str, bytes]  # its media type, and the file

_NAMESPACES = {
    "GImage": f"{xmp.GOOGLE}image/",
    "GAudio": f"{xmp.GOOGLE}audio/",
    "xmpNote": "http://ns.adobe.com/xmp/note/",
}
_APP1 = 0xE1
_MAIN, _EXTENSION = b"http://ns.adobe.com/xap/1.0/\0", b"http://ns.adobe.com/xmp/extension/\0"
_CHUNK = 65_400  # bytes of the packet in each segment
_DIGEST, _PLACE = 32, 8  # bytes before a chunk: the packet's MD5 in hex; its length and the offset


def has_second_eye(metadata: Metadata) -> bool:
    return jpeg.SECOND_EYE in (metadata.left_out or "")


def read(left: Panorama) -> tuple[Panorama, Panorama | None, Sound | None]:
    """The eyes and the sound. An editor may have kept the tags and dropped the right eye."""
    metadata = left.metadata
    file = metadata.jpeg and metadata.jpeg.original
    extension = _extension(file or b"", _tags(metadata.xmp, "xmpNote").get("HasExtendedXMP", ""))
    image, audio = (
        _tags(metadata.xmp, prefix) | _tags(extension, prefix) for prefix in ("GImage", "GAudio")
    )
    if "Data" not in image:
        return replace(left, metadata=replace(metadata, left_out=None)), None, None
    name = f"The right eye of {left.name}"
    second = jpeg.decode_bytes(_from_base64(image["Data"], name), name)
    if second.pixels.shape != left.pixels.shape:
        raise PanosmithError(f"{name} is {second!r}, but the left is {left!r}.")
    sound = None
    if "Data" in audio:
        sound = audio.get("Mime", "audio/mp4"), _from_base64(audio["Data"], left.name)
    left = replace(left, metadata=replace(metadata, left_out=None))
    coding = replace(left.metadata, jpeg=second.metadata.jpeg)
    right = replace(left, pixels=second.pixels, metadata=coding)
    return left, right, sound


def save(
    left: Panorama,
    right: Panorama,
    sound: Sound | None,
    path: Path,
    quality: int | None,
    strip_metadata: bool,
) -> Path:
    with replacing(path) as draft:
        untagged = replace(right.metadata, exif=None, xmp=None)
        writing.write(replace(right, metadata=untagged), draft, "jpg", quality, True)
        held = {"GImage": ("image/jpeg", draft.read_bytes())}
        if sound and not strip_metadata:  # voices are private
            held["GAudio"] = sound
        writing.write(left, draft, "jpg", quality, strip_metadata)
        draft.write_bytes(_holding(draft.read_bytes(), held))
    return path


def _holding(file: bytes, held: dict[str, tuple[str, bytes]]) -> bytes:
    """A JPEG that has XMP, with these files added, each a media type and its bytes by prefix."""
    data = {f"{prefix}:Data": base64.b64encode(body).decode() for prefix, (_, body) in held.items()}
    extension = (
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{xmp.RDF}">'
        f"{_description(data)}</rdf:RDF></x:xmpmeta>"
    ).encode()
    digest = hashlib.md5(extension, usedforsecurity=False).hexdigest().upper()
    notes = {f"{prefix}:Mime": kind for prefix, (kind, _) in held.items()}
    start, end, packet = next(_segments(file, _MAIN))
    inner, closing, outer = packet.rpartition(b"</rdf:Description>")
    if b"/>" in outer or not closing:  # the last description is an empty element
        inner, closing, outer = packet.rpartition(b"/>")
    added = _description(notes | {"xmpNote:HasExtendedXMP": digest}).encode()
    parts = [_MAIN + inner + closing + added + outer]
    if len(parts[0]) > 0xFFFF - 2:
        raise PanosmithError("The picture's XMP leaves no room for a second eye's tags.")
    for at in range(0, len(extension), _CHUNK):
        place = struct.pack(">II", len(extension), at)
        parts.append(_EXTENSION + digest.encode() + place + extension[at : at + _CHUNK])
    segments = (struct.pack(">BBH", 0xFF, _APP1, len(part) + 2) + part for part in parts)
    return b"".join([file[:start], *segments, file[end:]])


def _description(properties: dict[str, str]) -> str:
    prefixes = dict.fromkeys(name.partition(":")[0] for name in properties)
    names = {"xmlns:rdf": xmp.RDF} | {f"xmlns:{each}": _NAMESPACES[each] for each in prefixes}
    written = (f'{name}="{html.escape(value)}"' for name, value in (names | properties).items())
    return f'<rdf:Description rdf:about="" {" ".join(written)}/>'


def _extension(file: bytes, digest: str) -> bytes:
    """The extended packet that the main one names, whose chunks may come in any order."""
    chunks = [body for _, _, body in _segments(file, _EXTENSION + digest.encode())]
    return b"".join(chunk[_PLACE:] for chunk in sorted(chunks)) if len(digest) == _DIGEST else b""


def _segments(file: bytes, signature: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The start, end and content of each APP1 segment that opens so."""
    for kind, start, end in jpeg_coding.segments(file):
        if kind == _APP1 and file.startswith(signature, start + 4):
            yield start, end, file[start + 4 + len(signature) : end]


def _tags(packet: bytes | None, prefix: str) -> dict[str, str]:
    return xmp.read(packet, _NAMESPACES[prefix])


def _from_base64(text: str, name: str) -> bytes:
    try:
        return base64.b64decode(text + "==")  # Google's cameras leave out the padding
    except ValueError as error:
        raise PanosmithError(f"{name} is cut off or damaged.") from error
