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


def retexture(target: Patchwork, stock: Stock, rng: np.random.Generator) -> None:
    """Rework, in place, the target's pixels that are not real, so that they join those that are."""
    style, reduction, copies = stock.style, stock.reduction, None
    box = _bounds(~target.real, PATCH * reduction)
    pixels, real = target.pixels[box], target.real[box]
    if stock.library and min(real.shape) >= reduction:
        elevation = cv2.resize(target.elevation, target.real.shape[::-1])[box]
        need = describe(Patchwork(pixels, real, elevation), reduction, style.search.trust > 0)
        if not need.real.all():
            found = quilt(need, stock.library, style.search)
            copies = _Copies(stock.atlas, *_copy_maps(found, real, reduction, style, rng))
    _blend(pixels, real, copies, style.reach * PATCH * reduction)


class _Copies(NamedTuple):
    atlas: np.ndarray
    places: np.ndarray  # (H, W, 2) each pixel's column and row in the atlas
    share: np.ndarray  # (H, W) how far its patch replaces the guide

    def fetch(self, channel: int) -> list[np.ndarray]:
        """Each pixel's patch there, one pixel to the right, and one below."""
        plane = cv2.extractChannel(self.atlas, channel)
        return [
            cv2.remap(shifted, self.places, None, cv2.INTER_NEAREST, None, cv2.BORDER_REPLICATE)
            for shifted in (plane, plane[:, 1:], plane[1:])
        ]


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
            broad *= OWN_COLOUR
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


def _copy_maps(
    found: Quilt, real: np.ndarray, reduction: int, style: Style, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    (height, width), step = real.shape, STRIDE * reduction
    places = np.empty((height, width, 2), np.float32)
    places[..., 0], places[..., 1] = np.arange(width), np.arange(height)[:, None]
    # Each pixel takes the nearest cell, but the borders waver so that no straight seam forms.
    waver = rng.uniform(-0.3, 0.3, (3 * height // step + 2, 3 * width // step + 2, 2))
    cells = cv2.resize((waver - PATCH / STRIDE / 2).astype(np.float32), (width, height))
    cells = cv2.scaleAdd(places, 1 / step, cells)
    corners = np.moveaxis(np.indices(found.misfit.shape), 0, -1) * STRIDE
    offsets = ((found.sources - corners) * reduction)[..., ::-1].astype(np.float32)
    share = ((style.unlike - found.misfit) / (style.unlike / 2)).clip(0, 1).astype(np.float32)
    places += cv2.remap(offsets, cells, None, cv2.INTER_NEAREST, None, cv2.BORDER_REPLICATE)
    shares = cv2.remap(share, cells, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return places, shares * ~real
