"""Simple completions that a network should beat. Pictures are float32, `known` is bool."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from panosmith.evaluation.report import to_uint8
from panosmith.files.colour import to_float
from panosmith.progress import report
from panosmith.training.datasets.scenes import read_scene

THUMBNAIL = 64, 32
MOST_SEARCHED = 2000  # training scenes


def mirror(pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Reflect what is known along each row, then along each column."""
    across = _reflect_rows(pixels, known)
    filled = np.broadcast_to(known.any(1, keepdims=True), known.shape)
    return np.ascontiguousarray(_reflect_rows(across.swapaxes(0, 1), filled.T).swapaxes(0, 1))


def _reflect_rows(pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
    result, columns = pixels * known[..., None], np.arange(known.shape[1])
    for row in np.flatnonzero(known.any(1) & ~known.all(1)):
        edges = np.flatnonzero(np.diff(known[row], prepend=False, append=False))
        starts, stops = edges[::2], edges[1::2]
        run = np.searchsorted((stops[:-1] + starts[1:]) / 2, columns)
        start, length = starts[run], (stops - starts)[run]
        folded = (columns - start) % (2 * length)
        result[row] = pixels[row, start + np.minimum(folded, 2 * length - 1 - folded)]
    return result


def telea(pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """OpenCV's fast marching, at a quarter of the size."""
    size = known.shape[1] // 4, known.shape[0] // 4
    small = cv2.resize(to_uint8(pixels * known[..., None]), size, interpolation=cv2.INTER_AREA)
    hole = cv2.resize((~known).astype(np.float32), size, interpolation=cv2.INTER_AREA) > 0
    painted = cv2.inpaint(small, hole.astype(np.uint8), 3, cv2.INPAINT_TELEA)
    return np.where(known[..., None], pixels, cv2.resize(to_float(painted), known.shape[::-1]))


class NearestScene:
    """Fills from the training scene, at the yaw, whose colours best match what is known."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths, thumbnails = paths[:: 1 + len(paths) // (MOST_SEARCHED + 1)], []
        for index, path in enumerate(self.paths):
            report("Reading training scenes", index / len(self.paths))
            thumbnails.append(to_float(read_scene(path, THUMBNAIL[0])))
        self.thumbnails = np.stack(thumbnails)

    def __call__(self, pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
        small = cv2.resize(pixels, THUMBNAIL, interpolation=cv2.INTER_AREA)
        seen = cv2.resize(known.astype(np.float32), THUMBNAIL, interpolation=cv2.INTER_AREA) > 0.99
        rows, columns = seen.nonzero()
        errors = [
            np.square(self.thumbnails[:, rows, columns - shift] - small[seen]).sum((1, 2))
            for shift in range(THUMBNAIL[0])
        ]
        shift, index = divmod(int(np.argmin(errors)), len(self.paths))
        width = known.shape[1]
        scene = np.roll(read_scene(self.paths[index], width), shift * width // THUMBNAIL[0], 1)
        return np.where(known[..., None], pixels, to_float(scene))
