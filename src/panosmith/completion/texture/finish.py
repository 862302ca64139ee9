"""From a network's soft panorama to a hole filled at full resolution."""

from functools import partial

import cv2
import numpy as np

from panosmith.completion.masks import Masked, row_span
from panosmith.completion.texture import exemplars
from panosmith.completion.texture.library import Search
from panosmith.completion.texture.light import dim_unseen_ground
from panosmith.completion.texture.pattern import carry_pattern_on
from panosmith.completion.texture.retexture import Stock, Style, retexture
from panosmith.completion.texture.windows import Window, plan_windows
from panosmith.progress import report
from panosmith.sphere import Warp, projections

# A spot must carry on its surroundings, first in large pieces and then mended with small ones.
# A wide area must follow the network's layout.
_SPOT = Search(join=10, variety=0.1, sweeps=2, most_patches=30_000)
_AREA = Search(join=2, variety=0.8, sweeps=1, most_patches=10_000)
_LARGE = Style(size=2, search=_SPOT, unlike=2, reach=0.5, latitude=0.012)
STYLES = {
    "spot": [
        _LARGE,
        _LARGE._replace(size=1, search=_SPOT._replace(sweeps=1, trust=0.5), reach=0.6),
    ],
    "belt": [Style(size=1, search=_AREA, unlike=0.34, reach=0.3)],
    "cap": [Style(size=1, search=_AREA._replace(most_patches=6_000), unlike=0.34, reach=0.3)],
}
TRIM = 0.6  # patches at the edge of a window, where nothing holds the gradients in check


def finish(
    canvas: np.ndarray,
    real: np.ndarray,
    seed: int,
    closer: Masked | None = None,
    wanted: np.ndarray | None = None,
) -> None:
    """Rework an equirectangular `canvas` in place wherever it is not `real`.

    `closer` is the same real picture at a larger scale, where there is one. Given a mask of what
    is `wanted`, of the same size, the rest may be left as it is.
    """
    windows = plan_windows(~real if wanted is None else wanted)
    rng, settled = np.random.default_rng(seed), real.copy()
    dim_unseen_ground(canvas, real)
    stocks: list[Stock] = []
    for index, window in enumerate(windows):
        report("Adding detail", index / len(windows))
        target = exemplars.cut((canvas, settled), window.projection, window.turn)
        if target.real.all() or settled.all():
            continue
        patch_px = window.patch_deg * real.shape[1] / 360
        if window.kind != "belt" or not stocks:  # the belt's windows come first, and share theirs
            stocks.clear()
            sources = exemplars.gather(window, (canvas, real), closer)
            stocks += [Stock(sources, patch_px, style) for style in STYLES[window.kind]]
            del sources  # on a large canvas they are a large share of the memory
        original = exemplars.cut_mask(real, window.projection, window.turn)
        for stock in stocks:
            retexture(target, original, stock, rng)
        if window.kind == "spot":
            carry_pattern_on(target, patch_px, rng)
        _put_back(target.pixels, window, round(TRIM * patch_px), canvas, settled)
    report("Adding detail", 1.0)


def _put_back(
    pixels: np.ndarray, window: Window, trim: int, canvas: np.ndarray, settled: np.ndarray
) -> None:
    rows, (height, width) = row_span(~settled), settled.shape
    back = partial(
        Warp, window.projection, projections.equirect_rows(width, height, rows), window.turn.T
    )
    kept = np.zeros_like(pixels[..., 0], np.uint8)
    kept[trim : -trim or None, trim : -trim or None] = 1
    fresh = back(interpolation="nearest")(kept).view(bool) & ~settled[rows]
    cv2.copyTo(back(antialias=False)(pixels), fresh.view(np.uint8), canvas[rows])
    settled[rows] |= fresh
