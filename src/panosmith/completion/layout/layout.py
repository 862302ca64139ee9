"""What each part of a drawn sphere is, for the passes that give it texture."""

from typing import NamedTuple

import numpy as np

from panosmith.completion.masks import shrink_mask
from panosmith.parsing.kinds import Kind
from panosmith.parsing.sphere import MAP_WIDTH, parse_sphere

REAL_WIDTH, DRAWN_WIDTH = 2048, 768  # to parse at: figures are small, and a drawing is vague


class Layout(NamedTuple):
    """Float32 maps of the sphere, MAP_WIDTH wide."""

    kinds: np.ndarray  # the parser's chances
    path: np.ndarray  # 1 on a path that crosses the sphere
    lines: np.ndarray  # 1 along its edges
    markings: np.ndarray | None = None  # a mask of any size: lines on it that are finished as drawn

    @classmethod
    def of(cls, pixels: np.ndarray, missing: np.ndarray) -> "Layout":
        """As the parser finds it, with no path."""
        kinds = parse_sphere(pixels, shrink_mask(missing), DRAWN_WIDTH)[0]
        none = np.zeros(kinds.shape[:2], np.float32)
        return cls(kinds, none, none).with_real(pixels, missing)

    def with_real(self, pixels: np.ndarray, missing: np.ndarray) -> "Layout":
        """With a closer look at the real part."""
        real = ~shrink_mask(missing, MAP_WIDTH)
        if not real.any():
            return self
        closer = parse_sphere(pixels, real, REAL_WIDTH)[0]
        if self.markings is not None:  # copied anywhere else, they would lie askew
            closer[shrink_mask(self.markings, MAP_WIDTH), Kind.FIGURE] = 1
        return self._replace(kinds=np.where(real[..., None], closer, self.kinds))
