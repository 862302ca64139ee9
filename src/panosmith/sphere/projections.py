"""The projections that pictures come in: whole-sphere layouts and flat views."""

import math

import numpy as np

from panosmith.choices import ViewProjection, choose
from panosmith.errors import PanosmithError
from panosmith.sphere import lenses, transforms
from panosmith.sphere.charts import Axes, Chart, Projection

VIEW_LENSES: dict[str, lenses.Lens] = {
    "rectilinear": lenses.Rectilinear(),
    "stereographic": lenses.Stereographic(),
    "fisheye": lenses.Fisheye(),
    "pannini": lenses.Pannini(),
}
# Yaw and pitch of the cube's faces, in OpenGL's order: +x, -x, +y, -y, +z, -z.
_FACES = ((90, 0), (-90, 0), (0, 90), (0, -90), (0, 0), (180, 0))


def equirect(width: int, height: int | None = None) -> Projection:
    """The whole sphere, by longitude and latitude; 2:1 unless `height` says otherwise."""
    height = height or max(1, width // 2)
    return equirect_part(width, height, full_width=width, full_height=height)


def equirect_part(
    width: int, height: int, *, full_width: int, full_height: int, left: int = 0, top: int = 0
) -> Projection:
    """A rectangle cut from an equirectangular canvas. It may run over the seam."""
    step = 2 * math.pi / full_width, math.pi / full_height
    axes = axes_of((left + (width - full_width) / 2) * 360 / full_width)
    rise = ((full_height - height) / 2 - top) * step[1]
    return Projection.of(Chart(lenses.Equirectangular(), width, height, step, axes, rise=rise))


def equirect_rows(width: int, height: int, rows: slice) -> Projection:
    """Some whole rows of an equirectangular canvas."""
    count = rows.stop - rows.start
    return equirect_part(width, count, full_width=width, full_height=height, top=rows.start)


def cylindrical(
    width: int, height: int, fov_deg: float = 360.0, *, yaw_deg: float = 0.0, rise_px: float = 0.0
) -> Projection:
    """A cylinder with square pixels on the horizon. Its middle is `rise_px` above that."""
    lens = lenses.Cylindrical()
    step = 2 * _half_width(lens, fov_deg) / width
    axes = axes_of(yaw_deg)
    return Projection.of(Chart(lens, width, height, (step, step), axes, rise=rise_px * step))


def view(
    width: int, height: int, fov_deg: float, projection: ViewProjection = "rectilinear"
) -> Projection:
    """A camera looking forward; a transform turns it."""
    if choose("projection", projection, ViewProjection) not in VIEW_LENSES:
        raise PanosmithError(f'"{projection}" is a rendering of the light, not a lens.')
    lens = VIEW_LENSES[projection]
    step = 2 * _half_width(lens, fov_deg) / width
    radius = math.pi if projection == "fisheye" else math.inf
    return Projection.of(Chart(lens, width, height, (step, step), radius=radius))


def fisheye(width: int, height: int, fov_deg: float = 180.0) -> Projection:
    """An equidistant circle that touches the nearer sides of the picture."""
    radius = _half_width(lenses.Fisheye(), fov_deg)
    step = 2 * radius / min(width, height)
    return Projection.of(Chart(lenses.Fisheye(), width, height, (step, step), radius=radius))


def dual_fisheye(size: int, fov_deg: float = 180.0) -> Projection:
    """Two circles side by side, front then back, blended where they overlap."""
    if fov_deg < 180:
        raise PanosmithError(f"Two fisheyes need at least 180° each, not {fov_deg:g}°.")
    lens = lenses.Fisheye()
    radius = _half_width(lens, fov_deg)
    step = (2 * radius / size,) * 2
    front = Chart(lens, size, size, step, radius=radius)
    overlap = 2 * radius - math.pi
    back = Chart(lens, size, size, step, axes_of(180), left=size, radius=radius, feather=overlap)
    return Projection(2 * size, size, (front, back))


def cube_strip(size: int) -> Projection:
    """Six faces in a row: right, left, up, down, front, back (+x, -x, +y, -y, +z, -z)."""
    return _cube(size, [(column, 0, *face) for column, face in enumerate(_FACES)])


def cube_column(size: int) -> Projection:
    """The strip's faces, one below another."""
    return _cube(size, [(0, row, *face) for row, face in enumerate(_FACES)])


def cube_3x2(size: int) -> Projection:
    """The strip's faces in two rows, as ffmpeg's `c3x2` has them."""
    return _cube(size, [(place % 3, place // 3, *face) for place, face in enumerate(_FACES)])


def cube_exr(size: int) -> Projection:
    """OpenEXR's column. Its +x is to the left, and its outermost pixels lie on the cube's edges."""
    faces = ((-90, 0), (90, 0), (180, 90), (180, -90), (0, 0), (180, 0))
    return _cube(size, [(0, row, *face) for row, face in enumerate(faces)], span=max(1, size - 1))


def cube_cross(size: int) -> Projection:
    """An upright 3×4 cross: up, front, down and back in a column, the back upside down."""
    sides = [(2, 1, 90), (0, 1, -90)]
    return _cube(size, [*sides, (1, 0, 0, 90), (1, 2, 0, -90), (1, 1, 0), (1, 3, 180, 0, 180)])


def cube_dice(size: int) -> Projection:
    """A 4×3 cross: left, front, right and back in a row, with up and down on the front."""
    cells = ((2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (3, 1))
    return _cube(size, [(*cell, *face) for cell, face in zip(cells, _FACES, strict=True)])


def eac(size: int) -> Projection:
    """The 3×2 equi-angular cube: left, front, right; then down, back, up, lying on their sides."""
    top = [(0, 0, -90), (1, 0, 0), (2, 0, 90)]
    bottom = [(0, 1, 90, -90), (1, 1, 180, 0, -90), (2, 1, -90, 90)]
    return _cube(size, [*top, *bottom], lenses.EquiAngular())


def _cube(
    size: int, faces: list[tuple[int, ...]], lens: lenses.Lens | None = None, span: int = 0
) -> Projection:
    """Each face is its column and row, then its camera's angles. 90° is `span` pixels, or all."""
    lens = lens or lenses.Rectilinear()
    step = (2 * _half_width(lens, 90) / (span or size),) * 2
    charts = tuple(
        Chart(lens, size, size, step, axes_of(*turn), column * size, row * size)
        for column, row, *turn in faces
    )
    width, height = max(c.left for c in charts) + size, max(c.top for c in charts) + size
    return Projection(width, height, charts, joined=True)


def axes_of(*angles_deg: float) -> Axes:
    """Of a camera with this yaw, pitch and roll."""
    return tuple(map(tuple, transforms.rotation(*angles_deg)[:3, :3].T.round(15).tolist()))


def _half_width(lens: lenses.Lens, fov_deg: float) -> float:
    if not 0.01 <= fov_deg <= lens.widest_deg:
        raise PanosmithError(
            f"A {type(lens).__name__.lower()} field of view must be between 0.01° and "
            f"{lens.widest_deg:g}°, not {fov_deg:g}°."
        )
    edge = np.radians(fov_deg / 2)
    return float(lens.to_plane(np.sin(edge), np.float64(0), np.cos(edge))[0])
