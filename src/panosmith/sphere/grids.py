"""Filters and boxes of equirectangular pictures, which wrap."""

import cv2
import numpy as np


def latitudes(height: int) -> np.ndarray:
    """Of each row, in degrees."""
    return 90 - (np.arange(height, dtype=np.float32) + 0.5) * np.float32(180 / height)


def resized(picture: np.ndarray, width: int) -> np.ndarray:
    method = cv2.INTER_AREA if width < picture.shape[1] else cv2.INTER_LINEAR
    return cv2.resize(picture, (width, width // 2), interpolation=method)


def skimmed(picture: np.ndarray, width: int) -> np.ndarray:
    """As `resized`, from at most nine samples a pixel, so that a huge picture costs no more."""
    if picture.shape[1] > 3 * width:
        size = 3 * width, 3 * (width // 2)
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return resized(picture, width)


def enlarged(picture: np.ndarray, shape: tuple[int, ...], rows: slice | None = None) -> np.ndarray:
    """A linear enlargement to a height and a width, or some of its rows."""
    (height, width), (top, bottom, _) = shape[:2], (rows or slice(None)).indices(shape[0])
    down, across = len(picture) / height, picture.shape[1] / width
    places = np.array([[across, 0, across / 2 + 0.5], [0, down, (top + 0.5) * down - 0.5]])
    wrapped = cv2.copyMakeBorder(picture, 0, 0, 1, 1, cv2.BORDER_WRAP)
    size, how = (width, bottom - top), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(wrapped, places, size, flags=how, borderMode=cv2.BORDER_REPLICATE)


def blurred(picture: np.ndarray, sigma_px: float) -> np.ndarray:
    margin = min(round(3 * sigma_px) + 1, picture.shape[1])
    wrapped = cv2.copyMakeBorder(picture, 0, 0, margin, margin, cv2.BORDER_WRAP)
    return cv2.GaussianBlur(wrapped, (0, 0), sigma_px)[:, margin:-margin]


def cut(picture: np.ndarray, rows: slice, columns: slice) -> np.ndarray:
    """A copy of a box, whose columns may run over the wrap."""
    return np.hstack([picture[rows, own] for own, _ in _pieces(columns, picture.shape[1])])


def put(
    picture: np.ndarray, rows: slice, columns: slice, values: np.ndarray, mask: np.ndarray
) -> None:
    """Copy into such a box where its `mask` is True."""
    if picture.dtype == bool:
        picture, values = picture.view(np.uint8), values.view(np.uint8)
    for own, theirs in _pieces(columns, picture.shape[1]):
        cv2.copyTo(values[:, theirs], mask[:, theirs].view(np.uint8), picture[rows, own])


def _pieces(columns: slice, width: int) -> list[tuple[slice, slice]]:
    """Between wraps: their columns in the picture, and in the box."""
    starts = range(columns.start // width * width, columns.stop, width)
    spans = [(at, max(columns.start, at), min(columns.stop, at + width)) for at in starts]
    return [
        (slice(a - at, b - at), slice(a - columns.start, b - columns.start)) for at, a, b in spans
    ]


def longitude_span(mask: np.ndarray) -> tuple[int, int]:
    """The start and length of the shortest run of columns, wrapping, that holds every True."""
    used = np.flatnonzero(mask.any(0))
    gaps = np.diff(used, prepend=used[-1] - mask.shape[1])
    return int(used[gaps.argmax()]), int(mask.shape[1] - gaps.max() + 1)


def runs(ring: np.ndarray) -> list[tuple[int, int]]:
    """The start and length of each run of True in a row that wraps."""
    start = int(ring.argmin())
    edges = np.flatnonzero(np.diff(np.roll(ring, -start), prepend=False, append=False)) + start
    return [(left % len(ring), right - left) for left, right in edges.reshape(-1, 2).tolist()]


def degrees_from(mask: np.ndarray) -> np.ndarray:
    """How far each pixel lies from the nearest True, on the flat map and round its wrap."""
    return _nearest(mask)[0] * np.float32(360 / mask.shape[1])


def extended(picture: np.ndarray, real: np.ndarray) -> np.ndarray:
    """With each pixel that is not real taken from the nearest that is."""
    return picture.reshape(-1, *picture.shape[2:])[_nearest(real)[1]]


def _nearest(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distance to the nearest True, and its flat index."""
    margin = mask.shape[1] // 2
    numbers = np.where(mask, np.arange(mask.size).reshape(mask.shape), -1)
    numbers = np.pad(numbers, [(0, 0), (margin, margin)], "wrap")
    distances, labels = cv2.distanceTransformWithLabels(
        (numbers < 0).view(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    return distances[:, margin:-margin], numbers[numbers >= 0].take(
        labels[:, margin:-margin].astype(int) - 1
    )
