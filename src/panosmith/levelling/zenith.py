"""Weighs each direction by how well the edges and the horizon agree that it is up."""

from typing import NamedTuple

import numpy as np

from panosmith.levelling.horizon import Horizon
from panosmith.levelling.scene import Scene
from panosmith.sphere import transforms, vertical
from panosmith.sphere.vertical import Edges

# Each search's pitches and rolls in degrees, and the rows of the band that it reads.
WIDE, WIDE_ROWS = np.arange(-33, 34, 1.5), 448
NEAR, NEAR_ROWS = np.arange(-8, 8.1, 0.25), 256
# What a vote of each kind adds to a direction's log odds. Fitted to the training scenes.
UPRIGHT_WEIGHT, HORIZON_WEIGHT, WATERLINE_WEIGHT = 5.5, 0.5, 2.0
EDGES_DECIDE = 2.3  # standard errors, past which the horizon has little say
LEAST_SEA = 0.9  # radians of waterline
LEAST_PLAIN = 62  # the strips' votes, where the horizon is clear nearly all round
MOST_LEAN_DEG = 18  # past it, an edge is no witness either way
SHORTEST_WATERLINE_DEG, WATERLINE_SLACK_DEG = 5.0, 0.3
ROUGHEST_SKY = 4  # grey levels between samples along an edge


class Zenith(NamedTuple):
    up: np.ndarray
    doubt_deg: float  # the root mean square of its likely error
    may_be_slope: bool  # it rests only on the lie of the land, which need not be level


def find_zenith(scene: Scene) -> Zenith:
    """Of a scene that leans by up to 35°."""
    turn = np.eye(4)
    ups = _zeniths(WIDE, turn)
    odds = _odds(scene.edges(turn), Horizon.seen(scene, turn, WIDE_ROWS), ups, slack_deg=0.5)
    # Views and strips about that axis see the same however the picture leans.
    turn = transforms.rotation(0, *vertical.tilt(ups[odds.argmax()])).T
    ups, edges = _zeniths(NEAR, turn), scene.edges(turn)
    horizon, waterline = Horizon.seen(scene, turn, NEAR_ROWS), _waterline(scene, edges, ups)
    odds = _odds(edges, horizon, ups, slack_deg=0)
    odds += WATERLINE_WEIGHT * waterline**2  # only a sea is very long
    chances = np.exp(odds - odds.max())
    mean = chances @ ups / chances.sum()
    length = float(np.linalg.norm(mean))
    up, doubt_deg = mean / length, float(np.degrees(np.arccos(min(length, 1))))
    if by_edges := vertical.certainty(edges, up) > EDGES_DECIDE:
        # Trees that lean every way also lean together, so their number must not reassure.
        doubt_deg = max(doubt_deg, (vertical.scatter_deg(edges, up) ** 2 - 1) / 2)
    by_sea, by_plain = waterline[odds.argmax()] > LEAST_SEA, horizon.agreement(up) > LEAST_PLAIN
    return Zenith(up, doubt_deg, may_be_slope=not (by_edges or by_sea or by_plain))


def _zeniths(steps_deg: np.ndarray, turn: np.ndarray) -> np.ndarray:
    return vertical.zeniths(steps_deg[:, None], steps_deg).reshape(-1, 3) @ turn[:3, :3].T


def _odds(edges: Edges, horizon: Horizon, ups: np.ndarray, slack_deg: float) -> np.ndarray:
    """A scene's edges count together as about one witness, however many they are."""
    middle = ups[len(ups) // 2]
    reach = np.arccos(ups[0] @ middle) + np.radians(MOST_LEAN_DEG)
    may_stand = edges.only(abs(edges.normals @ middle) < np.sin(reach))
    parts = np.array_split(ups, len(ups) // 64)  # which stay in a core's cache
    votes = [vertical.agreement(may_stand, part, slack_deg).sum(1) for part in parts]
    upright = np.concatenate(votes) / np.sqrt((may_stand.lengths**2).sum() + 0.01)
    return UPRIGHT_WEIGHT * upright + HORIZON_WEIGHT * horizon.agreement(ups)


def _waterline(scene: Scene, edges: Edges, ups: np.ndarray) -> np.ndarray:
    """The radians of straight edges under open sky that lie on each horizon, as the sea's does."""
    up = ups[len(ups) // 2]
    long = edges.lengths > np.radians(SHORTEST_WATERLINE_DEG)
    normals, middles, lengths = edges.only(long & (abs(edges.normals @ up) > 0.95))
    half = np.cross(normals, middles) * lengths[:, None] / 2
    misses = (abs(ups @ middles.T) + abs(ups @ half.T) / 2) / np.radians(WATERLINE_SLACK_DEG)
    across, rises = np.linspace(-1, 1, 9)[:, None, None], np.radians([1, 2, 3])[:, None, None, None]
    above = scene.greys(middles + across * half + rises * up)  # (rises, across, edges)
    is_sky = abs(np.diff(above, axis=1)).mean((0, 1)) < ROUGHEST_SKY
    return np.exp(-0.5 * misses**2) @ (lengths * is_sky)
