"""From a network's soft panorama to a hole filled at full resolution."""

import cv2
import numpy as np

from panosmith.finishing import exemplars
from panosmith.finishing.quilting import Style
from panosmith.finishing.texture import retexture
from panosmith.finishing.windows import Window, plan_windows
from panosmith.progress import report
from panosmith.sphere import Warp, projections

# A spot must carry on its surroundings; a wide area must follow the network's layout.
SPOT = Style(join=6.0, variety=1.0, sweeps=2, most_patches=40_000, unlike=2.0, reach=0.6)
AREA = Style(join=2.0, variety=1.0, sweeps=1, most_patches=8_000, unlike=0.26, reach=0.15)


def finish(canvas: np.ndarray, real: np.ndarray, seed: int) -> None:
    """Rework an equirectangular `canvas` in place wherever it is not `real`."""
    rng, settled, windows = np.random.default_rng(seed), real.copy(), plan_windows(~real)
    for index, window in enumerate(windows):
        report("Adding detail", index / len(windows))
        target = exemplars.cut(canvas, settled, window.projection, window.turn)
        if not target.real.all():
            patch_px = window.patch_deg * real.shape[1] / 360
            style = SPOT if window.kind == "spot" else AREA
            retexture(target, exemplars.gather(window, canvas, real), patch_px, style, rng)
            _put_back(target.pixels, window, canvas, settled)
    report("Adding detail", 1.0)


def _put_back(pixels: np.ndarray, window: Window, canvas: np.ndarray, settled: np.ndarray) -> None:
    (height, width), rows = settled.shape, np.flatnonzero(~settled.all(1))
    top, bottom = rows[0], rows[-1] + 1
    band = projections.equirect_part(
        width, bottom - top, full_width=width, full_height=height, top=top
    )
    back = Warp(window.projection, band, window.turn.T, antialias=False)
    inside = Warp(window.projection, band, window.turn.T, interpolation="nearest")
    fresh = inside(np.ones(pixels.shape[:2], np.uint8)).view(bool) & ~settled[top:bottom]
    cv2.copyTo(back(pixels), fresh.view(np.uint8), canvas[top:bottom])
    settled[top:bottom] |= fresh
