"""Finds the parts of a panorama that hold no picture."""

import cv2
import numpy as np

from panosmith.completion.holes import onto_canvas
from panosmith.completion.streaks import streaked_depth
from panosmith.files import Panorama, colour

FLAT = 3.5 / 255  # how far JPEG moves a flat colour
RINGING_ROWS = 20  # that a hard edge may disturb in a JPEG
THICKEST_SLIVER = 0.02  # of the picture
SKYLINE_DEG = 8  # an edge this near the horizon is the horizon


def find_missing(panorama: Panorama, hole: np.ndarray | None = None) -> np.ndarray:
    """What is transparent or was never shot, as a mask of the whole canvas.

    Filler that lies within a `hole` does not count, so that its margin does not either.
    """
    colours, alpha = colour.split_alpha(panorama.pixels)
    filler = np.zeros(colours.shape[:2], bool) if panorama.empty is None else panorama.empty.copy()
    canvas = panorama.canvas
    middle, skyline = canvas.full_height / 2 - canvas.top, canvas.full_height * SKYLINE_DEG / 180
    for side, horizon_row in (1, middle), (-1, panorama.height - middle):
        rows = colours[::side]
        filler[::side][: streaked_depth(rows)] = True
        usual = colour.to_float(np.median(rows[0], axis=0).astype(rows.dtype))
        for paint in (usual, 0 * usual) if usual.max() > FLAT else (0 * usual,):
            depth = _painted_depth(rows, paint, horizon_row - skyline)
            filler[::side][: depth.max()] |= np.arange(depth.max())[:, None] < depth
    for quarters in _open_edges(panorama):
        depth = _sliver_depth(np.rot90(colours, quarters))
        np.rot90(filler, quarters)[: depth.max()] |= np.arange(depth.max())[:, None] < depth
    missing = onto_canvas(filler, panorama)
    if hole is not None and missing.any():
        missing &= ~hole
    if missing.any():  # the filler's colour bleeds a little way into the picture
        reach = 2 + panorama.width // 1500 + 2 * (panorama.empty is not None)
        missing = cv2.dilate(missing.view(np.uint8), np.ones((2 * reach + 1,) * 2)) > 0
    if alpha.size:
        missing |= onto_canvas(alpha[..., 0] < 0.98 * colour.white(alpha.dtype), panorama)
    return missing


def _open_edges(panorama: Panorama) -> list[int]:
    """Those beyond which the canvas goes on, as the quarter turns that bring each to the top."""
    canvas = panorama.canvas
    sides, foot = panorama.width < canvas.full_width, canvas.top + panorama.height
    return np.flatnonzero([canvas.top > 0, sides, foot < canvas.full_height, sides]).tolist()


def _sliver_depth(colours: np.ndarray) -> np.ndarray:
    """For each column, the rows of a thin black strip that a loose crop has left.

    A JPEG rings all through one, so it is told by being far darker than what lies just inside.
    """
    levels = colour.to_float(colours[: round(len(colours) * THICKEST_SLIVER) + 6]).max(2)
    inside = np.median(levels[-3:], axis=0)
    dark = levels[:-3] < np.minimum(inside / 4, 0.1)
    return np.where(dark.all(0), 0, dark.argmin(0)) if len(dark) else np.zeros(len(inside), int)


def _painted_depth(colours: np.ndarray, paint: np.ndarray, deepest: float) -> np.ndarray:
    """For each column, how many rows from the first are filler of one flat colour.

    A night sky or a burnt-out one is flat too, but it fades into the rest or ends at a ragged
    skyline. Filler ends at a hard edge that is level or, if it is black, at least smooth.
    """
    (height, width), none = colours.shape[:2], np.zeros(colours.shape[1], int)

    def unlike(pixels: np.ndarray) -> np.ndarray:
        return abs(colour.to_float(pixels) - paint).max(-1)

    depth, bounds = np.full(width, height), [(paint + gap).astype(float) for gap in (-FLAT, FLAT)]
    for top in range(0, height, 64):
        differs = cv2.inRange(colour.to_float(colours[top : top + 64]), *bounds) == 0
        depth = np.minimum(depth, np.where(differs.any(0), top + differs.argmax(0), height))
        if depth.max() < height:
            break
    (columns,) = np.nonzero((depth > 0) & (depth < height))
    if len(columns) < max(width / 100, 4):
        return none

    rows = (depth[columns] + np.arange(-1, RINGING_ROWS)[:, None]).clip(max=height - 1)
    contrast = unlike(colours[rows, columns])
    steps = np.diff(contrast, axis=0)
    edge = depth[columns] + steps.argmax(0)
    hard = (steps[1:] + steps[:-1]).max(0) > np.maximum(0.4 * contrast.max(0), 2.5 * FLAT)
    level = np.sum(abs(edge - np.median(edge)) <= 1) > 0.5 * width
    if level and hard.mean() > 0.5 and np.median(edge) < deepest:
        return np.full(width, min(height, int(np.median(edge))))
    smooth = np.mean(abs(np.diff(edge, 2)) <= 2) > 0.8
    if not paint.any() and smooth and hard.mean() > 0.9 and np.quantile(edge, 0.75) < deepest:
        depth[columns] = edge
        return depth.clip(max=height)
    return none
