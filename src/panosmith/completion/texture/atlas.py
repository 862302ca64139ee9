"""Exemplars one under another: reduced, for matching and blending, and their finer detail."""

import cv2
import numpy as np

from panosmith.completion.texture.blending import difference
from panosmith.completion.texture.views import View


class Atlas:
    """A *place* is the flat index of a reduced pixel, which is a square of `factor` full ones."""

    def __init__(self, exemplars: list[View], factor: int, dtype: np.dtype) -> None:
        exemplars = [view for view in exemplars if min(view.known.shape) >= factor]
        self.factor, self.views = factor, [view.reduced(factor) for view in exemplars]
        self.tops = np.cumsum([0, *(len(view.known) for view in self.views)])
        self.width = max((view.known.shape[1] for view in self.views), default=1)
        self.pixels = np.zeros((self.tops[-1] + 1, self.width, 3), dtype)  # the last row is blank
        signed = difference(self.pixels[:1], self.pixels[:1]).dtype
        self._detail = np.zeros((len(self.pixels) * factor, self.width * factor, 3), signed)
        for full, small, top in zip(exemplars, self.views, self.tops, strict=False):
            height, width = (factor * side for side in small.known.shape)
            self.pixels[top : top + len(small.pixels), : small.pixels.shape[1]] = small.pixels
            detail = difference(
                full.pixels[:height, :width], cv2.resize(small.pixels, (width, height))
            )
            self._detail[top * factor : top * factor + height, :width] = detail

    def detail(self, places: np.ndarray, copied: np.ndarray) -> np.ndarray:
        """What reducing took from the picture that these (H, W) places make, where `copied`."""
        blank = self.tops[-1] * self.width
        rows, columns = np.divmod(np.where(copied, places.clip(0, blank), blank), self.width)
        rows = rows[:, None] * self.factor + np.arange(self.factor, dtype=rows.dtype)[:, None]
        runs = self._detail.reshape(-1, 3 * self.factor).take(
            rows * self.width + columns[:, None], 0
        )
        return runs.reshape(len(places) * self.factor, -1, 3)
