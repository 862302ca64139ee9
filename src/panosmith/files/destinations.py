"""Writing so that a failure loses nothing and leaves nothing behind."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from panosmith import drafts
from panosmith.errors import PanosmithError


def check_writable(path: Path, *, folder: bool = False) -> None:
    """Refuse a destination before the work starts. A `folder` need not exist yet."""
    with _explained(path):
        if path.exists() and path.is_dir() != folder:
            found = "a file, not a folder" if folder else "a folder, not a file"
            raise PanosmithError(f"Cannot write {path}: it is {found}.")
        if path.exists() and not folder and not path.is_file():
            raise PanosmithError(f"Cannot write {path}: it is not an ordinary file.")
        home = path.parent
        if folder:
            home = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not home.is_dir():
            raise PanosmithError(f"Cannot write {path}: there is no folder {home}.")
        # Not `tempfile`, which on Windows retries for ever where it may not write.
        with drafts.folder_in(home):
            pass


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary name to write, which becomes `path` only if all goes well."""
    with replacing_together([path]) as (draft,):
        yield draft


@contextmanager
def replacing_together(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """As `replacing`, for files that belong together: all of them appear, or none."""
    for path in paths:
        check_writable(path)
    with _explained(Path(os.path.commonpath(paths))), ExitStack() as folders:
        targets = [Path(os.path.realpath(path)) for path in paths]
        written = [folders.enter_context(drafts.folder_in(t.parent)) / "draft" for t in targets]
        yield written
        for draft in written:
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        with drafts.uninterrupted():
            for draft, target in zip(written, targets, strict=True):
                _publish(draft, target)


def copy(source: Path, path: Path) -> None:
    """Copy a file whole or not at all."""
    with replacing(path) as draft:
        shutil.copyfile(source, draft)


def _publish(draft: Path, target: Path) -> None:
    if target.exists():
        shutil.copymode(target, draft)
        if sys.platform == "win32":  # it will not rename onto a read-only file
            target.chmod(stat.S_IWRITE)
    draft.replace(target)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PanosmithError(f"Cannot write {path}: {error.strerror or error}.") from error
