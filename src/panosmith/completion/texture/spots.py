"""Fills a hole that one flat view shows whole, from what lies round it in that view.

Large pieces carry on the surroundings, smaller ones join those, and the seams are then polished.
"""

import cv2
import numpy as np

from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.lines import find_lines, line_field
from panosmith.completion.texture.patch_index import Search
from panosmith.completion.texture.periodic import carry_pattern_on
from panosmith.completion.texture.polishing import polish
from panosmith.completion.texture.transfer import Mosaic, Pass, Source, transfer
from panosmith.completion.texture.views import View, elevations
from panosmith.completion.texture.windows import Window
from panosmith.files import colour
from panosmith.parsing.kinds import Kind, figures
from panosmith.parsing.reading import read
from panosmith.sphere import Chart

LEAST_KNOWN = 0.2  # of the view, for it to be its own exemplar
FROM_ABOVE = 0.94  # the sine of the pitch past which a view has no top
PARSED_PX, SURE_FIGURE = 384, 0.75
ON_A_LINE = 0.1  # of the line field, on average over one of the parser's cells
LINE_WIDTHS = 0.08, 0.25  # in patches: for the small ones to follow, and the large
_SEARCH = Search(join=10, variety=0.1, sweeps=2, most_patches=30_000)
_LARGE = Pass(size=3, search=_SEARCH, unlike=9, reach=0.5, latitude=0.01)
_SMALL = _LARGE._replace(size=1.5, search=_SEARCH._replace(sweeps=1, trust=0.5), reach=0.6)
# From above, the copies need no perspective: smaller pieces join well, and polishing only blurs.
PASSES = (_LARGE, _SMALL), (_LARGE._replace(size=2), _SMALL._replace(size=1))


def fill(window: Window, pixels: np.ndarray, known: np.ndarray, rng: np.random.Generator) -> None:
    """Rework the window's pixels in place, where they are not known."""
    view = View(pixels, known, elevations(window.projection, window.turn), np.empty(0))
    small, patch_px = view.reduced(window.factor), window.patch_px / window.factor
    paths = find_lines(small.pixels, small.known)
    lines = np.add(*(line_field(paths, small.known.shape, w * patch_px) for w in LINE_WIDTHS))
    small = small._replace(kinds=_kinds(small.pixels, lines), lines=lines)
    own = small._replace(pixels=_sharpened(pixels, window.projection.chart), known=known)
    own = _without_figures(own, round(window.patch_px / 2) + 1)
    small = small._replace(known=small.known & ~_bystanders(small, patch_px))
    from_above = bool(abs(window.turn[1, 2]) > FROM_ABOVE)
    mosaic, atlas = (
        Mosaic(small),
        Atlas([own, own.half_turned()][: 1 + from_above], window.factor, pixels.dtype),
    )
    for settings in PASSES[from_above]:
        transfer(mosaic, Source(atlas, patch_px, settings), rng, small.known)
    carry_pattern_on(mosaic, atlas, patch_px, from_above, rng)
    if not from_above:
        polish(mosaic, atlas, rng)
    mosaic.enlarge(pixels, atlas)


def _kinds(pixels: np.ndarray, lines: np.ndarray) -> np.ndarray:
    """A road's markings look a little like lettering, so on a line only a sure figure counts."""
    kinds = read(colour.to_float(pixels), PARSED_PX).kinds
    crossed = cv2.resize(abs(lines), kinds.shape[1::-1], interpolation=cv2.INTER_AREA) > ON_A_LINE
    kinds[crossed & (kinds[..., Kind.FIGURE] < SURE_FIGURE), Kind.FIGURE] = 0
    return kinds


def _sharpened(pixels: np.ndarray, chart: Chart) -> np.ndarray:
    """Give back what two resamplings take, and the view's stretching of its outer parts."""
    right = np.float64(0.35 * chart.width * chart.step[0])
    stretch = float(chart.lens.to_rays(right, 0 * right)[2]) ** -1.5
    amount = min(0.2 + 0.8 * (stretch - 1), 0.65)
    return cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (7, 7), 1.2), -amount, 0)


def _bystanders(view: View, patch_px: float) -> np.ndarray:
    """Figures that touch the hole. The fill goes behind them, lest their colours run in."""
    near = cv2.distanceTransform(view.known.view(np.uint8), cv2.DIST_L2, 3) < patch_px / 2
    return near & figures(view.kinds, near.shape, SURE_FIGURE)


def _without_figures(view: View, step_px: int) -> View:
    """Each is covered, in place, by what lies beside it, or else is no longer known.

    Merely passing over them would leave a crowded street no patch at eye level.
    """
    usable = view.known & ~figures(view.kinds, view.known.shape)
    (rows, columns), known, width = (view.known & ~usable).nonzero(), usable.copy(), usable.shape[1]
    for shift in np.outer(range(2 * step_px, width // 2, 2 * step_px), (1, -1)).ravel():
        there = columns + shift
        found = (there >= 0) & (there < width) & usable[rows, there % width]
        view.pixels[rows[found], columns[found]] = view.pixels[rows[found], there[found]]
        known[rows[found], columns[found]] = True
        rows, columns = rows[~found], columns[~found]
    return view._replace(known=known, kinds=view.kinds * (np.arange(len(Kind)) != Kind.FIGURE))
