"""The commands that magnify: zoom, upscale and animate."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import panosmith
from panosmith.cli import options
from panosmith.cli.batch import Job, picture_command
from panosmith.cli.display import progress_bars, say
from panosmith.errors import PanosmithError

ZoomModel = Annotated[
    str,
    Option(
        help="A preset, a folder or a Hugging Face id; none only interpolates.",
        rich_help_panel="Network",
    ),
]


@picture_command
def zoom(
    factor: Annotated[float, Option(metavar="K", help="How much the centre is magnified.")],
    yaw: options.Yaw = 0.0,
    pitch: options.Pitch = 0.0,
    width: Annotated[
        int | None, Option(metavar="PX", help="Of the result; else the input's.")
    ] = None,
    model: ZoomModel = "compact",
    device: options.Device = None,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Magnify one direction, keeping the whole sphere."""
    return Job(partial(panosmith.zoom, **locals()), size=(width, width // 2) if width else None)


@picture_command
def upscale(
    scale: Annotated[int, Option(metavar="2|4|8|16", help="How many times wider.")] = 2,
    model: ZoomModel = "compact",
    device: options.Device = None,
) -> Job:
    """Enlarge a panorama sharply, with no seam."""
    return Job(partial(panosmith.upscale, **locals()))


def animate(
    panorama: Annotated[Path, Argument(help="The panorama.", show_default=False)],
    output: Annotated[Path, Option("--output", "-o", help="The .mp4 to write.")],
    view: Annotated[
        list[str] | None,
        Option(metavar="YAW,PITCH[,ZOOM]", help="A stop; repeat it. With none, one full turn."),
    ] = None,
    seconds: Annotated[float, Option(help="The video's length.")] = 6.0,
    fps: Annotated[float, Option(help="Frames a second.")] = 30.0,
    size: Annotated[str | None, Option(metavar="WxH", help="1920x1080 if flat.")] = None,
    fov: Annotated[float, Option(metavar="DEG", help="Of a flat view at zoom 1.")] = 90.0,
    sphere: Annotated[bool, Option("--sphere", help="Show the whole sphere.")] = False,
    quality: Annotated[int | None, Option(help="1 to 100; 80 by default.")] = None,
    skip_existing: options.SkipExisting = False,
    model: ZoomModel = "compact",
    device: options.Device = None,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> None:
    """Glide and zoom between views, as an MP4."""
    if skip_existing and output.exists():
        return say(f"Skipped {output}, which exists.")
    if output.exists() and panorama.exists() and output.samefile(panorama):
        raise PanosmithError(f"{output} is the input. Name another file.")
    views = [options.parse_numbers(text, "YAW,PITCH[,ZOOM]", range(2, 4)) for text in view or ()]
    with progress_bars():
        animation = panosmith.animate(
            panorama,
            views,
            seconds=seconds,
            fps=fps,
            size=None if size is None else options.parse_size(size),
            fov=fov,
            sphere=sphere,
            model=model,
            device=device,
            interpolation=interpolation,
            antialias=antialias,
        )
        animation.save(output, quality=quality)
