"""How much of the canvas a partial panorama covers once it is turned."""

import numpy as np

from panosmith.files import Crop
from panosmith.sphere import projections, transforms
from panosmith.warping.inputs import Sphere


def bounds_after(sphere: Sphere, turn: np.ndarray) -> tuple[Crop, int, int]:
    """Its place, width and height."""
    canvas, source = sphere.canvas, sphere.projection.chart
    if sphere.covered or np.array_equal(turn, np.eye(4)):
        return canvas, source.width, source.height
    whole = projections.equirect(canvas.full_width, canvas.full_height).chart
    across, down = np.arange(source.width, dtype=float), np.arange(source.height, dtype=float)
    edges = [(across, across * 0 + row) for row in down[[0, -1]]]
    edges += [(down * 0 + column, down) for column in across[[0, -1]]]
    columns, rows = whole.to_pixels(transforms.apply(turn.T, source.to_rays(*np.hstack(edges))))
    poles = transforms.apply(turn, (np.zeros(2), np.array([1.0, -1.0]), np.zeros(2)))
    zenith, nadir = source.covers(*source.to_pixels(poles))
    top = 0 if zenith else max(0, round(rows.min()))
    bottom = whole.height if nadir else min(whole.height, round(rows.max()) + 1)
    left, width = 0, whole.width
    if not (zenith or nadir or source.wraps):  # leave out the widest run of empty longitudes
        columns = np.sort(columns)
        gaps = np.diff(columns, prepend=columns[-1] - whole.width)
        if gaps.max() > whole.width / 50:
            left, width = round(columns[gaps.argmax()]), whole.width - round(gaps.max()) + 1
    return Crop(whole.width, whole.height, left % whole.width, top), width, bottom - top
