"""The guides that suit a hole, best first, each with its placement."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from torch import Tensor

from panosmith.guides import directions, index
from panosmith.guides.aligning import Aligner
from panosmith.guides.descriptions import CELLS, FEWEST_PATCHES, Subject, unpacked
from panosmith.guides.index import Guide
from panosmith.guides.shortlist import shortlist

FINALISTS = 10
KIND, GROUND = 1.8, 0.8  # what the kind of place and of ground count, against the rim's misfit
FITTING, LEEWAY = -0.31, 0.2  # for the best match, and for the runners-up
IN_A_ROOM = 0.45  # less will do, since any real room beats the networks' fog
PLAIN, UNLIKE, SAME_GROUND = 0.8, 0.4, 0.55  # cosines of features
FEWEST, MARGIN = 4, 0.06  # of the matches that take turns, and how far behind more may lie


@dataclass(frozen=True)
class Match:
    guide: Guide
    likeness: float
    misfit: float
    matrix: np.ndarray  # 3×3, from rays of the result to the guide's
    cells: Tensor  # the guide's, as placed
    other_ground: float = 0

    @property
    def score(self) -> float:
        return KIND * self.likeness - self.misfit - GROUND * self.other_ground

    @property
    def fit(self) -> float:
        """Low for close-ups and drawings, which are like no place however well a rim matches."""
        return (KIND + 1) * self.likeness - self.misfit


def good_matches(
    subject: Subject, hole: np.ndarray, guides: Sequence[Guide], insist: bool
) -> list[Match]:
    """The few that are nearly as good as the best. Unless one insists, they must also fit."""
    matches = _matches(subject, hole, *shortlist(subject, hole, guides))
    if not insist:
        least = FITTING - IN_A_ROOM * subject.indoors**4
        fitting = any(match.fit > least for match in matches)
        matches = [match for match in matches if fitting and match.fit > least - LEEWAY]
    return matches[:FEWEST] + [m for m in matches[FEWEST:] if m.score > matches[0].score - MARGIN]


def plainly_unlike(subject: Subject, match: Match, side: int) -> bool:
    """Whether the subject's sky (1) or ground (-1) is all one thing, which the guide lacks."""
    plainness, alike = _halves(subject, match.cells, side)
    return plainness > PLAIN and alike < plainness - UNLIKE


def has_open_sky(subject: Subject, match: Match) -> bool:
    """Whether little of the guide rises over 6° above its horizon."""
    low_sky = subject.probes.sky(match.cells[CELLS // 4 - 3 : CELLS // 4 - 1])
    return bool(low_sky.quantile(0.1) > 0.5)


def _halves(subject: Subject, cells: Tensor, side: int) -> tuple[float, float]:
    """How far a half of the subject is one thing, and how like it a fair part of the guide's is."""
    own = subject.features[side * subject.rays[:, 1] > 0.05]
    if len(own) < FEWEST_PATCHES:
        return 0, 1
    heights = side * directions.rays(CELLS)[..., 1]
    usual, theirs = own.mean(0), cells[(heights > 0.05) & (heights < 0.6)]
    return float(usual.norm()), float((theirs @ usual / usual.norm()).quantile(0.85))


def _matches(
    subject: Subject, hole: np.ndarray, guides: Sequence[Guide], likeness: Tensor
) -> list[Match]:
    if not guides:
        return []
    details = index.details(guides)
    aligner = Aligner(subject, hole, details)
    misfits, turns = aligner.turn()
    finalists = (misfits - KIND * likeness).argsort(stable=True)[:FINALISTS]
    misfits, matrices = aligner.stretch(finalists, turns[finalists])
    rays = directions.rays(CELLS) @ matrices.mT[:, None]
    cells = directions.sampled(unpacked(details.cells[finalists.numpy()]), rays)
    matches = [
        Match(guides[number], float(likeness[number]), misfit, matrix, placed)
        for number, misfit, matrix, placed in zip(
            finalists.tolist(), misfits.tolist(), matrices.numpy(), cells, strict=True
        )
    ]
    if hole[-1].any():  # snow, water or lawn that ends at the ring gives a result away
        lacking = (max(SAME_GROUND - _halves(subject, m.cells, -1)[1], 0) for m in matches)
        matches = [replace(m, other_ground=x) for m, x in zip(matches, lacking, strict=True)]
    return sorted(matches, key=lambda match: -match.score)
