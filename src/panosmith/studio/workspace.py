"""What is open in the studio: the photos, their sketches and the history of the panorama."""

import itertools
import secrets
import threading
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, load
from panosmith.progress import report
from panosmith.studio.commands import Recipe
from panosmith.studio.previews import store_preview
from panosmith.studio.storage import NotFoundError, Storage, StoredFile

MOST_STEPS = 50
MOST_PHOTOS = 8

Kind = Literal["photo", "panorama", "sweep"]


@dataclass(frozen=True)
class Photo:
    """A flat picture, with the angles that `expand` would choose for it."""

    file: StoredFile
    picture: Picture
    preview: StoredFile
    angles: dict[str, float]


@dataclass(frozen=True)
class Sketch:
    preview: StoredFile
    edit: dict[str, Any]  # the edit that refines it


@dataclass(frozen=True)
class Step:
    """One state in the history. Only a photo that is not yet expanded has no panorama."""

    id: int
    label: str
    recipe: Recipe
    panorama: Panorama | None = None
    preview: StoredFile | None = None
    source: int | None = None  # the step that it was made from
    edit: dict[str, Any] | None = None
    pixel_file: StoredFile | None = None


@dataclass(frozen=True)
class Project:
    """Everything made from one opened file. It is replaced whole, so any thread may read it."""

    file: StoredFile
    kind: Kind
    possible_kinds: tuple[Kind, ...]
    sweep_fov: float | None  # where the user gave it
    steps: tuple[Step, ...]
    position: int = 0  # of the step on show; those after it can be redone
    photos: tuple[Photo, ...] = ()
    sketches: tuple[Sketch, ...] = ()
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def step(self, id: int | None = None) -> Step:
        """By default, the step on show."""
        for step in self.steps if id is not None else [self.steps[self.position]]:
            if id in (step.id, None):
                return step
        raise NotFoundError(f"Step {id} is not in the history.")

    def is_bare_sweep(self, id: int | None = None) -> bool:
        """Whether the step is an untagged sweep, which of all the verbs only `fill` takes."""
        return self.kind == "sweep" and self.step(id) is self.steps[0]

    def panorama(self, id: int | None = None, *, or_sweep: bool = False) -> Panorama:
        if self.is_bare_sweep(id) and not or_sweep:
            raise PanosmithError("This needs a panorama. Fill the rest of the sweep first.")
        if (panorama := self.step(id).panorama) is None:
            raise PanosmithError("This needs a panorama. Expand the photo first.")
        return panorama


@dataclass
class Workspace:
    storage: Storage
    network: dict[str, str] = field(default_factory=dict)  # `model` and `device`, where given
    opened: Project | None = None
    _ids: "itertools.count[int]" = field(default_factory=lambda: itertools.count(1))
    _lock: threading.RLock = field(default_factory=threading.RLock)

    @property
    def project(self) -> Project:
        if self.opened is None:
            raise PanosmithError("Nothing is open. Open a photo or a panorama first.")
        return self.opened

    def change(self, **changes: Any) -> None:
        with self._lock:
            self.opened = replace(self.project, **changes)

    def read(self, file: StoredFile) -> Picture:
        """Decode a file, calling it by the user's name for it."""
        return replace(load(file.path), name=file.name)

    def make_step(
        self, label: str, recipe: Recipe, panorama: Panorama | None, **origin: Any
    ) -> Step:
        """Its pixels move to disk, so a long history of large pictures takes little memory."""
        step = Step(next(self._ids), label, recipe, **origin)
        if panorama is not None:
            report("Preparing the view", 0)
            preview, file = store_preview(self.storage, panorama), self.storage.create("", ".npy")
            np.save(file.path, panorama.pixels)
            mapped = replace(panorama, pixels=np.asarray(np.load(file.path, mmap_mode="c")))
            step = replace(step, panorama=mapped, preview=preview, pixel_file=file)
        report("Preparing the view", 1)  # the last chance to cancel
        return step

    def push(self, step: Step) -> None:
        """Show a new step, in place of any that were undone. The first is always kept."""
        with self._lock:
            first, *later = (*self.project.steps[: self.project.position + 1], step)
            steps = first, *later[1 - MOST_STEPS :]
            self.change(steps=steps, position=len(steps) - 1)

    def show(self, id: int) -> None:
        with self._lock:
            ids = [step.id for step in self.project.steps]
            self.change(position=ids.index(self.project.step(id).id))
