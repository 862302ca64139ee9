"""Pixel values: depth, alpha, transfer curves, tone mapping and ICC profiles.

There is one rule for highlights. HDR light is exposed so that its median is grey. Up to the knee it
is plain sRGB, and past the knee a shoulder brings it under white. Networks and grades see only what
is so shown; the excess that the shoulder took is carried round them, and added again.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
from numpy.typing import DTypeLike

from panosmith.files.forks import uses_vips

GREY = 0.2  # where the median of an HDR picture is put
KNEE = 0.6  # linear light up to here is shown as it is
_SHOWN_KNEE = 1.055 * KNEE ** (1 / 2.4) - 0.055
_SLOPE_AT_KNEE = (_SHOWN_KNEE + 0.055) / 2.4  # of sRGB, against the logarithm of light
_BAND_PIXELS = 2**20


def white(dtype: DTypeLike) -> float:
    return 1.0 if np.dtype(dtype).kind == "f" else 256.0 ** np.dtype(dtype).itemsize - 1


def to_float(pixels: np.ndarray) -> np.ndarray:
    """A float32 copy in which white is 1."""
    return np.divide(pixels, np.float32(white(pixels.dtype)), dtype=np.float32)


def from_float(values: np.ndarray, dtype: DTypeLike) -> np.ndarray:
    if np.dtype(dtype).kind == "f":
        return values.astype(dtype, copy=False)
    scaled = values.clip(0, 1) * np.float32(white(dtype))
    return np.rint(scaled, out=scaled).astype(dtype)


def in_bands(convert: Callable[[np.ndarray], np.ndarray], pixels: np.ndarray) -> np.ndarray:
    """Convert a few rows at a time, so that no float copy of a large picture is ever whole."""
    rows, first = max(1, _BAND_PIXELS // pixels.shape[1]), convert(pixels[:1])
    out = np.empty((len(pixels), *first.shape[1:]), first.dtype)
    for top in range(0, len(pixels), rows):
        out[top : top + rows] = convert(pixels[top : top + rows])
    return out


def split_alpha(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Views of the colour channels and of the alpha, which has no channels where there is none."""
    colours = 3 if pixels.shape[2] > 2 else 1
    return pixels[..., :colours], pixels[..., colours:]


def to_rgb(colours: np.ndarray) -> np.ndarray:
    return colours if colours.shape[2] == 3 else colours.repeat(3, axis=2)


def srgb_to_linear(values: np.ndarray) -> np.ndarray:
    curve = ((np.maximum(values, 0) + 0.055) / 1.055) ** 2.4
    return np.where(values <= 0.04045, values / 12.92, curve)


def linear_to_srgb(values: np.ndarray) -> np.ndarray:
    curve = 1.055 * np.maximum(values, 0) ** (1 / 2.4) - 0.055
    return np.where(values <= 0.0031308, values * 12.92, curve)


def to_light(pixels: np.ndarray, icc: bytes | None, linear: bool) -> np.ndarray:
    """Float32 linear light, without the alpha. It may be the input's own memory."""
    colours = split_alpha(pixels)[0]
    if linear:
        return colours.astype(np.float32, copy=False)
    if colours.dtype.kind == "u" and _is_srgb(icc, colours.shape[2]):
        steps = np.arange(int(white(colours.dtype)) + 1).astype(colours.dtype)
        table = srgb_to_linear(to_float(steps))
        return cv2.LUT(colours, table).reshape(colours.shape)
    return in_bands(lambda band: srgb_to_linear(change_profile(to_float(band), icc, None)), colours)


