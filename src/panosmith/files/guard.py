"""The one guard on outputs: given all that a command will read and write, it says what may be done.

A name that the user typed may be replaced. A name that panosmith derived, or a read-only file,
needs `overwrite`. An input needs `in_place`, and then only its own result may replace it.
"""

import os
import stat
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from panosmith.errors import PanosmithError
from panosmith.files.destinations import check_writable


@dataclass(frozen=True)
class Output:
    """One result: a file, or files that are written together."""

    files: tuple[Path, ...]
    typed: bool = False  # the user named this very file

    @property
    def existing(self) -> list[Path]:
        return [file for file in self.files if os.path.lexists(file)]


@dataclass(frozen=True)
class Task:
    """The work on one input."""

    source: Path
    outputs: tuple[Output, ...]
    reads: tuple[Path, ...] = ()  # besides the source
    shared_name: str | None = None  # the same for inputs that are told apart only by a number


@dataclass(frozen=True)
class Guard:
    """What the user has allowed. None stands for an option that the command does not have."""

    overwrite: bool = False
    in_place: bool | None = None
    skip_existing: bool | None = None

    def admit(self, tasks: Sequence[Task]) -> list[Output]:
        """Refuse whatever would lose a file. Returns the outputs that are still to be written."""
        if self.overwrite and self.skip_existing:
            raise PanosmithError("--overwrite and --skip-existing are opposites. Pass one of them.")
        outputs = [output for task in tasks for output in task.outputs]
        _check_places(outputs)
        inputs = self._replaced_inputs(tasks)
        if self.skip_existing:
            _check_resumable(tasks)
            return [output for output in outputs if not output.existing]
        self._check_free(outputs, inputs)
        return outputs

    def _replaced_inputs(self, tasks: Sequence[Task]) -> set[Path]:
        """The outputs that are also inputs, where that is allowed."""
        readers, replaced = defaultdict(list), set()
        for task in tasks:
            for path in filter(Path.exists, (task.source, *task.reads)):
                readers[_identity(path)].append((task, path))
        for task in tasks:
            for file in (file for output in task.outputs for file in output.files):
                for reader, path in readers[_identity(file)] if file.exists() else ():
                    self._check_may_replace(task, reader, path)
                    replaced.add(file)
        return replaced

    def _check_may_replace(self, writer: Task, reader: Task, path: Path) -> None:
        if reader is not writer:
            raise PanosmithError(
                f"The result of {writer.source} would replace the input {path}. "
                "Name another output."
            )
        if self.skip_existing:
            raise PanosmithError(
                f"{path} is both an input and an output, so --skip-existing cannot tell whether "
                "it has been done. To be able to resume, write into another folder."
            )
        if self.in_place is None:
            raise PanosmithError(f"{path} is an input. Name another output.")
        if not self.in_place:
            raise PanosmithError(f"{path} is an input. Pass --in-place to replace it.")

    def _check_free(self, outputs: Sequence[Output], inputs: set[Path]) -> None:
        taken = [
            file
            for output in outputs
            for file in output.existing
            if _is_read_only(file) or not (output.typed or file in inputs)
        ]
        if taken and not self.overwrite:
            state = "is read-only" if _is_read_only(taken[0]) else "exists already"
            others = f", and {len(taken) - 1} more of the outputs would be lost" * (len(taken) > 1)
            them = "them" if others else "it"
            skip = f"--skip-existing to leave {them}"
            other_way = "name another output" if self.skip_existing is None else skip
            raise PanosmithError(
                f"{taken[0]} {state}{others}. Pass --overwrite to replace {them}, or {other_way}."
            )


def _check_places(outputs: Sequence[Output]) -> None:
    """Each file can be written, and none is written twice through a link."""
    places: dict[str, Path] = {}
    folders: dict[Path, None] = {}
    for output in outputs:
        for file in output.files:
            if output.typed or file in output.existing:
                check_writable(file)
            else:
                folders[file.parent] = None  # it will be made
            if (first := places.setdefault(os.path.realpath(file), file)) != file:
                raise PanosmithError(f"The outputs {first} and {file} are one file.")
    for folder in folders:
        check_writable(folder, folder=True)


def _check_resumable(tasks: Sequence[Task]) -> None:
    """What exists must show what has been done."""
    namesakes = defaultdict(list)
    for task in tasks:
        namesakes[task.shared_name or task.source].append(task)
        for output in task.outputs:
            if 0 < len(output.existing) < len(output.files):
                raise PanosmithError(
                    f"{output.files[0].parent} holds only {len(output.existing)} of the "
                    f"{len(output.files)} files of {task.source}, so --skip-existing cannot tell "
                    "whether they are its own. Delete them, or pass --overwrite instead."
                )
    for group in namesakes.values():
        outputs = [output for task in group for output in task.outputs]
        found = [output.files[0] for output in outputs if output.existing]
        if len(group) > 1 and 0 < len(found) < len(outputs):
            raise PanosmithError(
                f"{group[0].source} and {group[1].source} share a name, so --skip-existing cannot "
                f"tell which of them {found[0]} came from. Delete it, or pass --overwrite instead."
            )


def _is_read_only(path: Path) -> bool:
    """The mode counts too, since an administrator has access to everything."""
    return path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _identity(path: Path) -> tuple[int, int]:
    """The same for every name of a file: links, and other capitals where case is ignored."""
    status = path.stat()
    return status.st_dev, status.st_ino
