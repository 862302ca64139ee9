"""Joins what was drawn beside the real pixels to a borrowed picture that lies beyond."""

from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.completion.joining.cut import FORCED, minimum_cut
from panosmith.completion.masks import MAP_WIDTH, row_span
from panosmith.completion.texture.windows import CAP_FROM_DEG
from panosmith.files import colour
from panosmith.sphere import grids

# The ring is widest underfoot and narrower indoors: the networks draw ground best, furniture worst.
LATITUDES = (-28, -3, 5, 35)
REACH_DEG, INDOORS = (40, 30, 28, 26), 0.46
FEATHER_DEG = (2.0, 0.7, 0.7, 0.9)
MOST_OF_A_HOLE, BELT_DEG, LEAST_DEG = 0.35, CAP_FROM_DEG - 1, 11
NEAREST_DEG = 2.0  # that the cut comes to what must stay
FOG, LINES, RIPPLE = 0.016, 0.05, 0.008  # prices of a pixel that stays
OUTWARD, HUGGING = 0.016, 0.02  # and rewards, without which the shortest cut frames the photo
SPREAD_DEG = 35  # of a step in colour; any farther, it would lift the whole guide's blacks
BOLDNESS = 4.0  # in log-odds
BAND_PIXELS = 2**18


@dataclass(frozen=True)
class Seam:
    """A ring in which the one picture gives way to the other. Its maps are `MAP_WIDTH` wide."""

    away: np.ndarray  # degrees from what must stay
    depth: np.ndarray  # 0 there, and 1 at the ring's wavering outer edge
    feather: np.ndarray  # degrees over which the odds change by one, at each latitude
    ripples: np.ndarray  # noise that keeps the join from running straight

    @classmethod
    def round(cls, kept: np.ndarray, indoors: float, seed: int) -> "Seam":
        away, rng = grids.degrees_from(kept), np.random.default_rng(seed)
        latitudes, scale = np.linspace(90, -90, len(kept))[:, None], 1 + (INDOORS - 1) * indoors
        reach, feather = (
            scale * np.interp(latitudes, LATITUDES, x) for x in (REACH_DEG, FEATHER_DEG)
        )
        reach = reach.clip(None, MOST_OF_A_HOLE * away.max())
        depth = away / reach
        for heights in (latitudes, -latitudes):  # texture past the belt would cost another window
            if (room := BELT_DEG - (edge := heights[kept.any(1)].max())) > LEAST_DEG:
                depth = np.maximum(depth, (heights - edge) / room)
        return cls(away, depth / (0.88 + 0.12 * _noise(rng, 24)), feather, _noise(rng, 64))

    @property
    def within_reach(self) -> np.ndarray:
        return self.depth < 1

    def join(self, pixels: np.ndarray, borrowed: np.ndarray, where: np.ndarray) -> None:
        """Lay `borrowed` over `pixels`, in place, outside the cut and `where` the mask says.

        At the cut the bolder pixel wins, so that leaves end as leaves and not in a fade.
        """
        ours, theirs = (colour.to_float(grids.resized(p, MAP_WIDTH)) for p in (pixels, borrowed))
        stays = self.cut(ours, theirs)
        shift = _membrane(ours, theirs, stays)
        shift *= np.exp(-((grids.degrees_from(stays) / SPREAD_DEG) ** 2))[..., None]
        leaving, ending = (self.away / NEAREST_DEG).clip(0, 1), (6 - 6 * self.depth).clip(0, 1)
        maps = np.dstack([self._odds(ours, theirs, stays), leaving, ending]).astype(np.float32)
        middle = grids.blurred((ours + theirs + shift) / 2, 3)

        span, step = row_span(where), max(1, BAND_PIXELS // pixels.shape[1])
        for top in range(span.start, span.stop, step):
            rows = slice(top, min(top + step, span.stop))
            result = colour.to_float(borrowed[rows]) + grids.enlarged(shift, where.shape, rows)
            local = grids.enlarged(maps, where.shape, rows)
            if (both := (local[..., 2] > 0) & where[rows]).any():
                drawn, lent = colour.to_float(pixels[rows][both]), result[both]
                usual = grids.enlarged(middle, where.shape, rows)[both]
                own, other = (np.linalg.norm(side - usual, axis=1) for side in (drawn, lent))
                odds, leaving, ending = local[both].T
                share = 1 / (1 + np.exp(-odds - BOLDNESS * (own - other) / (own + other + 0.06)))
                share = 1 - (1 - share * ending) * leaving
                result[both] = lent + (drawn - lent) * share[:, None]
            values = colour.from_float(result, pixels.dtype)
            cv2.copyTo(values, where[rows].view(np.uint8), pixels[rows])

    def cut(self, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
        """What stays of ours: out to where the two agree or an edge hides the change.

        Drawing with far less detail than the guide is fog, and with far more than both it
        and the nearest real pixels it is clutter.
        """
        gap = grids.blurred(np.linalg.norm(ours - theirs, axis=2), 0.7)
        own, lent = _detail(ours), _detail(theirs)
        edge = 0.03 + gap / (1 + 25 * grids.blurred(own + lent, 0.7))
        own, lent = grids.blurred(own, 2.5), grids.blurred(lent, 2.5)
        beside = grids.blurred(grids.extended(own, self.away == 0), 4)
        fog = ((lent - own) / (lent + own + 0.006)).clip(0)
        clutter = (own / (np.maximum(lent, beside) + 0.003) - 1).clip(0, 6)
        area = FOG * (fog + clutter) + RIPPLE * self.ripples
        area += LINES * _lines(theirs)
        area += (self.depth - 0.85).clip(None, 0) * OUTWARD - HUGGING * np.exp(-self.away / 4)
        area[self.depth >= 0.9], area[self.away <= NEAREST_DEG] = FORCED, -FORCED
        stays, free = area == -FORCED, abs(area) < FORCED
        if free.any():
            rows = row_span(cv2.dilate(free.view(np.uint8), np.ones((5, 5), np.uint8)))
            start = int(free.sum(0).argmin())  # the ring is opened where least is at stake
            found = minimum_cut(*(np.roll(part[rows], -start, 1) for part in (edge, area)))
            stays[rows] = np.roll(found, start, 1)
        return stays

    def _odds(self, ours: np.ndarray, theirs: np.ndarray, stays: np.ndarray) -> np.ndarray:
        """Log-odds for ours: they turn at the cut, or over the whole ring where both are smooth."""
        inside = grids.blurred(grids.degrees_from(~stays) - grids.degrees_from(stays), 1.0)
        smooth = np.exp(-grids.blurred(np.maximum(_detail(ours), _detail(theirs)), 2.5) / 0.008)
        gentle = 7 * (0.5 - self.depth + 0.12 * self.ripples)
        return (1 - smooth) * (inside / self.feather).clip(-7, 7) + smooth * gentle.clip(-7, 7)


def _membrane(ours: np.ndarray, theirs: np.ndarray, stays: np.ndarray) -> np.ndarray:
    """Spreads the steps along the cut, but only those between like things: others would smudge."""
    gaps = ours - theirs
    rim = cv2.morphologyEx(stays.view(np.uint8), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    trust = rim * np.exp(-np.square(gaps).mean(2) / 0.1**2)
    layers = [np.dstack([gaps * trust[..., None], trust])]
    for _ in range(5):
        layers.append(grids.resized(grids.blurred(layers[-1], 1.0), layers[-1].shape[1] // 2))
    shift = np.zeros_like(layers[-1][..., :3])
    for level in range(len(layers) - 1, 0, -1):
        layer, doubt = grids.blurred(layers[level], 1.0), 0.35 / 2**level
        shift = (layer[..., :3] + doubt * shift) / (layer[..., 3:] + doubt)
        shift = grids.enlarged(shift, layers[level - 1].shape)
    return shift


def _detail(pixels: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    return abs(grey - grids.blurred(grey, 1.0))


def _lines(pixels: np.ndarray) -> np.ndarray:
    """From 0 to 1: how far edges nearby run one way, as on buildings, which the networks spoil."""
    grey = np.sqrt(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).clip(0))
    down, across = np.gradient(grey)
    products = cv2.merge([across**2 - down**2, 2 * across * down, across**2 + down**2])
    upright, slanted, total = cv2.split(grids.blurred(products, 1.5))
    return grids.blurred((np.hypot(upright, slanted) / (total + 1e-4)) ** 3, 3)


def _noise(rng: np.random.Generator, cells: int) -> np.ndarray:
    """Smooth, from -1 to 1."""
    values = rng.uniform(-1, 1, (cells // 2, cells)).astype(np.float32)
    return grids.enlarged(values, (MAP_WIDTH // 2, MAP_WIDTH))
