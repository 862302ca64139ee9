"""The part of a panorama that some of a view falls on, so that work can follow its size."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from panosmith.sphere import projections, transforms
from panosmith.sphere.charts import Chart, Projection

BAND_PIXELS = 2**19
MARGIN_PX = 4  # as far as a resampling filter reaches
Box = tuple[slice, slice]


def footprint(
    mask: np.ndarray, camera: Chart, turn: np.ndarray, sphere: Chart
) -> Iterator[tuple[Box, Projection]]:
    """Small boxes of an equirectangular chart that cover where a view's mask is True.

    `turn` takes the camera's rays to the sphere's. Each box comes with its own projection.
    """
    reach = np.ones((2 * MARGIN_PX + 1,) * 2, np.uint8)
    grown = cv2.dilate(np.pad(mask, MARGIN_PX).view(np.uint8), reach)
    outlines = cv2.findContours(grown, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    if not outlines:
        return
    points = np.vstack(outlines)[:, 0].T.astype(float) - MARGIN_PX
    columns, rows = sphere.to_pixels(transforms.apply(turn, camera.to_rays(*points)))
    poles = transforms.apply(np.linalg.inv(turn), (np.zeros(2), np.array([1.0, -1]), np.zeros(2)))
    zenith, nadir = (
        any(cv2.pointPolygonTest(outline, pole, False) >= 0 for outline in outlines)
        for pole in (np.stack(camera.to_pixels(poles), 1).clip(-1e6, 1e6) + MARGIN_PX).tolist()
    )
    top = 0 if zenith else max(0, int(rows.min()) - MARGIN_PX)
    bottom = sphere.height if nadir else min(sphere.height, int(rows.max()) + 1 + MARGIN_PX)
    for run in [slice(0, sphere.width)] if zenith or nadir else _runs(columns, sphere):
        step = max(1, BAND_PIXELS // (run.stop - run.start))
        for row in range(top, bottom, step):
            box = slice(row, min(row + step, bottom)), run
            yield box, _cut(sphere, box)


def _runs(columns: np.ndarray, sphere: Chart) -> list[slice]:
    """One run that holds all these columns, or two where that is shorter across the wrap."""
    columns = np.sort(columns).astype(int)
    gaps = np.diff(columns, prepend=columns[0])
    spans = [(columns[0], columns[-1])]
    if gaps.max() > np.pi / 2 / sphere.step[0]:  # an outline that passes a pole skips less
        spans = [(columns[0], columns[gaps.argmax() - 1]), (columns[gaps.argmax()], columns[-1])]
    runs = [slice(max(0, a - MARGIN_PX), min(sphere.width, b + 1 + MARGIN_PX)) for a, b in spans]
    if len(runs) == 2 and runs[0].stop > runs[1].start:
        runs = [slice(runs[0].start, runs[1].stop)]
    return [run for run in runs if run.start < run.stop]


def _cut(sphere: Chart, box: Box) -> Projection:
    rows, columns = box
    width, height = int(columns.stop - columns.start), rows.stop - rows.start
    right, up = sphere.pixels_to_plane(
        columns.start + (width - 1) / 2, rows.start + (height - 1) / 2
    )
    yaw_deg = np.degrees(right + np.arctan2(sphere.axes[2][0], sphere.axes[2][2]))
    axes = projections.axes_of(yaw_deg)
    return Projection.of(replace(sphere, width=width, height=height, axes=axes, rise=up))
