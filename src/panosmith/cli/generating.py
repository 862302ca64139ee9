"""The commands that make up content: expand and fill."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import panosmith
from panosmith.cli import options
from panosmith.cli.batch import Job, picture_command
from panosmith.cli.lighting import is_high_range
from panosmith.completion.options import Options
from panosmith.errors import PanosmithError

_WITH, _SPOT = "PHOTO@YAW[,PITCH[,FOV]]", "YAW,PITCH,RADIUS"
Painter = Annotated[
    str | None,
    Option(
        metavar="MODEL", help="A diffusers inpainter: hub id or folder.", rich_help_panel="Painter"
    ),
]
Prompt = Annotated[
    str | None, Option(metavar="TEXT", help="What the painter draws.", rich_help_panel="Painter")
]


@picture_command
def expand(
    output: options.Output,
    format: options.Format = None,
    fov: Annotated[float | None, options.degrees("Across the photo; by default from Exif.")] = None,
    yaw: options.Yaw = 0.0,
    pitch: Annotated[
        float | None, options.degrees("Up is positive; by default from the photo.")
    ] = None,
    roll: Annotated[float | None, options.degrees("Clockwise; by default from the photo.")] = None,
    with_: Annotated[
        list[str] | None, Option("--with", metavar=_WITH, help="Another photo; repeat it.")
    ] = None,
    width: Annotated[int, Option(metavar="PX", help="Of the panorama.")] = 2048,
    count: Annotated[int, Option(min=1, max=1000, help="Variants: OUT-1, OUT-2 and so on.")] = 1,
    raw: Annotated[bool, Option("--raw", help="The network's own output, unfinished.")] = False,
    light: Annotated[
        bool | None, Option(help="Restore the sun and lamps; by default for .exr and .hdr.")
    ] = None,
    guide: options.Guide = "auto",
    like: options.Like = None,
    painter: Painter = None,
    prompt: Prompt = None,
    seed: options.Seed = None,
    model: options.Model = "compact",
    device: options.Device = None,
) -> Job:
    """Turn a photo into a full 360° panorama."""
    from panosmith.completion.placing import Camera
    from panosmith.operations.expand import variants

    others = [_parse_another(text) for text in with_ or ()]
    make = partial(
        variants,
        camera=Camera(fov, yaw, pitch, roll),
        others=others,
        options=Options(model, device, guide, like, painter, prompt),
        width=width,
        seed=seed,
        count=count,
        raw=raw,
        light=(is_high_range(output, format) and not raw) if light is None else light,
    )
    also_reads = [path for path, *_ in others] + _guide_files(guide)
    return Job(make, count, also_reads=also_reads, size=(width, width // 2))


def _guide_files(guide: str) -> list[Path]:
    from panosmith.files.folders import files_under

    if guide in ("auto", "none"):
        return []
    return files_under(Path(guide)) if Path(guide).is_dir() else [Path(guide)]


def _parse_horizon(text: str | None) -> Any:
    if text is None or text == "auto":
        return text
    return options.parse_numbers(text, 'a row or "auto"', range(1, 2))[0]


def _parse_another(text: str) -> tuple[Any, ...]:
    name, _, angles = text.rpartition("@")
    if not name:
        raise PanosmithError(f"Expected {_WITH}, such as back.jpg@180, not {text!r}.")
    return Path(name), *options.parse_numbers(angles, f"the angles of {_WITH}", range(1, 4))


@picture_command
def fill(
    nadir: Annotated[float | None, options.degrees("Fill a cap of this radius below.")] = None,
    zenith: Annotated[float | None, options.degrees("Fill a cap of this radius above.")] = None,
    spot: Annotated[list[str] | None, Option(metavar=_SPOT, help="A circle; repeat it.")] = None,
    mask: Annotated[
        Path | None, Option(metavar="FILE", help="A picture that marks what to fill.")
    ] = None,
    invert_mask: Annotated[
        bool, Option("--invert-mask", help="Fill what the mask would otherwise keep.")
    ] = False,
    seam: Annotated[
        bool, Option("--seam", help="Mend edges that do not meet, and pinched poles.")
    ] = False,
    fov: Annotated[float | None, options.degrees("Across a sweep that has no tags.")] = None,
    horizon: Annotated[
        str | None, Option(metavar="ROW|auto", help="Of a sweep; by default from tags or content.")
    ] = None,
    logo: Annotated[Path | None, Option(metavar="FILE", help="Lay this on the nadir.")] = None,
    logo_radius: Annotated[float | None, options.degrees("By default the nadir's, or 20.")] = None,
    guide: options.Guide = "auto",
    like: options.Like = None,
    painter: Painter = None,
    prompt: Prompt = None,
    seed: options.Seed = None,
    model: options.Model = "compact",
    device: options.Device = None,
) -> Job:
    """Remove a tripod or a passer-by, or complete a partial panorama."""
    make = partial(
        panosmith.fill,
        nadir=nadir,
        zenith=zenith,
        spot=[options.parse_numbers(text, _SPOT, range(3, 4)) for text in spot or ()],
        mask=mask,
        invert_mask=invert_mask,
        seam=seam,
        fov=fov,
        horizon=_parse_horizon(horizon),
        logo=logo,
        logo_radius=logo_radius,
        guide=guide,
        like=like,
        painter=painter,
        prompt=prompt,
        seed=seed,
        model=model,
        device=device,
    )
    also_reads = [path for path in (mask, logo) if path] + _guide_files(guide)
    return Job(make, also_reads=also_reads, scale=1)
