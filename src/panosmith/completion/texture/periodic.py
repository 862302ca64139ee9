"""Carries on surroundings that repeat under a shift, as tiles, boards and kerbs do.

Such a pattern can be larger than any patch, so the hole takes whole shifted copies of it.
"""

import cv2
import numpy as np
import torch

from panosmith.completion.masks import bounds
from panosmith.completion.texture.atlas import Atlas
from panosmith.completion.texture.blending import Copies
from panosmith.completion.texture.transfer import Mosaic
from panosmith.files import colour
from panosmith.parsing.kinds import figures

WORKING_PX = 400
LEAST_CORRELATION = 0.6, 0.3  # seen in perspective, where little truly repeats, and from above
MOST_SHIFTS = 12
OTHER_SHADE = 0.12  # a difference in brightness that marks another surface


def carry_pattern_on(
    mosaic: Mosaic, atlas: Atlas, patch_px: float, from_above: bool, rng: np.random.Generator
) -> None:
    """Give each pixel of the hole the best shift that finds real picture like it.

    The mosaic's own view must be the atlas's first.
    """
    target = mosaic.view
    shifts = find_shifts(target.pixels, target.known, LEAST_CORRELATION[int(from_above)], rng)
    if not shifts:
        return
    box, (height, width) = bounds(~target.known, round(patch_px)), target.known.shape
    usable = (target.known & ~figures(target.kinds, target.known.shape)).view(np.uint8)
    usable = cv2.erode(usable, np.ones((5, 5), np.uint8), borderValue=(0,)).ravel()
    grey = cv2.cvtColor(target.pixels, cv2.COLOR_RGB2GRAY)
    shade = colour.to_float(cv2.blur(grey, (round(patch_px) | 1,) * 2)).ravel()
    places = np.zeros(height * width, np.int32)
    rows, columns = (~target.known).nonzero()
    for down, across in shifts:
        here = rows * width + columns
        there = (rows + down).clip(0, height - 1) * width + (columns + across).clip(0, width - 1)
        found = (usable[there] > 0) & (abs(shade[there] - shade[here]) < OTHER_SHADE)
        places[here[found]], rows, columns = there[found], rows[~found], columns[~found]
    places = places.reshape(height, width)[box]
    mosaic.lay(Copies(atlas.pixels, places, (places > 0).astype(np.float32)), box, 0.5 * patch_px)


def find_shifts(
    pixels: np.ndarray, real: np.ndarray, least: float, rng: np.random.Generator
) -> list[tuple[int, int]]:
    """Rows and columns from the hole to its likenesses, best first; none if nothing repeats."""
    scale = min(1.0, WORKING_PX / max(real.shape))
    grey, share = (
        cv2.resize(plane.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for plane in (cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), real)
    )
    apart = cv2.distanceTransform((share > 0.999).view(np.uint8), cv2.DIST_L2, 3)
    radius = np.sqrt((apart == 0).sum() / np.pi)
    known, ring = apart > 3, (apart > 3) & (apart < 3 + 0.7 * radius)
    if ring.sum() < 200:
        return []
    detail = cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 3)
    detail = np.tanh(detail / (3 * detail[ring].std() + 1e-9)) * known  # one bold thing counts less

    def correlate(here: np.ndarray, there: np.ndarray) -> np.ndarray:
        size = [2 * cv2.getOptimalDFTSize(side) for side in known.shape]
        a, b = (torch.fft.rfft2(torch.from_numpy(x).float(), size) for x in (here, there))
        return torch.fft.fftshift(torch.fft.irfft2(a.conj() * b, size)).numpy()

    energy = correlate(ring * detail**2, known) * correlate(ring, detail**2)
    score = correlate(ring * detail, detail) / np.sqrt(np.maximum(energy, 1))
    centre = np.array(score.shape) // 2
    score *= correlate(ring, known) > 0.5 * ring.sum()
    score = cv2.circle(score, centre[::-1].tolist(), round(0.5 * radius) + 4, (0,), cv2.FILLED)
    peaks = np.argwhere((score == cv2.dilate(score, np.ones((7, 7)))) & (score > least))
    peaks = peaks[np.argsort(-score[*peaks.T] * rng.uniform(0.9, 1, len(peaks)))[:MOST_SHIFTS]]
    return [_refined(score, peak, centre, scale) for peak in peaks]


def _refined(
    score: np.ndarray, peak: np.ndarray, centre: np.ndarray, scale: float
) -> tuple[int, int]:
    """The top of a parabola through the peak, in full-size pixels."""
    before, after = (
        score[*((peak + way * np.eye(2, dtype=int)) % score.shape).T] for way in (-1, 1)
    )
    nudge = (after - before) / np.maximum(4 * score[*peak] - 2 * (before + after), 1e-6)
    rows, columns = np.rint((peak + nudge - centre) / scale).astype(int).tolist()
    return rows, columns
