"""Finds a path, a road or a kerb, to carry on under the viewer's feet and away behind.

Straight lines on the ground keep their distance to the side, so along a path the colour depends
only on the *bank*: the angle round the path's axis, from straight down.
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.layout.scene import Scene
from panosmith.completion.masks import Masked
from panosmith.parsing.kinds import Kind
from panosmith.sphere import grids

BANKS = 360  # steps of the profile, from one horizon down and up to the other
NEAREST_DEG = 3  # ground nearer the horizon than this is too far off to tell
FEWEST_SAMPLES, MOST_SAMPLES = 300, 2500
BESIDE_DEG = 3  # a vanishing point farther than this outside the picture needs more proof:
LEAST_EXPLAINED = 0.25, 0.42  # of the ground's variance, beyond what its distance explains
FEWEST_EDGES = 3, 8  # in banks
CLUTTER = 0.005  # each edge must explain this much more, or they are only clutter
UNSEEN_BANKS = 30, 100  # this far past what was seen and the feet, the drawing takes over
EDGE = 0.06  # a step in colour, over 2° of bank, that is a line to keep
MARKING_BANKS = 15  # the widest that a painted line is
UPRIGHT_BANKS = 16  # lines within this of straight down may be reflections, so they prove nothing


class Path(NamedTuple):
    yaw: float  # of its vanishing point, in radians
    profile: np.ndarray  # (BANKS, 3) sRGB
    edges: np.ndarray  # (BANKS,) bool
    sure: np.ndarray  # (BANKS,) from 0 to 1

    @property
    def within(self) -> np.ndarray:
        """(BANKS,) True from the viewer's feet out to the last edge on each side."""
        marked = self.edges | (np.arange(BANKS) == BANKS // 2)
        return np.maximum.accumulate(marked) & np.maximum.accumulate(marked[::-1])[::-1]

    @property
    def markings(self) -> np.ndarray:
        """(BANKS,) True on narrow, bright lines, such as paint and kerbstones."""
        narrow = cv2.morphologyEx(self.profile, cv2.MORPH_TOPHAT, np.ones((MARKING_BANKS, 1)))
        lasting = cv2.dilate(self.edges[:, None].astype(np.uint8), np.ones((5, 1)))[:, 0]
        return (narrow.min(1) > 2 * EDGE) & (lasting > 0)

    def banks(self, width: int) -> np.ndarray:
        """The step of the profile, for each pixel of a panorama's lower half."""
        longitudes = (np.arange(width) + 0.5 - width / 2) * 2 * np.pi / width
        latitudes = np.radians(grids.latitudes(width // 2)[width // 4 :, None])
        return _banks(longitudes - self.yaw, latitudes.clip(max=-1e-6), BANKS)


def find_path(scene: Scene, overview: Masked) -> Path | None:
    pixels, real = overview
    latitudes = grids.latitudes(len(real))
    level = scene.showing(Kind.GROUND, Kind.WATER).astype(np.float32)
    ground = real & (grids.enlarged(level, real.shape) > 0.5) & (latitudes < -NEAREST_DEG)[:, None]
    rows, columns = ground.nonzero()
    if len(rows) < FEWEST_SAMPLES:
        return None
    down, across = np.radians(latitudes[rows]), (columns + 0.5 - len(real)) * np.pi / len(real)
    colours = pixels[rows, columns]
    yaw, explained = _vanishing_point(across, down, colours)
    banks = _banks(across - yaw, down, BANKS)
    profile, counts = _means(banks, colours, BANKS)
    usual = np.median(counts[counts > 0])
    seen = np.flatnonzero(counts >= usual / 4)
    profile = np.stack(
        [np.interp(range(BANKS), seen, c[seen]) for c in profile.T], 1, dtype=np.float32
    )
    for unseen, last in (
        (np.s_[: seen[0]], seen[:MARKING_BANKS]),
        (np.s_[seen[-1] + 1 :], seen[-MARKING_BANKS:]),
    ):
        profile[unseen] = np.median(profile[last], 0)
    edges = _lasting_edges(banks, down, colours)
    proof = edges[abs(np.arange(BANKS) - BANKS / 2) > UPRIGHT_BANKS].sum()
    beside = abs(np.sin(across - yaw)).min() > np.sin(np.radians(BESIDE_DEG))
    least = LEAST_EXPLAINED[int(beside)] + CLUTTER * proof
    if proof < FEWEST_EDGES[int(beside)] or explained < least:
        return None
    beyond = np.maximum(
        min(seen[0], BANKS // 2) - np.arange(BANKS), np.arange(BANKS) - max(seen[-1], BANKS // 2)
    )
    return Path(yaw, profile, edges, np.interp(beyond, UNSEEN_BANKS, (1, 0)).astype(np.float32))


def _vanishing_point(
    across: np.ndarray, down: np.ndarray, colours: np.ndarray
) -> tuple[float, float]:
    """The yaw whose banks best explain the colours, and the share of variance that they do."""
    some = np.random.default_rng(0).permutation(len(down))[:MOST_SAMPLES]
    across, down, colours = across[some], down[some], colours[some]

    def left_over(steps: np.ndarray) -> float:
        return float(((colours - _means(steps, colours, steps.max() + 1)[0][steps]) ** 2).mean())

    def along(yaw: float) -> float:
        return left_over(_banks(across - yaw, down, BANKS // 4))

    yaw = min(np.radians(np.arange(-90, 90, 2.0)), key=along)
    yaw = min(yaw + np.radians(np.arange(-1.5, 1.6, 0.5)), key=along)
    return yaw, 1 - along(yaw) / max(left_over(np.degrees(-down).astype(int)), 1e-4)


def _lasting_edges(banks: np.ndarray, down: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """(BANKS,) where the near half of the ground and the far half have the same step."""
    middles = _means(banks, down[:, None], BANKS)[0]
    near, steps = down < middles[banks, 0], []
    for half in (near, ~near):
        means, seen = _means(banks[half], colours[half], BANKS)
        sums = cv2.blur(np.c_[means * seen[:, None], seen], (1, 3))
        means = sums[:, :3] / np.maximum(sums[:, 3:], 1e-9)
        both = np.minimum(np.roll(sums[:, 3], 2), np.roll(sums[:, 3], -2)) >= 2
        steps.append((np.roll(means, 2, 0) - np.roll(means, -2, 0)) * both[:, None])
    return (steps[0] * steps[1]).max(1) > EDGE**2


def _banks(longitudes: np.ndarray, latitudes: np.ndarray, steps: int) -> np.ndarray:
    angles = np.arctan(np.sin(longitudes).astype(np.float32) / np.tan(-latitudes))
    return ((angles / np.pi + 0.5) * steps).astype(np.intp).clip(0, steps - 1)


def _means(steps: np.ndarray, values: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    counts = np.bincount(steps, minlength=count)
    sums = np.stack([np.bincount(steps, channel, count) for channel in values.T], 1)
    return sums / np.maximum(counts, 1)[:, None], counts
