"""The commands that keep guides."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from panosmith.cli import options
from panosmith.cli.data import tell_fetched
from panosmith.cli.display import printable, progress_bars, say

app = typer.Typer(
    no_args_is_help=True, help="Keep real panoramas, from which expand and fill borrow a layout."
)


@app.command()
def add(
    folder: Annotated[Path, Argument(help="Whole panoramas at any depth, or one file.")],
    credit: Annotated[str, Option(help="Their author and licence; by default from tags.")] = "",
    device: options.Device = None,
) -> None:
    """Index your own panoramas, where they lie. Repeat it after moving them."""
    from panosmith.guides import collection

    with progress_bars():
        added = collection.add(folder, credit=credit, device=device)
    for path, reason in sorted(added.skipped.items()):
        say(f"Skipped {path.relative_to(folder)}, which {reason}")
    say(f"Guides from {folder}: {len(added.guides)}.")


@app.command()
def fetch(
    limit: Annotated[int, Option(min=1, help="How many to have, most varied first.")] = 200,
    resolution: options.Resolution = "2k",
    api: options.Api = None,
    device: options.Device = None,
) -> None:
    """Download Poly Haven's CC0 panoramas. Repeat the command to resume."""
    from panosmith.guides import fetching, polyhaven

    address = (api or polyhaven.API).rstrip("/")
    with progress_bars():
        result = fetching.fetch(limit=limit, resolution=resolution, api=address, device=device)
    tell_fetched(result)


@app.command("list")
def list_guides() -> None:
    """Show each guide's name, width, credit, tags and file, separated by tabs."""
    from panosmith.guides import home, index

    guides = index.guides()
    for guide in guides:
        place = f"{guide.path}" + " (moved or changed)" * (not guide.is_in_place())
        fields = guide.name, str(guide.width), guide.credit, guide.tags, place
        typer.echo("\t".join(map(printable, fields)))
    say(f"Guides in {home.folder()}: {len(guides)}.")


@app.command()
def remove(names: Annotated[list[str], Argument(help="As list shows them.")]) -> None:
    """Forget guides. Fetched files are deleted; your own stay."""
    from panosmith.guides import collection

    say(f"Removed {', '.join(guide.name for guide in collection.remove(names))}.")
