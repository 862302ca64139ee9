"""Which guide fills which hole, and what is left to the networks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from panosmith.completion.borrowing import Borrowed
from panosmith.completion.canvas import Canvas
from panosmith.completion.masks import MAP_WIDTH, large_holes
from panosmith.guides import matching
from panosmith.guides.descriptions import Describer, Subject
from panosmith.guides.index import Guide
from panosmith.progress import report
from panosmith.sphere import grids

OVERLAP_DEG = 8
HORIZON_DEG = 9  # a half that the networks draw stops this short of it, since they draw on a way
SKYLINE_DEG = 5


class Loan(NamedTuple):
    generator: Borrowed
    region: np.ndarray  # a small mask of what the guide may fill

    @property
    def guide(self) -> Guide:
        return self.generator.match.guide

    @property
    def indoors(self) -> float:
        return self.generator.subject.indoors

    @property
    def cover(self) -> np.ndarray:
        """The region and a margin, on which the guide is compared with its neighbours."""
        return grids.degrees_from(self.region) < OVERLAP_DEG


def lend(
    canvas: Canvas, guides: Sequence[Guide], seed: int, insist: bool, device: str | None
) -> list[Loan]:
    """At most one for each large hole. Seeds take the good matches in turn, at any width."""
    report("Finding a guide", 0.0)
    describer, (pixels, real), loans = Describer.load(device), canvas.overview(), []
    if subject := describer.subject(pixels, real, canvas.pose):
        for hole in large_holes(~real if canvas.wanted is None else canvas.wanted):
            matches = matching.good_matches(subject, hole, guides, insist)
            regions = [hole if insist else hole & _suited(subject, match) for match in matches]
            choices = [
                Loan(Borrowed(subject, match), region)
                for match, region in zip(matches, regions, strict=True)
                if region.sum() > hole.sum() / 4
            ]
            loans += [choices[seed % len(choices)]] if choices else []
    report("Finding a guide", 1.0)
    return loans


def _suited(subject: Subject, match: matching.Match) -> np.ndarray:
    """The sphere without any half that is all one thing, such as sea, which the guide lacks."""
    latitudes = np.linspace(90, -90, MAP_WIDTH // 2)[:, None]
    sky, ground = (not matching.plainly_unlike(subject, match, side) for side in (1, -1))
    # An open sky is lent without its horizon. Trees and buildings need ground to stand on.
    lowest = SKYLINE_DEG if matching.has_open_sky(subject, match) else -HORIZON_DEG
    return (sky & (latitudes > lowest)) | (ground & (latitudes < HORIZON_DEG))
