"""What the evaluate commands write, for the guard."""

from collections.abc import Iterable
from pathlib import Path


def guard_report(data: Path, folder: Path, overwrite: bool) -> None:
    pictures = sorted(folder.glob("picture-*.jpg"))  # how many there will be is not yet known
    guard_files(data, [folder / "index.html", folder / "results.json", *pictures], overwrite)


def guard_files(data: Path, files: Iterable[Path], overwrite: bool) -> None:
    from panosmith.files.folders import files_under
    from panosmith.files.guard import Guard, Output, Task

    outputs = tuple(Output((file,)) for file in files)
    Guard(overwrite).admit([Task(data, outputs, tuple(files_under(data)))])
