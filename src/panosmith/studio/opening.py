"""Opening a file as what it is, and adding photos and logos to it."""

import logging
from dataclasses import replace

import panosmith
from panosmith.choices import Layout
from panosmith.completion.holes import place_on_sphere
from panosmith.completion.placing import Camera, field_of_view, place
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, Stereo, gpano, load
from panosmith.files.layouts import telling
from panosmith.progress import report
from panosmith.studio.commands import Command, Recipe
from panosmith.studio.jobs import NotAPhotoError
from panosmith.studio.keeping.records import Draft
from panosmith.studio.previews import store_preview
from panosmith.studio.project import MOST_PHOTOS, Kind, Photo, Project, Step
from panosmith.studio.storage import NotFoundError, StoredFile
from panosmith.studio.workspace import Workspace

WIDEST_PHOTO = 2.5  # width over height; phones go to 21:9
PHOTO_PREVIEW_PX = 1600
MOST_LOGOS = 8

log = logging.getLogger(__name__)


def open_file(
    workspace: Workspace,
    file: StoredFile,
    kind: Kind | None = None,
    fov: float | None = None,
    layout: Layout | None = None,
    keep: bool = False,
) -> None:
    """Start afresh. What was open stays if the file cannot be read. `fov` is a sweep's width."""
    picture = workspace.read(file)
    found = telling.tell(picture)
    kinds = _possible_kinds(picture, found)
    if found.doubt and not (kind or layout):
        log.warning('%s %s. "Open it as" says otherwise.', file.name, found.doubt)
    kind = "panorama" if layout else kind or kinds[0]
    if kind == "photo":
        photos, step = (
            [_place(workspace, file, picture)],
            workspace.make_step(*_original(file), None),
        )
    elif kind == "sweep":
        photos, step = [], workspace.make_step(*_original(file), place_on_sphere(picture, fov))
    else:
        said = layout or (None if found.layout else "equirect")
        photos, step = [], _as_sphere(workspace, load(picture, layout=said), said)
    project = Project(file, kind, kinds, fov, (step,), photos=tuple(photos))
    workspace.start(project, Draft(), keep=keep)


def resume(workspace: Workspace, id: str, keep: bool) -> None:
    workspace.start(*workspace.shelf.resume(id, workspace.storage), keep=keep)


def _original(file: StoredFile) -> tuple[str, Recipe]:
    return "Original", Recipe(file.name)


def _as_sphere(workspace: Workspace, picture: Picture, said: Layout | None) -> Step:
    """Stereo stays stereo. Circles, cubes and cylinders become equirectangular."""
    picture, recipe = telling.identified(picture), Recipe(picture.name, layout=said)
    if isinstance(picture, Panorama | Stereo):
        return workspace.make_step("Original", recipe, picture)
    made = panosmith.convert(picture)
    assert isinstance(made, Panorama) and picture.layout
    label = f"From {telling.DESCRIPTIONS[picture.layout]}"
    return workspace.make_step(label, recipe.then(Command("convert")), made)


def _possible_kinds(picture: Picture, found: telling.Finding) -> tuple[Kind, ...]:
    """The likeliest first."""
    shape = picture.width / picture.height
    if isinstance(picture, Panorama) or picture.layout:
        return ("panorama",)
    if found.layout:
        return "panorama", "photo"
    if gpano.is_sphere_shaped(picture.width, picture.height):
        return ("photo", "panorama") if found.doubt == telling.LOOKS_FLAT else ("panorama", "photo")
    if shape > WIDEST_PHOTO:
        return "sweep", "photo"
    return ("photo", "sweep") if shape > 2 else ("photo",)


def add_photo(workspace: Workspace, file: StoredFile, insist: bool) -> None:
    """`insist` takes for a photo what looks like a panorama."""
    photos = workspace.project.photos
    if not photos:
        raise PanosmithError("More photos can join a photo, but not a panorama.")
    if len(photos) >= MOST_PHOTOS:
        raise PanosmithError(
            f"The studio places at most {MOST_PHOTOS} photos. Remove one to add {file.name}."
        )
    if any(photo.file is file for photo in photos):
        raise PanosmithError(f"{file.name} is on the sphere already.")
    picture = workspace.read(file)
    kinds = _possible_kinds(picture, telling.tell(picture))
    if "photo" not in (kinds if insist else kinds[:1]):
        raise NotAPhotoError(file, surely="photo" not in kinds)
    photo = _place(workspace, file, picture)
    report("Placing the photo", 1)
    workspace.change(photos=(*workspace.project.photos, photo), exported=False)


def remove_photo(workspace: Workspace, id: str) -> None:
    photos = workspace.project.photos
    if id not in [photo.file.id for photo in photos[1:]]:
        raise NotFoundError("Only a photo that was added to the first can be removed.")
    workspace.change(photos=tuple(photo for photo in photos if photo.file.id != id))


def add_logo(workspace: Workspace, file: StoredFile) -> Photo:
    """Read it now, so that it can be shown before it is laid, and a bad file is told at once."""
    logos = workspace.project.logos
    if not (logo := next((logo for logo in logos if logo.file is file), None)):
        logo = _photo(workspace, file, workspace.read(file))
        workspace.change(logos=(*logos, logo)[-MOST_LOGOS:])
    return logo


def _place(workspace: Workspace, file: StoredFile, picture: Picture) -> Photo:
    placed = place(picture, Camera(field_of_view(picture)))
    angles = {name: float(getattr(placed, name)) for name in ("fov", "yaw", "pitch", "roll")}
    return replace(_photo(workspace, file, picture), angles=angles)


def _photo(workspace: Workspace, file: StoredFile, picture: Picture) -> Photo:
    preview = store_preview(workspace.storage, picture, PHOTO_PREVIEW_PX)
    return Photo(file, workspace.storage.hold(picture), preview)
