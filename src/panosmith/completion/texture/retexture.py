"""Gives a flat, soft guide the texture of real pictures: search reduced, then copy at full size."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import bounds
from panosmith.completion.texture.blending import Copies, blend
from panosmith.completion.texture.exemplars import Patchwork
from panosmith.completion.texture.features import Sheet, describe
from panosmith.completion.texture.library import PATCH, STRIDE, Library, Search, whole_patches
from panosmith.completion.texture.quilting import Quilt, quilt

FEWEST_PATCHES = 16
BLAND = 0.004  # a patch with no more contrast than this is as good as blank


class Style(NamedTuple):
    size: float  # of a patch, against the window's usual
    search: Search
    unlike: float  # the misfit from which a patch is not used; up to half of it, it is used whole
    reach: float  # in patches: how broad the detail is that they bring
    latitude: float = 0.0022  # a degree of it, as a difference in colour


class Stock:
    """Exemplars, made ready for one style."""

    def __init__(self, exemplars: list[Patchwork], patch_px: float, style: Style) -> None:
        self.style, self.reduction = style, max(1, round(style.size * patch_px / PATCH))
        self.library: Library | None = None
        if large := [e for e in exemplars if min(e.real.shape) >= PATCH * self.reduction]:
            self.atlas, sheet = _stack(large, self.reduction, style.latitude)
            corners = whole_patches(sheet.real, style.search.most_patches)
            if len(corners) >= FEWEST_PATCHES:
                self.library = Library(sheet, corners)


def retexture(
    target: Patchwork, original: np.ndarray, stock: Stock, rng: np.random.Generator
) -> None:
    """Rework, in place, the target's pixels that are not real, so that they join those that are.

    `original` leaves out those that an earlier window made. Only beside it may objects carry on.
    """
    style, reduction, copies = stock.style, stock.reduction, None
    box = bounds(~target.real, PATCH * reduction)
    pixels, real = target.pixels[box], target.real[box]
    if stock.library and min(real.shape) >= reduction:
        size = [side // reduction + 1 for side in target.real.shape[::-1]]
        within = tuple(slice(side.start // reduction, side.stop // reduction + 1) for side in box)
        elevation = cv2.resize(target.elevation, size)[within]
        need = describe(
            Patchwork(pixels, real, elevation), reduction, style.latitude, style.search.trust > 0
        )
        apart = ~original[box][::reduction, ::reduction][: len(need.real), : need.real.shape[1]]
        need.plain[:] *= (
            cv2.distanceTransform(apart.view(np.uint8), cv2.DIST_C, 3) / (2 * PATCH)
        ).clip(0, 1)
        if not need.real.all():
            found = quilt(need, stock.library, style.search)
            copies = _copies(found, stock, real, rng)
    blend(pixels, real, copies, style.reach * PATCH * reduction)


def _stack(exemplars: list[Patchwork], reduction: int, latitude: float) -> tuple[np.ndarray, Sheet]:
    """One under another, at full size and reduced, with a row between that is not real."""
    sheets = [describe(piece, reduction, latitude) for piece in exemplars]
    width = max(sheet.real.shape[1] for sheet in sheets)

    def stacked(parts: list[np.ndarray], scale: int) -> np.ndarray:
        rows = [(len(sheet.real) + 1) * scale for sheet in sheets]
        whole = np.zeros((sum(rows), (width + 1) * scale, *parts[0].shape[2:]), parts[0].dtype)
        for part, top in zip(parts, np.cumsum([0, *rows]), strict=False):
            whole[top : top + len(part), : part.shape[1]] = part
        return whole

    atlas = stacked([piece.pixels for piece in exemplars], reduction)
    return atlas, Sheet(*(stacked(list(parts), 1) for parts in zip(*sheets, strict=True)))


def _copies(found: Quilt, stock: Stock, real: np.ndarray, rng: np.random.Generator) -> Copies:
    (height, width), step, unlike = real.shape, STRIDE * stock.reduction, stock.style.unlike
    rows, columns = np.ogrid[:height, :width]
    # Each pixel takes the nearest cell, but the borders waver so that no straight seam forms.
    waver = rng.uniform(-0.3, 0.3, (2, 3 * height // step + 2, 3 * width // step + 2))
    cells = [
        cv2.resize(noise.astype(np.float32), (width, height))
        + (place / step - 1).astype(np.float32)
        for noise, place in zip(waver, (columns, rows), strict=True)
    ]

    def by_pixel(values: np.ndarray, method: int) -> np.ndarray:
        return cv2.remap(values, cells[0], cells[1], method, None, cv2.BORDER_REPLICATE)

    share = ((unlike - found.misfit) / (unlike / 2)).clip(0, 1).astype(np.float32)
    corners = np.moveaxis(np.indices(found.misfit.shape), 0, -1) * STRIDE
    offsets = (found.sources - corners) * stock.reduction @ [stock.atlas[0].size, 3]
    numbers = np.arange(offsets.size, dtype=np.float32).reshape(offsets.shape)
    places = offsets.take(by_pixel(numbers, cv2.INTER_NEAREST).astype(np.int32))
    places += rows * stock.atlas[0].size
    places += columns * 3
    bland = (2 - found.contrast / BLAND).clip(0, 1)
    share, bland = (by_pixel(part, cv2.INTER_LINEAR) * ~real for part in (share, bland))
    return Copies(stock.atlas, places, share, bland, step)
