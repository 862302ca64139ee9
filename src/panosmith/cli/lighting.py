"""The command that restores light, and what `expand` and `convert` need to know of it."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import panosmith
from panosmith.choices import HIGH_RANGE_FORMATS
from panosmith.cli import options
from panosmith.cli.batch import Job, picture_command
from panosmith.cli.display import say
from panosmith.errors import PanosmithError

if TYPE_CHECKING:
    from panosmith.files import Picture

_SUN = "YAW,PITCH"


def _to_high_range(command: Callable[..., None]) -> Callable[..., None]:
    """Write OpenEXR unless told otherwise, where other commands would keep the input's format."""

    @wraps(command)
    def checked(**values: Any) -> None:
        format = _named_format(values["output"], values["format"]) or "exr"
        if format != "tif" and not is_high_range(values["output"], format):
            raise PanosmithError(f"A {format} file would clip the light again. Write .exr or .hdr.")
        command(**values | {"format": format})

    return checked


@_to_high_range
@picture_command
def light(
    sun: Annotated[
        str | None, Option(metavar=_SUN, help="Put the sun here, even if none shows.")
    ] = None,
    strength: Annotated[
        float, options.number("Scale the sun or, without one, all that is restored.", "STOPS")
    ] = 0.0,
    model: options.Model = "compact",
    device: options.Device = None,
) -> Job:
    """Restore the clipped sun, sky and lamps, to light a 3D scene."""
    from panosmith.lighting.relighting import Wishes

    angles: Any = None if sun is None else options.parse_numbers(sun, _SUN, range(2, 3))
    return Job(partial(panosmith.light, **vars(Wishes(angles, strength, model, device))))


def is_high_range(output: str, format: str | None) -> bool:
    """Whether `-o` and `--format` ask for a format that only holds linear light."""
    return _named_format(output, format) in HIGH_RANGE_FORMATS


def noting_clipped(
    make: Callable[[Any], "Picture"], output: str, format: str | None
) -> Callable[[Any], "Picture"]:
    """`make`, with a note where its result would pass for high-range light."""

    def noted(source: Any) -> "Picture":
        from panosmith.files import colour
        from panosmith.lighting.clipping import NEARLY_WHITE

        made = make(source)
        colours = colour.split_alpha(made.pixels)[0]
        if (
            not made.metadata.linear
            and colours.max() / colour.white(colours.dtype) * 255 >= NEARLY_WHITE
        ):
            say(
                f"{made.name} is clipped at white, so it will light a scene flatly. "
                '"panosmith light" restores its sun and lamps.'
            )
        return made

    return noted if is_high_range(output, format) else make


def _named_format(output: str, format: str | None) -> str | None:
    """None where each input's own name will decide."""
    from panosmith.files import formats

    if format or formats.ending(Path(output)) in formats.WRITABLE:
        return formats.output_format(Path(output), format)
    return None
