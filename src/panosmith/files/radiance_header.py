"""The lines of text that open a Radiance file."""

import re
from urllib.parse import quote, unquote_to_bytes

XMP = b"# xmp "
_LINE = 100  # characters; OpenCV and others read a line into 128 bytes
_PLAIN = "!\"#$&'()*+,/:;<=>?@[]"


def write(packet: bytes | None = None) -> bytes:
    """Up to the blank line. The format has no place for XMP, so it goes into comments."""
    return b"\n".join([b"#?RADIANCE", *comments(packet), b"FORMAT=32-bit_rle_rgbe", b"", b""])


def comments(packet: bytes | None) -> list[bytes]:
    text = quote(packet or b"", _PLAIN).encode()
    return [XMP + text[at : at + _LINE] for at in range(0, len(text), _LINE)]


def xmp(header: bytes) -> bytes | None:
    return unquote_to_bytes(b"".join(re.findall(b"(?m)^" + XMP + rb"(\S*)", header))) or None


def numbers(header: bytes, name: bytes) -> list[list[float]]:
    """The numbers on each line that sets `name`. An indented line is only history."""
    number = rb"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
    lines = re.findall(b"(?m)^" + name + b"=(.*)", header)
    return [[float(word) for word in re.findall(number, line)] for line in lines]
