"""Exemplars one under another: reduced, to be matched and blended, and the detail that that drops."""

import cv2
import numpy as np

from panosmith.completion.texture.views import View


class Atlas:
    """A place in it is the flat index of a reduced pixel. Each is a square of `factor` full ones."""

    def __init__(self, exemplars: list[View], factor: int) -> None:
        exemplars = [view for view in exemplars if min(view.known.shape) >= factor]
        self.factor, self.views = factor, [view.reduced(factor) for view in exemplars]
        self.tops = np.cumsum([0, *(len(view.known) for view in self.views)])
        self.width = max((view.known.shape[1] for view in self.views), default=1)
        dtype = exemplars[0].pixels.dtype if exemplars else np.uint8
        self.pixels = np.zeros((self.tops[-1], self.width, 3), dtype)
        self._squares = np.zeros((*self.pixels.shape[:2], factor, factor, 3), signed(dtype))
        for full, small, top in zip(exemplars, self.views, self.tops, strict=False):
            height, width = small.known.shape
            self.pixels[top : top + height, :width] = small.pixels
            detail = detail_of(full.pixels[: height * factor, : width * factor], small.pixels)
            squares = detail.reshape(height, factor, width, factor, 3).swapaxes(1, 2)
            self._squares[top : top + height, :width] = squares

    def detail(self, places: np.ndarray) -> np.ndarray:
        """The full-size picture that these (H, W) places make, less its reduced one."""
        squares = self._squares.reshape(-1, self.factor, 3 * self.factor).take(
            places, 0, mode="clip"
        )
        return squares.swapaxes(1, 2).reshape(len(places) * self.factor, -1, 3)


def signed(dtype: np.dtype | type) -> type:
    """The smallest type that holds a difference of two pixels."""
    return np.int16 if dtype == np.uint8 else np.float32


def detail_of(pixels: np.ndarray, reduced: np.ndarray) -> np.ndarray:
    """The finest level of a Laplacian pyramid."""
    enlarged = cv2.resize(reduced, pixels.shape[1::-1])
    return np.subtract(pixels, enlarged, dtype=signed(pixels.dtype))
