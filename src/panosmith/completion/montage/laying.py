"""Lays the chosen slices on the canvas, joined along the seams where they agree best."""

from functools import partial
from itertools import pairwise

import cv2
import numpy as np

from panosmith.completion.layout.layout import Layout
from panosmith.completion.masks import Masked, shrink_mask
from panosmith.completion.montage import offers
from panosmith.completion.montage.choosing import choose
from panosmith.completion.montage.slices import RING, Ring, Slice
from panosmith.completion.texture.blending import (
    COPIED,
    Copies,
    blend,
    difference,
    mix,
    restore_detail,
    still_drawn,
)
from panosmith.completion.texture.features import opponent_colours
from panosmith.files import colour
from panosmith.parsing.kinds import Kind
from panosmith.sphere import grids

FINE = 4
WIDTH = FINE * RING  # at which slices are joined; finer detail is only copied
ROWS = slice(FINE * offers.ROWS.start, FINE * offers.ROWS.stop)
SPAN, MARGIN = FINE * offers.SPAN, 12  # a lone slice's change of colour dies away in its margin
LAYERS = 3  # so that no two slices on one overlap
REACH_DEG = 2.5  # over which a step in colour between two slices is spread
OWN_GROUND = 0.7  # of its colour; with the drawing's, it meets the ground beneath
COVERED = 0.7  # with less of a share, patches are laid over it too
SKYLINE_PX = 9  # of its own sky that a skyline brings along


