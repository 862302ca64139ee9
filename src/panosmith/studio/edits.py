"""The edits that the page asks for. Each is one call of a verb, with the verb's own defaults."""

import contextvars
import secrets
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

import panosmith
from panosmith import progress
from panosmith.completion.marking import MOSTLY
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, gpano
from panosmith.operations.expand import sketch
from panosmith.studio import models
from panosmith.studio.commands import Command, Recipe
from panosmith.studio.previews import store_preview
from panosmith.studio.storage import StoredFile
from panosmith.studio.workspace import MOST_PHOTOS, Sketch, Workspace

Degrees = Annotated[float | None, Field(description="Degrees; by default as the verb chooses.")]
Seed = Annotated[int | None, Field(ge=0, lt=2**32, description="By default a new one is drawn.")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Edit(Request):
    doing: ClassVar[str]
    verb: str
    source: int | None = Field(
        default=None, description="The step to edit; by default the one on show."
    )

    def label(self) -> str:
        return self.verb.capitalize()

    def options(self, workspace: Workspace) -> dict[str, Any]:
        """The verb's keyword arguments. Those that are not given keep the library's defaults."""
        given = self.model_dump(exclude={"verb", "source"}, exclude_defaults=True)
        return given | models.options_for(self.verb, workspace.network)

    def start(self, workspace: Workspace) -> tuple[Picture, Recipe, int]:
        """The verb's input, how that was made, and its step."""
        step = workspace.project.step(self.source)
        return (
            workspace.project.panorama(step.id, or_sweep=self.verb == "fill"),
            step.recipe,
            step.id,
        )


class OtherPhoto(Request):
    file: str = Field(description="The id of a photo that was added.")
    yaw: float
    pitch: float
    fov: float


class Expand(_Edit):
    """Make a panorama of the open photo, and of any added to it."""

    doing = "Expanding"
    verb: Literal["expand"] = "expand"
    fov: Degrees = None
    yaw: float = 0
    pitch: Degrees = None
    roll: Degrees = None
    others: list[OtherPhoto] = Field(default=[], max_length=MOST_PHOTOS - 1)
    width: int | None = None
    seed: Seed = None

    def label(self) -> str:
        return f"Expand, seed {self.seed}"

    def options(self, workspace: Workspace) -> dict[str, Any]:
        options = super().options(workspace)
        pictures = {photo.file.id: photo.picture for photo in workspace.project.photos}
        if options.pop("others", None):
            if any(other.file not in pictures for other in self.others):
                raise PanosmithError("One of these photos is no longer on the sphere.")
            options["with_"] = [(pictures[o.file], o.yaw, o.pitch, o.fov) for o in self.others]
        return options

    def start(self, workspace: Workspace) -> tuple[Picture, Recipe, int]:
        project = workspace.project
        if not project.photos:
            raise PanosmithError(f"{project.file.name} is open as a panorama, not as a photo.")
        return project.photos[0].picture, project.steps[0].recipe, project.steps[0].id


class Fill(_Edit):
    """With no hole given, fill what is transparent, unshot or outside a partial panorama."""

    doing = "Filling"
    verb: Literal["fill"]
    nadir: Degrees = None
    zenith: Degrees = None
    spot: list[tuple[float, float, float]] = Field(default=[], description="Yaw, pitch and radius.")
    mask: str | None = Field(default=None, description="The id of an upload; white means fill.")
    logo: str | None = Field(default=None, description="The id of an upload, to lay on the nadir.")
    seed: Seed = None

    def label(self) -> str:
        return f"Fill, seed {self.seed}"

    def options(self, workspace: Workspace) -> dict[str, Any]:
        options, project = super().options(workspace), workspace.project
        if project.is_bare_sweep(self.source) and project.sweep_fov:
            options["fov"] = project.sweep_fov
        options |= {k: workspace.storage[options[k]] for k in ("mask", "logo") if k in options}
        return options | (_beyond_doubt(options["mask"], workspace) if self.mask else {})


def _beyond_doubt(file: StoredFile, workspace: Workspace) -> dict[str, Any]:
    """Options under which a mask means what it does on the page: white, on the whole sphere."""
    mask = workspace.read(file)
    if not gpano.is_sphere_shaped(mask.width, mask.height) or mask.pixels.dtype != np.uint8:
        return {}
    white = (mask.pixels == 255).all(2)
    invert, tagged = bool(white.mean() > MOSTLY), workspace.storage.create(file.name)
    pixels = ~white[..., None] * np.uint8(255) if invert else mask.pixels
    Panorama(pixels).save(tagged.path, format="png")
    return {"mask": tagged} | ({"invert_mask": True} if invert else {})


class Level(_Edit):
    """Straighten the horizon, by the pose tags or by the picture."""

    doing = "Levelling"
    verb: Literal["level"]
    ignore_pose: bool = False


class Rotate(_Edit):
    """Bring a direction to the centre, then roll."""

    doing = "Turning"
    verb: Literal["rotate"]
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    mark_level: bool = False

    def label(self) -> str:
        return "Level by hand" if self.mark_level else f"Turn {self.yaw:g}°"


class Zoom(_Edit):
    """Bring a direction to the centre and magnify it."""

    doing = "Zooming"
    verb: Literal["zoom"]
    factor: float
    yaw: float = 0
    pitch: float = 0

    def label(self) -> str:
        return f"Zoom ×{self.factor:g}"


class Upscale(_Edit):
    doing = "Upscaling"
    verb: Literal["upscale"]
    scale: Literal[2, 4, 8, 16]

    def label(self) -> str:
        return f"Upscale ×{self.scale}"


Edit = Annotated[Expand | Fill | Level | Rotate | Zoom | Upscale, Field(discriminator="verb")]


def apply(workspace: Workspace, edit: Edit) -> None:
    """Run the edit, and add its result to the history."""
    if isinstance(edit, Expand | Fill) and edit.seed is None:
        edit = edit.model_copy(update={"seed": _draw_seed()})
    picture, recipe, source = edit.start(workspace)
    options = edit.options(workspace)
    arguments = {
        name: workspace.read(value) if isinstance(value, StoredFile) else value
        for name, value in options.items()
    }
    result = getattr(panosmith, edit.verb)(picture, **arguments)
    if edit.verb == "fill" and np.array_equal(result.pixels, picture.pixels):
        return  # there was no hole, as its warning says
    recipe = recipe.then(Command(edit.verb, options))
    result = replace(result, name=picture.name)
    workspace.push(
        workspace.make_step(edit.label(), recipe, result, source=source, edit=edit.model_dump())
    )


def make_sketches(workspace: Workspace, edit: Expand, count: int) -> None:
    """Replace the sketches with new ones, which appear as they are made."""
    picture, made = edit.start(workspace)[0], []
    first = _draw_seed() if edit.seed is None else edit.seed
    outside = contextvars.copy_context()

    def report_overall(index: int, task: str, done: float) -> None:
        outside.run(progress.report, f"Sketch {index + 1} of {count}", (index + done) / count)

    for index in range(count):
        report_overall(index, "", 0)
        one = edit.model_copy(update={"seed": first + index, "width": None})
        with progress.listening(partial(report_overall, index)):
            result = sketch(picture, **one.options(workspace))
        made.append(Sketch(store_preview(workspace.storage, result), one.model_dump()))
        workspace.change(sketches=tuple(made))


def _draw_seed() -> int:
    return secrets.randbelow(100_000)
