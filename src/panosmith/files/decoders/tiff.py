"""TIFF, whose first directory says what its samples are."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL.ExifTags import Base

from panosmith.files import colour, exif, primaries, refusals, tiff_tags, with_vips
from panosmith.files.decoders import with_pillow
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size

Layout = dict[int, list[int]]

_PHOTOSHOP_LAYERS = 37724
_REDUCED = 1  # the bit of NewSubfileType that marks a preview
_SENSOR_DATA = (32803, 34892)  # photometric interpretations
_PLACES = (Base.StripOffsets, Base.StripByteCounts), (Base.TileOffsets, Base.TileByteCounts)
_LAYOUT = {
    Base.NewSubfileType, Base.ImageWidth, Base.ImageLength, Base.BitsPerSample, Base.Compression,
    Base.PhotometricInterpretation, Base.SamplesPerPixel, Base.ExtraSamples, *sum(_PLACES, ()),
}  # fmt: skip
# What every build of libvips decodes, so that a failure means damage.
_USUAL_COMPRESSIONS, _USUAL_COLOURS, _USUAL_BITS = (1, 5, 7, 8, 32773, 32946), range(7), (8, 16, 32)
_COMPRESSIONS = {
    6: "old-style JPEG", 34712: "JPEG 2000", 34887: "LERC", 34925: "LZMA", 50000: "Zstandard",
    50001: "WebP", 50002: "JPEG XL", 52546: "JPEG XL",
}  # fmt: skip
_COLOURS = {8: "Lab", 9: "Lab", 10: "Lab", 32844: "LogL", 32845: "LogLuv"}


def decode(path: Path) -> Picture:
    data = with_vips.mapped(path)
    fields = tiff_tags.read(data, _LAYOUT, most=len(data))[0]
    layout = {tag: f.elements.tolist() for tag, f in fields.items() if f.elements.dtype.kind == "u"}
    present = tiff_tags.present(data)
    is_preview = _first(layout, Base.NewSubfileType) & _REDUCED and Base.SubIFDs in present
    is_sensor_data = _first(layout, Base.PhotometricInterpretation) in _SENSOR_DATA
    if is_preview or is_sensor_data or Base.DNGVersion in present or data[8:11] == b"CR\2":
        raise refusals.raw(path)

    kinds = layout.get(Base.ExtraSamples, [])  # 0 is spare, and 1 and 2 are alpha
    alpha = next((place for place, kind in enumerate(kinds) if kind), None)
    pixels, metadata = _decode(path, layout, tuple(n == alpha for n in range(len(kinds))))
    left_out = (
        refusals.more(tiff_tags.more_pages(data), "page"),
        "its layers" if _PHOTOSHOP_LAYERS in present else None,
        refusals.more(len(kinds) - (alpha is not None), "channel"),
    )
    metadata = replace(
        metadata,
        exif=exif.serialise(exif.parse(data)),  # its own directory, which libvips does not read so
        left_out=" and ".join(filter(None, left_out)) or None,
    )
    if pixels.dtype.kind == "f":
        gamut = primaries.of_profile(metadata.icc) if pixels.shape[2] > 2 else None
        if gamut:
            light, opacity = colour.split_alpha(pixels.astype(np.float32, copy=False))
            pixels = np.dstack([primaries.convert(light, gamut, None), opacity])
        metadata = replace(metadata, icc=None, linear=True, primaries=gamut)
    return Picture(pixels, metadata, str(path))


def _decode(
    path: Path, layout: Layout, extra_samples: tuple[bool, ...]
) -> tuple[np.ndarray, Metadata]:
    from PIL.TiffImagePlugin import TiffImageFile

    if size := [layout[tag][0] for tag in (Base.ImageWidth, Base.ImageLength) if layout.get(tag)]:
        check_size(size[0], size[-1], str(path))
    try:
        decoded = with_vips.decode("tiffload", path, str(path), extra_samples)
        return decoded.pixels, decoded.metadata("tif")
    except refusals.DamagedError:
        if not (rarity := _rarity(layout)) or not _is_whole(layout, path.stat().st_size):
            raise
    refusal = refusals.unread(path, rarity, "Export it as RGB, with ZIP or LZW compression.")
    if _first(layout, Base.BitsPerSample) > 8 and _first(layout, Base.SamplesPerPixel) > 1:
        raise refusal  # Pillow would keep 8 bits
    try:
        with path.open("rb") as file:
            picture = with_pillow.from_image(TiffImageFile(file), str(path), "tif")
    except (OSError, SyntaxError, ValueError, KeyError) as error:
        raise refusal from error
    return picture.pixels, picture.metadata


def _rarity(layout: Layout) -> str | None:
    """What kind of TIFF it is, if that may be why it cannot be decoded."""
    bits = _first(layout, Base.BitsPerSample, 1)
    kind = f"a TIFF of {bits}-bit samples"
    if (compression := _first(layout, Base.Compression, 1)) not in _USUAL_COMPRESSIONS:
        return f"{kind} with {_COMPRESSIONS.get(compression, f'type {compression}')} compression"
    if (colours := _first(layout, Base.PhotometricInterpretation)) not in _USUAL_COLOURS:
        return f"{kind} in {_COLOURS.get(colours, f'type {colours}')} colour"
    return None if bits in _USUAL_BITS else kind


def _is_whole(layout: Layout, length: int) -> bool:
    pairs = (zip(layout.get(at, ()), layout.get(n, ()), strict=False) for at, n in _PLACES)
    ends = [start + size for pair in pairs for start, size in pair]
    return bool(ends) and max(ends) <= length


def _first(layout: Layout, tag: int, default: int = 0) -> int:
    return (layout.get(tag) or [default])[0]
