"""From a soft drawing to a hole filled at full resolution, one flat window at a time."""

from functools import cache

import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.completion.masks import Masked, boxes, copy_mask, enlarge_mask
from panosmith.completion.montage.laying import lay_montage
from panosmith.completion.texture import exemplars, spots
from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.blending import close_rim, mix
from panosmith.completion.texture.patch_index import Search
from panosmith.completion.texture.transfer import Mosaic, Pass, Source, transfer
from panosmith.completion.texture.views import View, cut_map, elevations, labels
from panosmith.completion.texture.windows import CAP_DEG, Window, plan_windows
from panosmith.parsing.kinds import Kind
from panosmith.progress import report

# A wide area must follow the drawing's layout, and keeps the drawing where nothing is like it.
_SEARCH = Search(join=2, variety=0.8, sweeps=1, most_patches=8_000, sky=0.5)
BELT = Pass(size=1, search=_SEARCH, unlike=0.5, reach=0.3)
CAP = BELT._replace(size=1.3, search=_SEARCH._replace(most_patches=4_000))
OPEN_SKY = 0.6  # with this chance of sky all over a cap, it is left as drawn
UNTOUCHED_DEG = 36, 47  # so the belt's changes to the sky die away between these latitudes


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
        if layout.markings is not None:
            pending &= ~enlarge_mask(layout.markings, pending.shape)
    parsed = cache(lambda: layout or Layout.of(pixels, missing))
    open_sky = layout is not None and _is_open_sky(layout, missing)

    def source_for(window: Window) -> Source:
        pieces = exemplars.gather(window, pixels, missing, closer, parsed())
        atlas = Atlas(pieces, window.factor, pixels.dtype)
        return Source(atlas, window.patch_px / window.factor, BELT if window.box else CAP)

    source = None
    for number, window in enumerate(windows):
        report("Adding detail", number / len(windows))
        if open_sky and window.kind == "cap" and window.turn[1, 2] > 0:
            continue
        if (known := ~window.cut(pending)).all():
            continue
        seen = window.cut(pixels)
        if window.kind == "spot" and known.mean() > spots.LEAST_KNOWN:
            spots.fill(window, seen, known, rng)
        else:
            # The belt's windows come first, and share one.
            source = source if source and window.kind == "belt" else source_for(window)
            camera = window.projection, window.turn
            view = View(seen, known, elevations(*camera), *labels(parsed(), *camera))
            mosaic, factor = Mosaic(view.reduced(window.factor)), window.factor
            real = ~window.cut(missing)[::factor, ::factor]
            transfer(mosaic, source, rng, real, cut_map(parsed().lines, *camera))
            if open_sky and window.kind == "belt":
                _leave_the_top(mosaic)
            mosaic.enlarge(seen, source.atlas)
        window.put_back(seen, ~known, pixels, wanted, pending)
    reach_px = 1 + max((window.factor for window in windows), default=1)
    for box in boxes(wanted, 1):
        close_rim(pixels[box], missing[box], wanted[box], reach_px)
    report("Adding detail", 1.0)


def _is_open_sky(layout: Layout, missing: np.ndarray) -> bool:
    """Whether there is only drawn sky, or a plain ceiling, round the zenith."""
    unseen, kinds = (plane[: len(plane) * CAP_DEG // 180] for plane in (missing, layout.kinds))
    return bool(unseen.all() and kinds[..., Kind.SKY].min() > OPEN_SKY)


def _leave_the_top(mosaic: Mosaic) -> None:
    elevation, height = mosaic.view.elevation[:, 0], len(mosaic.share)
    rows = np.interp(np.linspace(0, len(elevation) - 1, height), range(len(elevation)), elevation)
    share = np.interp(rows, UNTOUCHED_DEG, (0, 1)).astype(np.float32)[:, None]
    mix(mosaic.view.pixels, mosaic.before, share)
    mosaic.share *= 1 - share
