"""Where the horizon lies, as a small network reads it in each strip. It runs on NumPy."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from panosmith.levelling import profiles
from panosmith.levelling.scene import Scene
from panosmith.sphere.lenses import Array, array_namespace

WEIGHTS = Path(__file__).with_name("horizon.safetensors")
DILATIONS = (1, 2, 4, 8, 16, 1)  # together they see 15° up and down
STEP_DEG = 2 * profiles.ROW_DEG  # between the network's answers
# A file's compression blocks lie along its stored equator, and a network that can answer
# sharply learns to read that instead of the scene.
BLUR_DEG = 0.7
# Strips agree in their mistakes, as on a slope, so a sure one counts for little more than others.
DOUBT = 0.06  # added to each chance a degree
_LONGITUDES = (np.arange(profiles.STRIPS) + 0.5) * 2 * np.pi / profiles.STRIPS - np.pi


class Horizon(NamedTuple):
    """Each strip's vote for each height, in a band round the equator of the rotation `turn`."""

    turn: np.ndarray
    votes: np.ndarray  # (strips, steps), from the top

    @classmethod
    def seen(cls, scene: Scene, turn: np.ndarray, rows: int) -> "Horizon":
        odds = log_odds(_weights(), profiles.profiles(scene, turn, rows))
        chances = np.exp(odds - odds.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True) * STEP_DEG
        rays = _rays(np.radians(heights_deg(rows))) @ turn[:3, :3].T
        return cls(turn, np.log1p(chances / DOUBT) * scene.shows(rays))

    def agreement(self, ups: np.ndarray) -> np.ndarray:
        """(...) the votes along the horizon of each of (..., 3) zeniths."""
        heights = heights_deg(2 * self.votes.shape[1])
        crossed = crossings_deg(ups @ self.turn[:3, :3])
        strips = zip(np.moveaxis(crossed, -1, 0), self.votes, strict=True)
        return np.sum([np.interp(-at, -heights, votes, 0, 0) for at, votes in strips], axis=0)


def log_odds(weights: dict[str, Array], features: Array) -> Array:
    """(N, rows / 2), from (N, rows, features) arrays or tensors: dilated residual convolutions."""
    xp = array_namespace(features)
    x = (features @ weights["first"] + weights["first_bias"]).clip(0)
    x = x[:, ::2] + x[:, 1::2]
    for gap, mix, bias in zip(DILATIONS, weights["mixes"], weights["biases"], strict=True):
        here, edge = x.clip(0), xp.zeros_like(x[:, :gap])
        above, below = (
            xp.concat([edge, here[:, :-gap]], axis=1),
            xp.concat([here[:, gap:], edge], axis=1),
        )
        x = x + xp.concat([above, here, below], axis=2) @ mix + bias
    heights = xp.asarray(heights_deg(features.shape[1]), dtype=x.dtype)
    blur = xp.exp(-0.5 * ((heights[:, None] - heights) / BLUR_DEG).clip(-8, 8) ** 2)
    return x.clip(0) @ weights["last"] @ (blur / blur.sum(0))


def heights_deg(rows: int) -> np.ndarray:
    """Of the network's answers for a band of so many rows, from the top."""
    return (rows / 4 - 0.5 - np.arange(rows // 2)) * STEP_DEG


def crossings_deg(ups: np.ndarray) -> np.ndarray:
    """(..., strips) how high the horizon of each of (..., 3) zeniths lies in each strip."""
    lean = ups[..., :1] * np.sin(_LONGITUDES) + ups[..., 2:] * np.cos(_LONGITUDES)
    return np.degrees(np.arctan2(-lean, ups[..., 1:2]))


def _rays(heights: np.ndarray) -> np.ndarray:
    """(strips, heights, 3)."""
    east, north = (side(_LONGITUDES)[:, None] * np.cos(heights) for side in (np.sin, np.cos))
    return np.stack(np.broadcast_arrays(east, np.sin(heights), north), axis=-1)


@cache
def _weights() -> dict[str, np.ndarray]:
    return {name: values.astype(np.float32) for name, values in load_file(WEIGHTS).items()}