def to_lab(srgb: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(srgb, cv2.COLOR_RGB2Lab)


def tone_map(linear: np.ndarray) -> np.ndarray:
    """Linear light of any range to sRGB in [0, 1], with a shoulder that never quite clips."""
    return linear_to_srgb(_shouldered(linear))


def _shouldered(linear: np.ndarray) -> np.ndarray:
    over = np.maximum(linear - KNEE, 0)
    return linear.clip(0, KNEE) + (1 - KNEE) * over / (over + 1 - KNEE)


def excess(linear: np.ndarray) -> np.ndarray:
    """The light that `tone_map` does not show. `srgb_to_linear` of what it shows is the rest."""
    return linear - _shouldered(linear)


def pack(linear: np.ndarray) -> np.ndarray:
    """For work that cannot carry the excess apart: sRGB up to the knee, and logarithmic after."""
    stops = np.log(np.maximum(linear / KNEE, 1))
    return linear_to_srgb(linear.clip(0, KNEE)) + _SLOPE_AT_KNEE * stops


def unpack(values: np.ndarray) -> np.ndarray:
    """The inverse of `pack`."""
    stops = np.maximum(values - _SHOWN_KNEE, 0) / _SLOPE_AT_KNEE
    return srgb_to_linear(values.clip(0, _SHOWN_KNEE)) * np.exp(stops)


def undo_tone_map(values: np.ndarray) -> np.ndarray:
    """The inverse of `tone_map`. White, which stands for any brightness, comes back as about 17."""
    linear = srgb_to_linear(values.clip(0, 1))
    over = (linear - KNEE).clip(0, 0.39)
    return np.minimum(linear, KNEE) + (1 - KNEE) * over / (1 - KNEE - over)


def exposure(linear: np.ndarray) -> float:
    """What brings the typical light of an HDR picture to middle grey."""
    light = linear[:: len(linear) // 64 + 1, :: linear.shape[1] // 64 + 1].mean(2)
    return GREY / float(np.median(light[light > 0])) if light.max() > 0 else 1.0


def to_srgb(pixels: np.ndarray, icc: bytes | None, linear: bool) -> np.ndarray:
    """(H, W, 3) float32 sRGB in [0, 1], as a display shows it, without the alpha."""
    values = to_float(split_alpha(pixels)[0])
    if linear:
        return to_rgb(tone_map(values))
    return to_rgb(change_profile(values.clip(0, 1), icc, None))


def to_display(
    pixels: np.ndarray, icc: bytes | None, linear: bool, *, over_black: bool = False
) -> np.ndarray:
    """As `to_srgb`, in uint8. It may be the input's own memory.

    The alpha is dropped, or with `over_black` it darkens the colours.
    """
    colours, alpha = split_alpha(pixels)
    darken = over_black and alpha.size > 0
    if pixels.dtype == np.uint8 and not (icc or darken):
        return np.ascontiguousarray(to_rgb(colours))

    def shown(band: np.ndarray) -> np.ndarray:
        values = to_srgb(band, icc, linear)
        return from_float(values * to_float(band[..., -1:]) if darken else values, np.uint8)

    return in_bands(shown, pixels)


def shrunk_to_srgb(
    pixels: np.ndarray, size: tuple[int, int], icc: bytes | None, linear: bool
) -> np.ndarray:
    """As `to_srgb`, at a width and a height."""
    pixels = pixels.astype(np.float32, copy=False) if pixels.dtype.kind == "f" else pixels
    small = np.atleast_3d(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
    return to_srgb(small, icc, linear)


def change_profile(values: np.ndarray, source: bytes | None, target: bytes | None) -> np.ndarray:
    """Convert float grey or RGB between ICC profiles; None is sRGB."""
    channels = values.shape[2]
    if source == target or (_is_srgb(source, channels) and _is_srgb(target, channels)):
        return values
    return _transform(values, source, target)


@lru_cache(maxsize=8)
def _is_srgb(icc: bytes | None, channels: int) -> bool:
    """Also true of a broken profile, or one for other channels, which viewers ignore."""
    if icc is None or icc[16:20] != (b"RGB " if channels == 3 else b"GRAY"):
        return True
    chart = np.mgrid[0.2:0.9:3j, 0.2:0.9:3j, 0.2:0.9:3j].reshape(3, 1, -1).T[..., :channels]
    chart = chart.astype(np.float32)
    return bool(abs(_transform(chart, icc, None) - chart).max() < 1.5 / 255)


@uses_vips
def _transform(values: np.ndarray, source: bytes | None, target: bytes | None) -> np.ndarray:
    image, grey = to_vips(from_float(values, np.uint16)), values.shape[2] == 1
    if source is None and grey:
        image = image.colourspace("rgb16")
    if source:
        set_blob(image, "icc-profile-data", source)
    with TemporaryDirectory() as folder:  # libvips takes the target profile by name only
        profile = Path(folder, "target.icc")
        profile.write_bytes(target or b"")
        name = str(profile) if target else "srgb"
        image = image.icc_transform(name, embedded=True, input_profile="srgb", depth=16)
        return to_float(from_vips(image)[..., : values.shape[2]])


def to_vips(pixels: np.ndarray) -> Any:
    import pyvips

    pixels = np.ascontiguousarray(pixels)
    height, width, channels = pixels.shape
    kind, *meanings = {
        "uint8": ("uchar", "b-w", "srgb"),
        "uint16": ("ushort", "grey16", "rgb16"),
        "float32": ("float", "b-w", "scrgb"),
    }[pixels.dtype.name]
    image = pyvips.Image.new_from_memory(pixels.data, width, height, channels, kind)
    return image.copy(interpretation=meanings[channels > 2])


def from_vips(image: Any) -> np.ndarray:
    return image.numpy().reshape(image.height, image.width, image.bands)


def set_blob(image: Any, name: str, data: bytes) -> None:
    import pyvips

    image.set_type(pyvips.GValue.blob_type, name, data)
