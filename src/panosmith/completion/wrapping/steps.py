"""How the step across the wrap compares with the steps beside it.

A *strip* is (H, 2 × reach, 3) float32 in the working space: a picture's last columns, then its
first. The wrap lies in its middle.
"""

import cv2
import numpy as np

LEVEL = 1 / 255
NEARBY = 8  # steps on each side that show what is usual
BREAK = 1.5  # times the largest of those


def across(strip: np.ndarray) -> np.ndarray:
    """(H, 3) the step over the wrap."""
    middle = strip.shape[1] // 2
    return strip[:, middle] - strip[:, middle - 1]


def beside(strip: np.ndarray, lag: int = 1, stride: int = 1) -> np.ndarray:
    """(H, 2 × NEARBY, 3) steps between columns `lag` apart, on one side of the wrap."""
    middle = strip.shape[1] // 2
    offsets = (np.arange(NEARBY) * stride).clip(max=middle - lag - 1)
    firsts = np.r_[middle - 1 - lag - offsets, middle + offsets]
    return strip[:, firsts + lag] - strip[:, firsts]


def size(steps: np.ndarray, pooled_px: float) -> np.ndarray:
    """Their mean over the channels, and over neighbouring rows."""
    return smoothed(abs(steps).mean(-1), pooled_px)


def smoothed(values: np.ndarray, sigma_px: float) -> np.ndarray:
    """Down the rows only."""
    if not sigma_px:
        return values
    flat = np.ascontiguousarray(values.reshape(len(values), -1), np.float32)
    return cv2.GaussianBlur(flat, (1, 2 * round(3 * sigma_px) + 1), 0, sigmaY=sigma_px).reshape(
        values.shape
    )


def broken(strip: np.ndarray, degree_px: float, lag: int = 1) -> np.ndarray:
    """(H,) True where the wrap stands out: in the detail, or as a faint but steady step."""
    found, pooled = np.zeros(len(strip), bool), max(degree_px, 2)
    for sigma in (0, pooled):
        step, usual = (
            size(smoothed(s, sigma), pooled) for s in (across(strip), beside(strip, lag))
        )
        found |= step > BREAK * usual.max(1) + LEVEL / 2
    return found


def runs(mask: np.ndarray) -> list[slice]:
    """Of consecutive Trues."""
    ends = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return [slice(start, stop) for start, stop in zip(ends[::2], ends[1::2], strict=True)]


def falloff(width: int, reach_px: float) -> np.ndarray:
    """(width,) each column's share of a correction: -½ at the first, ½ at the last, 0 between."""
    near = np.cos(np.pi / 2 * (np.arange(width) / reach_px).clip(max=1)).round(7) ** 2
    return ((near[::-1] - near) / 2).astype(np.float32)
