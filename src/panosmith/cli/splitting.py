"""The command that cuts panoramas into the views of a rig."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import panosmith
from panosmith.cli import options
from panosmith.cli.display import progress_bars

_SAVING = ("quality", "format", "strip_metadata", "overwrite", "skip_existing")


def split(
    panoramas: Annotated[
        list[Path], Argument(help="Panoramas, 360° videos or folders.", show_default=False)
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="FOLDER", help="For all the views.")],
    views: Annotated[int, Option(metavar="N", help="Of each panorama.")] = 12,
    fov: Annotated[float, options.degrees("Across each view.")] = 90.0,
    size: Annotated[
        str | None, Option(metavar="WxH", help="Square, at the input's resolution, by default.")
    ] = None,
    nadir: Annotated[float, options.degrees("Radius of the masked cap below; 0 for none.")] = 40.0,
    mask: Annotated[
        Path | None, Option(metavar="FILE", help="A panorama that marks what else to mask.")
    ] = None,
    invert_mask: Annotated[
        bool, Option("--invert-mask", help="Mask what it does not mark.")
    ] = False,
    every: Annotated[float, options.number("Between a video's frames.", "SECONDS")] = 1.0,
    ignore_pose: options.IgnorePose = False,
    source: options.From = None,
    eye: options.Eye = None,
    quality: options.Quality = None,
    format: options.Format = None,
    strip_metadata: options.StripMetadata = False,
    overwrite: options.Overwrite = False,
    skip_existing: options.SkipExisting = False,
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
) -> None:
    """Cut panoramas or a 360° video into views, masks and a COLMAP rig."""
    values: dict[str, Any] = dict(locals())
    values["size"] = None if size is None else options.parse_size(size)
    folder, saving = values.pop("output"), {name: values.pop(name) for name in _SAVING}
    with progress_bars():
        panosmith.split(**values).save(folder, **saving)
