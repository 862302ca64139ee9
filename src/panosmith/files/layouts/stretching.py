"""Stretching a picture along its sides, as videos do to make a layout fill their frame."""

from dataclasses import replace
from typing import TypeVar

import cv2
import numpy as np

from panosmith.files.picture import Picture
from panosmith.limits import check_size

Shown = TypeVar("Shown", bound=Picture)


def stretched(picture: Shown, width: int, height: int, parts: int = 1, axis: int = 0) -> Shown:
    """Each of the equal `parts` along the `axis` is stretched alone, so that none bleeds."""
    if (width, height) == (picture.width, picture.height):
        return picture
    check_size(width, height)
    size = (width // parts, height) if axis else (width, height // parts)
    method = cv2.INTER_AREA if width * height < picture.width * picture.height else cv2.INTER_CUBIC

    def stretch(values: np.ndarray, method: int) -> np.ndarray:
        each = np.array_split(values, parts, axis)
        return np.concatenate([cv2.resize(part, size, interpolation=method) for part in each], axis)

    pixels, empty = picture.pixels, picture.empty
    if pixels.dtype.kind == "f":  # a cubic would ring round the sun
        method = cv2.INTER_LINEAR if picture.metadata.linear else method
        pixels = stretch(pixels.astype(np.float32), method).clip(pixels.min(), pixels.max())
    else:
        pixels = stretch(pixels, method)
    if empty is not None:
        empty = stretch(empty.view(np.uint8) * np.uint8(255), cv2.INTER_LINEAR) > 0
    pixels = np.atleast_3d(pixels).astype(picture.pixels.dtype, copy=False)
    return replace(picture, pixels=pixels, metadata=picture.metadata.resampled(), empty=empty)
