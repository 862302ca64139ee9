"""The only files that the studio serves. Each lasts as long as something refers to it."""

import secrets
import shutil
import weakref
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import Picture, Stereo

MOST_WAITING_UPLOADS = 12

AnyPicture = TypeVar("AnyPicture", bound=Picture)


class NotFoundError(PanosmithError):
    """An id that names nothing, or no longer does."""


@dataclass(eq=False)
class StoredFile:
    """It is written once, and never changed."""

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

    def create(self, name: str, suffix: str = "", id: str | None = None) -> StoredFile:
        """A place to write, which is deleted when the result is no longer referred to."""
        file = StoredFile(id or new_id(), self._folder / (new_id() + suffix), name)
        self._files[file.id] = file
        weakref.finalize(file, _delete, file.path)
        return file

    def copy_in(self, path: Path) -> StoredFile:
        """A copy of a file that the user named, so that they may move or change their own."""
        file = self.create(path.name.encode(errors="replace").decode())
        try:
            shutil.copyfile(path, file.path)
        except OSError as error:
            raise PanosmithError(f"Cannot open {path}: {error.strerror or error}.") from error
        return file

    def hold(self, picture: AnyPicture) -> AnyPicture:
        """The picture with its arrays on disk, so that a long history takes little memory."""
        changes: dict[str, Any] = {}
        for name in ("pixels", "empty"):
            if (array := getattr(picture, name)) is not None and not file_of(array):
                file = self.create("", ".npy")
                np.save(file.path, array)
                changes[name] = mapped(file)
        if isinstance(picture, Stereo):
            changes |= {"left": self.hold(picture.left), "right": self.hold(picture.right)}
        return replace(picture, **changes)

    def with_names(self, text: str) -> str:
        """A message with the user's names for files in place of their paths here."""
        for reference in self._files.valuerefs():
            if file := reference():
                text = text.replace(str(file.path), file.name)
        return text

    def __getitem__(self, id: str) -> StoredFile:
        if file := self._files.get(id):
            return file
        raise NotFoundError("The studio no longer has that file. Open it again.")


def new_id() -> str:
    return secrets.token_hex(8)


def mapped(file: StoredFile) -> np.ndarray:
    """The array in a file, which lasts as long as the array does."""
    memory = np.load(file.path, mmap_mode="c")
    memory.stored = file
    return np.asarray(memory)


def file_of(array: np.ndarray) -> StoredFile | None:
    """The inverse of `mapped`. A view of a mapped array has none."""
    return getattr(array.base, "stored", None)


def _delete(path: Path) -> None:
    with suppress(OSError):  # Windows keeps a mapped file; its folder is swept later
        path.unlink()
