"""Turning and stretching guides, so that they carry on what lies round a hole.

A placement is a linear map of rays that keeps the vertical. Straight lines therefore stay
straight and walls upright: it shows the same place as if it were built to other measures.
"""

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.files import colour
from panosmith.guides import directions
from panosmith.guides.descriptions import CELLS, THUMBNAIL_WIDTH, Subject, unpacked
from panosmith.guides.index import Details
from panosmith.sphere import grids

YAWS = 48
# The usual size of a change in yaw, two stretches of the floor plan, height, and two slopes of
# the horizon. A placement pays for its changes in these units, and may take 2 of each.
SCALES = torch.tensor([0.07, 0.1, 0.05, 0.16, 0.025, 0.025])
STRAIN = 0.005
ROUNDS, TRIES = 6, 24
# How far inside the real part and past its edge the features are compared, and the colours.
THINGS_DEG, COLOURS_DEG = (10, 26), (5, 4)
SKY = 0.3  # the price of sky that meets anything else
COLOUR = 1 / 80  # a Lab difference, against one of features


class Aligner:
    def __init__(self, subject: Subject, hole: np.ndarray, details: Details) -> None:
        """`hole` is an equirectangular mask of any size."""
        self.upright = subject.upright
        self.rays, self.weights = _points(subject.real, hole, CELLS, *THINGS_DEG, most=128)
        cells = directions.sampled(subject.cells[None], self.rays[None])[0]
        own_sky = subject.probes.sky(cells)[:, None]
        self.alike = torch.empty(len(details.cells), len(cells), CELLS // 2, CELLS)
        for theirs, alike in zip(details.cells, self.alike.flatten(2), strict=True):
            theirs = unpacked(theirs).flatten(0, 1)
            unlike = (own_sky - subject.probes.sky(theirs)).abs_()
            torch.addmm(unlike, cells, theirs.T, beta=-SKY, out=alike)
        self.rim, self.rim_weights = _points(
            subject.real, hole, THUMBNAIL_WIDTH, *COLOURS_DEG, most=600
        )
        real = grids.resized(subject.real.astype(np.float32), THUMBNAIL_WIDTH) > 0.99
        rim = grids.extended(_looks(grids.resized(subject.pixels, THUMBNAIL_WIDTH)), real)
        self.own_looks = directions.sampled(torch.from_numpy(rim)[None], self.rim[None])[0].T
        looks = [_looks(small / np.float32(255)) for small in details.thumbnail]
        self.looks = torch.from_numpy(np.stack(looks)).permute(0, 3, 1, 2)

    def turn(self) -> tuple[Tensor, Tensor]:
        """Each guide's least misfit over yaws and mirroring, and the (N, 3, 3) matrix of it."""
        changes = torch.zeros(YAWS, len(SCALES))
        changes[:, 0] = torch.arange(YAWS) * 2 * torch.pi / YAWS / SCALES[0]
        turns = _matrices(changes)
        turns = torch.cat([turns, turns * torch.tensor([-1, 1, 1])])
        misfits, best = self._misfits(slice(None), turns[None], stride=3).min(1)
        return misfits, turns[best]

    def stretch(self, which: Tensor, turns: Tensor) -> tuple[Tensor, Tensor]:
        """Refine some guides' turns, by a random search that narrows and always goes one way."""
        generator, each = torch.Generator().manual_seed(0), torch.arange(len(which))
        best = mean = torch.zeros(len(which), len(SCALES))
        for done in range(ROUNDS):
            steps = torch.randn(TRIES // 2, len(SCALES), generator=generator) * 0.72**done
            tries = mean[:, None] + torch.cat([steps, -steps])
            tries = torch.cat([best[:, None], mean[:, None], tries], 1).clamp(-2, 2)
            matrices = turns[:, None] @ _matrices(tries)
            misfits = self._misfits(which, matrices) + STRAIN * tries[..., 1:].square().sum(-1)
            order = misfits.argsort(1)
            best, mean = tries[each, order[:, 0]], tries[each[:, None], order[:, :4]].mean(1)
        return misfits[each, order[:, 0]], matrices[each, order[:, 0]] @ self.upright

    def _misfits(self, which: Tensor | slice, matrices: Tensor, stride: int = 1) -> Tensor:
        """(guides or 1, tries, 3, 3) to (guides, tries)."""
        alike, looks, matrices = self.alike[which], self.looks[which], matrices @ self.upright
        places = directions.places(self.rays @ matrices.mT).expand(len(alike), -1, -1, -1)
        at_own_cell = directions.sample(
            alike.flatten(0, 1)[:, None], places.transpose(1, 2).flatten(0, 1)[:, None]
        )
        unlike = 1 - self.weights @ at_own_cell.view(*alike.shape[:2], -1)

        weights = F.normalize(self.rim_weights[::stride], p=1, dim=0)
        places = directions.places(self.rim[::stride] @ matrices.mT).expand(len(alike), -1, -1, -1)
        gaps = directions.sample(looks, places) - self.own_looks[:, None, ::stride]
        gaps -= 0.6 * (gaps @ weights)[..., None]  # grading removes a cast, so it counts less
        return unlike + COLOUR * gaps.square_().sum(1).sqrt_() @ weights


def _matrices(changes: Tensor) -> Tensor:
    yaw, stretch, shear, height, side_slope, slope = (changes * SCALES).unbind(-1)
    zero, cos, sin = 0 * yaw, yaw.cos(), yaw.sin()
    turn = [cos, zero, sin, zero, zero + 1, zero, -sin, zero, cos]
    shape = [
        stretch.exp(),
        zero,
        shear,
        side_slope,
        height.exp(),
        slope,
        shear,
        zero,
        (-stretch).exp(),
    ]
    first, second = (torch.stack(rows, -1).unflatten(-1, (3, 3)) for rows in (turn, shape))
    return first @ second


def _points(
    real: np.ndarray, hole: np.ndarray, width: int, inside_deg: float, outside_deg: float, most: int
) -> tuple[Tensor, Tensor]:
    """Directions near where a hole meets what is real, and weights that favour the horizon."""
    real, hole = (grids.resized(m.astype(np.float32), THUMBNAIL_WIDTH) > 0.5 for m in (real, hole))
    apart = grids.degrees_from(hole) / inside_deg + grids.degrees_from(real) / outside_deg
    nearness = torch.from_numpy(grids.resized(np.where(apart < 1, 1 - apart / 2, 0), width))
    rays = directions.rays(width)[near := nearness > 0]
    weights = (nearness * directions.areas(width))[near] * (
        1 + torch.exp(-((rays[:, 1] / 0.3) ** 2))
    )
    some = torch.randperm(len(rays), generator=torch.Generator().manual_seed(0))[:most]
    return rays[some], F.normalize(weights[some], p=1, dim=0)


def _looks(pixels: np.ndarray) -> np.ndarray:
    """Lab, and how much fine detail there is."""
    colours = colour.to_lab(pixels)
    lightness = np.ascontiguousarray(colours[..., 0])
    detail = cv2.blur(abs(lightness - cv2.blur(lightness, (3, 3))), (3, 3))
    return cv2.merge([colours, 2 * detail])
