"""What is open in the studio. Every change to it is kept on the shelf at once."""

import threading
from dataclasses import dataclass, field, replace
from typing import Any

from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, Stereo, load
from panosmith.progress import report
from panosmith.studio.commands import Recipe
from panosmith.studio.keeping.records import Draft
from panosmith.studio.keeping.shelf import Shelf
from panosmith.studio.previews import store_preview
from panosmith.studio.project import Project, Step
from panosmith.studio.storage import Storage, StoredFile

MOST_STEPS = 50
MOST_STEP_BYTES = 4 * 10**9  # the first step and the last two stay, however large


class StaleError(PanosmithError):
    """A draft that was made from an older one than the studio has."""


@dataclass
class Workspace:
    storage: Storage
    shelf: Shelf
    network: dict[str, str] = field(default_factory=dict)  # `model`, `painter` and `device`
    opened: Project | None = None
    draft: Draft = field(default_factory=Draft)
    not_kept: str | None = None  # why, if the last change could not be
    _last_id: int = 0
    _lock: threading.RLock = field(default_factory=threading.RLock)

    @property
    def project(self) -> Project:
        if self.opened is None:
            raise PanosmithError("Nothing is open. Open a photo or a panorama first.")
        return self.opened

    def step_on_show(self) -> int | None:
        return self.opened.step().id if self.opened else None

    def start(self, project: Project, draft: Draft, *, keep: bool) -> None:
        """Work on another project. `keep` leaves the last one on the shelf."""
        with self._lock:
            if self.opened:
                self.shelf.put_back(self.opened.id, keep=keep)
            self.opened, self.draft, self.not_kept = project, draft, None
            self._last_id = max(self._last_id, project.steps[-1].id)

    def change(self, **changes: Any) -> None:
        with self._lock:
            self._keep(project := replace(self.project, **changes))
            self.opened = project

    def save_draft(self, project: str, draft: Draft) -> None:
        with self._lock:
            if project != self.project.id or draft.revision != self.draft.revision + 1:
                raise StaleError("The work has changed in another window.")
            self.draft = draft
            self._keep(self.project)

    def read(self, file: StoredFile) -> Picture:
        """Decode a file, calling it by the user's name for it."""
        return named(load(file.path), file.name)

    def make_step(
        self, label: str, recipe: Recipe, picture: Panorama | Stereo | None, **origin: Any
    ) -> Step:
        self._last_id += 1
        step = Step(self._last_id, label, recipe, **origin)
        if picture is not None:
            report("Preparing the view", 0)
            eyes = (picture.left, picture.right) if isinstance(picture, Stereo) else (picture,)
            previews = tuple(store_preview(self.storage, eye) for eye in eyes)
            step = replace(step, picture=self.storage.hold(picture), previews=previews)
        report("Preparing the view", 1)  # the last chance to cancel
        return step

    def push(self, step: Step) -> None:
        """Show a new step, in place of any that were undone. The oldest edits make room."""
        with self._lock:
            steps = [*self.project.steps[: self.project.position + 1], step]
            while len(steps) > MOST_STEPS or (len(steps) > 3 and _bytes(steps) > MOST_STEP_BYTES):
                del steps[1]
            self.change(steps=tuple(steps), position=len(steps) - 1, exported=False)

    def show(self, id: int) -> None:
        with self._lock:
            ids = [step.id for step in self.project.steps]
            self.change(position=ids.index(self.project.step(id).id))

    def _keep(self, project: Project) -> None:
        """A full disk must not cost the work that is still in hand."""
        try:
            if project.has_work or self.draft.unapplied:
                self.shelf.keep(project, self.draft)
            else:
                self.shelf.put_back(project.id, keep=False)
            self.not_kept = None
        except (OSError, PanosmithError) as error:
            self.not_kept = f"The work is not being kept, so export it soon. {error}"


def named(picture: Picture, name: str) -> Any:
    if isinstance(picture, Stereo):
        picture = replace(picture, left=named(picture.left, name), right=named(picture.right, name))
    return replace(picture, name=name)


def _bytes(steps: list[Step]) -> int:
    return sum(step.picture.pixels.nbytes for step in steps if step.picture)
