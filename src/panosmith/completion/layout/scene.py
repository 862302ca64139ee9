"""What the real part of a canvas says of the whole place."""

from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.completion.masks import Masked
from panosmith.parsing.kinds import Kind
from panosmith.parsing.sphere import MAP_WIDTH, parse_sphere
from panosmith.sphere import grids

PARSED_WIDTH = 1536
SURE_ODDS = 2.0  # between these log odds, such as under an arcade, neither rule is applied
SURE_CHANCE = 0.7
FEWEST_CELLS = 12  # about 5° square


@dataclass(frozen=True)
class Scene:
    """Maps are MAP_WIDTH wide, and mean nothing where they are not `real`."""

    colours: np.ndarray  # float32 sRGB
    real: np.ndarray
    kinds: np.ndarray
    indoor_odds: float

    @classmethod
    def of(cls, overview: Masked) -> "Scene | None":
        """None if too little is real to go by."""
        pixels, real = overview
        whole = grids.resized(real.astype(np.float32), MAP_WIDTH) > 0.999
        if whole.sum() < FEWEST_CELLS:
            return None
        filled = grids.extended(pixels, real)
        return cls(
            grids.resized(filled, MAP_WIDTH), whole, *parse_sphere(filled, real, PARSED_WIDTH)
        )

    @property
    def indoors(self) -> bool:
        return self.indoor_odds > SURE_ODDS

    @property
    def outdoors(self) -> bool:
        return self.indoor_odds < -SURE_ODDS

    def showing(self, *kinds: Kind) -> np.ndarray:
        """Where one of these surely is; nowhere, if there is too little of it to go by."""
        mask = self.real & (self.kinds[..., list(kinds)].sum(2) > SURE_CHANCE)
        return mask & (mask.sum() >= FEWEST_CELLS)

    def by_latitude(self, mask: np.ndarray) -> np.ndarray:
        """(rows, 3) the usual colour within `mask`, carried on to the rows that it misses."""
        counts = mask.sum(1)
        rows = np.flatnonzero(counts >= counts.max() / 4)
        usual = np.array([np.median(self.colours[row][mask[row]], 0) for row in rows])
        usual = cv2.GaussianBlur(usual, (1, 0), sigmaX=0, sigmaY=1.5, borderType=cv2.BORDER_REFLECT)
        every = np.arange(len(mask))
        return np.stack(
            [np.interp(every, rows, channel) for channel in usual.T], 1, dtype=np.float32
        )
