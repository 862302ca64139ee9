"""The `panosmith` program: its commands, and how it ends when something is wrong."""

import atexit
import gc
import io
import logging
import os
import sys
from typing import Annotated

import typer

import panosmith
from panosmith.cli import (
    data,
    delivering,
    evaluate,
    generating,
    geometry,
    guides,
    info,
    lighting,
    pasting,
    splitting,
    studio,
    train,
    zooming,
)
from panosmith.cli.command import StrictCommand
from panosmith.cli.display import LogHandler, say
from panosmith.cli.stopping import stopping_at_once
from panosmith.errors import PanosmithError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

for command in (
    generating.expand,
    generating.fill,
    pasting.paste,
    lighting.light,
    zooming.zoom,
    zooming.upscale,
    studio.studio,
):
    app.command(rich_help_panel="Create")(command)
app.add_typer(guides.app, name="guides", rich_help_panel="Create")
for command in (
    geometry.rotate,
    geometry.level,
    geometry.view,
    geometry.convert,
    delivering.resize,
    delivering.tag,
    splitting.split,
):
    app.command(rich_help_panel="Everyday")(command)
app.command(rich_help_panel="Everyday")(zooming.animate)
app.command(rich_help_panel="Everyday")(info.info)
app.command(rich_help_panel="Models")(train.train)
app.command("import", rich_help_panel="Models")(train.import_checkpoint)
app.add_typer(data.app, name="data", rich_help_panel="Models")
app.add_typer(evaluate.app, name="evaluate", rich_help_panel="Models")
for group in (app, guides.app, data.app, evaluate.app):
    for registered in group.registered_commands:
        registered.cls = StrictCommand


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"panosmith {panosmith.__version__}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Make and rework 360° images."""


def main(arguments: list[str] | None = None) -> None:
    log = logging.getLogger("panosmith")
    log.handlers, log.propagate = [LogHandler()], False
    log.setLevel(logging.INFO)
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")  # its errors come back as ours
    # PyTorch's import makes a great many objects. Sweeping them costs half a second a command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows code page lacks many signs
    try:
        with stopping_at_once():
            app(arguments, prog_name="panosmith")
    except (PanosmithError, OSError) as error:
        say(f"Error: {error}", "red")
        sys.exit(1)
    except MemoryError:
        say("Error: There is not enough memory for a picture of this size.", "red")
        sys.exit(1)
