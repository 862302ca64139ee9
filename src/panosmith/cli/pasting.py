"""The command that puts an edited view back: paste."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

import panosmith
from panosmith.cli import naming, options
from panosmith.cli.batch import Job, picture_command
from panosmith.errors import PanosmithError

if TYPE_CHECKING:
    from panosmith.files import Picture


@picture_command
def paste(
    inputs: Annotated[
        list[Path],
        Argument(metavar="PANO...", help="A panorama, several, or a folder.", show_default=False),
    ],
    view: Annotated[
        Path,
        Argument(metavar="VIEW", help="The edited view, or a folder of them.", show_default=False),
    ],
    yaw: Annotated[float | None, options.degrees("By default from its tags or content.")] = None,
    pitch: Annotated[float | None, options.degrees("Likewise; positive looks up.")] = None,
    roll: Annotated[float | None, options.degrees("Likewise; positive is clockwise.")] = None,
    fov: Annotated[float | None, options.degrees("Likewise; across the view.")] = None,
) -> Job:
    """Put a flat view, edited in any other program, back on the sphere."""
    from panosmith.files import formats

    if not view.exists():
        raise PanosmithError(f"There is no view {view}.")
    views = formats.pictures_in(view) if view.is_dir() else [view]
    alone = len(inputs) == 1 and not inputs[0].is_dir()

    def make(panorama: "Picture") -> "Picture":
        name = Path(panorama.name).stem
        own = [path for path in views if naming.folded(path.stem) == naming.folded(name)]
        if not (chosen := own or (views if alone or not view.is_dir() else [])):
            raise PanosmithError(f"{view} has no view named {name}.")
        return panosmith.paste(panorama, chosen, yaw=yaw, pitch=pitch, roll=roll, fov=fov)

    return Job(make, also_reads=views, scale=1)
