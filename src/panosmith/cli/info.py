"""The info command."""

import json
from pathlib import Path
from typing import Annotated

import typer

import panosmith
from panosmith.cli.display import printable


def info(
    file: Annotated[Path, typer.Argument(help="A picture.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say what a file is, and where it lies on the sphere."""
    facts = panosmith.info(file)
    if as_json:
        typer.echo(json.dumps(facts, indent=2))
        return
    for name, value in facts.items():
        if isinstance(value, dict):
            value = ", ".join(f"{key} {part:g}" for key, part in value.items() if part is not None)
        elif isinstance(value, bool):
            value = "yes" if value else "no"
        if value:
            typer.echo(f"{name:<10}{printable(str(value))}")
