"""The commands that magnify: zoom, upscale and animate."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import panosmith
from panosmith.cli import naming, options
from panosmith.cli.batch import Job, picture_command
from panosmith.cli.display import progress_bars, say

ZoomModel = Annotated[
    str,
    Option(
        help="A preset, a folder or a Hugging Face id; none only interpolates.",
        rich_help_panel="Network",
    ),
]


@picture_command
def zoom(
    factor: Annotated[float, options.number("How much the centre is magnified.", "K")],
    yaw: options.Yaw = 0.0,
    pitch: options.Pitch = 0.0,
    width: Annotated[
        int | None, Option(metavar="PX", help="Of the result; else the input's.")
    ] = None,
    ignore_pose: options.IgnorePose = False,
    model: ZoomModel = "compact",
    device: options.Device = None,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> Job:
    """Magnify one direction, keeping the whole sphere."""
    make = partial(panosmith.zoom, **locals())
    return Job(make, size=(width, width // 2)) if width else Job(make, scale=1)


@picture_command
def upscale(
    scale: Annotated[int, Option(metavar="2|4|8|16", help="How many times wider.")] = 2,
    model: ZoomModel = "compact",
    device: options.Device = None,
) -> Job:
    """Enlarge a panorama sharply, with no seam."""
    return Job(partial(panosmith.upscale, **locals()), scale=scale)


def animate(
    panorama: Annotated[Path, Argument(help="The panorama.", show_default=False)],
    output: Annotated[str, Option("--output", "-o", metavar="PATH", help="An .mp4, or FOLDER/.")],
    view: Annotated[
        list[str] | None,
        Option(metavar="YAW,PITCH[,ZOOM]", help="A stop; repeat it. With none, one full turn."),
    ] = None,
    seconds: Annotated[float, options.number("The video's length.")] = 6.0,
    fps: Annotated[float, options.number("Frames a second.")] = 30.0,
    size: Annotated[str | None, Option(metavar="WxH", help="1920x1080 if flat.")] = None,
    fov: Annotated[float, options.degrees("Of a flat view at zoom 1.")] = 90.0,
    sphere: Annotated[bool, Option("--sphere", help="The whole sphere, as a 360° video.")] = False,
    quality: Annotated[int | None, Option(help="1 to 100; 80 by default.")] = None,
    source: options.From = None,
    eye: options.Eye = None,
    overwrite: options.Overwrite = False,
    skip_existing: options.SkipExisting = False,
    model: ZoomModel = "compact",
    device: options.Device = None,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> None:
    """Glide and zoom between views, as an MP4."""
    from panosmith.files.guard import Guard, Output, Task
    from panosmith.operations import video

    typed = not naming.names_folder(output)
    path = Path(output) if typed else Path(output, f"{panorama.stem}.mp4")
    task = Task(panorama, (Output((path,), typed),))
    if not Guard(overwrite, skip_existing=skip_existing).admit([task]):
        return say(f"Skipped {path}, which exists.")
    video.check_output(path, quality)
    views = [options.parse_numbers(text, "YAW,PITCH[,ZOOM]", range(2, 4)) for text in view or ()]
    with progress_bars():
        animation = panosmith.animate(
            panosmith.load(panorama, layout=source),
            views,
            seconds=seconds,
            fps=fps,
            size=None if size is None else options.parse_size(size),
            fov=fov,
            sphere=sphere,
            eye=eye,
            model=model,
            device=device,
            interpolation=interpolation,
            antialias=antialias,
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        animation.save(path, quality=quality)
