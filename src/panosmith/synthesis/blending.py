"""Blends perspective views into a panorama, each over its own footprint only."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.synthesis.view_layout import ViewLayout, chart_rays
from panosmith.sphere import Warp, projections

ANCHOR_CELL = 16  # pixels of a view; coarser colour than this comes from the guide
TAPER = 0.1  # of a view's half-width
FAINT = 1e-30  # a backdrop's weight: it shows only where no view does


class Footprint(NamedTuple):
    """The box of panorama pixels that one view may touch."""

    top: int
    left: int  # relative to the view's own column
    columns: np.ndarray  # (H, W) float32 places in the view
    rows: np.ndarray
    weight: np.ndarray  # (H, W, 3), zero outside the view


def anchor(views: Tensor, guides: Tensor) -> Tensor:
    """Give (N, 3, S, S) views the broad colours of smaller pictures of the same directions."""
    cells = max(1, views.shape[-1] // ANCHOR_CELL)
    small = [F.interpolate(x, cells, mode="bilinear", antialias=True) for x in (guides, views)]
    return views + F.interpolate(small[0] - small[1], views.shape[-1], mode="bilinear")


def views_touching(layout: ViewLayout, wanted: np.ndarray) -> list[int]:
    """The views that see some of an equirectangular mask."""
    coarse = cv2.resize(wanted.astype(np.float32), (256, 128), interpolation=cv2.INTER_AREA) > 0
    x, y, z = chart_rays(projections.equirect(256).chart)[coarse].T
    charts = layout.projection(64).charts
    return [i for i, chart in enumerate(charts) if chart.covers(*chart.to_pixels((x, y, z))).any()]


def resize_panorama(pixels: np.ndarray, width: int) -> np.ndarray:
    source = projections.equirect(pixels.shape[1])
    return Warp(source, projections.equirect(width))(pixels, alpha=False)


def blend(
    views: np.ndarray,
    layout: ViewLayout,
    width: int,
    *,
    chosen: Sequence[int] | None = None,
    backdrop: np.ndarray | None = None,
    sharpness: float = 1.0,
    taper: bool = False,
) -> np.ndarray:
    """(N, S, S, 3) float32 views to a (width / 2, width, 3) panorama.

    Args:
        chosen: Which of the layout's views these are; all by default.
        backdrop: A panorama of any size, to show where no view does.
        sharpness: The power of the weight, which falls from a view's centre to 0 at its corners.
        taper: Also fade the weight to 0 along the edges.
    """
    size = min(views.shape[1], math.ceil(1.5 * width * layout.fov_deg / 360))  # no aliasing
    weights = np.full((width // 2, width, 3), FAINT, np.float32)
    total = np.zeros_like(weights)
    if backdrop is not None:
        np.multiply(resize_panorama(backdrop, width), FAINT, out=total)
    footprints: dict[tuple[float, float], Footprint] = {}  # views of one ring share theirs
    for view, index in zip(views, range(len(layout)) if chosen is None else chosen, strict=True):
        yaw, pitch = layout.directions[index]
        shift, fraction = divmod(round(yaw / 360 * width, 3), 1)
        if (key := (fraction, round(pitch, 6))) not in footprints:
            footprints[key] = _footprint(layout, size, width, *key, sharpness, taper)
        top, left, columns, rows, weight = footprints[key]
        view = cv2.resize(view, (size, size), interpolation=cv2.INTER_AREA)
        seen = cv2.remap(view, columns, rows, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        start = (left + int(shift)) % width
        before_seam = min(weight.shape[1], width - start)
        for at, part in ((start, slice(before_seam)), (0, slice(before_seam, None))):
            box = np.s_[top : top + len(weight), at : at + weight[:, part].shape[1]]
            if seen[:, part].size:
                cv2.accumulateProduct(seen[:, part], weight[:, part], total[box])
                cv2.accumulate(weight[:, part], weights[box])
    total /= weights
    return total.clip(0, 1, out=total)


def _footprint(
    layout: ViewLayout,
    size: int,
    width: int,
    column: float,
    pitch_deg: float,
    sharpness: float,
    taper: bool,
) -> Footprint:
    """For a view that looks `column` pixels right of the panorama's centre."""
    panorama = projections.equirect(width).chart
    view = layout.chart(size, column * 360 / width, pitch_deg)
    outline = layout.chart(64, column * 360 / width, pitch_deg)
    edges = np.linspace(-0.5, 63.5, 65)
    across, down = panorama.to_pixels(outline.to_rays(edges[None, :], edges[:, None]))
    if 90 - abs(pitch_deg) <= layout.fov_deg / 2:  # it holds a pole
        across, down = np.array([0, width]), np.append(down, 0 if pitch_deg > 0 else width)
    left, right = max(0, int(across.min()) - 1), min(width, int(across.max()) + 3)
    top, bottom = max(0, int(down.min()) - 1), min(width // 2, int(down.max()) + 3)
    all_columns, all_rows = panorama.grid(np.empty(0, np.float32))
    columns, rows = view.to_pixels(
        panorama.to_rays(all_columns[:, left:right], all_rows[top:bottom])
    )
    columns, rows = columns.clip(-2, size + 1), rows.clip(-2, size + 1)
    u, v = (np.abs((pixels + 0.5) * (2 / size) - 1) for pixels in (columns, rows))
    radial = np.maximum(1 - np.sqrt((u * u + v * v) / 2), 1e-5) ** np.float32(sharpness)
    inset = 1 - np.maximum(u, v)
    edge = (inset / TAPER).clip(0, 1) if taper else inset >= 0
    return Footprint(top, left, columns, rows, cv2.merge([np.maximum(radial, 1e-20) * edge] * 3))
