"""Change the layout of a sphere."""

import logging
import math
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from array_api_compat import is_torch_array

from panosmith.choices import Eye, FaceNaming, Interpolation, Layout, choose
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Crop, Panorama, Picture, Source, Stereo, gpano, load, load_panorama
from panosmith.files.cube_faces import CubeFaces, load_faces
from panosmith.files.layouts import circles, cubes, cylinders, stereo, telling
from panosmith.files.layouts.cubes import CUBES
from panosmith.limits import check_size
from panosmith.operations.resize import resize
from panosmith.sphere import Projection, projections
from panosmith.sphere.charts import OVERDRAWN_PX
from panosmith.warping.inputs import SourceOrTensor, Sphere, verb
from panosmith.warping.plans import Plan, Sampling, apply
from panosmith.warping.stitching.stitch import stitch, unaligned

if TYPE_CHECKING:
    from torch import Tensor

CYLINDER_SHAPE = math.tan(math.radians(60)) / math.pi  # height over width, for 60° up and down
USUAL_FOV = {"cylindrical": 360.0, "fisheye": 180.0, "dual-fisheye": 180.0}

log = logging.getLogger(__name__)


@verb
def convert(
    picture: SourceOrTensor,
    *,
    to: Layout = "equirect",
    source: Layout | None = None,
    width: int | None = None,
    face_size: int | None = None,
    fov: float | None = None,
    naming: FaceNaming = "opengl",
    eye: Eye | None = None,
    ignore_pose: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> "Picture | Tensor":
    """Lay the sphere out as `to`, at the input's resolution unless a size is given.

    Two fisheye circles are stitched. Stereo needs an `eye`, unless `to` is a stereo layout too.

    Args:
        source: The input's layout. By default its tags, its shape and its content tell.
        fov: Degrees across a cylinder or each fisheye circle: the input's, or else the result's.
        naming: The file names of `cube-faces`.
        ignore_pose: Do not level a panorama that is tagged with a tilt.

    Returns:
        A `Panorama`, `Stereo`, `CubeFaces` or `Picture`; for a (..., C, H, W) tensor, a tensor.
    """
    _check(to, source, width, face_size, naming)
    sampling = Sampling(interpolation, antialias)
    if is_torch_array(picture):
        _check_for_tensors(source, to)
        layout, sphere = _tensor_sphere(picture, source, fov)
        fov = _result_fov(layout, to, fov)
    else:
        opened = _open(picture, source, eye)
        if to in stereo.LAYOUTS:
            return _restacked(opened, to, width, interpolation, antialias)
        if fov is not None and opened.fov and to not in USUAL_FOV:
            opened = replace(opened, fov=fov)  # the user's word, over the tags'
        sphere = _sphere(opened, fov, sampling)
        fov = _result_fov(None if opened.fov else opened.layout, to, fov)
    target = _target_projection(to, _equator_px(sphere.projection), width, face_size, fov)
    plan = Plan(
        target,
        canvas=Crop(target.width, target.height) if to == "equirect" else None,
        lens_fov=90 if to == "cube-faces" else None,
        faces_ahead=to not in CUBES,
        ignore_pose=ignore_pose,
    )
    made = apply(plan, sphere, sampling)
    if not sphere.picture or to == "equirect":
        return made
    if to == "cube-faces":
        return CubeFaces(made.pixels, made.metadata, made.name, naming, empty=made.empty)
    return replace(made, layout=to, fov=fov)


def _check(
    to: Layout, source: Layout | None, width: int | None, face_size: int | None, naming: FaceNaming
) -> None:
    for layout in (to, source or to):
        choose("layout", layout, Layout)
    choose("naming", naming, FaceNaming)
    if face_size is not None and (width is not None or to not in CUBES):
        raise PanosmithError("A face size is for cube layouts, and goes in place of a width.")
    if to == "gopro-eac":
        raise PanosmithError("gopro-eac can be read, but not written. Players take eac.")


def _check_for_tensors(*layouts: Layout | None) -> None:
    for layout in layouts:
        if layout in (*stereo.LAYOUTS, "gopro-eac"):
            raise PanosmithError(f"A tensor cannot be {layout}. Pass an array, or one eye.")


def _result_fov(source: Layout | None, to: Layout, fov: float | None) -> float | None:
    """A width that the `source` needed serves the result too, but a circle's is no cylinder's."""
    spent = source in USUAL_FOV and (source == "cylindrical") != (to == "cylindrical")
    return USUAL_FOV.get(to) if fov is None or spent or to not in USUAL_FOV else fov


def _open(source: Source, layout: Layout | None, eye: Eye | None) -> Picture:
    """A `Panorama`, or a picture that knows its layout."""
    if isinstance(source, str | PathLike) and Path(source).is_dir():
        return replace(load_faces(Path(source)), layout="cube-faces")
    if isinstance(source, CubeFaces):
        layout = layout or "cube-faces"
    picture = load(source, layout=layout)
    known = picture.layout or isinstance(picture, Panorama)
    told, doubt = telling.tell(picture)
    if doubt in telling.MILD_DOUBTS:
        return load_panorama(picture)
    if doubt:
        raise PanosmithError(f"{picture.name} {doubt}.", WayOut.NAME_LAYOUT)
    if not (told := told or cubes.by_shape(picture)):
        raise _untold(picture.name, picture.width, picture.height)
    if not known and told not in ("equirect", "dual-fisheye"):
        log.info("Reading %s as %s. %s", picture.name, told, WayOut.SET_LAYOUT)
    picture = telling.taken_as(picture, told)
    if isinstance(picture, Stereo) and eye:
        return picture.eye(choose("eye", eye, Eye))
    return picture


def _untold(name: str, width: int, height: int) -> PanosmithError:
    return PanosmithError(
        f"Cannot tell the layout of {name} ({width}x{height}). Name it with --from, or, if it "
        'is an ordinary photo, use "panosmith expand".'
    )


def _sphere(picture: Picture, fov: float | None, sampling: Sampling) -> Sphere:
    layout = picture.layout
    if isinstance(picture, Stereo) or layout is None:
        return Sphere.open(picture)
    if layout == "cylindrical":
        return Sphere.open(
            cylinders.unrolled(replace(picture, fov=fov if picture.fov is None else picture.fov))
        )
    if layout == "dual-fisheye" and not picture.fov:  # else panosmith drew it, and exactly
        return _stitched(picture, fov, sampling)
    if layout in CUBES:
        picture = cubes.in_square_cells(picture, layout)
    fov = fov if picture.fov is None else picture.fov
    projection = _projection(layout, picture.width, picture.height, fov, picture.name)
    if layout == "fisheye" and not picture.fov:
        projection = _on_its_circle(picture, projection, fov)
    return Sphere(picture.pixels, projection, picture, _covers(layout, fov))


def _on_its_circle(picture: Picture, usual: Projection, fov: float | None) -> Projection:
    """A camera's circle need not be centred, nor touch the sides."""
    if fov is None:
        log.info("The circle of %s is taken to be 180° wide. %s", picture.name, WayOut.SET_FOV)
    circle = circles.lone(picture)
    if not circle or 0 < circle.radius - min(picture.width, picture.height) / 2 < OVERDRAWN_PX + 1:
        return usual
    return Projection.of(circle.chart(fov or USUAL_FOV["fisheye"]))


def _stitched(picture: Picture, fov: float | None, sampling: Sampling) -> Sphere:
    short, long = sorted((picture.width, picture.height))
    if not 1.5 < long / short < 2.5:
        raise PanosmithError(
            f"{picture.name} is {picture.width}x{picture.height}, but dual-fisheye is about 2:1."
        )
    if fov is not None:
        projections.dual_fisheye(1, fov)  # refuses an impossible one
    if fov != 180 and (panorama := stitch(picture, fov, sampling.interpolation)):
        return Sphere.open(panorama)
    if fov is None:
        log.warning(
            "The circles of %s show no common scenery, so they are taken to be 180° wide. %s",
            picture.name, WayOut.SET_FOV,
        )  # fmt: skip
    return Sphere(picture.pixels, unaligned(picture, fov or 180), picture)


def _tensor_sphere(
    tensor: "Tensor", source: Layout | None, fov: float | None
) -> tuple[Layout, Sphere]:
    """A tensor may hold anything, so only its shape tells."""
    width, height = tensor.shape[-1], tensor.shape[-2]
    if source is None and gpano.is_sphere_shaped(width, height):
        source = "equirect"
    if not (source := source or next(iter(cubes.of_shape(width, height)), None)):
        raise _untold("the tensor", width, height)
    projection = _projection(source, width, height, fov, "The tensor")
    return source, Sphere(tensor, projection, None, _covers(source, fov))


def _restacked(
    pair: Picture, to: Layout, width: int | None, interpolation: Interpolation, antialias: bool
) -> Picture:
    if not isinstance(pair, Stereo):
        raise PanosmithError(f"{pair.name} is one eye's view, and {to} needs two.")
    made = pair.laid_out(to)
    if width is None:
        return made
    return resize(made, width, interpolation=interpolation, antialias=antialias)


def _covers(layout: Layout, fov: float | None) -> bool:
    return layout != "cylindrical" and (layout != "fisheye" or fov == 360)


def _projection(
    layout: Layout, width: int, height: int, fov: float | None, name: str
) -> Projection:
    fov = USUAL_FOV.get(layout, 0) if fov is None else fov
    if layout == "equirect":
        return projections.equirect(width, height)
    if layout == "cylindrical":
        return projections.cylindrical(width, height, fov)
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
    layout: Layout, equator_px: int, width: int | None, face_size: int | None, fov: float | None
) -> Projection:
    if layout in CUBES:
        columns, rows, make = CUBES[layout]
        columns_in_width = 1 if layout == "cube-faces" else columns
        size = max(1, equator_px // 4) if width is None else width // columns_in_width
        size = size if face_size is None else face_size
        check_size(columns * size, rows * size)
        return make(size)
    # The share of the equator that the result's width spans; `_projection` refuses a bad `fov`.
    share = (fov / 360 if fov and 0 < fov <= 360 else 1) * (2 if layout == "dual-fisheye" else 1)
    if width is None:
        width = 2 * math.ceil(equator_px * share / 2)
    heights = {"cylindrical": round(width / share * CYLINDER_SHAPE), "fisheye": width}
    height = heights.get(layout, width // 2)
    check_size(width, height)
    return _projection(layout, 2 * height if layout == "dual-fisheye" else width, height, fov, "")
