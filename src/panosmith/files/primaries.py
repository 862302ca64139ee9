"""Colour primaries: the matrices between them, and ICC profiles that state them."""

import struct
from collections.abc import Sequence
from typing import TypeAlias

import cv2
import numpy as np

Primaries: TypeAlias = tuple[float, ...]  # CIE x and y of red, green, blue and white

D65 = (0.3127, 0.329)
REC_709: Primaries = (0.64, 0.33, 0.3, 0.6, 0.15, 0.06, *D65)  # also sRGB's
REC_2020: Primaries = (0.708, 0.292, 0.17, 0.797, 0.131, 0.046, *D65)
XYZ: Primaries = (1, 0, 0, 1, 0, 0, 1 / 3, 1 / 3)
_ICC_WHITE = np.array([0.9642, 1, 0.8249])
_BRADFORD = np.array(
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)


def stated(numbers: Sequence[float]) -> Primaries | None:
    """A file's primaries, or None for Rec. 709 and for nonsense, such as all zeros."""
    if len(numbers) != 8 or not all(abs(n) < 10 for n in numbers):
        return None
    with np.errstate(all="ignore"):
        try:
            usable = np.linalg.cond(_to_icc_xyz(tuple(numbers))) < 1e3
        except np.linalg.LinAlgError:
            return None
    return tuple(numbers) if usable and not np.allclose(numbers, REC_709, atol=1e-3) else None


def convert(light: np.ndarray, source: Primaries | None, target: Primaries | None) -> np.ndarray:
    """(H, W, 3) float32 linear light; None is Rec. 709. Colours outside the target go negative."""
    if source == target:
        return light
    matrix = np.linalg.solve(_to_icc_xyz(target or REC_709), _to_icc_xyz(source or REC_709))
    return cv2.transform(light, matrix)


def to_profile(primaries: Primaries, curve: np.ndarray) -> bytes:
    """An ICC 2 display profile. `curve` is the light, 0 to 1, of evenly spaced values."""

    def fixed(xyz: np.ndarray) -> bytes:
        return np.rint(xyz * 65536).astype(">i4").tobytes()

    name = b"The source's primaries\0"
    table = struct.pack(">I", len(curve)) + np.rint(curve * 65535).astype(">u2").tobytes()
    tags = {
        b"desc": (b"desc", struct.pack(">I", len(name)) + name + bytes(78)),
        b"cprt": (b"text", b"No copyright\0"),
        b"wtpt": (b"XYZ ", fixed(_ICC_WHITE)),
    }
    for letter, column in zip((b"r", b"g", b"b"), _to_icc_xyz(primaries).T, strict=True):
        tags |= {letter + b"XYZ": (b"XYZ ", fixed(column)), letter + b"TRC": (b"curv", table)}
    index, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for tag, (kind, data) in tags.items():
        index += struct.pack(">4sII", tag, start + len(body), 8 + len(data))
        body += kind + bytes(4) + data + bytes(-len(data) % 4)
    size, version, date = start + len(body), b"\x02\x40", (2000, 1, 1, 0, 0, 0)
    header = struct.pack(">I4x4s12s6H4s28x", size, version, b"mntrRGB XYZ ", *date, b"acsp")
    return (header + fixed(_ICC_WHITE)).ljust(128, b"\0") + index + body


def of_profile(icc: bytes | None) -> Primaries | None:
    """The primaries of a matrix profile, with the ICC's own white; None as in `stated`."""
    from io import BytesIO

    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(icc or b"")).profile
    except OSError:
        return None
    colorants = profile.red_colorant, profile.green_colorant, profile.blue_colorant
    places = [number for colorant in colorants if colorant for number in colorant[1][:2]]
    found = stated([*places, *(_ICC_WHITE[:2] / _ICC_WHITE.sum()).tolist()])
    is_srgb = found and np.allclose(_to_icc_xyz(found), _to_icc_xyz(REC_709), atol=2e-3)
    return None if is_srgb else found


def _to_icc_xyz(primaries: Primaries) -> np.ndarray:
    """The 3×3 matrix from linear RGB to XYZ, with white adapted to D50 by Bradford's method."""
    x, y = np.reshape(primaries, (4, 2)).T
    xyz = np.array([x, y, 1 - x - y])
    white = xyz[:, 3] / y[3]
    matrix = xyz[:, :3] * np.linalg.solve(xyz[:, :3], white)
    gains = (_BRADFORD @ _ICC_WHITE) / (_BRADFORD @ white)
    return np.linalg.solve(_BRADFORD, gains[:, None] * (_BRADFORD @ matrix))
