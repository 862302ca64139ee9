"""Lays a view's edits on the panorama, and nothing else of it."""

import logging
from dataclasses import replace

import cv2
import numpy as np

from panosmith.completion.masks import bounds
from panosmith.files import Picture, colour
from panosmith.files.viewpoint import CELLS, cells_of
from panosmith.pasting.comparing import Comparison
from panosmith.pasting.edits import Edits, find_edits, ramp
from panosmith.sphere import Projection, Warp, transforms
from panosmith.sphere.footprints import MARGIN_PX, footprint

FADE = 0.12  # of the view's shorter side, over which a change of tone ends at its frame
NEARLY_OPAQUE = 0.9
MOVED_LEVELS = 2  # a fingerprint's cell that differs by this much has been changed

log = logging.getLogger(__name__)


def lay_edits(comparison: Comparison, pixels: np.ndarray, empty: np.ndarray | None) -> bool:
    """Change the panorama's `pixels` and `empty` in place. False if nothing was edited.

    Detail that the view was too coarse or too shallow to hold stays wherever the texture does:
    result = panorama + weight × (after − kept × before − (1 − kept) × panorama).
    """
    edits = _without_later_changes(comparison, find_edits(*comparison.shown))
    weight, kept = _faded_at_frame(edits, comparison.view)
    if not weight.any():
        return False
    layer, cover = _layers(comparison, weight, kept)
    camera = replace(comparison.camera, width=layer.shape[1], height=len(layer))
    sphere, back = comparison.panorama.projection.chart, np.linalg.inv(comparison.turn)
    for box, part in footprint(np.pad(weight > 0, MARGIN_PX), camera, comparison.turn, sphere):
        warp = Warp(Projection.of(camera), part, back)
        laid = warp(layer, alpha=False)
        colours, alpha = colour.split_alpha(pixels[box])
        values = colour.to_float(colours) * (1 - laid[..., -1:]) + laid[..., :-1]
        values = values.clip(0, None if comparison.panorama.metadata.linear else 1)
        touched = laid.any(2, keepdims=True)
        np.copyto(colours, colour.from_float(values, pixels.dtype), where=touched)
        if alpha.size or empty is not None:
            covered = warp(cover).clip(0, 1)
            np.maximum(alpha, colour.from_float(covered, pixels.dtype), out=alpha)
            if empty is not None:
                empty[box] &= covered[..., 0] < 0.99
    _note_what_falls_outside(comparison, weight)
    return True


def _layers(
    comparison: Comparison, weight: np.ndarray, kept: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """What is added, with the share that is removed as a last channel; and the new opacity.

    Both have a clear border, which gives the frame something to be smoothed against.
    """
    box, colours = bounds(weight > 0), colour.split_alpha(comparison.panorama.pixels)[0].shape[2]
    before, after = (
        comparison.for_panorama(side[box]) for side in (comparison.before, comparison.after)
    )
    added = weight[box][..., None] * (after - kept[box][..., None] * before)
    added = added if colours == 3 else cv2.cvtColor(added, cv2.COLOR_RGB2GRAY)
    removed = weight[box] * (1 - kept[box])
    shape, inner = np.add(weight.shape, 2 * MARGIN_PX), (slice(MARGIN_PX, -MARGIN_PX),) * 2
    layer, cover = (np.zeros((*shape, count), np.float32) for count in (colours + 1, 1))
    layer[inner][box] = np.dstack([added, removed])
    cover[inner][box] = removed[..., None] * comparison.opacity[box]
    return layer, cover


def _without_later_changes(comparison: Comparison, edits: Edits) -> Edits:
    """Where the panorama has changed since the view was taken, the view must not undo that."""
    if not comparison.viewpoint.fingerprint or not edits.weight.any():
        return edits
    linear, then = comparison.panorama.metadata.linear, comparison.viewpoint.cells.astype(int)
    in_panorama = abs(cells_of(comparison.original, linear) - then)
    if in_panorama.max() < MOVED_LEVELS:
        return edits
    in_view = abs(cells_of(comparison.for_panorama(comparison.after), linear) - then)
    theirs, ours = (
        cv2.resize(moved.view(np.uint8), edits.weight.shape[::-1], None, 0, 0, cv2.INTER_NEAREST)
        > 0
        for moved in (in_panorama >= MOVED_LEVELS, in_view >= MOVED_LEVELS)
    )
    if (theirs & ours).any():
        log.warning(
            "%s was edited where %s has also changed since, and replaces that.",
            comparison.view.name, comparison.panorama.name,
        )  # fmt: skip
    cell_px = comparison.view.width / CELLS[0]  # an edit's faint end may lie a cell away
    to_theirs, to_ours = _distance_to(theirs & ~ours), _distance_to(ours)
    later = (to_theirs < 2 * cell_px) & (to_ours > np.maximum(to_theirs, cell_px))
    return edits._replace(weight=edits.weight * ~later)


def _distance_to(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3)


def _faded_at_frame(edits: Edits, view: Picture) -> Edits:
    """A change of tone that runs off the view would show its frame. New content keeps its edge."""
    weight, kept = edits
    inset = np.minimum.outer(*(np.minimum(np.arange(n), np.arange(n)[::-1]) for n in weight.shape))
    at_frame = (inset == 0) & (weight > 0.5)
    if view.has_alpha:  # the clear corners of a logo keep their texture, but are no change of tone
        at_frame &= view.pixels[..., -1] > colour.white(view.pixels.dtype) * NEARLY_OPAQUE
    if not at_frame.any() or np.mean(kept[at_frame] > 0.25) < 0.3:
        return edits
    fade_px = FADE * min(weight.shape)
    eased = np.sin(np.pi / 2 * ramp(inset, 0, fade_px)) ** 2
    # Only near where it meets the frame, so that other edits there stay whole.
    reach = _distance_to(at_frame) - inset
    return Edits(weight * np.maximum(eased, ramp(reach, 0, fade_px)).astype(np.float32), kept)


def _note_what_falls_outside(comparison: Comparison, weight: np.ndarray) -> None:
    panorama = comparison.panorama
    if panorama.crop:
        rows, columns = (4.0 * places for places in np.nonzero(weight[::4, ::4] == 1))
        rays = transforms.apply(comparison.turn, comparison.camera.to_rays(columns, rows))
        chart = panorama.projection.chart
        if np.sum(~chart.covers(*chart.to_pixels(rays))) > len(rows) / 10:
            log.warning(
                'Edits outside the partial %s are lost. Complete it first with "panosmith fill".',
                panorama.name,
            )
