"""The commands that only move pixels: rotate, level, view and convert."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any, get_args

from typer import Option

import panosmith
from panosmith import choices
from panosmith.cli import options
from panosmith.cli.batch import Job, picture_command
from panosmith.cli.lighting import noting_clipped


@picture_command
def rotate(
    yaw: options.Yaw = 0.0,
    pitch: options.Pitch = 0.0,
    roll: options.Roll = 0.0,
    mark_level: Annotated[
        bool, Option("--mark-level", help="Tag the result as level, after levelling by eye.")
    ] = False,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Turn the sphere, bringing a direction to the centre."""
    return Job(partial(panosmith.rotate, **locals()))


@picture_command
def level(
    ignore_pose: Annotated[
        bool, Option("--ignore-pose", help="Judge by the picture, even where tags give the tilt.")
    ] = False,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Straighten the horizon, by the pose tags or by the picture."""
    return Job(partial(panosmith.level, **locals()))


@picture_command
def view(
    yaw: options.Yaw = 0.0,
    pitch: options.Pitch = 0.0,
    roll: options.Roll = 0.0,
    fov: Annotated[
        float | None, options.degrees("Horizontal field of view; 90 if rectilinear.")
    ] = None,
    size: Annotated[str | None, Option(metavar="WxH", help="1920x1080 if rectilinear.")] = None,
    projection: Annotated[
        choices.ViewProjection, Option(help="Stereographic at --pitch -90 is a little planet.")
    ] = "rectilinear",
    ignore_pose: options.IgnorePose = False,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Take a flat picture from inside the sphere."""
    values: dict[str, Any] = dict(locals())
    values["size"] = None if size is None else options.parse_size(size)
    return Job(partial(panosmith.view, **values), size=values["size"])


@picture_command
def convert(
    output: options.Output,
    format: options.Format = None,
    to: Annotated[
        choices.Layout,
        Option(metavar="LAYOUT", help=f"One of {', '.join(get_args(choices.Layout))}."),
    ] = "equirect",
    source: options.From = None,
    width: Annotated[int | None, Option(metavar="PX", help="Of the result.")] = None,
    face_size: Annotated[int | None, Option(metavar="PX", help="Of each cube face.")] = None,
    fov: Annotated[float | None, options.degrees("Across a cylinder or a circle.")] = None,
    naming: Annotated[choices.FaceNaming, Option(help="Names of cube-faces files.")] = "opengl",
    ignore_pose: options.IgnorePose = False,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Stitch two fisheyes, or change between sphere, cube, cylinder and stereo layouts."""
    own = {k: v for k, v in locals().items() if k not in ("source", "output", "format")}
    return Job(
        noting_clipped(partial(panosmith.convert, **own), output, format),
        faces_in=partial(_faces_in, source),
        faces_out=naming if to == "cube-faces" else None,
        size=(width, width // 2) if width and to == "equirect" else None,
    )


def _faces_in(layout: choices.Layout | None, folder: Path) -> list[Path] | None:
    from panosmith.files.cube_faces import find_faces

    found = find_faces(folder)
    is_cube = layout == "cube-faces" or (layout is None and all(found))
    return [path for paths in found for path in paths] if is_cube else None
