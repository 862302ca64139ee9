"""Gives a flat, soft guide the texture of real pictures: search reduced, then copy at full size."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.finishing import gradient_domain
from panosmith.finishing.exemplars import Patchwork
from panosmith.finishing.features import Sheet, describe
from panosmith.finishing.library import PATCH, STRIDE, Library, Search, whole_patches
from panosmith.finishing.quilting import Quilt, quilt

FEWEST_PATCHES = 16
BLAND = 0.004  # a patch with no more contrast than this is as good as blank
OWN_COLOUR = 0.55  # how much of its broad colour a patch brings; the rest is the guide's


class Style(NamedTuple):
    size: float  # of a patch, against the window's usual
    search: Search
    unlike: float  # the misfit from which a patch is not used; up to half of it, it is used whole
    reach: float  # in patches: how broad the detail is that they bring


class Stock:
    """Exemplars, made ready for one style."""

    def __init__(self, exemplars: list[Patchwork], patch_px: float, style: Style) -> None:
        self.style, self.reduction = style, max(1, round(style.size * patch_px / PATCH))
        self.library: Library | None = None
        if large := [e for e in exemplars if min(e.real.shape) >= PATCH * self.reduction]:
            self.atlas, sheet = _stack(large, self.reduction)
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
    box = _bounds(~target.real, PATCH * reduction)
    pixels, real = target.pixels[box], target.real[box]
    if stock.library and min(real.shape) >= reduction:
        size = [side // reduction + 1 for side in target.real.shape[::-1]]
        within = tuple(slice(side.start // reduction, side.stop // reduction + 1) for side in box)
        elevation = cv2.resize(target.elevation, size)[within]
        need = describe(Patchwork(pixels, real, elevation), reduction, style.search.trust > 0)
        apart = ~original[box][::reduction, ::reduction][: len(need.real), : need.real.shape[1]]
        need.plain[:] *= (
            cv2.distanceTransform(apart.view(np.uint8), cv2.DIST_C, 3) / (2 * PATCH)
        ).clip(0, 1)
        if not need.real.all():
            found = quilt(need, stock.library, style.search)
            copies = _copies(found, stock, real, rng)
    _blend(pixels, real, copies, style.reach * PATCH * reduction)


class _Copies(NamedTuple):
    atlas: np.ndarray
    places: np.ndarray  # (H, W) the index of each pixel's first channel in the flattened atlas
    share: np.ndarray  # (H, W) how far its patch replaces the guide
    bland: np.ndarray  # (H, W) how far it brings its grain but not its shading, as clear sky
    step: int  # between cells

    def fetch(self, channel: int) -> list[np.ndarray]:
        """Each pixel's patch there, one pixel to the right, and one below."""
        values, steps = self.atlas.reshape(-1), (0, 3, self.atlas[0].size)
        return [values[channel + step :].take(self.places, mode="clip") for step in steps]


def _blend(pixels: np.ndarray, real: np.ndarray, copies: _Copies | None, reach_px: float) -> None:
    """Trade the guide's gradients for the patches', then close what is left at the hole's edge."""
    unreal = ~real
    membrane = gradient_domain.Membrane(real)
    solver = gradient_domain.Integrator(real.shape, reach_px)
    sides, tops = (real[:, :-1] != real[:, 1:]).nonzero(), (real[:-1] != real[1:]).nonzero()
    for channel in range(3):
        guide = pixels[..., channel].astype(np.float32)
        across, down, broad = changes = np.zeros((3, *real.shape), np.float32)
        if copies:
            here, right, below = copies.fetch(channel)
            np.subtract(here, guide, out=broad)
            np.subtract(right[:, :-1], guide[:, 1:], out=across[:, :-1])
            np.subtract(below[:-1], guide[1:], out=down[:-1])
            changes[:2] -= broad
            changes *= copies.share
            for slope in (across, down):
                slope -= copies.bland * cv2.blur(slope, (copies.step | 1,) * 2)
            broad *= (1 - copies.bland) * OWN_COLOUR
        across[sides] = guide[sides] - guide[:, 1:][sides]  # no step across the edge
        down[tops] = guide[tops] - guide[1:][tops]
        np.add(guide, solver.integrate(across, down, broad), out=guide, where=unreal)
        guide -= membrane.gap(guide)
        if pixels.dtype.kind != "f":
            np.rint(guide, out=guide).clip(0, colour.white(pixels.dtype), out=guide)
        np.copyto(pixels[..., channel], guide, casting="unsafe", where=unreal)


def _bounds(mask: np.ndarray, margin: int) -> tuple[slice, slice]:
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return np.s_[
        max(top - margin, 0) : top + height + margin, max(left - margin, 0) : left + width + margin
    ]


def _stack(exemplars: list[Patchwork], reduction: int) -> tuple[np.ndarray, Sheet]:
    """One under another, at full size and reduced, with a row between that is not real."""
    sheets = [describe(piece, reduction) for piece in exemplars]
    width = max(sheet.real.shape[1] for sheet in sheets)

    def stacked(parts: list[np.ndarray], scale: int) -> np.ndarray:
        rows = [(len(sheet.real) + 1) * scale for sheet in sheets]
        whole = np.zeros((sum(rows), (width + 1) * scale, *parts[0].shape[2:]), parts[0].dtype)
        for part, top in zip(parts, np.cumsum([0, *rows]), strict=False):
            whole[top : top + len(part), : part.shape[1]] = part
        return whole

    atlas = stacked([piece.pixels for piece in exemplars], reduction)
    return atlas, Sheet(*(stacked(list(parts), 1) for parts in zip(*sheets, strict=True)))


def _copies(found: Quilt, stock: Stock, real: np.ndarray, rng: np.random.Generator) -> _Copies:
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
    return _Copies(stock.atlas, places, share, bland, step)
