"""Small panoramas of hard-edged discs: something for a zoom network to sharpen."""

from pathlib import Path

import cv2
import numpy as np


def discs(width: int, seed: int = 0) -> np.ndarray:
    """(width / 2, width, 3) uint8, continuous over the seam."""
    rng, large = np.random.default_rng(seed), 4 * width
    canvas = np.full((large // 2, large, 3), 110, np.uint8)
    for _ in range(width // 2):
        x, y = int(rng.integers(large)), int(rng.integers(large // 2))
        radius, colour = int(rng.integers(12, 60)), rng.integers(30, 226, 3).tolist()
        for turn in (-large, 0, large):
            cv2.circle(canvas, (x + turn, y), radius, colour, -1)
    return cv2.resize(canvas, (width, width // 2), interpolation=cv2.INTER_AREA)


def write_discs(folder: Path, count: int, width: int = 128) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(count):
        cv2.imwrite(str(folder / f"{chr(ord('a') + seed)}.png"), discs(width, seed))
    return folder


def write_bright_discs(folder: Path, count: int) -> Path:
    """High-range scenes, whose palest discs are lamps."""
    for path in sorted(write_discs(folder, count).iterdir()):
        cv2.imwrite(str(path.with_suffix(".hdr")), (cv2.imread(str(path)) / np.float32(128)) ** 6)
        path.unlink()
    return folder
