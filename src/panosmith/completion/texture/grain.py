"""Gives a borrowed picture the sharpness and the grain of the real one beside it."""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import Masked, row_span
from panosmith.files import colour

TILE, MOST_TILES, FEWEST_TILES = 16, 1500, 24
SHEET_TILES = 16  # a side, of the grain that is repeated
COARSEST = 0.025  # what is rougher than this in the flattest places is texture, not grain


class _Surface(NamedTuple):
    crispness: float  # the finest detail over the next finest, where there is much of it
    grain: np.ndarray  # (N, TILE, TILE, 3) the fine part of the flattest places


def match_grain(pixels: np.ndarray, where: np.ndarray, real: Masked, seed: int) -> None:
    """In place, `where` the mask says."""
    rng, white = np.random.default_rng(seed), colour.white(pixels.dtype)
    ours, theirs = _surface(*real, rng), _surface(pixels, where, rng)
    if not ours or not theirs:
        return
    amount = float(np.clip(1.8 * (ours.crispness / theirs.crispness - 1), -1, 1.2))
    wanted, present = ours.grain.std(), theirs.grain.std() * (1 + 0.7 * amount)
    share = np.sqrt(max(1 - (present / max(wanted, 1e-9)) ** 2, 0)) * (wanted < COARSEST)
    sheet = _noise_like(ours.grain, rng) * np.float32(share * white)

    rows, width = row_span(where), pixels.shape[1]
    wrapped = cv2.copyMakeBorder(pixels[rows], 0, 0, 3, 3, cv2.BORDER_WRAP)
    sharp = cv2.addWeighted(wrapped, 1 + amount, cv2.GaussianBlur(wrapped, (7, 7), 1), -amount, 0)
    sheet = np.tile(sheet, (1, width // len(sheet) + 1, 1))[:, :width]
    depth = {np.uint8: cv2.CV_8U, np.uint16: cv2.CV_16U}.get(pixels.dtype.type, cv2.CV_32F)
    for top in range(0, len(sharp), len(sheet)):
        band = sharp[top : top + len(sheet), 3:-3]
        grainy = cv2.add(band, sheet[: len(band)], dtype=depth)
        within = np.s_[rows.start + top : rows.start + top + len(band)]
        cv2.copyTo(grainy, where[within].view(np.uint8), pixels[within])


def _noise_like(grain: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A repeating sheet with the tiles' size and colour of grain, and nothing of their shapes."""
    tiles = rng.choice(np.r_[grain, grain.swapaxes(1, 2)], (SHEET_TILES, SHEET_TILES))
    sheet = tiles.swapaxes(1, 2).reshape(SHEET_TILES * TILE, -1, 3)
    spectrum = np.fft.rfft2(sheet - sheet.mean((0, 1)), axes=(0, 1))
    spectrum *= np.exp(2j * np.pi * rng.random((*spectrum.shape[:2], 1), np.float32))
    return np.fft.irfft2(spectrum, axes=(0, 1))


def _surface(pixels: np.ndarray, mask: np.ndarray, rng: np.random.Generator) -> _Surface | None:
    """From tiles within 50° of the horizon, past which the map stretches them."""
    height, side = len(mask), TILE + 8
    rows = np.s_[height * 2 // 9 : height * 7 // 9 - side : side]
    tops, lefts = np.mgrid[rows, 0 : mask.shape[1] - side : side].reshape(2, -1)
    some = rng.permutation(np.c_[tops, lefts][mask[tops, lefts]])[:MOST_TILES]
    corners = [(t, x) for t, x in some if mask[t : t + side, x : x + side].all()]
    if len(corners) < FEWEST_TILES:
        return None
    tiles = colour.to_float(np.vstack([pixels[t : t + side, x : x + side] for t, x in corners]))
    soft, softer = (cv2.GaussianBlur(tiles, (9, 9), sigma) for sigma in (1, 2))
    tiles, fine, coarse = (
        part.reshape(-1, side, side, 3)[:, 4:-4, 4:-4]
        for part in (tiles, tiles - soft, soft - softer)
    )
    finest, next_finest = (abs(part).mean((1, 2, 3)) + 1e-5 for part in (fine, coarse))
    busy = next_finest >= np.percentile(next_finest, 70)
    clipped = abs(tiles.mean((1, 2, 3)) - 0.5) > 0.45
    flattest = np.argsort(next_finest + clipped)[: max(len(tiles) // 12, 4)]
    return _Surface(float(finest[busy].sum() / next_finest[busy].sum()), fine[flattest])
