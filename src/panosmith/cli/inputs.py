"""The files and folders that were typed, as the inputs of a picture command."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from panosmith.errors import PanosmithError


@dataclass(frozen=True)
class Inputs:
    sources: dict[Path, list[Path]]  # each with its faces, if it is a folder of them
    unread: list[Path]  # the folders' pictures in formats that panosmith does not read
    is_batch: bool


def gather(typed: Sequence[Path], faces_in: Callable[[Path], list[Path] | None]) -> Inputs:
    """A folder stands for its pictures, unless `faces_in` takes it for one cube."""
    from panosmith.files import formats

    sources: dict[Path, list[Path]] = {}
    unread: list[Path] = []
    is_batch = len(typed) > 1
    for path in typed:
        faces = faces_in(path) if path.is_dir() else []
        if faces is not None:
            sources[path] = faces
            continue
        is_batch = True
        readable = formats.pictures_in(path)
        others = [
            file
            for file in sorted(path.iterdir())
            if formats.ending(file) in formats.UNREAD_PICTURES and not file.name.startswith(".")
        ]
        if not readable:
            example = f" that panosmith reads, only such as {others[0].name}" if others else ""
            raise PanosmithError(f"There are no pictures in {path}{example}.")
        sources |= {picture: [] for picture in readable}
        unread += others
    once = {os.path.realpath(path): path for path in sources}.values()
    unread = [path for path in dict.fromkeys(unread) if path not in sources]
    return Inputs({path: sources[path] for path in once}, unread, is_batch)
