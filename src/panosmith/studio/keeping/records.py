"""The format of kept work: a folder with `work.json`, `draft.json` and the files that they name.

`work.json` holds `format`, a `summary` and the `project`. In it a dataclass is an object whose "$"
names its class, and a file, an array (NumPy's .npy) or bytes is an object that names a file of the
folder. A field that is added needs a default; any other change needs a new `FORMAT`, and a way to
read the old one. `draft.json` is the page's, and goes by the same version.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, Field

from panosmith.errors import PanosmithError
from panosmith.files import Crop, Metadata, Panorama, Picture, Pose, Stereo
from panosmith.files.destinations import replacing
from panosmith.files.jpeg_coding import JpegCoding
from panosmith.studio.commands import Command, Recipe
from panosmith.studio.project import Logo, Photo, Project, Sketch, Step
from panosmith.studio.storage import Storage, StoredFile, file_of, mapped

FORMAT = 1
WORK, DRAFT, FILES = "work.json", "draft.json", "files"

_OURS = Project, Step, Photo, Sketch, Logo, Recipe, Command
_LIBRARY = Picture, Panorama, Stereo, Metadata, Pose, Crop, JpegCoding
_CLASSES: dict[str, Any] = {kind.__name__: kind for kind in (*_OURS, *_LIBRARY)}


class Draft(BaseModel):
    """What the page has not applied yet, and its undo history."""

    revision: int = Field(default=0, description="One more than that of the draft it follows.")
    unapplied: bool = Field(
        default=False, description="Whether it holds work that is worth keeping."
    )
    page: dict[str, Any] | None = Field(default=None, description="In the page's own terms.")


class Summary(BaseModel):
    """Enough to offer the work, without opening it."""

    name: str
    step: str = Field(description="The label of the step on show.")
    exported: bool
    preview: str = Field(exclude=True)


def write_project(folder: Path, project: Project) -> None:
    """Files first, then the record that names them: a kill at any point leaves a whole work."""
    (folder / FILES).mkdir(exist_ok=True)
    writer, step = _Writer(folder / FILES), project.step()
    summary = {
        "name": project.file.name,
        "step": step.label,
        "exported": project.exported,
        "preview": writer.place(step.previews[0] if step.previews else project.photos[0].preview),
    }
    record = {"format": FORMAT, "summary": summary, "project": writer.encode(project)}
    _write(folder / WORK, json.dumps(record).encode())
    for path in (folder / FILES).iterdir():
        if path.name not in writer.named:
            delete(path)


def write_draft(folder: Path, draft: Draft) -> None:
    _write(folder / DRAFT, json.dumps(draft.model_dump()).encode())


def read_summary(folder: Path) -> Summary:
    return Summary(**json.loads((folder / WORK).read_bytes())["summary"])


def read(folder: Path, storage: Storage) -> tuple[Project, Draft]:
    try:
        record = json.loads((folder / WORK).read_bytes())
        if (version := record["format"]) == FORMAT:
            project = _Reader(folder / FILES, storage).decode(record["project"])
            return project, Draft(**json.loads((folder / DRAFT).read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, EOFError) as error:
        raise PanosmithError(f"The work kept in {folder} is damaged: {error}") from error
    raise PanosmithError(
        f"This work was kept in format {version}, and this panosmith reads format {FORMAT}. "
        "Upgrade panosmith to go on with it."
    )


def file_in(folder: Path, name: str) -> Path:
    """Whatever a record says, it names only a file of its own."""
    return folder / Path(name).name


def delete(path: Path) -> None:
    """As far as can be: Windows keeps a file that is mapped."""
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            path.unlink()


class _Writer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.named: set[str] = set()
        self._digests: dict[bytes, str] = {}  # steps share their tags

    def place(self, file: StoredFile) -> str:
        self.named.add(name := file.id + file.path.suffix)
        if not (self.folder / name).exists():
            with replacing(self.folder / name) as draft:
                _share(file.path, draft)
        return name

    def encode(self, value: Any) -> Any:
        if isinstance(value, StoredFile):
            return {"$": "file", "file": self.place(value), "name": value.name}
        if isinstance(value, np.ndarray):
            file = file_of(value)
            assert file, "a picture must be held before it is kept"
            return {"$": "array", "file": self.place(file)}
        if isinstance(value, bytes):
            return {"$": "bytes", "file": self._place_bytes(value)}
        if type(value) in _CLASSES.values():
            parts = {part.name: self.encode(getattr(value, part.name)) for part in fields(value)}
            return {"$": type(value).__name__, **parts}
        if isinstance(value, tuple):
            return [self.encode(part) for part in value]
        return value.item() if isinstance(value, np.generic) else value

    def _place_bytes(self, data: bytes) -> str:
        if data not in self._digests:
            self._digests[data] = hashlib.sha256(data).hexdigest()[:32]
        self.named.add(name := self._digests[data])
        if not (self.folder / name).exists():
            _write(self.folder / name, data)
        return name


class _Reader:
    def __init__(self, folder: Path, storage: Storage) -> None:
        self._folder, self._storage = folder, storage
        self._files: dict[Path, Any] = {}

    def decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(self.decode, value))
        if not (isinstance(value, dict) and "$" in value):
            return value
        if kind := _CLASSES.get(value["$"]):
            names = [part.name for part in fields(kind) if part.name in value]
            return kind(**{name: self.decode(value[name]) for name in names})
        path = file_in(self._folder, value["file"])
        if path not in self._files:
            self._files[path] = self._open(value["$"], path, value.get("name", ""))
        return self._files[path]

    def _open(self, kind: str, path: Path, name: str) -> Any:
        if kind == "bytes":
            return path.read_bytes()
        file = self._storage.create(name, path.suffix, path.stem)
        _share(path, file.path)
        return mapped(file) if kind == "array" else file


def _write(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def _share(source: Path, target: Path) -> None:
    """A second name for a file, which takes no more room where the disk has hard links."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
