"""Gives a flat, soft guide the texture of real pictures: search reduced, then copy at full size."""

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.finishing import gradient_domain
from panosmith.finishing.exemplars import Patchwork
from panosmith.finishing.features import describe
from panosmith.finishing.quilting import PATCH, STRIDE, Quilt, Sheet, Style, quilt


def retexture(
    target: Patchwork,
    exemplars: list[Patchwork],
    patch_px: float,
    style: Style,
    rng: np.random.Generator,
) -> None:
    """Rework, in place, the target's pixels that are not real, so that they join those that are."""
    reduction = max(1, round(patch_px / PATCH))
    box = _bounds(~target.real, PATCH * reduction)
    elevation = cv2.resize(target.elevation, target.real.shape[::-1])[box]
    pixels, real = target.pixels[box], target.real[box]
    exemplars = [piece for piece in exemplars if min(piece.real.shape) >= PATCH * reduction]
    patches = None
    if exemplars and min(real.shape) >= reduction:
        atlas, sheet = _stack(exemplars, reduction)
        found = quilt(describe(Patchwork(pixels, real, elevation), reduction), sheet, style, rng)
        patches = found and _copy_maps(found, real.shape, reduction, style, rng)

    rim = real & (cv2.dilate((~real).view(np.uint8), np.ones((3, 3), np.uint8)) > 0)
    membrane = gradient_domain.Membrane(rim)
    solver = gradient_domain.Integrator(real.shape, style.reach * PATCH * reduction)
    joins = real[:, :-1] != real[:, 1:], real[:-1] != real[1:]
    for channel in range(3):
        guide = pixels[..., channel].astype(np.float32)
        steps = np.zeros((2, *real.shape), np.float32)
        np.subtract(guide[:, 1:], guide[:, :-1], out=steps[0, :, :-1])
        np.subtract(guide[1:], guide[:-1], out=steps[1, :-1])
        changes = np.zeros_like(steps)
        if patches:
            maps, share = patches
            plane = np.ascontiguousarray(atlas[..., channel])
            here, right, below = (
                cv2.remap(shifted, maps, None, cv2.INTER_NEAREST, None, cv2.BORDER_REPLICATE)
                for shifted in (plane, plane[:, 1:], plane[1:])
            )
            changes[0], changes[1] = (
                cv2.subtract(p, here, dtype=cv2.CV_32F) for p in (right, below)
            )
            changes -= steps
            changes *= share * ~real
        # The guide's own step across the hole's edge goes in any case.
        changes[0, :, :-1][joins[0]] = -steps[0, :, :-1][joins[0]]
        changes[1, :-1][joins[1]] = -steps[1, :-1][joins[1]]
        change = solver.integrate(*changes)
        guide += change - membrane.spread(change)
        if pixels.dtype.kind != "f":
            guide = np.rint(guide, out=guide).clip(0, colour.white(pixels.dtype), out=guide)
        np.copyto(pixels[..., channel], guide, casting="unsafe", where=~real)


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
    found: Quilt, shape: tuple[int, ...], reduction: int, style: Style, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's (column, row) in the atlas, and how far its patch replaces the guide."""
    (height, width), step = shape, STRIDE * reduction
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
    return places, cv2.remap(share, cells, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
