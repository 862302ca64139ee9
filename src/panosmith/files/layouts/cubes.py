"""The cube maps: which one a picture is, and bringing a padded or stretched one to square cells."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.choices import Layout
from panosmith.errors import PanosmithError
from panosmith.files import colour
from panosmith.files.layouts.glances import NOISE, brightness, glance, is_photographic
from panosmith.files.layouts.stretching import stretched
from panosmith.files.picture import Picture
from panosmith.sphere import Projection, projections


class Cube(NamedTuple):
    columns: int
    rows: int
    projection: Callable[[int], Projection]  # for a face's side


CUBES: dict[Layout, Cube] = {
    "cube-dice": Cube(4, 3, projections.cube_dice),
    "cube-cross": Cube(3, 4, projections.cube_cross),
    "cube-strip": Cube(6, 1, projections.cube_strip),
    "cube-column": Cube(1, 6, projections.cube_column),
    "cube-exr": Cube(1, 6, projections.cube_exr),
    "eac": Cube(3, 2, projections.eac),
    "cube-3x2": Cube(3, 2, projections.cube_3x2),
    "cube-faces": Cube(6, 1, projections.cube_strip),
    "gopro-eac": Cube(3, 2, projections.eac),
}
_VIDEO_SHAPES = 1.3, 2.05  # a video stretches a 3×2 cube to fill its frame
_GOPRO_SHAPES = 1.515, 1.56  # from a MAX's 4096×2688 to a MAX 2's 5952×3840
_FACE_PX = 48  # at a glance
_MEET = 2.0  # edges meet if the step across them is under this many ordinary steps
_TELLING = 0.55  # and it tells only if that is under this share of the step between strangers
_EAC_PAD_PX = 2  # round each row of faces, from ffmpeg and YouTube


def of_shape(width: int, height: int) -> list[Layout]:
    """The cubes with square cells that have this shape."""
    told = (layout for layout in CUBES if layout not in ("cube-faces", "gopro-eac"))
    return [each for each in told if width * CUBES[each].rows == height * CUBES[each].columns]


def recognise(picture: Picture) -> Layout | None:
    """The cube whose faces meet along the edges that lie apart in the picture."""
    shape, candidates = picture.width / picture.height, of_shape(picture.width, picture.height)
    if not candidates and _VIDEO_SHAPES[0] < shape < _VIDEO_SHAPES[1]:
        candidates = ["eac", "cube-3x2"]
    if not candidates:
        return None
    columns, rows, _ = CUBES[candidates[0]]
    size = max(2, min(_FACE_PX, picture.height // rows))
    seen = glance(picture, columns * size, rows * size, samples=4)
    if columns * rows > 6:  # a cross
        return candidates[0] if _is_cross(seen, candidates[0], size) else None
    (step, ordinary, strange), layout = min((_steps(seen, each, size), each) for each in candidates)
    if step > _MEET * ordinary + NOISE or step > _TELLING * strange:
        return None
    return "gopro-eac" if layout == "eac" and _has_gopro_shape(picture) else layout


def by_shape(picture: Picture) -> Layout | None:
    """For what is known to be a sphere, but whose edges tell nothing: a test chart, or an array."""
    for layout in of_shape(picture.width, picture.height):
        columns, rows, _ = CUBES[layout]
        if columns * rows > 6:
            size = min(_FACE_PX, picture.height // rows)
            seen = glance(picture, columns * size, rows * size)
            return layout if _is_blank(seen[_unused(layout, size)]) else None
        if not (picture.metadata.format and is_photographic(picture)):
            return layout
    return None


def in_square_cells(picture: Picture, layout: Layout) -> Picture:
    """A 3×2 cube without its padding, its overlaps or its stretch. Others come back as they are."""
    if CUBES[layout][:2] != (3, 2) or min(picture.width, picture.height) < 8 * _EAC_PAD_PX:
        return picture
    if layout == "gopro-eac":
        return _without_overlaps(picture)
    if not _VIDEO_SHAPES[0] < picture.width / picture.height < _VIDEO_SHAPES[1]:
        return picture
    size = max(round(picture.width / 3), picture.height // 2)
    padded = layout == "eac" and _is_padded(picture)
    return _squared(picture, size, _EAC_PAD_PX if padded else 0)


def _is_cross(seen: np.ndarray, layout: Layout, size: int) -> bool:
    """Its unused cells are blank and its faces are not; or, whatever is there, its edges meet."""
    used, unused = _used(layout, size), seen[_unused(layout, size)]
    step, ordinary, strange = _steps(seen, layout, size)
    meet = step < _MEET * ordinary + NOISE
    if _is_blank(unused):
        border = (used > cv2.erode(used, np.ones((3, 3), np.uint8))).nonzero()
        return meet and np.median(abs(seen[border] - unused.mean())) > NOISE
    return meet and step < _TELLING**2 * strange


def _used(layout: Layout, size: int) -> np.ndarray:
    """1 on the faces."""
    projection = CUBES[layout].projection(size)
    used = np.zeros((projection.height, projection.width), np.uint8)
    for face in projection.charts:
        used[face.box] = 1
    return used


def _unused(layout: Layout, size: int) -> np.ndarray:
    """True on a cross's spare cells, a pixel clear of the faces."""
    return cv2.dilate(_used(layout, size), np.ones((3, 3), np.uint8)) == 0


