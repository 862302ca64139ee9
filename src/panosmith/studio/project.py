"""Everything made from one opened file: its photos, their sketches and the panorama's steps.

These classes are also the format of kept work; see `keeping.records` before renaming a field.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from panosmith.choices import Eye
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, Pose, Stereo
from panosmith.studio.commands import Recipe
from panosmith.studio.storage import NotFoundError, StoredFile, new_id

MOST_PHOTOS = 8

Kind = Literal["photo", "panorama", "sweep"]


@dataclass(frozen=True)
class Photo:
    """A flat picture: a logo, or a photo with the angles that `expand` would choose for it."""

    file: StoredFile
    picture: Picture
    preview: StoredFile
    angles: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Sketch:
    preview: StoredFile
    edit: dict[str, Any]  # the edit that refines it
    guides: tuple[tuple[str, str], ...] = ()  # the name and credit of each that lent to it
    among: int = 0  # guides, since with more or fewer its seed would choose another


@dataclass(frozen=True)
class Logo:
    """A logo that still lies loose on a step, so that a turn can go on beneath it."""

    photo: Photo
    radius: float
    yaw: float
    beneath: "Step"


@dataclass(frozen=True)
class Step:
    """One state in the history. Only a photo that is not yet expanded has no picture."""

    id: int
    label: str
    recipe: Recipe
    picture: Panorama | Stereo | None = None
    previews: tuple[StoredFile, ...] = ()  # one for each eye
    source: int | None = None  # the step that it was made from
    edit: dict[str, Any] | None = None
    mask: StoredFile | None = None  # the upload that the edit names, to try another seed with
    levelled: Pose | None = None  # the tilt that `level` removed
    logo: Logo | None = None

    def seen_by(self, eye: Eye = "left") -> Panorama | None:
        return self.picture.eye(eye) if isinstance(self.picture, Stereo) else self.picture


@dataclass(frozen=True)
class Project:
    """It is replaced whole, so any thread may read it."""

    file: StoredFile
    kind: Kind
    possible_kinds: tuple[Kind, ...]
    sweep_fov: float | None  # where the user gave it
    steps: tuple[Step, ...]
    position: int = 0  # of the step on show; those after it can be redone
    photos: tuple[Photo, ...] = ()
    sketches: tuple[Sketch, ...] = ()
    logos: tuple[Photo, ...] = ()
    exported: bool = False  # since the last thing was made
    id: str = field(default_factory=new_id)

    @property
    def has_work(self) -> bool:
        return len(self.steps) > 1 or len(self.photos) > 1 or bool(self.sketches)

    def step(self, id: int | None = None) -> Step:
        """By default, the step on show."""
        for step in self.steps if id is not None else [self.steps[self.position]]:
            if id in (step.id, None):
                return step
        raise NotFoundError(f"Step {id} is not in the history.")

    def is_bare_sweep(self, id: int | None = None) -> bool:
        """Whether the step is an untagged sweep, which of all the verbs only `fill` takes."""
        return self.kind == "sweep" and self.step(id) is self.steps[0]

    def sphere(self, id: int | None = None, *, or_sweep: bool = False) -> Panorama | Stereo:
        if self.is_bare_sweep(id) and not or_sweep:
            raise PanosmithError("This needs a panorama. Fill the rest of the sweep first.")
        if (picture := self.step(id).picture) is None:
            raise PanosmithError("This needs a panorama. Expand the photo first.")
        return picture
