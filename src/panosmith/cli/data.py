"""The commands that gather training data."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from panosmith.cli import options
from panosmith.cli.display import progress_bars, say

if TYPE_CHECKING:
    from panosmith.guides.polyhaven import Fetched


class _PreparesByDefault(TyperGroup):
    """`data FOLDER` is `data prepare FOLDER`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, "--help"):
            args = ["prepare", *args]
        return super().parse_args(ctx, args)


app = typer.Typer(
    cls=_PreparesByDefault,
    no_args_is_help=True,
    help="Prepare a folder for training (data FOLDER -o SET), or download one.",
)


@app.command()
def prepare(
    folder: Annotated[Path, Argument(help="Panoramas of any size and format, among strays.")],
    output: Annotated[Path, Option("--output", "-o", help="A new folder for the data set.")],
    width: Annotated[int, Option(metavar="PX", help="Wider scenes are shrunk to this.")] = 2048,
    val_share: Annotated[float, options.number("The share of scenes kept for reporting.")] = 0.05,
    format: Annotated[Literal["png", "jpg", "webp"], Option(help="Of the scenes.")] = "png",
) -> None:
    """Convert scenes to sRGB, drop strays and copies, and split by location."""
    from panosmith.training.datasets.prepare import prepare

    with progress_bars():
        result = prepare(folder, output, width=width, val_share=val_share, format=format)
    for path, reason in sorted(result.skipped.items()):
        say(f"Skipped {path.relative_to(folder)}, which {reason}")
    say(
        f"Wrote {len(result.train)} training and {len(result.val)} validation scenes to {output}, "
        f"and skipped {len(result.skipped)} files."
    )


@app.command()
def fetch(
    library: Annotated[Literal["polyhaven"], Argument(help="Poly Haven's CC0 panoramas.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to download into.")],
    resolution: options.Resolution = "2k",
    category: Annotated[
        str | None, Option(help="Only these, such as coast-water/beaches or outdoor.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, help="Only the first so many, by name.")] = None,
    api: options.Api = None,
) -> None:
    """Download a library of panoramas. Repeat the command to resume."""
    from panosmith.files.destinations import check_writable
    from panosmith.guides import polyhaven

    check_writable(output, folder=True)
    address = (api or polyhaven.API).rstrip("/")
    with progress_bars():
        result = polyhaven.fetch(
            output, resolution=resolution, category=category, limit=limit, api=address
        )
    tell_fetched(result)


def tell_fetched(result: "Fetched") -> None:
    for name, reason in result.failed.items():
        say(f"{name} failed: {reason}", "red")
    say(
        f"Downloaded {len(result.downloaded)} panoramas from Poly Haven; {len(result.present)} "
        f"were already there, and {len(result.failed)} failed."
    )
    if result.failed:
        raise typer.Exit(1)
