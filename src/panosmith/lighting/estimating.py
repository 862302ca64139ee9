"""Asking the network what a surveyed picture has lost."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from panosmith.lighting.aureole import centred
from panosmith.lighting.clipping import CLUE_CELLS, WIDTH, Survey
from panosmith.lighting.features import scene_features
from panosmith.lighting.irradiance import CELLS, rays
from panosmith.lighting.sun import Sun, brightest_point, settle
from panosmith.networks.lighter import ROLE, Lighter
from panosmith.networks.store import load_for_inference
from panosmith.sphere import grids

# Each look is a mirroring and a turn in cells. Their mean depends less on where the grid falls.
LOOKS = ((1, 0), (-1, 2), (1, 5), (-1, 7))
MOST_TINTED = 0.6  # what a pixel that is not white may gain; more would be a coloured fringe
SUN_REACH_DEG = 4.0  # the odds within about this of their peak decide a sun's place
# Between these chances a sun fades in, so that two like pictures never differ by a whole one.
DOUBTFUL, LIKELY = 0.3, 0.6


@dataclass(frozen=True)
class Estimate:
    """The mean light that each cell has lost, apart from the sun."""

    tinted: np.ndarray  # (CELLS / 2, CELLS, 3) in any clipped channel
    white: np.ndarray  # likewise, more of it in pixels whose every channel is clipped
    sun: Sun | None


def estimate(survey: Survey, clean: bool, model: str | Path, device: str | None) -> Estimate:
    """Unless clipping was `clean`, the hues under white are the camera's, and are left alone."""
    network, clues = load_for_inference(model, ROLE, [Lighter], device), survey.clues()
    looks = np.stack([clues.take(_order(CLUE_CELLS, *look), 1) for look in LOOKS])
    features = np.tile(scene_features(survey.shown), (len(LOOKS), 1))
    with torch.inference_mode():
        inputs = torch.from_numpy(looks).permute(0, 3, 1, 2), torch.from_numpy(features)
        lost = network(*(part.to(next(network.parameters())) for part in inputs))
        tinted, white, place, odds, power = (part.cpu().numpy() for part in lost)

    sun, chance = None, 1 / (1 + np.exp(-odds.mean()))
    if chance > DOUBTFUL:
        log_odds = _mean(place)
        ray = centred(_likeliest(log_odds, survey.channels[..., 0]), log_odds, survey)
        sun = Sun.along(ray, np.exp(power.mean(0)) * np.interp(chance, (DOUBTFUL, LIKELY), (0, 1)))
    shares = grids.resized(clues[..., :4], CELLS)
    tinted, white = (np.exp(np.dstack([*_mean(maps)])) for maps in (tinted, white))
    mild = _in_order(tinted.clip(max=MOST_TINTED * clean), shares[..., :3])
    return Estimate(mild * shares[..., :3], (white + tinted - mild).clip(0) * shares[..., 3:], sun)


def _in_order(tinted: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """No channel has lost more than one that clips as widely, lest a yellow sky turn green."""
    wider = shares[..., None, :] >= shares[..., None]
    return np.where(wider, tinted[..., None, :], np.inf).min(3)


def _order(width: int, side: int, turn: int) -> np.ndarray:
    return np.roll(np.arange(width)[::side], turn * width // CELLS)


def _mean(maps: np.ndarray) -> np.ndarray:
    """Over the looks, each turned back."""
    orders = (_order(maps.shape[-1], *look).argsort() for look in LOOKS)
    return np.mean([each[..., order] for each, order in zip(maps, orders, strict=True)], 0)


def _likeliest(log_odds: np.ndarray, clipped: np.ndarray) -> np.ndarray:
    """The ray of the sun, from its odds for each cell and the finer map of what is clipped."""
    odds = np.exp((log_odds - log_odds.max()).clip(-30))
    start = brightest_point(grids.blurred(odds, 1.0))
    near = rays(WIDTH) @ start > np.cos(np.radians(5 * SUN_REACH_DEG))
    weights = grids.enlarged(odds / (grids.resized(clipped, CLUE_CELLS) + 0.01), clipped.shape)
    return settle(start, rays(WIDTH)[near], (weights * clipped)[near], SUN_REACH_DEG)
