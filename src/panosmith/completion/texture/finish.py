"""From a soft drawing to a hole filled at full resolution, one flat window at a time."""

from functools import cache, partial

import cv2
import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.completion.masks import Masked, copy_mask
from panosmith.completion.montage.laying import lay_montage
from panosmith.completion.texture import exemplars, spots
from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.blending import restore_detail
from panosmith.completion.texture.patch_index import Search
from panosmith.completion.texture.transfer import Mosaic, Pass, Source, transfer
from panosmith.completion.texture.views import View, cut_kinds, cut_mask, cut_pixels, elevations
from panosmith.completion.texture.windows import Window, plan_windows
from panosmith.progress import report
from panosmith.sphere import Warp, projections
from panosmith.sphere.footprints import footprint

# A wide area must follow the drawing's layout, and keeps the drawing where nothing is like it.
_AREA = Search(join=2, variety=0.8, sweeps=1, most_patches=8_000, sky=0.5)
PASSES = {
    "belt": Pass(size=1, search=_AREA, unlike=0.34, reach=0.3),
    "cap": Pass(size=1, search=_AREA._replace(most_patches=4_000), unlike=0.34, reach=0.3),
}
TRIM = 0.6  # patches at the edge of a window, where nothing holds the gradients in check


def finish(
    pixels: np.ndarray,
    missing: np.ndarray,
    seed: int,
    closer: Masked | None = None,
    wanted: np.ndarray | None = None,
    layout: Layout | None = None,
) -> None:
    """Rework equirectangular `pixels` in place, where they are `missing` and also `wanted`.

    `closer` is the real picture at a larger scale, where there is one. With the `layout` of a wide
    drawing, the horizon is first given a montage.
    """
    wanted = missing if wanted is None else wanted
    windows, rng, pending = plan_windows(wanted), np.random.default_rng(seed), copy_mask(missing)
    if layout:
        lay_montage(pixels, missing, wanted, closer, layout, pending, rng)
    whole = cache(lambda: layout or Layout.of(pixels, missing))
    source = None
    for number, window in enumerate(windows):
        report("Adding detail", number / len(windows))
        camera = window.projection, window.turn
        known = ~cut_mask(pending, *camera)
        if known.all():
            continue
        seen, real = cut_pixels(pixels, *camera), ~cut_mask(missing, *camera)
        if window.kind == "spot" and real.mean() > spots.LEAST_REAL:
            before, mosaic, atlas = spots.fill(window, seen, known, rng)
        else:
            kinds = whole().kinds
            if window.kind != "belt" or not source:  # the belt's windows come first, and share one
                atlas = Atlas(
                    exemplars.gather(window, pixels, missing, closer, kinds), window.factor
                )
                source = Source(
                    atlas, window.patch_px / window.factor, PASSES.get(window.kind, PASSES["cap"])
                )
            view = View(seen, known, elevations(*camera), cut_kinds(kinds, *camera))
            mosaic, lines = Mosaic(view.reduced(window.factor)), whole().lines
            before, shaded = mosaic.view.pixels.copy(), cut_kinds(lines, *camera)
            transfer(mosaic, source, rng, real[:: window.factor, :: window.factor], shaded)
        after, copied = mosaic.view, atlas.detail(mosaic.places)
        made = restore_detail(seen, after.known, before, after.pixels, copied, mosaic.share)
        _put_back(made, known, window, pixels, pending, wanted)
    report("Adding detail", 1.0)


def _put_back(
    made: np.ndarray,
    known: np.ndarray,
    window: Window,
    pixels: np.ndarray,
    pending: np.ndarray,
    wanted: np.ndarray,
) -> None:
    sphere, trim = projections.equirect(*pending.shape[::-1]).chart, round(TRIM * window.patch_px)
    kept = np.zeros(made.shape[:2], np.uint8)
    kept[trim : -trim or None, trim : -trim or None] = 1
    for box, part in footprint(
        kept.view(bool) & ~known, window.projection.chart, window.turn, sphere
    ):
        back = partial(Warp, window.projection, part, window.turn.T)
        fresh = back(interpolation="nearest")(kept).view(bool) & pending[box] & wanted[box]
        cv2.copyTo(back(antialias=False)(made), fresh.view(np.uint8), pixels[box])
        pending[box] &= ~fresh
