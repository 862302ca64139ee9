"""Every slice that could be cut, and what it would cost in each slot round the horizon.

Costs are squared differences of features, for each pixel of a slot.
"""

import cv2
import numpy as np

from panosmith.completion.montage.slices import RING, Ring, Slice

STEP, OVERLAP = 19, 6  # columns from one slot to the next, and shared between them
SPAN, HALF_HEIGHT = STEP + OVERLAP, 30  # a slot is 35° wide, and reaches 42° up and down
ROWS = slice(RING // 4 - HALF_HEIGHT, RING // 4 + HALF_HEIGHT)
SCALES = (0.5, 0.62, 0.78, 1.0, 1.25, 1.55)  # larger would look soft, and smaller cover too little
MOST_OFFERS = 400
REWARD, REWARDED_ROWS = 0.12, 24  # for real picture in place of drawn, this near the horizon
RIM_WEIGHT = 4  # a slice's top edge must agree with the drawing, or it shows as cut off
BORDER_WEIGHT = 20  # and so must the column that meets the real picture
REPEAT = 0.6  # for each unit of how striking the repeated columns are, squared
FAR_REPEAT, REPEAT_TURNS = 0.3, 0.11  # how much a far twin still counts, and how near is near
RESIZED_REPEAT, REPEAT_SIZES = 0.4, 0.25  # likewise, for the logarithm of its size


class Offers:
    def __init__(self, ring: Ring, slices: list[Slice]) -> None:
        self.slices = slices
        planes = np.dstack([ring.copyable, ring.sky, ring.features]).astype(np.float32)
        cut = [piece.moved(planes, ROWS, slice(0, SPAN), RING).swapaxes(0, 1) for piece in slices]
        self._terms = terms = np.stack(cut, 1)  # (columns, offers, rows, terms); see `_query`
        terms[..., 0] = terms[..., 0] > 0.7
        self._solid = terms[..., 0] * (1 - terms[..., 1])
        terms[..., 1] = np.einsum("...f,...f", terms[..., 2:], terms[..., 2:])
        terms[..., 1:] *= terms[..., :1]
        self._sources, scales = np.array([(piece.source, abs(piece.scale)) for piece in slices]).T
        apart = _apart((np.arange(RING) + 0.5) / RING - self._sources[:, None])
        self._columns = (apart < SPAN / 2 / RING / scales[:, None]).astype(np.float32)
        self._striking = self._columns * ring.striking**2 * scales[:, None] ** 1.5 / SPAN
        self._sizes = np.log(scales)

    @classmethod
    def of(cls, ring: Ring) -> "Offers | None":
        """None if no stretch of real horizon is wide enough."""
        horizon = ring.real[RING // 4]
        slices = [
            Slice((column + 0.5) / RING, SPAN / 2 / RING, way * scale)
            for scale in SCALES
            for column in np.flatnonzero(horizon)
            if horizon[(column + np.array([-1, 1]) * round((SPAN - 2) / 2 / scale)) % RING].all()
            for way in (1, -1)
        ]
        # An odd step keeps as many mirrored as not.
        return cls(ring, slices[:: len(slices) // MOST_OFFERS | 1]) if slices else None

    def over(self, drawn: np.ndarray, offer: int) -> np.ndarray:
        """A slot's features, with an offer laid on it."""
        laid = self._terms[:, offer].swapaxes(0, 1)
        return laid[..., 2:] + drawn * (1 - laid[..., :1])

    def errors(self, drawn: np.ndarray, columns: slice, beside: np.ndarray) -> np.ndarray:
        """(offers, columns) how far each, laid on a slot, is from what a neighbour shows there."""
        bare = ((drawn[:, columns] - beside) ** 2).sum(2)
        query = _query(beside)
        query[..., 0] -= bare
        terms = self._terms[columns].reshape(beside.shape[1], len(self.slices), -1)
        changes = terms @ query.swapaxes(0, 1).reshape(len(terms), -1, 1)
        return (changes[..., 0].T + bare.sum(0)) / len(beside)

    def misfits(self, ring: Ring, columns: np.ndarray) -> np.ndarray:
        """(slots, offers), given each slot's columns; less the reward for what each covers."""
        border = ring.real & (cv2.erode(ring.real.view(np.uint8), np.ones((1, 3), np.uint8)) == 0)
        drawn, weights, solid = (
            plane[ROWS][:, columns.T].swapaxes(0, 2).swapaxes(0, 1).astype(np.float32)
            for plane in (
                ring.features,
                ~ring.real + BORDER_WEIGHT * border,
                ~ring.real * (1 - ring.sky),
            )
        )
        solid[..., abs(np.arange(2 * HALF_HEIGHT) - HALF_HEIGHT) > REWARDED_ROWS] = 0
        present = self._terms[..., 0]
        rim = (present - np.roll(present, 2, axis=2)).clip(0)
        rim[..., :2], rim[..., HALF_HEIGHT:] = present[..., :2], 0

        def product(slots: np.ndarray, offers: np.ndarray) -> np.ndarray:
            slots, offers = (x.reshape(*x.shape[:2], -1) for x in (slots, offers))
            return (slots @ offers.swapaxes(1, 2)).sum(0)

        ours = self._terms * (1 + RIM_WEIGHT * rim)[..., None]
        costs = product(_query(drawn) * weights[..., None], ours)
        return (costs - REWARD * product(solid, self._solid)) / (SPAN * 2 * HALF_HEIGHT)

    def repeats_of_original(self, centres: np.ndarray) -> np.ndarray:
        """(slots, offers)."""
        return _repeat(self._striking.sum(1), centres[:, None] - self._sources, self._sizes)

    def repeats_of(self, other: int, away: np.ndarray) -> np.ndarray:
        """(offers,) where another offer stands this many turns away."""
        shared = self._striking @ self._columns[other]
        return _repeat(shared, away, self._sizes - self._sizes[other])


def _query(features: np.ndarray) -> np.ndarray:
    """Times an offer's terms (1, a², a; all zero where it is absent), it gives (a - b)²."""
    squares = (features**2).sum(-1, keepdims=True)
    return np.concatenate([squares, np.ones_like(squares), -2 * features], -1)


def _repeat(shared: np.ndarray, away: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A repeat shows most if it is striking, near its twin, and of its size."""
    near = FAR_REPEAT + np.exp(-_apart(away) / REPEAT_TURNS)
    return REPEAT * shared * near * (RESIZED_REPEAT + np.exp(-abs(sizes) / REPEAT_SIZES))


def _apart(turns: np.ndarray) -> np.ndarray:
    return abs(turns - np.round(turns))
