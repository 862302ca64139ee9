"""What lies beyond a chart's edge: the wrap, the far side of a pole, or the next cube face.

Pixels are (H, W, C), NumPy or PyTorch.
"""

from functools import lru_cache

import numpy as np
from array_api_compat import device

from panosmith.sphere.charts import Chart, Projection
from panosmith.sphere.lenses import Array, array_namespace

GUTTER_PX = 8


class Surface:
    """One chart's pixels, continued without end."""

    def __init__(self, pixels: Array, projection: Projection, chart: Chart) -> None:
        self.chart, self._xp = chart, array_namespace(pixels)
        self._gutter = min(GUTTER_PX, chart.width // 4) if projection.joined else 0
        self._pixels = self._joined(pixels, projection) if self._gutter else pixels[chart.box]

    def window(self, left: int, top: int, right: int, bottom: int) -> Array:
        """Columns [left, right) of rows [top, bottom): a view, where they lie within the chart."""
        left, top, right, bottom = (edge + self._gutter for edge in (left, top, right, bottom))
        height, half_turn = self._pixels.shape[0], self.chart.width // 2
        start = max(top, -height if self.chart.poles[0] else 0)
        stop = min(bottom, 2 * height if self.chart.poles[1] else height)
        start, stop = min(start, height - 1), max(stop, 1)

        def far_side(first: int, last: int) -> Array:
            rows = self._columns(self._pixels[first:last], left + half_turn, right + half_turn)
            return self._xp.flip(rows, axis=0)

        parts = [self._columns(self._pixels[max(start, 0) : stop], left, right)]
        if start < 0:
            parts.insert(0, far_side(0, -start))
        if stop > height:
            parts.append(far_side(2 * height - stop, height))
        return self._clamped(self._concat(parts, 0), top - start, bottom - start, axis=0)

    def _columns(self, rows: Array, left: int, right: int) -> Array:
        if not self.chart.wraps:
            return self._clamped(rows, left, right, axis=1)
        width = self.chart.width
        turns = range(left // width * width, right, width)
        return self._concat([rows[:, max(left - at, 0) : right - at] for at in turns], 1)

    def _clamped(self, pixels: Array, start: int, stop: int, axis: int) -> Array:
        """Indices [start, stop) along an axis, repeating the first and the last."""
        size, lead = pixels.shape[axis], (slice(None),) * axis

        def repeated(index: int, count: int) -> list[Array]:
            if count <= 0:
                return []
            shape = (*pixels.shape[:axis], count, *pixels.shape[axis + 1 :])
            return [self._xp.broadcast_to(pixels[(*lead, slice(index, index + 1))], shape)]

        before = repeated(0, min(stop, 0) - start)
        after = repeated(size - 1, stop - max(start, size))
        return self._concat(
            [*before, pixels[(*lead, slice(max(start, 0), max(stop, 0)))], *after], axis
        )

    def _concat(self, parts: list[Array], axis: int) -> Array:
        return parts[0] if len(parts) == 1 else self._xp.concat(parts, axis=axis)

    def _joined(self, pixels: Array, projection: Projection) -> Array:
        """The chart inside a gutter interpolated from its neighbours."""
        xp, chart, gutter = self._xp, self.chart, self._gutter
        ring, rows, columns, weights = (
            xp.asarray(part, device=device(pixels)) for part in _gutter(projection, chart, gutter)
        )
        values = xp.sum(pixels[rows, columns] * weights[..., None], axis=0)
        if not xp.isdtype(pixels.dtype, "real floating"):
            values = xp.round(values)
        shape = (chart.height + 2 * gutter, chart.width + 2 * gutter, pixels.shape[2])
        padded = xp.empty(shape, dtype=pixels.dtype, device=device(pixels))
        padded[gutter:-gutter, gutter:-gutter] = pixels[chart.box]
        padded[ring[0], ring[1]] = xp.astype(values, pixels.dtype)
        return padded


@lru_cache(maxsize=12)
def _gutter(projection: Projection, chart: Chart, gutter: int) -> tuple[np.ndarray, ...]:
    """The gutter's (2, N) places, then (4, N) rows, columns and weights of their bilinear taps."""
    along = np.arange(chart.width + 2 * gutter)
    outer, inner = np.r_[along[:gutter], along[-gutter:]], along[gutter:-gutter]
    strips = np.meshgrid(outer, along), np.meshgrid(inner, outer)
    ring = np.concatenate([np.reshape(strip, (2, -1)) for strip in strips], axis=1)
    rays = np.array(chart.to_rays(ring[1] - float(gutter), ring[0] - float(gutter)))
    owner = np.einsum("fa,an->fn", [face.axes[2] for face in projection.charts], rays).argmax(0)
    places = np.empty((2, ring.shape[1]))
    for index, face in enumerate(projection.charts):
        x, y, z = rays[:, owner == index]
        found = np.clip(face.to_pixels((x, y, z)), 0, face.width - 1 - 1e-6)
        places[:, owner == index] = found + np.array([[face.left], [face.top]])
    (column, row), (across, down) = places.astype(np.int64), places % 1
    right, below = np.array([[0, 1, 0, 1], [0, 0, 1, 1]])[..., None]
    weights = np.where(right, across, 1 - across) * np.where(below, down, 1 - down)
    return ring, row + below, column + right, weights.astype(np.float32)
