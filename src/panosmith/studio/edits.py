"""The edits that the page asks for. Each is a call of a verb, with the verb's own defaults."""

from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from panosmith.choices import Eye
from panosmith.completion.marking import MOSTLY
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, gpano
from panosmith.guides import index
from panosmith.studio import models
from panosmith.studio.project import MOST_PHOTOS, Step
from panosmith.studio.rolling import rolled, widened
from panosmith.studio.storage import StoredFile
from panosmith.studio.workspace import Workspace

Degrees = Annotated[float | None, Field(description="Degrees; by default as the verb chooses.")]
Seed = Annotated[int | None, Field(ge=0, lt=2**32, description="By default a new one is drawn.")]
OneEye = Annotated[Eye | None, Field(description="Of stereo; the other is left out.")]
Words = Annotated[str | None, Field(max_length=1000)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Edit(Request):
    doing: ClassVar[str]
    not_options: ClassVar[set[str]] = set()
    verb: str
    source: int | None = Field(
        default=None, description="The step to edit; by default the one on show."
    )

    def label(self) -> str:
        return self.verb.capitalize()

    def options(self, workspace: Workspace) -> dict[str, Any]:
        """The verb's keyword arguments. Those that are not given keep the library's defaults."""
        given = self.model_dump(
            exclude={"verb", "source", *self.not_options}, exclude_defaults=True
        )
        return given | models.options_for(self.verb, workspace.network)

    def start(self, workspace: Workspace) -> tuple[Picture, Step]:
        """The verb's input, and its step."""
        step = workspace.project.step(self.source)
        return workspace.project.sphere(step.id, or_sweep=self.verb == "fill"), step


class OtherPhoto(Request):
    file: str = Field(description="The id of a photo that was added.")
    yaw: float
    pitch: float
    fov: float
    roll: float = 0


class Expand(_Edit):
    """Make a panorama of the open photo, and of any added to it."""

    doing, not_options = "Expanding", {"others"}
    verb: Literal["expand"] = "expand"
    fov: Degrees = None
    yaw: float = 0
    pitch: Degrees = None
    roll: Degrees = None
    others: list[OtherPhoto] = Field(default=[], max_length=MOST_PHOTOS - 1)
    guide: Words = Field(default=None, description='A guide\'s name, or "none".')
    like: Words = None
    prompt: Words = None
    width: int | None = None
    seed: Seed = None

    def label(self) -> str:
        return f"Expand, seed {self.seed}"

    def options(self, workspace: Workspace) -> dict[str, Any]:
        options, others = super().options(workspace), []
        photos = {photo.file.id: photo for photo in workspace.project.photos}
        for other in self.others:
            if not (photo := photos.get(other.file)):
                raise PanosmithError("One of these photos is no longer on the sphere.")
            file, level = rolled(workspace.storage, photo, other.roll)
            fov = widened(other.fov, level.width / photo.picture.width)
            others.append((file, other.yaw, other.pitch, fov))
        if self.guide and self.guide not in ("none", *(guide.name for guide in index.guides())):
            raise PanosmithError(f'There is no guide "{self.guide}".')  # and it is never a path
        return options | ({"with_": others} if others else {})

    def start(self, workspace: Workspace) -> tuple[Picture, Step]:
        project = workspace.project
        if not project.photos:
            raise PanosmithError(f"{project.file.name} is open as a panorama, not as a photo.")
        return project.photos[0].picture, project.steps[0]


class Fill(_Edit):
    """With nothing given, fill what is transparent, unshot or outside a partial panorama."""

    doing, not_options = "Filling", {"logo", "logo_radius", "logo_yaw"}
    verb: Literal["fill"]
    nadir: Degrees = None
    zenith: Degrees = None
    spot: list[tuple[float, float, float]] = Field(default=[], description="Yaw, pitch and radius.")
    mask: str | None = Field(default=None, description="The id of an upload; white means fill.")
    seam: bool = Field(default=False, description="Mend edges that do not meet, and the poles.")
    fov: float | None = Field(default=None, description="Degrees across an untagged sweep.")
    horizon: float | None = Field(default=None, description="The row of a sweep's horizon.")
    prompt: Words = None
    logo: str | None = Field(default=None, description="The id of an upload, to lay on the nadir.")
    logo_radius: Degrees = Field(default=None, gt=0, le=70)
    logo_yaw: float = Field(default=0, description="It is upright to one who faces this way.")
    eye: OneEye = None
    seed: Seed = None

    @property
    def names_a_hole(self) -> bool:
        return bool(self.nadir or self.zenith or self.spot or self.mask)

    def label(self) -> str:
        if self.seam and not self.names_a_hole:
            return "Mend the seam"
        return f"{'Fill and logo' if self.logo else 'Fill'}, seed {self.seed}"

    def options(self, workspace: Workspace) -> dict[str, Any]:
        options, project = super().options(workspace), workspace.project
        if project.is_bare_sweep(self.source) and project.sweep_fov:
            options.setdefault("fov", project.sweep_fov)
        if self.mask:
            options |= _beyond_doubt(workspace.storage[self.mask], workspace)
        return options


def _beyond_doubt(file: StoredFile, workspace: Workspace) -> dict[str, Any]:
    """Options under which a mask means what it does on the page: white, on the whole sphere."""
    mask = workspace.read(file)
    if not gpano.is_sphere_shaped(mask.width, mask.height) or mask.pixels.dtype != np.uint8:
        return {"mask": file}
    white = (mask.pixels == 255).all(2)
    invert, tagged = bool(white.mean() > MOSTLY), workspace.storage.create(file.name)
    pixels = ~white[..., None] * np.uint8(255) if invert else mask.pixels
    Panorama(pixels).save(tagged.path, format="png")
    return {"mask": tagged} | ({"invert_mask": True} if invert else {})


class Paste(_Edit):
    """Put back a flat view that was edited in another program."""

    doing = "Pasting"
    verb: Literal["paste"]
    view: str = Field(description="The id of an upload. Its tags or its content place it.")
    eye: OneEye = None

    def options(self, workspace: Workspace) -> dict[str, Any]:
        return super().options(workspace) | {"view": workspace.storage[self.view]}

    def label(self) -> str:
        return "Edited view"


class Level(_Edit):
    """Straighten the horizon, by the pose tags or by the picture."""

    doing = "Levelling"
    verb: Literal["level"]
    ignore_pose: bool = False
    eye: OneEye = None


class Rotate(_Edit):
    """Bring a direction to the centre, then roll."""

    doing = "Turning"
    verb: Literal["rotate"]
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    mark_level: bool = False
    eye: OneEye = None

    def label(self) -> str:
        return "Level by hand" if self.mark_level else f"Turn {self.yaw:g}°"


class Zoom(_Edit):
    """Bring a direction to the centre and magnify it."""

    doing = "Zooming"
    verb: Literal["zoom"]
    factor: float
    yaw: float = 0
    pitch: float = 0
    eye: OneEye = None

    def label(self) -> str:
        return f"Zoom ×{self.factor:g}"


class Upscale(_Edit):
    doing = "Upscaling"
    verb: Literal["upscale"]
    scale: Literal[2, 4, 8, 16]

    def label(self) -> str:
        return f"Upscale ×{self.scale}"


Edit = Annotated[
    Expand | Fill | Paste | Level | Rotate | Zoom | Upscale, Field(discriminator="verb")
]
