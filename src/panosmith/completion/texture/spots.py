"""Fills a hole that one flat view shows whole, from what lies round it in that view."""

import cv2
import numpy as np

from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.patch_index import Search
from panosmith.completion.texture.periodic import carry_pattern_on
from panosmith.completion.texture.transfer import Mosaic, Pass, Source, transfer
from panosmith.completion.texture.views import View, elevations
from panosmith.completion.texture.windows import Window
from panosmith.files import colour
from panosmith.parsing.reading import read
from panosmith.sphere import Chart

LEAST_REAL = 0.2  # of the view, for it to be its own exemplar
FROM_ABOVE = 0.94  # the sine of the pitch past which a view has no top
PARSED_PX = 384
# It must carry on its surroundings, first in large pieces and then mended with small ones.
_SEARCH = Search(join=10, variety=0.1, sweeps=2, most_patches=30_000)
_LARGE = Pass(size=2, search=_SEARCH, unlike=9, reach=0.5, latitude=0.01)
PASSES = [_LARGE, _LARGE._replace(size=1, search=_SEARCH._replace(sweeps=1, trust=0.5), reach=0.6)]


def fill(
    window: Window, pixels: np.ndarray, known: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, Mosaic, Atlas]:
    view = View(pixels, known, elevations(window.projection, window.turn), np.empty(0))
    small, patch_px = view.reduced(window.factor), window.patch_px / window.factor
    kinds = read(colour.to_float(small.pixels), PARSED_PX).kinds
    own = view._replace(pixels=_sharpened(pixels, window.projection.chart), kinds=kinds)
    atlas = Atlas(
        [own, own.half_turned()] if abs(window.turn[1, 2]) > FROM_ABOVE else [own], window.factor
    )
    before, mosaic = small.pixels.copy(), Mosaic(small._replace(kinds=kinds))
    for settings in PASSES:
        transfer(mosaic, Source(atlas, patch_px, settings), rng, small.known)
    carry_pattern_on(mosaic, atlas, patch_px, rng)
    return before, mosaic, atlas


def _sharpened(pixels: np.ndarray, chart: Chart) -> np.ndarray:
    """Give back what two resamplings take, and the view's stretching of its outer parts."""
    right = np.float64(0.35 * chart.width * chart.step[0])
    stretch = float(chart.lens.to_rays(right, 0 * right)[2]) ** -1.5
    amount = min(0.2 + 0.8 * (stretch - 1), 0.65)
    return cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (7, 7), 1.2), -amount, 0)
