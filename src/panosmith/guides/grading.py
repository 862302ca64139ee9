"""Giving a guide the light and the colours of the subject.

Colours are changed as logits, in which adding is exposure and black stays black. Each thing in
the guide is shifted as its like in the subject asks: grass as grass, and sky as sky. What the
subject has nothing like takes its exposure and little of its cast.
"""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.files import colour
from panosmith.guides import directions
from panosmith.guides.descriptions import Subject, pooled
from panosmith.sphere import grids

WIDTH = 128  # at which shifts are worked out
FOOT, SHOULDER = 0.02, 0.06  # keep the logits of black and white finite
LUMA = torch.tensor([0.25, 0.6, 0.15])
KEEN = 12.0  # how alike two things' features must be
NEAR_DEG = 35


def to_logits(pixels: Tensor) -> Tensor:
    return (pixels + FOOT).div_(1 + FOOT + SHOULDER).logit_()


def from_logits(logits: Tensor) -> Tensor:
    return logits.sigmoid().mul_(1 + FOOT + SHOULDER).sub_(FOOT).clamp_(0, 1)


@dataclass(frozen=True)
class Grade:
    """A colour mix and then, varying smoothly over the sphere, a gain and an offset of logits."""

    mix: Tensor  # (3, 3)
    fields: list[np.ndarray]  # the gain and the offset, each (h, 2h, 3)
    exposure: np.ndarray  # (3,) its overall effect on linear red, green and blue

    def __call__(self, pixels: np.ndarray, rows: slice | None = None) -> np.ndarray:
        """Grade a float32 sRGB sphere, or some rows of one."""
        width = pixels.shape[1]
        gain, offset = (
            torch.from_numpy(grids.enlarged(part, (width // 2, width), rows))
            for part in self.fields
        )
        logits = to_logits(torch.from_numpy(cv2.transform(pixels, self.mix.numpy())).clamp_(0, 1))
        return from_logits(offset.addcmul_(logits, gain)).numpy()


def fit_grade(subject: Subject, pixels: np.ndarray, cells: Tensor) -> Grade:
    """For a placed guide: its small float32 sRGB, and its cells."""
    own, pixels = (grids.resized(picture, 2 * WIDTH) for picture in (subject.pixels, pixels))
    real = grids.resized(subject.real.astype(np.float32), WIDTH) > 0.6
    mix = _saturation(grids.resized(own, WIDTH)[real], grids.resized(pixels, WIDTH))
    ours, theirs = _described(own), _described(cv2.transform(pixels, mix.numpy()))
    features = _snapped(cells, theirs[..., :3])
    shift, contrast = _like_onto_like(subject, ours, theirs, features)
    ours, theirs = ours[..., :3], theirs[..., :3].contiguous()
    shift += _where_they_overlap(subject, ours, theirs + shift, features, real)
    coefficients = _locally_linear(theirs.numpy(), shift.numpy(), contrast)
    return Grade(mix, coefficients, shift.flatten(0, 1).median(0).values.exp().numpy() ** 1.2)


def _snapped(cells: Tensor, logits: Tensor) -> Tensor:
    """Features for each pixel, from the nearby cells of its own colour, so that edges are sharp."""
    scale, (height, width) = WIDTH // cells.shape[1], logits.shape[:2]
    steps = torch.arange(-2, 3)
    rows = (torch.arange(height)[:, None] // scale + steps).clamp(0, len(cells) - 1)
    columns = (torch.arange(width)[:, None] // scale + steps) % cells.shape[1]
    nearby = (rows[:, None, :, None] * cells.shape[1] + columns[:, None]).flatten(2)
    colours = pooled(logits, cells.shape[1]).flatten(0, 1)[nearby]
    apart = (colours - logits[:, :, None]).square().mean(-1) / 0.15
    weights = (-apart - (steps[:, None] ** 2 + steps**2).flatten() / 3).softmax(-1)
    table, weights = cells.flatten(0, 1), weights.flatten(0, 1)
    features = F.embedding_bag(nearby.flatten(0, 1), table, per_sample_weights=weights, mode="sum")
    return features.view(height, width, -1)


def _saturation(own: np.ndarray, theirs: np.ndarray) -> Tensor:
    """Half way to the subject's, and all the way if that is black and white."""
    ours, their = (np.hypot(*colour.to_lab(c.reshape(1, -1, 3))[0, :, 1:].T) for c in (own, theirs))
    ours, their = np.percentile(ours, 85), np.percentile(their, 85)
    amount = float(np.clip((ours / (their + 1)) ** 0.5, 0.7, 1.3) * min(ours / 3, 1))
    return amount * torch.eye(3) + (1 - amount) * LUMA


def _like_onto_like(
    subject: Subject, ours: Tensor, theirs: Tensor, features: Tensor
) -> tuple[Tensor, float]:
    """The shift of each pixel, and the gain in contrast. Logits carry their local contrast."""
    rays, colours = directions.rays(WIDTH).flatten(0, 1), theirs.flatten(0, 1)
    some = slice(None, None, len(subject.rays) // 250 + 1)
    own_rays = subject.rays[some]
    own = directions.sampled(
        torch.from_numpy(grids.blurred(ours.numpy(), 0.6))[None], own_rays[None]
    )[0]
    cosines = subject.probes.alike(features.flatten(0, 1), subject.features[some])  # (theirs, ours)
    higher = (rays[:, 1:2] - own_rays[:, 1]).square()
    alike = KEEN * cosines - higher / 0.16 + directions.areas(WIDTH).flatten().log()[:, None]
    counterparts = (alike + 1.5 * rays @ own_rays.T).softmax(0).T @ colours
    gaps, trust = own - counterparts, ((cosines.amax(0) - 0.3) / 0.35).clamp(0.05, 1)
    usual = trust @ gaps / trust.sum()
    (exposures, casts), (exposure, cast) = _parted(gaps[:, :3]), _parted(usual[:3])
    near = torch.exp(-_apart(colours[:, :3], counterparts[:, :3]) / 2 - higher / 0.6) * trust

    def spread(values: Tensor, otherwise: Tensor, keen: float, doubt: float) -> Tensor:
        weights, doubt = near * torch.exp(keen * (cosines - 0.6)), doubt * len(own)
        return (weights @ values + doubt * otherwise) / (weights.sum(1, keepdim=True) + doubt)

    # The light of a room has one colour. Out of doors, a cast is more often a thing's own.
    cast = cast.clamp(-0.4, 0.4) * (0.25 + 0.55 * subject.indoors)
    exposure = (0.85 * exposure).clamp(-1.8, 0.6)  # much lifting would wash a guide out
    shift = spread(exposures.clamp(-2.2, 1.5), exposure, 6, 0.008) + spread(casts, cast, 12, 0.03)
    return shift.view(*theirs.shape[:2], 3), float((0.8 * usual[3]).exp().clamp(0.85, 1.45))


def _parted(shifts: Tensor) -> tuple[Tensor, Tensor]:
    """Into a change of lightness and one of hue."""
    lightness = (shifts @ LUMA)[..., None]
    return lightness, shifts - lightness


def _described(pixels: np.ndarray) -> Tensor:
    """Logits at the working width, and the logarithm of their contrast."""
    logits = to_logits(torch.from_numpy(pixels).clamp(0, 1))
    grey = (logits @ LUMA).numpy()
    contrast = grids.blurred(abs(grey - grids.blurred(grey, 3.0)), 1.5)
    small = to_logits(torch.from_numpy(grids.resized(pixels, WIDTH)).clamp(0, 1))
    return torch.dstack([small, torch.from_numpy(grids.resized(contrast, WIDTH) + 0.08).log()])


def _where_they_overlap(
    subject: Subject, ours: Tensor, theirs: Tensor, features: Tensor, real: np.ndarray
) -> Tensor:
    """What still parts the same thing in the same direction, fading with distance."""
    rim = torch.from_numpy((grids.degrees_from(~real) < 9) & (grids.degrees_from(real) < 6))
    some, rays = slice(None, None, int(rim.sum()) // 300 + 1), directions.rays(WIDTH)
    own_features = directions.sampled(subject.cells[None], rays[rim][some][None])[0]
    gaps, keys = (ours - theirs)[rim][some], theirs[rim][some]
    trust = (
        (subject.probes.alike(own_features, features[rim][some]).diagonal() - 0.25) / 0.35
    ).clamp(0, 1)
    trust *= torch.exp(-gaps.square().mean(1) / 1.5)
    away = (1 - rays.flatten(0, 1) @ rays[rim][some].T).clamp_(min=0).mul_(2).sqrt_()
    weights = torch.exp(-away / np.radians(NEAR_DEG / 3) - _apart(theirs.flatten(0, 1), keys) / 0.5)
    weights *= trust * some.step
    return (weights @ gaps / (weights.sum(1, keepdim=True) + 0.3)).view_as(theirs)


def _apart(first: Tensor, second: Tensor) -> Tensor:
    """Squared distances between logits, in which hue counts more than lightness."""
    stress = 2 * torch.eye(3) - 1.5 * LUMA
    return torch.cdist(first @ stress.T, second @ stress.T).square_()


def _locally_linear(before: np.ndarray, shift: np.ndarray, contrast: float) -> list[np.ndarray]:
    """A guided filter's coefficients, so that shifts keep to the edges of the full picture."""

    def mean(values: np.ndarray) -> np.ndarray:
        return grids.blurred(values, 1.3)

    centre, usual = mean(before), mean(shift)
    spread, caution = mean(before**2) - centre**2, 0.15  # the contrast holds only for fine detail
    slope = (mean(before * shift) - centre * usual + caution * (contrast - 1)) / (spread + caution)
    slope = slope.clip(-0.6, 0.6)
    return [mean(1 + slope), mean(usual - slope * centre)]
