"""The unfinished files of this process, so that a signal can take them all away.

Drafts lie in hidden folders: once a folder is gone, no writer can bring its file back.
"""

import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE_SECONDS = 5  # Windows deletes a file only once its writer has closed it

_folders: set[Path] = set()
_lock = threading.Lock()
_halted = False


@contextmanager
def folder_in(home: Path) -> Iterator[Path]:
    """A new hidden folder, which goes with all that it holds when the block ends."""
    folder = home.absolute() / f".panosmith-{secrets.token_hex(6)}.part"
    with uninterrupted():
        folder.mkdir()
        _folders.add(folder)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        with uninterrupted():
            _folders.remove(folder)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """For a short step that `discard_all` must not split. After `halt`, none begins."""
    with _lock:
        if not _halted:
            yield
            return
    threading.Event().wait()  # for the process to end


def halt() -> None:
    """Let no draft begin or be published, as the process is ending. Safe in a signal handler."""
    global _halted
    _halted = True


def discard_all() -> None:
    """Halt, and delete every draft, even while other threads are writing."""
    halt()
    deadline = time.monotonic() + PATIENCE_SECONDS
    with _lock:
        for folder in _folders:
            while folder.exists() and time.monotonic() < deadline:
                shutil.rmtree(folder, ignore_errors=True)
