"""Which guides are the same kind of place as the subject, by their summaries alone."""

import logging
from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.guides import directions, index
from panosmith.guides.descriptions import CELLS, OUTLINE_CELLS, Subject, pooled, unpacked
from panosmith.guides.index import Guide
from panosmith.sphere import grids

LENGTH, NEAR_DEG = 24, 25
ALL_ROUND = 0.5  # how far all of a guide's views count, against its likest
OTHER_SETTING = torch.tensor([0.25, 0.35])  # the price of a room for open air, and night for day
SHARP_WIDTH, SOFTNESS = 2048, 0.03  # and of each halving of the width below this

log = logging.getLogger(__name__)


def shortlist(
    subject: Subject, hole: np.ndarray, guides: Sequence[Guide]
) -> tuple[list[Guide], Tensor]:
    """The likest whose files are there, and their likeness: usually from 0.2 to 0.6."""
    likeness, kept, lost = _likeness(subject, hole, guides), list[int](), list[int]()
    for number in likeness.argsort(descending=True, stable=True).tolist():
        (kept if guides[number].is_in_place() else lost).append(number)
        if len(kept) == LENGTH:
            break
    if lost:
        log.warning(
            'Leaving out guides whose files have moved or changed, such as %s. "panosmith guides '
            'add FOLDER" finds them again.', guides[lost[0]].path,
        )  # fmt: skip
    return [guides[number] for number in kept], likeness[kept]


def _likeness(subject: Subject, hole: np.ndarray, guides: Sequence[Guide]) -> Tensor:
    probes, summaries = subject.probes, index.summaries(guides)
    gists = torch.from_numpy(summaries.gists).float()
    alike = F.normalize(gists, dim=-1) @ F.normalize(subject.gists, dim=-1).T
    kind = alike.amax(1).mean(1).lerp(alike.mean((1, 2)), ALL_ROUND)
    setting = (probes.settings(gists) - probes.settings(subject.gists)).square() @ OTHER_SETTING
    widths = torch.tensor([guide.width for guide in guides])
    softness = SOFTNESS * torch.log2(SHARP_WIDTH / widths).clamp(min=0) ** 2
    # For a hole in the sky alone, or in the ground, what borders it says more than the rest.
    share = 0.6 if hole[len(hole) // 2].any() else 0.25
    in_place = _in_place(subject, hole, summaries.outline)
    return share * kind + (1 - share) * in_place - setting - softness


def _in_place(subject: Subject, hole: np.ndarray, outlines: np.ndarray) -> Tensor:
    """How far the same things lie in the same directions, at the best yaw."""
    seen = torch.from_numpy(grids.resized(subject.real.astype(np.float32), CELLS))
    near = grids.resized(grids.degrees_from(hole), CELLS) < NEAR_DEG
    seen *= directions.areas(CELLS) * torch.from_numpy(near)
    own = pooled(subject.cells * (seen / seen.mean())[..., None], OUTLINE_CELLS)
    turns = torch.stack([own.roll(step, 1) for step in range(OUTLINE_CELLS)])
    rows = own.flatten(1).any(1).numpy()
    products = unpacked(outlines[:, rows]).flatten(1) @ turns[:, rows].flatten(1).T
    return products.amax(1) / own[..., 0].numel()