def lay_montage(
    pixels: np.ndarray,
    missing: np.ndarray,
    wanted: np.ndarray,
    closer: Masked | None,
    layout: Layout,
    pending: np.ndarray,
    rng: np.random.Generator,
) -> None:
    """Change `pixels` where they are `wanted`, and take what is covered out of `pending`."""
    real = ~shrink_mask(missing, RING)
    if real[RING // 4].all() or not real[RING // 4].any():
        return
    before = grids.skimmed(pixels, WIDTH)
    ring = Ring.of(opponent_colours(grids.resized(before, RING)), real, layout)
    if not (slices := choose(ring, rng)):
        return
    maps = np.dstack([ring.copyable, ring.sky, layout.kinds[..., Kind.GROUND]]).astype(np.float32)
    layers, labels, seen = _joined(slices, before, maps)
    known = ~shrink_mask(missing, WIDTH)[ROWS]
    share, own = _shares(seen, ring, layout)
    share *= ~known

    # The ring is opened in what is real, so that no slice runs over the wrap while it is blended.
    left, length = grids.runs(real[RING // 4])[0]
    turn = FINE * left + FINE * length // 2
    opened = partial(np.roll, shift=-turn, axis=1)
    atlas, after = opened(np.vstack([*layers])), opened(before[ROWS])
    places = np.arange(labels.size).reshape(labels.shape)
    places += opened(labels) % LAYERS * layers[0, ..., 0].size
    copies = Copies(atlas, places, opened(share), opened(own))
    blend(after, opened(known), copies, REACH_DEG / 360 * WIDTH)
    after = np.roll(after, turn, 1)
    mix(after, before[ROWS], 1 - _inside((labels >= 0) | known, MARGIN / 3))

    for number, piece in enumerate(slices):
        source = closer[0] if closer and abs(piece.scale) > 1 else pixels
        planes = known, before[ROWS], after, layers[number % LAYERS, :-1], share, labels == number
        _lay_full_size(piece, source, planes, pixels, wanted, pending)


def _joined(
    slices: list[Slice], picture: np.ndarray, maps: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The slices, on layers in turn; which slice each pixel takes, or -1; and its `maps`."""
    shape = ROWS.stop - ROWS.start, WIDTH
    layers = np.zeros((LAYERS, shape[0] + 1, WIDTH, 3), picture.dtype)
    labels, seen = np.full(shape, -1), np.zeros((*shape, maps.shape[2]), np.float32)
    for number, piece in enumerate(slices):
        columns, margin = _columns(piece), _columns(piece, 2)
        at = np.r_[columns] % WIDTH
        source = grids.resized(picture, 2 * round(WIDTH / 2 * min(1, abs(piece.scale))))
        layers[number % LAYERS][:-1, np.r_[margin] % WIDTH] = piece.moved(
            source, ROWS, margin, WIDTH
        )
        own, take = piece.moved(maps, ROWS, columns, WIDTH), np.ones((shape[0], SPAN), bool)
        if shared := int((labels[0, at] >= 0).sum()):
            both = at[:shared]
            ours, theirs = (
                np.where(
                    there[..., :1] > 0.5, layers[layer % LAYERS][:-1, both], picture[ROWS][:, both]
                )
                for layer, there in ((number, own[:, :shared]), (number - 1, seen[:, both]))
            )
            errors = abs(colour.to_float(ours) - colour.to_float(theirs)).sum(2)
            take[:, :shared] = np.arange(shared) >= _best_seam(errors)[:, None]
        labels[:, at] = np.where(take, number, labels[:, at])
        seen[:, at] = np.where(take[..., None], own, seen[:, at])
    for number, piece in enumerate(slices):
        at = np.r_[_columns(piece, MARGIN)] % WIDTH
        labels[:, at] = np.where(labels[:, at] < 0, number, labels[:, at])
    return layers, labels, seen


def _columns(piece: Slice, margin: int = 0) -> slice:
    """They may run over the wrap."""
    left = round(piece.target * WIDTH - SPAN / 2)
    return slice(left - margin, left + SPAN + margin)


def _inside(mask: np.ndarray, sigma_px: float) -> np.ndarray:
    """From 0 at the edge of a band's mask, and at its top and bottom, to 1 within."""
    rows = round(3 * sigma_px)
    padded = np.pad(mask.astype(np.float32), [(rows, rows), (0, 0)])
    return (2 * grids.blurred(padded, sigma_px)[rows:-rows] - 1).clip(0, 1)


def _best_seam(errors: np.ndarray) -> np.ndarray:
    """For each row, the column of the path of least error from top to bottom."""
    total = np.pad(cv2.blur(errors, (3, 3)), [(0, 0), (1, 1)], constant_values=np.inf)
    for above, row in pairwise(total):
        row[1:-1] += np.minimum(np.minimum(above[:-2], above[2:]), above[1:-1])
    path = [int(total[-1].argmin())]
    for row in total[-2::-1]:
        path.append(path[-1] - 1 + int(row[path[-1] - 1 : path[-1] + 2].argmin()))
    return np.array(path[::-1]) - 1


def _shares(seen: np.ndarray, ring: Ring, layout: Layout) -> tuple[np.ndarray, np.ndarray]:
    """How far slices replace the drawing, and how far they bring their own colour.

    The drawing keeps its open sky, with the clouds, and its path.
    """
    copyable, own_sky, ground = np.moveaxis(seen, 2, 0)
    sky, path = (grids.enlarged(x, (WIDTH // 2, WIDTH), ROWS) for x in (ring.sky, layout.path))
    sky = np.minimum(sky, own_sky)
    open_sky = cv2.erode(sky, np.ones((SKYLINE_PX,) * 2, np.uint8))
    share = _inside(copyable > 0.7, 1.5)
    share *= (1 - grids.blurred((open_sky / 0.3 - 2).clip(0, 1), SKYLINE_PX / 3)) * (1 - path)
    return share, (1 - 1.5 * sky).clip(0) * (1 - (1 - OWN_GROUND) * ground)


def _lay_full_size(
    piece: Slice,
    source: np.ndarray,
    planes: tuple[np.ndarray, ...],
    pixels: np.ndarray,
    wanted: np.ndarray,
    pending: np.ndarray,
) -> None:
    """One slice's part of the reduced result, with the detail of `source`."""
    width, span = pixels.shape[1], _columns(piece, MARGIN)
    known, before, after, layer, share, own = (grids.cut(x, slice(None), span) for x in planes)
    rows, columns = (_scaled(side, width / WIDTH) for side in (ROWS, span))
    size = columns.stop - columns.start, rows.stop - rows.start

    def enlarged(mask: np.ndarray) -> np.ndarray:
        return cv2.resize(mask.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT).view(
            bool
        )

    over = max(1, round(source.shape[1] / width / abs(piece.scale)))  # or shrinking would alias
    larger = piece.moved(source, _scaled(rows, over), _scaled(columns, over), over * width)
    full, copied = cv2.resize(larger, size, interpolation=cv2.INTER_AREA), share > COPIED
    detail = cv2.copyTo(difference(full, cv2.resize(layer, size)), enlarged(copied).view(np.uint8))
    made = restore_detail(
        grids.cut(pixels, rows, columns), before, after, detail, still_drawn(known, copied)
    )
    fresh = grids.cut(wanted, rows, columns) & enlarged(own)
    grids.put(pixels, rows, columns, made, fresh)
    grids.put(pending, rows, columns, np.zeros_like(fresh), fresh & enlarged(share > COVERED))


def _scaled(side: slice, factor: float) -> slice:
    return slice(round(side.start * factor), round(side.stop * factor))
