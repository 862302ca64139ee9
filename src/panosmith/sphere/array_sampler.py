"""Samples NumPy pixels with OpenCV, one tile at a time."""

import math
from functools import lru_cache

import cv2
import numpy as np

from panosmith.sphere.borders import Surface
from panosmith.sphere.charts import Chart
from panosmith.sphere.slerp import slerp_coordinates
from panosmith.sphere.tiling import Tile

# OpenCV's flag for each interpolation, and how many pixels it reaches.
METHODS = {
    "nearest": (cv2.INTER_NEAREST, 1),
    "linear": (cv2.INTER_LINEAR, 1),
    "slerp": (cv2.INTER_LINEAR, 2),
    "cubic": (cv2.INTER_CUBIC, 2),
    "lanczos": (cv2.INTER_LANCZOS4, 4),
}
LEAST_SHRINK = 1.15  # below it, the filter would change next to nothing
BOX_MARGIN = 3  # a box filter takes a large shrink down to between this and twice this
LONGEST_WINDOW = 32_000  # OpenCV refuses sides of 32,767


def paint(
    tile: Tile, surface: Surface, target: Chart, canvas: np.ndarray, method: str, alpha: bool
) -> None:
    """Draw one tile of `canvas`, the target chart's pixels."""
    left, top, width, height = tile.box
    out, source = canvas[top : top + height, left : left + width], surface.chart
    method = "nearest" if tile.aligned else method
    if tile.inside and not source.feather and target.radius == math.inf:
        _sample(tile, surface, method, alpha, out)
        return
    sampled = np.empty_like(out)
    _sample(tile, surface, method, alpha, sampled)
    places = tile.maps(np.zeros(1))
    seen = source.covers(*places)
    if target.radius < math.inf:
        seen &= target.shows(np.arange(width) + left, np.arange(height)[:, None] + top)
    if source.feather:
        share = source.opacity(*places)[..., None]
        _store(out + (sampled - out.astype(np.float32)) * share, sampled)
    cv2.copyTo(sampled, seen.view(np.uint8), out)


def _sample(tile: Tile, surface: Surface, method: str, alpha: bool, out: np.ndarray) -> None:
    (flag, reach), edges, boxes, shrinks = METHODS[method], [], [], []
    for axis, shrink in enumerate(tile.shrink):
        low, high = tile.bounds[axis::2]
        box = max(int(shrink / BOX_MARGIN), math.ceil((high - low) / LONGEST_WINDOW), 1)
        shrink = shrink / box if shrink > LEAST_SHRINK else 1.0
        margin = reach + (math.ceil(2 * shrink) if shrink > 1 else 0)
        edges.append(((int(low // box) - margin) * box, (int(high // box) + 1 + margin) * box))
        boxes.append(box)
        shrinks.append(round(shrink * 16) / 16)
    (left, right), (top, bottom) = edges
    window = surface.window(left, top, right, bottom)

    scale = np.array(boxes).reshape(2, 1, 1)
    origin = np.array([left, top]).reshape(2, 1, 1) + (scale - 1) / 2
    if method == "slerp":
        places = np.array(slerp_coordinates(surface.chart, *tile.maps(np.zeros(1)).astype(float)))
        maps = ((places - origin) / scale).astype(np.float32)
    else:
        maps = tile.maps(origin, 1 / scale)

    floating = window.dtype.kind == "f"
    opaque = 1.0 if floating else np.iinfo(window.dtype).max
    translucent = alpha and method != "nearest" and window[..., -1].min() < opaque
    if translucent:
        window = window.astype(np.float32)
        window[..., :-1] *= window[..., -1:] / opaque
    if boxes != [1, 1]:
        size = (right - left) // boxes[0], (bottom - top) // boxes[1]
        window = cv2.resize(window, size, interpolation=cv2.INTER_AREA)

    rings = method in ("cubic", "lanczos")
    result = np.empty(out.shape, np.float32) if translucent else out
    _remap(window, maps, flag, shrinks, rings, result)
    if floating and rings:
        _tame_ringing(window, maps, shrinks, result)
    if translucent:
        result[..., :-1] *= opaque / np.maximum(result[..., -1:], 1e-6 * opaque)
        _store(result, out)


def _remap(
    window: np.ndarray,
    maps: np.ndarray,
    flag: int,
    shrinks: list[float],
    sharp: bool,
    out: np.ndarray,
) -> None:
    if shrinks[1] > 1:
        across, down = (_low_pass(shrink, sharp) for shrink in shrinks)
        window = cv2.sepFilter2D(window, -1, across, down)
    elif shrinks[0] > 1:
        window = cv2.filter2D(window, -1, _low_pass(shrinks[0], sharp)[None])
    cv2.remap(window, maps[0], maps[1], flag, out, cv2.BORDER_REPLICATE)


@lru_cache(maxsize=256)
def _low_pass(shrink: float, sharp: bool) -> np.ndarray:
    """A Catmull-Rom or tent kernel stretched `shrink` times. At 1, either is the identity."""
    reach = math.ceil(shrink * (2 if sharp else 1)) - 1
    x = abs(np.arange(-reach, reach + 1)) / shrink
    cubic = np.where(x < 1, (1.5 * x - 2.5) * x * x + 1, ((2.5 - 0.5 * x) * x - 4) * x + 2)
    kernel = cubic if sharp else 1 - x
    return (kernel / kernel.sum()).astype(np.float32)


def _tame_ringing(
    window: np.ndarray, maps: np.ndarray, shrinks: list[float], result: np.ndarray
) -> None:
    """Keep float pixels in range, and a dark ring from forming round the sun."""
    low, high = window.min(), window.max()
    if low >= 0 and high > 1:
        smooth = np.empty_like(result)
        _remap(window, maps, cv2.INTER_LINEAR, shrinks, False, smooth)
        np.copyto(result, smooth, where=abs(result - smooth) > 0.5 * smooth)
    # Nothing leaves [0, 1], or the wider range that the source has here.
    np.clip(result, min(low, 0), max(high, 1), out=result)


def _store(values: np.ndarray, out: np.ndarray) -> None:
    if out.dtype.kind != "f":
        values = values.round().clip(0, np.iinfo(out.dtype).max)
    out[...] = values