def _is_blank(values: np.ndarray) -> bool:
    return bool(values.size and values.std() < 2 * NOISE)


def _steps(seen: np.ndarray, layout: Layout, size: int) -> tuple[float, float, float]:
    """Mean steps: across the cube's edges, just beside them, and between unrelated edges."""
    edge, inner, beyond = (seen[rows, columns] for rows, columns in _edge_pixels(layout, size))
    strange = np.mean([abs(edge - np.roll(beyond[::-1], k * size)).mean() for k in range(3)])
    return float(abs(edge - beyond).mean()), float(abs(edge - inner).mean()), float(strange)


@lru_cache(maxsize=16)
def _edge_pixels(layout: Layout, size: int) -> np.ndarray:
    """(3, 2, N) rows and columns: of faces' outermost pixels, the next ones in, and the next out.

    Edges that touch in the picture are left out, since any photo runs on across those.
    """
    faces, along = CUBES[layout].projection(size).charts, np.arange(size)
    forwards, found = np.array([face.axes[2] for face in faces]), []
    for face in faces:
        for end, outward in (0, -1), (size - 1, 1):
            lines = [np.stack([along * 0 + end + k * outward, along]) for k in (0, -1, 1)]
            for edge, inner, past in lines, [line[::-1] for line in lines]:
                rays = face.to_rays(*past.astype(float))
                other = faces[(forwards @ np.array(rays)[:, size // 2]).argmax()]
                beyond = np.round(other.to_pixels(rays)).clip(0, size - 1).astype(int)
                here, there = (np.array([[each.left], [each.top]]) for each in (face, other))
                if abs(beyond + there - past - here).max() > 1:
                    found.append(np.stack([edge + here, inner + here, beyond + there])[:, ::-1])
    return np.concatenate(found, axis=2)


def _squared(picture: Picture, size: int, pad: int) -> Picture:
    if not pad and (picture.width, picture.height) == (3 * size, 2 * size):
        return picture
    half = picture.height // 2

    def cut(values: np.ndarray) -> np.ndarray:
        rows = values[pad : half - pad], values[len(values) - half + pad : len(values) - pad]
        return np.concatenate(rows)[:, pad : picture.width - pad]

    empty = None if picture.empty is None else cut(picture.empty)
    inside = replace(picture, pixels=cut(picture.pixels), empty=empty)
    return stretched(inside, 3 * size, 2 * size, parts=2)


def _is_padded(picture: Picture) -> bool:
    """Whether the faces meet better without a border. Wrongly placed, they are 4 pixels apart."""
    channel = picture.pixels[..., :1] if picture.pixels.shape[2] < 3 else picture.pixels[..., 1:2]
    grey = Picture(brightness(channel, picture.metadata.linear)[..., None])
    size = picture.height // 2
    plain, padded = (
        _steps(_squared(grey, size, pad).pixels[..., 0], "eac", size)[0] for pad in (0, _EAC_PAD_PX)
    )
    return padded < 0.9 * plain


def _has_gopro_shape(picture: Picture) -> bool:
    return _GOPRO_SHAPES[0] < picture.width / picture.height < _GOPRO_SHAPES[1]


def _without_overlaps(picture: Picture) -> Picture:
    """GoPro's outer faces are each half from one lens and half from the other, overlapping."""
    if not _has_gopro_shape(picture):
        raise PanosmithError(
            f"{picture.name} is {picture.width}x{picture.height}, but gopro-eac is a MAX's two "
            "tracks, one above the other, such as 4096x2688."
        )
    size = picture.height // 2
    cell = (picture.width - size) // 2
    pixels = picture.pixels[: 2 * size]
    outer = pixels[:, :cell], pixels[:, -cell:]
    # At 5.6K a MAX has twice the overlap that its width suggests, and squeezes it in.
    overlaps = cell - size, 2 * (cell - size)

    def halves(face: np.ndarray, overlap: int) -> tuple[np.ndarray, np.ndarray]:
        """What each lens shows of the overlap."""
        first, second = face[:, : cell // 2][:, -overlap:], face[:, cell // 2 :][:, :overlap]
        return colour.to_float(first), colour.to_float(second)

    overlap = min(
        overlaps, key=lambda n: sum(abs(np.subtract(*halves(f, n))).mean() for f in outer)
    )
    share = ((np.arange(overlap, dtype=np.float32) + 0.5) / overlap)[:, None]

    def joined(face: np.ndarray) -> np.ndarray:
        first, second = halves(face, overlap)
        faded = colour.from_float(first + (second - first) * share, face.dtype)
        parts = face[:, : cell // 2 - overlap], faded, face[:, cell // 2 + overlap :]
        return stretched(Picture(np.hstack(parts), picture.metadata), size, 2 * size).pixels

    faces = joined(outer[0]), pixels[:, cell : cell + size], joined(outer[1])
    return replace(picture, pixels=np.hstack(faces), empty=None)
