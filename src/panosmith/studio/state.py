"""The workspace as the API reports it."""

from typing import Any

from pydantic import BaseModel, Field

from panosmith import limits
from panosmith.choices import Layout
from panosmith.files import Panorama, Pose, formats
from panosmith.studio.jobs import Job
from panosmith.studio.project import Kind, Logo, Photo, Project, Sketch, Step
from panosmith.studio.storage import StoredFile


class FileState(BaseModel):
    id: str
    name: str
    url: str

    @classmethod
    def of(cls, file: StoredFile) -> "FileState":
        return cls(id=file.id, name=file.name, url=file.url)


class PanoramaState(BaseModel):
    """For stereo, of each eye."""

    width: int
    height: int
    full_width: int = Field(description="Of the whole sphere, at this scale.")
    extent: tuple[float, float, float, float] = Field(
        description="Left, top, width and height, as shares of the whole sphere."
    )
    has_empty: bool = Field(description="Whether some of that extent was never shot.")
    pose: Pose
    type: str
    alpha: bool
    hdr: bool
    format: str | None = Field(description="Of the file that it came from.")
    file_size: tuple[int, int] = Field(description="Of the frame that holds both eyes of stereo.")
    stereo: Layout | None
    preview: str
    right_preview: str | None

    @classmethod
    def of(cls, step: Step) -> "PanoramaState":
        panorama = step.seen_by("left")
        assert step.picture and isinstance(panorama, Panorama)
        canvas = panorama.canvas
        across, down = canvas.full_width, canvas.full_height
        size = panorama.width / across, panorama.height / down
        return cls(
            width=panorama.width,
            height=panorama.height,
            full_width=across,
            extent=(canvas.left / across, canvas.top / down, *size),
            has_empty=panorama.empty is not None,
            pose=panorama.pose,
            type=panorama.pixels.dtype.name,
            alpha=panorama.has_alpha,
            hdr=panorama.metadata.linear,
            format=panorama.metadata.format,
            file_size=(step.picture.width, step.picture.height),
            stereo=step.picture.layout,
            preview=step.previews[0].url,
            right_preview=step.previews[1].url if step.previews[1:] else None,
        )


class PhotoState(BaseModel):
    file: FileState
    width: int
    height: int
    angles: dict[str, float] = Field(description="The fov, yaw, pitch and roll by default.")
    preview: str

    @classmethod
    def of(cls, photo: Photo) -> "PhotoState":
        return cls(
            file=FileState.of(photo.file),
            width=photo.picture.width,
            height=photo.picture.height,
            angles=photo.angles,
            preview=photo.preview.url,
        )


class LogoState(BaseModel):
    photo: PhotoState
    radius: float
    yaw: float
    beneath: PanoramaState

    @classmethod
    def of(cls, logo: Logo) -> "LogoState":
        photo, beneath = PhotoState.of(logo.photo), PanoramaState.of(logo.beneath)
        return cls(photo=photo, radius=logo.radius, yaw=logo.yaw, beneath=beneath)


class StepState(BaseModel):
    id: int
    label: str
    source: int | None = Field(description="The step that it was made from.")
    edit: dict[str, Any] | None = Field(description="The edit that made it, with its seed.")
    levelled: Pose | None = Field(description="The tilt that `level` removed.")
    logo: LogoState | None = Field(description="One that a turn would leave on the nadir.")
    panorama: PanoramaState | None = Field(description="None for a photo that is not expanded.")

    @classmethod
    def of(cls, step: Step) -> "StepState":
        return cls(
            id=step.id,
            label=step.label,
            source=step.source,
            edit=step.edit,
            levelled=step.levelled,
            logo=LogoState.of(step.logo) if step.logo else None,
            panorama=PanoramaState.of(step) if step.picture else None,
        )


class GuideState(BaseModel):
    name: str
    credit: str


class SketchState(BaseModel):
    id: str
    preview: str
    edit: dict[str, Any] = Field(description="The edit that refines this sketch.")
    guides: list[GuideState] = Field(description="The real places that lent to it.")
    among: int = Field(description="How many guides there were to choose from.")

    @classmethod
    def of(cls, sketch: Sketch) -> "SketchState":
        guides = [GuideState(name=name, credit=credit) for name, credit in sketch.guides]
        return cls(
            id=sketch.preview.id,
            preview=sketch.preview.url,
            edit=sketch.edit,
            guides=guides,
            among=sketch.among,
        )


class ProjectState(BaseModel):
    id: str
    file: FileState
    steps: list[StepState]
    position: int = Field(description="The index of the step on show.")
    photos: list[PhotoState]
    sketches: list[SketchState]
    logos: list[PhotoState]
    kind: Kind
    possible_kinds: list[Kind] = Field(description="What its tags and shape allow.")
    inputs: list[FileState] = Field(description="The files that the commands need besides.")
    unexported: bool = Field(description="Whether something was made since the last export.")

    @classmethod
    def of(cls, project: Project) -> "ProjectState":
        used = [file for command in project.step().recipe.commands for file in command.inputs]
        photos = [photo.file for photo in project.photos]
        return cls(
            id=project.id,
            file=FileState.of(project.file),
            steps=[StepState.of(step) for step in project.steps],
            position=project.position,
            photos=[PhotoState.of(photo) for photo in project.photos],
            sketches=[SketchState.of(sketch) for sketch in project.sketches],
            logos=[PhotoState.of(logo) for logo in project.logos],
            kind=project.kind,
            possible_kinds=list(project.possible_kinds),
            inputs=[FileState.of(file) for file in dict.fromkeys(used) if file not in photos],
            unexported=project.has_work and not project.exported,
        )


class Limits(BaseModel):
    """Of any picture that is made."""

    pixels: int = limits.MOST_PIXELS
    side: int = limits.LONGEST_SIDE
    side_by_format: dict[str, int] = formats.LONGEST_SIDES


class State(BaseModel):
    project: ProjectState | None
    jobs: list[Job] = Field(description="Those unfinished and the latest others, oldest first.")
    draft_revision: int
    not_kept: str | None = Field(description="Why the work is not being kept, if it is not.")
    has_painter: bool
    upload_limit: int = Field(description="In bytes.")
    limits: Limits
