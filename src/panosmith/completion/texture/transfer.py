"""Texture transfer (Efros and Freeman, 2001): gives a soft drawing the texture of real pictures."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import bounds
from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.blending import COPIED, Copies, blend, restore_detail, still_drawn
from panosmith.completion.texture.features import Features, describe
from panosmith.completion.texture.patch_index import PATCH, STRIDE, PatchIndex, Search, lattice
from panosmith.completion.texture.quilting import Quilt, quilt
from panosmith.completion.texture.views import View
from panosmith.parsing.kinds import figures

FEWEST_PATCHES = 16
BLAND = 0.004  # a patch with no more contrast than this is as good as blank
WAVER = 0.3  # of a cell: how far its borders wander, so that no straight seam forms


class Pass(NamedTuple):
    size: float  # of a patch, against the window's usual
    search: Search
    unlike: float  # the misfit from which a patch is not used; up to half of it, it is used whole
    reach: float  # in patches: how broad the detail is that they bring
    latitude: float = 0.0  # a degree of it, as a difference in colour


class Source:
    """An atlas, made ready for one pass. No patch of it holds a figure."""

    def __init__(self, atlas: Atlas, patch_px: float, settings: Pass) -> None:
        self.atlas, self.settings = atlas, settings
        self.reduction = reduction = max(1, round(settings.size * patch_px / PATCH))
        self.index: PatchIndex | None = None
        described, rows = [], []
        for view, top in zip(atlas.views, atlas.tops, strict=False):
            if min(view.known.shape) >= PATCH * reduction:
                own = describe(view, reduction, settings.latitude)
                described.append(
                    own._replace(known=own.known & ~figures(view.kinds, own.known.shape))
                )
                rows.append(top + reduction * np.arange(len(own.known) + 1))
        if described:
            features, self._rows = _stacked(described), np.concatenate(rows)
            corners = lattice(features.known, settings.search.most_patches)
            if len(corners) >= FEWEST_PATCHES:
                self.index = PatchIndex(features, corners)

    def places(self, corners: np.ndarray) -> np.ndarray:
        """In the atlas, of (..., 2) rows and columns of the index."""
        return self._rows[corners[..., 0]] * self.atlas.width + corners[..., 1] * self.reduction


class Mosaic:
    """A reduced view being reworked, and where in the atlas each of its pixels last came from."""

    def __init__(self, view: View) -> None:
        self.view, self.before = view, view.pixels.copy()
        self.places = np.zeros(view.known.shape, np.int32)
        self.share = np.zeros(view.known.shape, np.float32)

    def enlarge(self, pixels: np.ndarray, atlas: Atlas) -> None:
        """Make the same changes, in place, to the `pixels` that the view was reduced from."""
        box = bounds(~self.view.known, 2)
        full = tuple(slice(side.start * atlas.factor, side.stop * atlas.factor) for side in box)
        copied = self.share[box] > COPIED
        pixels[full] = restore_detail(
            pixels[full],
            self.before[box],
            self.view.pixels[box],
            atlas.detail(self.places[box], copied),
            still_drawn(self.view.known[box], copied),
        )

    def lay(self, copies: Copies | None, box: tuple[slice, slice], reach_px: float) -> None:
        blend(self.view.pixels[box], self.view.known[box], copies, reach_px)
        if copies:
            np.copyto(self.places[box], copies.places, where=2 * copies.share >= self.share[box])
            np.maximum(self.share[box], copies.share, out=self.share[box])


def transfer(
    mosaic: Mosaic,
    source: Source,
    rng: np.random.Generator,
    real: np.ndarray,
    shaded: np.ndarray | None = None,
) -> None:
    """Rework the pixels that are not known, so that they join those that are.

    `real` leaves out the known pixels that were made: only beside it may objects carry on. Where
    `shaded`, of any size, is 1, the drawing keeps its shapes and takes only grain.
    """
    view, settings, reduction, copies = mosaic.view, source.settings, source.reduction, None
    box = bounds(~view.known, PATCH * reduction)

    def within(labels: np.ndarray) -> np.ndarray:
        size = [side // reduction + 1 for side in view.known.shape[::-1]]
        rows, columns = (slice(s.start // reduction, s.stop // reduction + 1) for s in box)
        return cv2.resize(labels, size)[rows, columns]

    part = View(view.pixels[box], view.known[box], *map(within, view[2:]))
    if source.index and min(part.known.shape) >= reduction:
        target = describe(part, reduction, settings.latitude, settings.search.trust > 0)
        unreal = ~real[box][::reduction, ::reduction][: len(target.known), : target.known.shape[1]]
        apart = cv2.distanceTransform(unreal.view(np.uint8), cv2.DIST_C, 3) / PATCH
        target.plain[:] *= (apart / 2).clip(0, 1)
        if found := quilt(target, apart, source.index, settings.search):
            copies = _copies(found, source, part.known, rng)
            if shaded is not None and copies.bland is not None:
                np.maximum(
                    copies.bland, cv2.resize(shaded, view.known.shape[::-1])[box], out=copies.bland
                )
    mosaic.lay(copies, box, settings.reach * PATCH * reduction)


def _stacked(described: list[Features]) -> Features:
    """One under another, each with a row beneath it that is not known."""
    width = max(features.known.shape[1] for features in described)

    def padded(part: np.ndarray) -> np.ndarray:
        return np.pad(part, [(0, 1), (0, width - part.shape[1]), (0, 0)][: part.ndim])

    return Features(*(np.concatenate([*map(padded, p)]) for p in zip(*described, strict=True)))


def _copies(found: Quilt, source: Source, known: np.ndarray, rng: np.random.Generator) -> Copies:
    """Each pixel takes the patch of the nearest cell."""
    (height, width), step, unlike = known.shape, STRIDE * source.reduction, source.settings.unlike
    rows, columns = (axis.astype(np.int32) for axis in np.ogrid[:height, :width])
    waver = rng.uniform(-WAVER, WAVER, (2, 3 * height // step + 2, 3 * width // step + 2))
    across, down = (
        cv2.resize(noise.astype(np.float32), (width, height))
        + (place / step - 1).astype(np.float32)
        for noise, place in zip(waver, (columns, rows), strict=True)
    )

    def by_pixel(values: np.ndarray, method: int) -> np.ndarray:
        return cv2.remap(
            values.astype(np.float32), across, down, method, None, cv2.BORDER_REPLICATE
        )

    tops, lefts = np.indices(found.misfit.shape) * step
    offsets = (source.places(found.sources) - tops * source.atlas.width - lefts).astype(np.int32)
    numbers = np.arange(offsets.size).reshape(offsets.shape)
    places = offsets.take(by_pixel(numbers, cv2.INTER_NEAREST).astype(np.int32))
    places += rows * source.atlas.width + columns
    share, bland = (
        by_pixel(part.clip(0, 1), cv2.INTER_LINEAR) * ~known
        for part in (2 - 2 * found.misfit / unlike, 2 - found.contrast / BLAND)
    )
    return Copies(source.atlas.pixels, places, share, bland=bland, grain_px=step)
