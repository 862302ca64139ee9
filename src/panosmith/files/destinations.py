"""Writing so that a failure loses nothing and leaves nothing behind."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
        tempfile.TemporaryFile(dir=home).close()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary name to write, which becomes `path` only if all goes well."""
    check_writable(path)
    real = path.resolve()
    draft = real.with_name(f".panosmith-{secrets.token_hex(6)}.part")
    try:
        with _explained(path):
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PanosmithError(f"Cannot write {path}: {error.strerror or error}.") from error
