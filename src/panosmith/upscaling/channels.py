"""Splits any picture into RGB that a network can take, and the rest: alpha, and HDR highlights."""

from collections.abc import Callable, Iterator

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.sphere import Projection
from panosmith.sphere.borders import Surface

BLEED_PX = 8  # how far visible colours are spread under what is transparent
HEADROOM = 8  # HDR is darkened by this, so that the network also sharpens the edges of a bright sky


def bands(height: int, rows: int = 64) -> Iterator[slice]:
    """Rows a few at a time, so that no temporary array is the size of the picture."""
    return (slice(top, min(top + rows, height)) for top in range(0, height, rows))


class Channels:
    """`rgb` is (H, W, 3) uint8, uint16, or float32 in [0, 1]; `join` undoes the split."""

    def __init__(self, pixels: np.ndarray, projection: Projection, linear: bool) -> None:
        self._dtype, self._count = pixels.dtype, pixels.shape[2]
        if pixels.dtype.kind == "f":
            pixels = pixels.astype(np.float32, copy=False)
        colours, self._alpha = colour.split_alpha(pixels)
        if self._alpha.size and not self._alpha.all():
            colours = _bled(pixels, projection)
        self._excess: np.ndarray | None = None
        if linear:
            # The excess is only interpolated, so the sun keeps its energy and cannot ring.
            exposure = self._exposure = colour.exposure(colours) / HEADROOM
            self._excess = colour.in_bands(lambda band: colour.excess(band * exposure), colours)
            colours = colour.in_bands(lambda band: colour.tone_map(band * exposure), colours)
        self.rgb = np.ascontiguousarray(colour.to_rgb(colours))

    def join(self, rgb: np.ndarray, interpolate: Callable[..., np.ndarray]) -> np.ndarray:
        """The network's result, with the rest moved by `interpolate(pixels, interpolation)`."""
        result = rgb if self._count > 2 else cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)[..., None]
        if self._excess is not None:
            excess = interpolate(self._excess, "linear")
            for band in bands(len(result)):
                result[band] = (colour.srgb_to_linear(result[band]) + excess[band]) / self._exposure
        if self._alpha.size:
            result = np.dstack([result, interpolate(self._alpha)])
        return result.astype(self._dtype, copy=False)


def _bled(pixels: np.ndarray, projection: Projection) -> np.ndarray:
    """The colours, with hidden ones replaced by those visible nearby: they would leak out."""
    surface, reach = Surface(pixels, projection, projection.chart), BLEED_PX
    colours, alpha = colour.split_alpha(pixels)
    colours = colours.copy()
    for band in bands(len(pixels), 256):
        if (hidden := alpha[band] == 0).any():
            box = -reach, band.start - reach, pixels.shape[1] + reach, band.stop + reach
            window = colour.to_float(surface.window(*box))
            window[..., :-1] *= window[..., -1:]
            near = cv2.GaussianBlur(window, (2 * reach + 1,) * 2, 2)[reach:-reach, reach:-reach]
            spread = near[..., :-1] / np.maximum(near[..., -1:], 1e-12)
            np.copyto(colours[band], colour.from_float(spread, pixels.dtype), where=hidden)
    return colours
