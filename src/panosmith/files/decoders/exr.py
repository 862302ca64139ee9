"""OpenEXR, as renderers write it: in layers and parts, with windows and primaries of its own."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from PIL.ExifTags import Base

from panosmith.errors import PanosmithError
from panosmith.files import colour, emptiness, exif, primaries, refusals
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size

_FINISHED_LAYER = re.compile(r"(?i)(^|\.)(combined|composite|beauty|rgba?|image|final\w*)\.")
_FAINTEST = 1e-4  # light that is more than the noise of lossy compression


def decode(path: Path) -> Picture:
    parts = _read(path)
    choices = [(part, names) for part in parts for names in _pictures(part.channels)]
    if not choices:
        found = ", ".join(name for part in parts for name in part.channels)
        raise PanosmithError(f"{path} has no R, G and B channels; it has {found}.")
    part, names = min(choices, key=lambda choice: _rank(choice[1]))
    header = part.header
    layers = [part.channels[name].pixels for name in names]
    pixels = np.dstack(layers).astype(np.float32, copy=False)
    others = sum(len(each.channels) for each in parts) - len(names)

    colours, alpha = colour.split_alpha(pixels)
    if alpha.size and _hides_light(colours, alpha):
        colours, alpha, others = colours.copy(), alpha[..., :0], others + bool(alpha.any())
    elif alpha.size:  # OpenEXR premultiplies
        np.divide(colours, alpha, out=colours, where=alpha > 0)
    gamut = primaries.stated(header.get("chromaticities", ())) if colours.shape[2] == 3 else None
    colours = primaries.convert(colours, gamut, None)
    pixels, empty = _displayed(np.dstack([colours, alpha]) if alpha.size else colours, header)

    owner, packet = (header.get(name) for name in ("owner", "xmp"))
    metadata = Metadata(
        exif.with_defaults(
            None, {Base.Copyright: owner.encode()} if isinstance(owner, str) else {}
        ),
        packet.encode() if isinstance(packet, str) else None,
        linear=True,
        format="exr",
        primaries=gamut,
        left_out=refusals.more(others, "channel"),
    )
    is_cube = "CUBE" in str(header.get("envmap")) and pixels.shape[0] == 6 * pixels.shape[1]
    return Picture(pixels, metadata, str(path), empty=empty, layout="cube-exr" if is_cube else None)


def _read(path: Path) -> list[Any]:
    import OpenEXR

    try:
        with path.open("rb") as file:  # by name, the library crashes on one that is not UTF-8
            heads = OpenEXR.File(file, header_only=True)
            for header in (part.header for part in heads.parts):
                for low, high in header["dataWindow"], header["displayWindow"]:
                    width, height = (high.astype(int) - low + 1).tolist()
                    check_size(width, height, str(path))
                if header.get("type") in (OpenEXR.deepscanline, OpenEXR.deeptile):
                    raise refusals.unread(path, "a deep OpenEXR", "Flatten it first.")
                if any(channel.name in ("RY", "BY") for channel in header["channels"]):
                    raise refusals.unread(path, "a luminance-chroma OpenEXR", "Save it as RGB.")
            if not OpenEXR.InputFile(os.fsencode(path)).isComplete():
                raise refusals.damaged(path)
            file.seek(0)
            parts = list(OpenEXR.File(file, separate_channels=True).parts)
    except PanosmithError:
        raise
    except UnicodeDecodeError as error:
        kind = "an OpenEXR with text that is not UTF-8"
        raise refusals.unread(path, kind, "Save it again without its comments.") from error
    except (RuntimeError, OSError, ValueError) as error:
        raise refusals.damaged(path) from error
    if len(parts) < len(heads.parts):  # it passes over a part that it cannot decode
        raise refusals.damaged(path)
    return parts


def _pictures(channels: Collection[str]) -> list[list[str]]:
    """The channel names of each layer that is a picture, in the order of `Picture.pixels`."""
    layers = dict.fromkeys(name[: name.rfind(".") + 1] for name in channels)
    spellings = ("RGBA", "RGB", "rgba", "rgb", ("red", "green", "blue"))
    wanted = [[layer + end for end in ends] for layer in layers for ends in spellings]
    return [names for names in [*wanted, ["Y", "A"], ["Y"]] if set(names) <= set(channels)]


def _rank(names: list[str]) -> tuple[bool, bool, bool]:
    """Colour before grey, then the unnamed layer, then one named as the finished picture."""
    return len(names) < 3, "." in names[0], not _FINISHED_LAYER.search(names[0])


def _hides_light(colours: np.ndarray, alpha: np.ndarray) -> bool:
    """Premultiplied light shows even where alpha is 0. Such an alpha is a matte, not a hole."""
    clear = alpha[..., 0] == 0
    lit = np.count_nonzero(clear & (colours.max(2) > _FAINTEST)) if clear.any() else 0
    return bool(lit > clear.sum() / 2 or (lit and clear.all()))


def _displayed(pixels: np.ndarray, header: dict[str, Any]) -> tuple[np.ndarray, np.ndarray | None]:
    """What the display window shows, and the part of it that the file has no pixels for."""
    start, (low, high) = header["dataWindow"][0].astype(int), header["displayWindow"]
    size, offset = (high.astype(int) - low + 1)[::-1], (start - low)[::-1]  # rows, then columns
    if not offset.any() and tuple(size) == pixels.shape[:2]:
        return pixels, None
    shown, empty = np.zeros((*size, pixels.shape[2]), np.float32), np.ones(size, bool)
    there = tuple(map(slice, offset.clip(0, size), (offset + pixels.shape[:2]).clip(0, size)))
    here = tuple(map(slice, (-offset).clip(0), (size - offset).clip(0)))
    shown[there], empty[there] = pixels[here], False
    return shown, emptiness.if_any(empty)
