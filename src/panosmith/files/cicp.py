"""The colour codes of ITU-T H.273, which AVIF, HEIC and PNG use in place of a profile."""

from dataclasses import replace

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import colour, primaries
from panosmith.files.primaries import D65, REC_709, REC_2020
from panosmith.files.raster import AnyRaster

BT_2020, PQ, HLG = 9, 16, 18
WHITE_NITS = 203  # what is 1 in linear light, as in ITU-R BT.2408
_ILLUMINANT_C = (0.31, 0.316)
_P3 = (0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
_PRIMARIES = {
    4: (0.67, 0.33, 0.21, 0.71, 0.14, 0.08, *_ILLUMINANT_C),
    5: (0.64, 0.33, 0.29, 0.6, 0.15, 0.06, *D65),
    **dict.fromkeys((6, 7), (0.63, 0.34, 0.31, 0.595, 0.155, 0.07, *D65)),
    8: (0.681, 0.319, 0.243, 0.692, 0.145, 0.049, *_ILLUMINANT_C),
    BT_2020: REC_2020,
    10: primaries.XYZ,
    11: (*_P3, 0.314, 0.351),
    12: (*_P3, *D65),
    22: (0.63, 0.34, 0.295, 0.605, 0.155, 0.077, *D65),
}
_GAMMAS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6}  # the other curves of video are shown as sRGB's
_LOGARITHMIC = (9, 10)
_M1, _M2, _C1, _C2, _C3 = 2610 / 16384, 2523 / 32, 3424 / 4096, 2413 / 128, 2392 / 128  # of PQ
_A, _B, _C = 0.17883277, 0.28466892, 0.55991073  # of HLG


def obey(picture: AnyRaster, primaries_code: int, curve_code: int, bits: int) -> AnyRaster:
    """HDR becomes linear light; other pixels stay, and gain a profile if they are not sRGB.

    `bits` is how many of a value's top bits the file holds.
    """
    pixels, metadata, gamut = picture.pixels, picture.metadata, _PRIMARIES.get(primaries_code)
    if curve_code in (PQ, HLG):
        top = (2**bits - 1) << (8 * pixels.itemsize - bits)
        light = colour.in_bands(lambda band: _to_light(band, top, gamut, curve_code), pixels)
        metadata = replace(metadata, icc=None, linear=True, primaries=gamut, hdr10=True)
        return replace(picture, pixels=light, metadata=metadata)
    if metadata.icc or not (gamut or curve_code in (*_GAMMAS, *_LOGARITHMIC)):
        return picture
    if curve_code in _LOGARITHMIC:
        raise PanosmithError(
            f"{picture.name} has a logarithmic transfer curve, which panosmith does not read. "
            "Export it as sRGB, PQ or HLG."
        )
    icc = profile(gamut or REC_709, _GAMMAS.get(curve_code))
    colours, alpha = colour.split_alpha(pixels)
    pixels = pixels if colours.shape[2] == 3 else np.dstack([colour.to_rgb(colours), alpha])
    return replace(picture, pixels=pixels, metadata=replace(metadata, icc=icc))


def profile(gamut: primaries.Primaries, gamma: float | None = None) -> bytes:
    """An ICC profile with a plain gamma, or else sRGB's curve."""
    values = np.linspace(0, 1, 1024)
    return primaries.to_profile(gamut, values**gamma if gamma else colour.srgb_to_linear(values))


def light_to_hdr10(pixels: np.ndarray) -> np.ndarray:
    """Linear Rec. 709 to uint16 RGB or RGBA, in BT.2020's primaries with the PQ curve."""
    colours, alpha = colour.split_alpha(pixels)
    light = primaries.convert(colour.to_rgb(colours), None, REC_2020)
    power = (light * (WHITE_NITS / 10_000)).clip(0, 1) ** _M1
    signal = ((_C1 + _C2 * power) / (1 + _C3 * power)) ** _M2
    return colour.from_float(np.dstack([signal, alpha]), np.uint16)


def _to_light(
    pixels: np.ndarray, top: int, gamut: primaries.Primaries | None, curve_code: int
) -> np.ndarray:
    signal, alpha = colour.split_alpha(np.minimum(pixels / np.float32(top), 1))
    nits = (_pq_to_nits if curve_code == PQ else _hlg_to_nits)(colour.to_rgb(signal))
    return np.dstack([primaries.convert(nits / WHITE_NITS, gamut, None), alpha])


def _pq_to_nits(signal: np.ndarray) -> np.ndarray:
    root = signal ** (1 / _M2)
    return 10_000 * (np.maximum(root - _C1, 0) / (_C2 - _C3 * root)) ** (1 / _M1)


def _hlg_to_nits(signal: np.ndarray) -> np.ndarray:
    """As BT.2100's reference display of 1,000 nits shows it."""
    scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - _C) / _A) + _B) / 12)
    luminance = scene @ np.array([0.2627, 0.678, 0.0593], np.float32)
    return 1000 * luminance[..., None] ** 0.2 * scene
