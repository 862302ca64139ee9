"""The studio command."""

import logging
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from panosmith.cli import options
from panosmith.cli.display import say
from panosmith.cli.generating import Painter
from panosmith.cli.stopping import stopping_gently


def studio(
    file: Annotated[
        Path | None, Argument(help="A photo or a panorama to open.", show_default=False)
    ] = None,
    port: Annotated[
        int,
        Option(min=0, max=65535, metavar="N", help="By default a free one.", show_default=False),
    ] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    model: options.Model = "compact",
    painter: Painter = None,
    device: options.Device = None,
) -> None:
    """See and edit a panorama from inside the sphere, in your browser."""
    from panosmith.studio.server import open_studio

    # Whole paths, since the commands that the page lists are run in another folder.
    given = {"model": None if model == "compact" else model, "painter": painter}
    network = {
        name: str(Path(value).resolve()) if Path(value).exists() else value
        for name, value in given.items()
        if value
    } | ({"device": device} if device else {})
    for handler in logging.getLogger("panosmith").handlers:
        handler.setLevel(logging.ERROR)  # the page shows the rest
    with (
        stopping_gently(),
        suppress(KeyboardInterrupt),
        open_studio(file, port=port, network=network) as opened,
    ):
        echo(opened.address)
        say("The studio is open at that address. Ctrl+C ends it, and your work is kept.")
        if not no_browser:  # a browser in the terminal does not return until it is closed
            threading.Thread(target=webbrowser.open, args=[opened.address], daemon=True).start()
        opened.run()
