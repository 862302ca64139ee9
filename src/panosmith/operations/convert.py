"""Change the layout of a sphere."""

import logging
import math
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import FaceNaming, Interpolation, Layout, choose
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Crop, Panorama, Picture, gpano, load
from panosmith.files.cube_faces import CubeFaces, load_faces
from panosmith.limits import check_size
from panosmith.sphere import Projection, projections
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply

if TYPE_CHECKING:
    from torch import Tensor

# Columns and rows of square cells, and the projection for a cell's side.
CUBES = {
    "cube-dice": (4, 3, projections.cube_dice),
    "cube-strip": (6, 1, projections.cube_strip),
    "cube-faces": (6, 1, projections.cube_strip),
    "eac": (3, 2, projections.eac),
}
CYLINDER_SHAPE = math.tan(math.radians(60)) / math.pi  # height over width, for 60° up and down

log = logging.getLogger(__name__)


@verb
def convert(
    picture: SourceOrTensor,
    *,
    to: Layout,
    source: Layout | None = None,
    width: int | None = None,
    face_size: int | None = None,
    fov: float = 180.0,
    naming: FaceNaming = "opengl",
    ignore_pose: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Picture | Tensor":
    """Lay the sphere out as `to`, at the input's resolution unless a size is given.

    Args:
        source: The input's layout. By default its shape tells: 2:1, 4:3, 6:1, 3:2, or a folder.
        fov: Degrees across each circle of a fisheye layout, on either side.
        naming: The file names of `cube-faces`.
        ignore_pose: Do not level a panorama that is tagged with a tilt.

    Returns:
        A `Panorama`, `CubeFaces` or another `Picture`; for a (..., C, H, W) tensor, a tensor.
    """
    choose("layout", to, Layout)
    choose("naming", naming, FaceNaming)
    if face_size is not None and (width is not None or to not in CUBES):
        raise PanosmithError("A face size is for cube layouts, and goes in place of a width.")
    sphere = _open(picture, source, fov)
    target = _target_projection(to, _equator_px(sphere.projection), width, face_size, fov)
    plan = Plan(
        target,
        canvas=Crop(target.width, target.height) if to == "equirect" else None,
        lens_fov=90 if to == "cube-faces" else None,
        faces_ahead=to not in CUBES,
        ignore_pose=ignore_pose,
    )
    made = apply(plan, sphere, Sampling(interpolation, antialias))
    if sphere.picture and to == "cube-faces":
        return CubeFaces(made.pixels, made.metadata, made.name, naming, empty=made.empty)
    return made


def _open(picture: SourceOrTensor, source: Layout | None, fov: float) -> Sphere:
    opened: Picture | None = None
    pixels: Any
    if is_torch_array(picture):
        pixels, name = picture, "The tensor"
        size = picture.shape[-1], picture.shape[-2]
    else:
        folder = isinstance(picture, str | PathLike) and Path(picture).is_dir()
        opened = load_faces(Path(picture)) if folder else load(picture)  # type: ignore[arg-type]
        pixels, name, size = opened.pixels, opened.name, (opened.width, opened.height)
        source = "cube-faces" if folder else source
    if isinstance(opened, Panorama) and source in (None, "equirect"):
        return Sphere.open(opened)
    layout = choose("layout", source, Layout) if source else _guess(*size, opened, name)
    least_fov = {"cylindrical": math.inf, "fisheye": 360, "dual-fisheye": 180}.get(layout, 0)
    return Sphere(pixels, _source_projection(layout, *size, fov, name), opened, fov >= least_fov)


def _guess(width: int, height: int, opened: Picture | None, name: str) -> Layout:
    if gpano.is_sphere_shaped(width, height):
        return "equirect"
    layouts: tuple[Layout, ...] = ("cube-dice", "cube-strip", "eac")
    for layout in layouts:
        if width * CUBES[layout][1] == height * CUBES[layout][0]:
            if layout == "cube-dice" and opened and not _corners_are_blank(opened.pixels):
                break
            log.info("Reading %s as %s, by its shape. %s", name, layout, WayOut.SET_LAYOUT)
            return layout
    raise PanosmithError(
        f"Cannot tell the layout of {name} ({width}x{height}). Name it with --from, or, if it "
        'is an ordinary photo, use "panosmith expand".'
    )


def _corners_are_blank(pixels: np.ndarray) -> bool:
    """A dice has them, and a 4:3 photo does not."""
    size = len(pixels) // 3
    corners = np.stack([pixels[: size // 2, -size:], pixels[-size // 2 :, -size:]][size < 2 :])
    return bool(corners.std((0, 1, 2), dtype=float).max() <= 0.02 * pixels.max())


def _source_projection(
    layout: Layout, width: int, height: int, fov: float, name: str
) -> Projection:
    if layout == "equirect":
        return projections.equirect(width, height)
    if layout == "cylindrical":
        return projections.cylindrical(width, height)
    if layout == "fisheye":
        return projections.fisheye(width, height, fov)
    columns, rows, make = CUBES.get(layout, (2, 1, None))
    if width * rows != height * columns:
        raise PanosmithError(f"{name} is {width}x{height}, but {layout} is {columns}:{rows}.")
    return make(height // rows) if make else projections.dual_fisheye(height, fov)


def _equator_px(projection: Projection) -> int:
    """The width of an equirectangular picture of like resolution."""
    chart = projection.charts[0]
    return 4 * chart.width if projection.joined else round(2 * math.pi / chart.step[0])


def _target_projection(
    layout: Layout, equator_px: int, width: int | None, face_size: int | None, fov: float
) -> Projection:
    if layout in CUBES:
        columns, rows, make = CUBES[layout]
        columns_in_width = 1 if layout == "cube-faces" else columns
        size = max(1, equator_px // 4) if width is None else width // columns_in_width
        size = size if face_size is None else face_size
        check_size(columns * size, rows * size)
        return make(size)
    if width is None:
        circles = {"fisheye": fov / 360, "dual-fisheye": fov / 180}
        width = 2 * math.ceil(equator_px * circles.get(layout, 1) / 2) if 0 < fov <= 360 else 2
    heights = {"cylindrical": round(width * CYLINDER_SHAPE), "fisheye": width}
    height = heights.get(layout, width // 2)
    check_size(width, height)
    return _source_projection(
        layout, 2 * height if layout == "dual-fisheye" else width, height, fov, ""
    )
