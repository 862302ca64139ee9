"""The files that leave the studio, each made from the panorama's full pixels."""

import html
import json
import zipfile
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

import panosmith
from panosmith.choices import FaceNaming, ViewProjection
from panosmith.files import Picture, load_panorama, retagging
from panosmith.progress import report
from panosmith.studio import models
from panosmith.studio.commands import Command
from panosmith.studio.edits import OneEye, Request
from panosmith.studio.lighting import Wishes
from panosmith.studio.previews import data_url, store_preview
from panosmith.studio.storage import StoredFile
from panosmith.studio.workspace import Workspace

PAGE = Path(__file__).with_name("page")
WIDEST_IN_HTML = 16_384  # no browser shows a larger texture
_SAVING = {"format", "quality", "strip_metadata"}

Call = tuple[str, dict[str, Any]]  # a verb and its options
Width = Annotated[int | None, Field(ge=1, description="Pixels; by default the picture's own.")]


class _PictureExport(Request):
    verb: ClassVar[str]
    kind: str
    format: Literal["jpg", "png", "tif", "webp", "avif", "hdr", "exr"] = "jpg"
    quality: int | None = Field(default=None, ge=1, le=100)
    strip_metadata: bool = False
    eye: OneEye = None

    def options(self, workspace: Workspace) -> dict[str, Any]:
        given = self.model_dump(exclude={"kind", *_SAVING}, exclude_defaults=True)
        return given | models.options_for(self.verb, workspace.network)

    def calls(self, workspace: Workspace) -> list[Call]:
        return [(self.verb, self.options(workspace))]

    def saving(self) -> dict[str, Any]:
        return self.model_dump(include=_SAVING - {"format"}, exclude_defaults=True)

    def name(self, workspace: Workspace) -> str:
        return f"{workspace.project.step().recipe.stem}-{self.kind}.{self.format}"

    def lines(self, workspace: Workspace) -> list[str]:
        workspace.project.sphere()  # refuses a photo
        recipe = workspace.project.step().recipe
        for call in self.calls(workspace):
            recipe = recipe.then(Command.of(*call))
        return recipe.ending_with(self.saving()).lines(self.name(workspace))

    def source(self, workspace: Workspace) -> Picture:
        return workspace.project.sphere()

    def make(self, workspace: Workspace) -> Picture:
        picture = self.source(workspace)
        for verb, options in self.calls(workspace):
            picture = getattr(panosmith, verb)(picture, **options)
        return picture

    def write(self, workspace: Workspace) -> StoredFile:
        picture, file = self.make(workspace), workspace.storage.create(self.name(workspace))
        report("Writing the file", 0)
        picture.save(file.path, format=self.format, **self.saving())
        return file


class PanoramaExport(_PictureExport):
    """The equirectangular picture, with its photo sphere tags."""

    verb = "tag"  # which recodes nothing
    kind: Literal["panorama"]
    width: Width = None
    heading: float | None = Field(default=None, description="Of the centre, from north.")
    first_view: tuple[float, float, float] | None = Field(
        default=None, description="The yaw, pitch and field of view that viewers open on."
    )

    def calls(self, workspace: Workspace) -> list[Call]:
        tags = self.options(workspace)
        calls = [("resize", {"width": tags.pop("width")})] if self.width else []
        is_made = calls or workspace.project.step().recipe.commands
        return calls + ([("tag", tags)] if tags or not is_made else [])

    def source(self, workspace: Workspace) -> Picture:
        picture, project = super().source(workspace), workspace.project
        is_untouched = not (self.width or self.eye or project.step().recipe.commands)
        return retagging.keeping(picture, project.file.path) if is_untouched else picture


class LightExport(_PictureExport, Wishes):
    """High-range light for a 3D scene."""

    verb = "light"
    kind: Literal["light"]
    format: Literal["exr", "hdr"] = "exr"


class CubeExport(_PictureExport):
    """Six faces in a ZIP file."""

    verb = "convert"
    kind: Literal["cube"]
    face_size: int | None = None
    naming: FaceNaming = "opengl"

    def options(self, workspace: Workspace) -> dict[str, Any]:
        return {"to": "cube-faces"} | super().options(workspace)

    def saving(self) -> dict[str, Any]:
        return {"format": self.format} | super().saving()

    def name(self, workspace: Workspace) -> str:
        return f"{workspace.project.step().recipe.stem}-cube"

    def write(self, workspace: Workspace) -> StoredFile:
        faces, file = self.make(workspace), workspace.storage.create(f"{self.name(workspace)}.zip")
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

    def options(self, workspace: Workspace) -> dict[str, Any]:
        if self.kind == "planet":
            return {"projection": "stereographic", "pitch": -90} | super().options(workspace)
        # The view was framed on the page, which shows the pixels as they lie.
        shown = workspace.project.step().seen_by()
        tilted = shown and (shown.pose.pitch or shown.pose.roll)
        return super().options(workspace) | ({"ignore_pose": True} if tilted else {})


class HtmlExport(Request):
    """One page that holds the picture and a viewer, and opens on this view."""

    kind: Literal["html"]
    yaw: float = 0
    pitch: float = 0
    fov: float = Field(default=100, gt=0, lt=180, description="Degrees across the window.")
    width: Width = None
    eye: OneEye = None

    def lines(self, workspace: Workspace) -> list[str]:
        """None, since only the studio writes the page."""
        return []

    def write(self, workspace: Workspace) -> StoredFile:
        panorama = load_panorama(workspace.project.sphere(), self.eye)
        stem, canvas = workspace.project.step().recipe.stem, panorama.canvas
        widest = min(self.width or WIDEST_IN_HTML, WIDEST_IN_HTML)
        left = (canvas.full_width - panorama.width) // 2  # the viewer takes no crop over the seam
        settings = {
            "fov": self.fov,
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
            title=html.escape(stem),
            style=(PAGE / "vendor/sphere-kit.css").read_text("utf-8"),
            script=(PAGE / "vendor/sphere-kit.js").read_text("utf-8"),
            settings=json.dumps(settings),
            picture=data_url(store_preview(workspace.storage, panorama, widest)),
        )
        file = workspace.storage.create(f"{stem}.html")
        file.path.write_text(page, "utf-8", errors="replace")
        return file


Export = Annotated[
    PanoramaExport | LightExport | CubeExport | ViewExport | HtmlExport,
    Field(discriminator="kind"),
]


def export(workspace: Workspace, request: Export) -> StoredFile:
    file = request.write(workspace)
    report("Writing the file", 1)  # the last chance to cancel
    if not isinstance(request, ViewExport):  # which holds only a part of the work
        workspace.change(exported=True)
    return file
