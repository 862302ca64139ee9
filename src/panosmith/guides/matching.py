"""The guides that suit a hole, best first, each with its placement."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from panosmith.guides import directions, index
from panosmith.guides.aligning import Aligner
from panosmith.guides.descriptions import CELLS, FEWEST_PATCHES, Subject, unpacked
from panosmith.guides.index import Guide
from panosmith.guides.shortlist import shortlist

FINALISTS = 10
KIND = 1.8  # how much the kind of place counts, against the misfit at the rim
FITTING, LEEWAY = -0.31, 0.2  # for the best match, and for the runners-up
IN_A_ROOM = 0.45  # less will do, since any real room beats the networks' fog
PLAIN, UNLIKE = 0.8, 0.35  # cosines of features
FEWEST, MARGIN = 4, 0.06  # of the matches that take turns, and how far behind more may lie


@dataclass(frozen=True)
class Match:
    guide: Guide
    likeness: float
    misfit: float
    matrix: np.ndarray  # 3×3, from rays of the result to the guide's
    cells: Tensor  # the guide's, as placed

    @property
    def score(self) -> float:
        return KIND * self.likeness - self.misfit

    @property
    def fit(self) -> float:
        """Low for close-ups and drawings, which are like no place however well a rim matches."""
        return self.score + self.likeness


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
    own = subject.features[side * subject.rays[:, 1] > 0.05]
    if len(own) < FEWEST_PATCHES:
        return False
    heights = side * directions.rays(CELLS)[..., 1]
    usual, theirs = own.mean(0), match.cells[(heights > 0.05) & (heights < 0.6)]
    alike = (theirs @ usual / usual.norm()).quantile(0.85)
    return bool(usual.norm() > PLAIN and alike < UNLIKE)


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
    return sorted(matches, key=lambda match: -match.score)
