"""Where guides are kept. Light enough to import before it is known that there are any."""

import os
from pathlib import Path

from platformdirs import user_data_path


def folder() -> Path:
    chosen = os.environ.get("PANOSMITH_HOME")
    home = Path(chosen).expanduser() if chosen else user_data_path("panosmith", appauthor=False)
    return home.absolute() / "guides"


def create() -> None:
    """Private, since the index holds small copies of the user's pictures."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)


def index_file() -> Path:
    return folder() / "index.sqlite"


def scenes_folder() -> Path:
    """Of the fetched scenes. A user's own stay where they are."""
    return folder() / "scenes"
