"""The files that leave the studio, each made from the panorama's full pixels."""

import html
import json
import zipfile
from base64 import b64encode
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

import panosmith
from panosmith.choices import FaceNaming, ViewProjection
from panosmith.files import Panorama, Picture
from panosmith.progress import report
from panosmith.studio.commands import Command, Recipe
from panosmith.studio.edits import Request
from panosmith.studio.previews import store_preview
from panosmith.studio.storage import Storage, StoredFile
from panosmith.studio.workspace import Step, Workspace

PAGE = Path(__file__).with_name("page")
WIDEST_IN_HTML = 16_384  # no browser shows a larger texture
_SAVING = {"format", "quality", "strip_metadata"}


class _PictureExport(Request):
    verb: ClassVar[str]
    kind: str
    format: Literal["jpg", "png", "tif", "webp", "avif", "hdr", "exr"] = "jpg"
    quality: int | None = Field(default=None, ge=1, le=100)
    strip_metadata: bool = False

    def options(self, step: Step) -> dict[str, Any]:
        return self.model_dump(exclude={"kind", *_SAVING}, exclude_defaults=True)

    def saving(self) -> dict[str, Any]:
        return self.model_dump(include=_SAVING - {"format"}, exclude_defaults=True)

    def name(self, step: Step) -> str:
        return f"{step.recipe.stem}-{self.kind}.{self.format}"

    def lines(self, step: Step) -> list[str]:
        command = Command(self.verb, self.options(step) | self.saving())
        return step.recipe.then(command).lines(self.name(step))

    def make(self, step: Step, panorama: Panorama) -> Picture:
        return getattr(panosmith, self.verb)(panorama, **self.options(step))

    def write(self, storage: Storage, step: Step, panorama: Panorama) -> StoredFile:
        picture, file = self.make(step, panorama), storage.create(self.name(step))
        report("Writing the file", 0)
        picture.save(file.path, format=self.format, **self.saving())
        return file


class PanoramaExport(_PictureExport):
    """The equirectangular picture, with its photo sphere tags."""

    verb = "rotate"  # by nothing, which only changes the format
    kind: Literal["panorama"]

    def make(self, step: Step, panorama: Panorama) -> Picture:
        return panorama

    def lines(self, step: Step) -> list[str]:
        *earlier, last = step.recipe.commands or [Command(self.verb, {})]
        commands = *earlier, Command(last.verb, {**last.options, **self.saving()})
        return Recipe(step.recipe.source, commands).lines(self.name(step))


class CubeExport(_PictureExport):
    """Six faces in a ZIP file."""

    verb = "convert"
    kind: Literal["cube"]
    face_size: int | None = None
    naming: FaceNaming = "opengl"

    def options(self, step: Step) -> dict[str, Any]:
        return {"to": "cube-faces"} | super().options(step)

    def saving(self) -> dict[str, Any]:
        return {"format": self.format} | super().saving()

    def name(self, step: Step) -> str:
        return f"{step.recipe.stem}-cube"

    def write(self, storage: Storage, step: Step, panorama: Panorama) -> StoredFile:
        faces, file = self.make(step, panorama), storage.create(f"{self.name(step)}.zip")
        report("Writing the faces", 0)
        with (
            TemporaryDirectory(dir=file.path.parent) as folder,
            zipfile.ZipFile(file.path, "w") as archive,
        ):
            for face in sorted(faces.save(folder, **self.saving()).iterdir()):
                archive.write(face, face.name)
        return file


class ViewExport(_PictureExport):
    """A flat picture. A little planet is stereographic, at a pitch of -90."""

    verb = "view"
    kind: Literal["view", "planet"]
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    fov: float | None = None
    size: tuple[int, int] | None = None
    projection: ViewProjection = "rectilinear"

    def options(self, step: Step) -> dict[str, Any]:
        if self.kind == "planet":
            return {"projection": "stereographic", "pitch": -90} | super().options(step)
        # The view was framed on the page, which shows the pixels as they lie.
        tilted = step.panorama and (step.panorama.pose.pitch or step.panorama.pose.roll)
        return super().options(step) | ({"ignore_pose": True} if tilted else {})


class HtmlExport(Request):
    """One page that holds the picture and a viewer, and opens looking at (yaw, pitch)."""

    kind: Literal["html"]
    yaw: float = 0
    pitch: float = 0

    def lines(self, step: Step) -> list[str]:
        """Only the studio writes the page, so these make the panorama in it."""
        return PanoramaExport(kind="panorama").lines(step)

    def write(self, storage: Storage, step: Step, panorama: Panorama) -> StoredFile:
        picture, canvas = store_preview(storage, panorama, WIDEST_IN_HTML), panorama.canvas
        media_type = "image/png" if picture.path.suffix == ".png" else "image/jpeg"
        left = (canvas.full_width - panorama.width) // 2  # the viewer takes no crop over the seam
        settings = {
            "defaultYaw": f"{self.yaw - 360 * (canvas.left - left) / canvas.full_width:f}deg",
            "defaultPitch": f"{self.pitch:f}deg",
            "panoData": {
                "fullWidth": canvas.full_width,
                "fullHeight": canvas.full_height,
                "croppedWidth": panorama.width,
                "croppedHeight": panorama.height,
                "croppedX": left,
                "croppedY": canvas.top,
            },
        }
        page = Template(Path(__file__).with_name("viewer.html").read_text("utf-8")).substitute(
            title=html.escape(step.recipe.stem),
            style=(PAGE / "vendor/sphere-kit.css").read_text("utf-8"),
            script=(PAGE / "vendor/sphere-kit.js").read_text("utf-8"),
            settings=json.dumps(settings),
            picture=f"data:{media_type};base64,{b64encode(picture.path.read_bytes()).decode()}",
        )
        file = storage.create(f"{step.recipe.stem}.html")
        file.path.write_text(page, "utf-8", errors="replace")
        return file


Export = Annotated[
    PanoramaExport | CubeExport | ViewExport | HtmlExport, Field(discriminator="kind")
]


def export(workspace: Workspace, request: Export) -> StoredFile:
    project = workspace.project
    file = request.write(workspace.storage, project.step(), project.panorama())
    report("Writing the file", 1)  # the last chance to cancel
    return file
