"""The workspace as the API reports it."""

from typing import Any

from pydantic import BaseModel, Field

from panosmith.files import Panorama, Pose
from panosmith.studio.jobs import Job
from panosmith.studio.storage import StoredFile
from panosmith.studio.workspace import Kind, Photo, Project, Step


class FileState(BaseModel):
    id: str
    name: str
    url: str

    @classmethod
    def of(cls, file: StoredFile) -> "FileState":
        return cls(id=file.id, name=file.name, url=file.url)


class PanoramaState(BaseModel):
    width: int
    height: int
    full_width: int = Field(description="Of the whole sphere, at this scale.")
    extent: tuple[float, float, float, float] = Field(
        description="Left, top, width and height, as shares of the whole sphere."
    )
    pose: Pose
    type: str
    alpha: bool
    hdr: bool
    format: str | None = Field(description="Of the file that it came from.")
    preview: str

    @classmethod
    def of(cls, panorama: Panorama, preview: StoredFile) -> "PanoramaState":
        canvas = panorama.canvas
        across, down = canvas.full_width, canvas.full_height
        size = panorama.width / across, panorama.height / down
        return cls(
            width=panorama.width,
            height=panorama.height,
            full_width=across,
            extent=(canvas.left / across, canvas.top / down, *size),
            pose=panorama.pose,
            type=panorama.pixels.dtype.name,
            alpha=panorama.has_alpha,
            hdr=panorama.metadata.linear,
            format=panorama.metadata.format,
            preview=preview.url,
        )


class StepState(BaseModel):
    id: int
    label: str
    source: int | None = Field(description="The step that it was made from.")
    edit: dict[str, Any] | None = Field(description="The edit that made it, with its seed.")
    panorama: PanoramaState | None = Field(description="None for a photo that is not expanded.")

    @classmethod
    def of(cls, step: Step) -> "StepState":
        shown = None
        if step.panorama and step.preview:
            shown = PanoramaState.of(step.panorama, step.preview)
        return cls(id=step.id, label=step.label, source=step.source, edit=step.edit, panorama=shown)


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


class SketchState(BaseModel):
    preview: str
    edit: dict[str, Any] = Field(description="The edit that refines this sketch.")


class ProjectState(BaseModel):
    id: str
    file: FileState
    steps: list[StepState]
    position: int = Field(description="The index of the step on show.")
    photos: list[PhotoState]
    sketches: list[SketchState]
    kind: Kind
    possible_kinds: list[Kind] = Field(description="What its tags and shape allow.")
    inputs: list[FileState] = Field(description="Masks and logos that the step on show used.")

    @classmethod
    def of(cls, project: Project) -> "ProjectState":
        used = [value for c in project.step().recipe.commands for value in c.options.values()]
        return cls(
            id=project.id,
            file=FileState.of(project.file),
            steps=[StepState.of(step) for step in project.steps],
            position=project.position,
            photos=[PhotoState.of(photo) for photo in project.photos],
            sketches=[SketchState(preview=s.preview.url, edit=s.edit) for s in project.sketches],
            kind=project.kind,
            possible_kinds=list(project.possible_kinds),
            inputs=[FileState.of(file) for file in used if isinstance(file, StoredFile)],
        )


class State(BaseModel):
    project: ProjectState | None
    jobs: list[Job] = Field(description="Those unfinished and the latest others, oldest first.")
    upload_limit: int = Field(description="In bytes.")
