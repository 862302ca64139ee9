"""The only files that the studio serves. Each lasts as long as something refers to it."""

import secrets
import weakref
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from panosmith.errors import PanosmithError

MOST_WAITING_UPLOADS = 12


class NotFoundError(PanosmithError):
    """An id that names nothing, or no longer does."""


@dataclass(eq=False)
class StoredFile:
    id: str
    path: Path
    name: str  # as the user knows it, and never part of a path

    @property
    def url(self) -> str:
        return f"/api/files/{self.id}"


class Storage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: weakref.WeakValueDictionary[str, StoredFile] = weakref.WeakValueDictionary()
        self.uploads: deque[StoredFile] = deque(maxlen=MOST_WAITING_UPLOADS)  # kept for a job

    def create(self, name: str, suffix: str = "") -> StoredFile:
        """A place to write, which is deleted when the result is no longer referred to."""
        file = self.adopt(self._folder / (secrets.token_hex(8) + suffix), name)
        weakref.finalize(file, _delete, file.path)
        return file

    def adopt(self, path: Path, name: str) -> StoredFile:
        """A file that the user named, which is never changed or deleted."""
        file = StoredFile(secrets.token_hex(8), path, name)
        self._files[file.id] = file
        return file

    def with_names(self, text: str) -> str:
        """A message with the user's names for files in place of their paths here."""
        for reference in self._files.valuerefs():
            if (file := reference()) and file.path.parent == self._folder:
                text = text.replace(str(file.path), file.name)
        return text

    def __getitem__(self, id: str) -> StoredFile:
        if file := self._files.get(id):
            return file
        raise NotFoundError("The studio no longer has that file. Open it again.")


def _delete(path: Path) -> None:
    with suppress(OSError):  # Windows keeps a mapped file; the folder goes when the studio ends
        path.unlink()
