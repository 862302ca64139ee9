"""Tells what was edited from what saving did to the rest.

Lossy coding errs most where the picture is busy. So the usual error is measured at each level of
contrast, and an edit is what stands far above it (hysteresis thresholding).
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.completion.masks import bounds

LEVEL = 1 / 255
SURE, LIKELY = 4.5, 2.5  # times the usual error: an edit's core, and its soft edge
QUIET_SHARE = 0.4  # the quantile that is taken for the usual error, so that most may be edited
CODING_REACH_PX = 13  # an edge rings throughout its block
CONTRAST_STEPS = LEVEL * 2.0 ** np.arange(-2, 6.1, 0.5)
FEWEST_SAMPLES = 50
ROUNDING = 0.15 * LEVEL  # so that a change of one level in a lossless file is a sure edit
LOSSLESS_SHARE = 0.25  # of the detail, that is exactly as it was
GRADED = 1.5 * LEVEL  # a shift in tone that no coding makes
GAP_PX = 15  # an edit closes over gaps this wide, where it happens to match the original
FEATHER_PX = 5
SAME_PATTERN = 0.75, 0.92  # correlations between which an edit comes to be only one of tone
_LUMA_CHROMA = np.array([[0.299, 0.587, 0.114], [0.5, -0.419, -0.081], [-0.169, -0.331, 0.5]])


class _Band(NamedTuple):
    """Differences at one scale, and the bounds on what lossy coding usually does to them."""

    sigma_px: float
    least: float  # levels, since coding flattens what is faint
    most: float  # levels where the picture is flat
    share: float  # of the contrast, which adds to that


_LUMA_BANDS = _Band(0.7, 0.35, 0.8, 0.25), _Band(2.5, 0.25, 0.5, 0.04)
_CHROMA_BAND = _Band(2.5, 0.6, 1.2, 0.3)


class Edits(NamedTuple):
    """(H, W) float32 maps."""

    weight: np.ndarray  # 1 on an edit, falling to exactly 0 beside it
    kept: np.ndarray  # the gain on the original's texture: 0 where it was painted over


def find_edits(before: np.ndarray, after: np.ndarray) -> Edits:
    """Both are (H, W, 3) float32, with white about 1."""
    change = cv2.transform(after - before, _LUMA_CHROMA)
    luma = cv2.transform(before, _LUMA_CHROMA[:1])
    fine, broad, hue = _scores(before, luma, change)
    score = np.maximum(np.maximum(fine, broad), hue)
    count, labels = cv2.connectedComponents((score > LIKELY).view(np.uint8))
    edited = (np.bincount(labels[score > SURE], minlength=count) > 0)[labels] | _is_graded(change)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (GAP_PX, GAP_PX))
    closed = cv2.morphologyEx(edited * np.uint8(255), cv2.MORPH_CLOSE, disc)
    # In whole numbers, so that the tail is exactly zero.
    weight = cv2.blur(closed, (FEATHER_PX, FEATHER_PX)) / np.float32(255)

    kept, box = np.ones_like(weight), bounds(weight > 0, GAP_PX)
    unchanged = 1 - ramp(_blurred(fine[box], 1), 1.5, SURE)
    unchanged *= 1 - ramp(hue[box], LIKELY, SURE)
    tonal = _surviving_texture(luma[box], luma[box] + change[box][..., 0])
    kept[box] = tonal + unchanged * (1 - tonal)
    return Edits(weight, kept)


def _scores(before: np.ndarray, luma: np.ndarray, change: np.ndarray) -> list[np.ndarray]:
    """Of the fine luma, the broad luma and the chroma."""
    in_luma = in_chroma = None
    if not _is_lossless(luma, change):  # clipping passes errors from the one to the other
        light, hue = _contrast(luma), _contrast(cv2.transform(before, _LUMA_CHROMA[1:]))
        in_luma, in_chroma = light + 2 * hue, hue + light / 8
    scores = [_score(change[..., 0], in_luma, band) for band in _LUMA_BANDS]
    return [*scores, _score(change[..., 1:], in_chroma, _CHROMA_BAND)]


def ramp(values: np.ndarray, low: float, high: float) -> np.ndarray:
    return ((values - low) / (high - low)).clip(0, 1)


def _is_lossless(luma: np.ndarray, change: np.ndarray) -> bool:
    """Whether whole patches of detail are exactly as they were, which no lossy coding leaves."""
    patch = np.ones((9, 9), np.uint8)
    detailed = cv2.morphologyEx(luma, cv2.MORPH_GRADIENT, patch) > 2 * LEVEL
    exact = cv2.erode(cv2.inRange(change, (0, 0, 0), (0, 0, 0)), patch) > 0  # type: ignore[call-overload]
    return bool(np.mean(exact[detailed] if detailed.any() else exact) > LOSSLESS_SHARE)


def _is_graded(change: np.ndarray) -> bool:
    """Whether the tones of nearly all of the view have moved. Coding leaves them on average."""
    broad = cv2.resize(change, (16, 12), interpolation=cv2.INTER_AREA)
    return bool(np.mean(abs(broad).max(2) > GRADED) > 0.8)


def _score(change: np.ndarray, contrast: np.ndarray | None, band: _Band) -> np.ndarray:
    """The size of the change, over what is usual where there is as much `contrast`, if lossy."""
    size = _magnitude(_blurred(change, band.sigma_px), 1.5)
    if contrast is None:
        return size / np.float32(ROUNDING)
    samples, steps = size[::3, ::3].ravel(), np.digitize(contrast[::3, ::3].ravel(), CONTRAST_STEPS)
    usual = band.most * LEVEL + band.share * CONTRAST_STEPS
    for step in range(len(usual)):
        if len(some := samples[steps.clip(max=len(usual) - 1) == step]) >= FEWEST_SAMPLES:
            usual[step] = min(usual[step], np.quantile(some, QUIET_SHARE))
    usual += band.least * LEVEL
    return np.divide(size, np.interp(contrast, CONTRAST_STEPS, usual), out=size)


def _contrast(planes: np.ndarray) -> np.ndarray:
    detail = _magnitude(planes - _blurred(planes, 2), 1)
    return cv2.dilate(detail, np.ones((CODING_REACH_PX, CODING_REACH_PX), np.uint8))


def _surviving_texture(old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """The local regression of the new detail on the old, where the two are one pattern."""
    old, new = (_blurred(plane, 0.6) - _blurred(plane, 1.5) for plane in (old, new))
    shared, was, now = (_blurred(a * b, 2.5) for a, b in ((old, new), (old, old), (new, new)))
    faint = (LEVEL / 20) ** 2
    correlation = shared / np.sqrt((was + faint) * (now + faint))
    return ramp(correlation, *SAME_PATTERN) * (shared / (was + faint)).clip(0, 2)


def _magnitude(planes: np.ndarray, sigma_px: float) -> np.ndarray:
    """The local root mean square."""
    energy = planes * planes
    return np.sqrt(
        _blurred(energy if energy.ndim == 2 else energy[..., 0] + energy[..., 1], sigma_px)
    )


def _blurred(planes: np.ndarray, sigma_px: float) -> np.ndarray:
    side = 2 * round(2.5 * sigma_px) + 1
    return cv2.GaussianBlur(planes, (side, side), sigma_px)
