"""Options that several commands share, and parsers for their compound values."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option

from panosmith import choices
from panosmith.errors import PanosmithError

_INPUT, _OUTPUT = "Input", "Output"
_SAMPLING, _NETWORK, _GUIDES = "Resampling", "Network", "Guides"


def number(help: str, metavar: str = "NUMBER") -> Any:
    """An option that takes a number as people write it: `25°`, `−30` or `1,5`."""

    def parse(text: str | float) -> float:
        try:
            return _to_float(str(text).replace(",", "."))
        except ValueError:
            raise BadParameter(f"{text!r} is not a number.") from None

    return Option(parser=parse, metavar=metavar, help=help)


def degrees(help: str) -> Any:
    return number(help, "DEG")


Inputs = Annotated[
    list[Path],
    Argument(help="A picture. Several, or a folder, run as a batch.", show_default=False),
]
From = Annotated[
    choices.Layout | None,
    Option(
        "--from",
        metavar="LAYOUT",
        help="What the input is, where panosmith cannot tell. convert --help lists them.",
        rich_help_panel=_INPUT,
    ),
]
Eye = Annotated[
    choices.Eye | None, Option(help="Take one eye of a stereo picture.", rich_help_panel=_INPUT)
]
Output = Annotated[
    str, Option("--output", "-o", metavar="PATH", help="A file; FOLDER/; or a batch's folder.")
]
Quality = Annotated[
    int | None, Option(help="1 to 100, for JPEG, WebP and AVIF.", rich_help_panel=_OUTPUT)
]
Format = Annotated[
    str | None,
    Option(help="jpg, png, tif, webp, avif, hdr or exr.", rich_help_panel=_OUTPUT),
]
StripMetadata = Annotated[
    bool,
    Option("--strip-metadata", help="Drop the private tags.", rich_help_panel=_OUTPUT),
]
InPlace = Annotated[
    bool, Option("--in-place", help="Allow replacing an input.", rich_help_panel=_OUTPUT)
]
Overwrite = Annotated[
    bool,
    Option(
        "--overwrite", help="Allow replacing files that you did not name.", rich_help_panel=_OUTPUT
    ),
]
SkipExisting = Annotated[
    bool, Option("--skip-existing", help="Leave outputs that exist.", rich_help_panel=_OUTPUT)
]

Yaw = Annotated[float, degrees("Positive looks right.")]
Pitch = Annotated[float, degrees("Positive looks up.")]
Roll = Annotated[float, degrees("Positive tips the camera clockwise.")]
IgnorePose = Annotated[bool, Option("--ignore-pose", help="Do not level by the pose tags first.")]

Interpolation = Annotated[
    choices.Interpolation, Option(help="How pixels are sampled.", rich_help_panel=_SAMPLING)
]
Antialias = Annotated[
    bool, Option(help="Filter wherever the picture shrinks.", rich_help_panel=_SAMPLING)
]

Model = Annotated[
    str, Option(help="A preset, a folder or a Hugging Face id.", rich_help_panel=_NETWORK)
]
Device = Annotated[
    str | None,
    Option(help="cpu, cuda or mps; by default the best present.", rich_help_panel=_NETWORK),
]
Seed = Annotated[
    int | None,
    Option(help="Repeats a result; by default a new one is drawn.", rich_help_panel=_NETWORK),
]

Guide = Annotated[
    str,
    Option(help="auto, none, a guide's name, a file or a folder.", rich_help_panel=_GUIDES),
]
Like = Annotated[
    str | None,
    Option(metavar="WORDS", help="Only guides so named or tagged.", rich_help_panel=_GUIDES),
]

Resolution = Annotated[Literal["1k", "2k", "4k", "8k"], Option(help="Their width.")]
Api = Annotated[str | None, Option(metavar="URL", help="A mirror of the API.")]


def parse_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise PanosmithError(f"A size is WIDTHxHEIGHT, such as 1920x1080, not {text!r}.")
    return int(size[1]), int(size[2])


def parse_numbers(text: str, form: str, counts: range) -> tuple[float, ...]:
    """Comma-separated numbers; `form` shows the user what is wanted."""
    try:
        numbers = tuple(_to_float(part) for part in text.split(","))
    except ValueError:
        numbers = ()
    if len(numbers) not in counts:
        raise PanosmithError(f"Expected {form}, not {text!r}.")
    return numbers


def _to_float(text: str) -> float:
    return float(text.replace("−", "-").strip("° "))
