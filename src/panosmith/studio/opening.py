"""Opening a file as a panorama, a sweep or a photo, and adding more photos."""

from panosmith.completion.holes import place_on_sphere
from panosmith.completion.placing import place
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, gpano, load_panorama
from panosmith.progress import report
from panosmith.studio.commands import Recipe
from panosmith.studio.previews import store_preview
from panosmith.studio.storage import NotFoundError, StoredFile
from panosmith.studio.workspace import MOST_PHOTOS, Kind, Photo, Project, Workspace

WIDEST_PHOTO = 2.5  # width over height; phones go to 21:9
PHOTO_PREVIEW_PX = 1600


def open_file(
    workspace: Workspace, file: StoredFile, kind: Kind | None = None, fov: float | None = None
) -> None:
    """Start afresh. What was open stays if the file cannot be read. `fov` is a sweep's width."""
    picture = workspace.read(file)
    kinds = _possible_kinds(picture)
    kind = kind or kinds[0]
    if kind == "photo":
        panorama, photos = None, [_place(workspace, file, picture)]
    else:
        panorama = place_on_sphere(picture, fov) if kind == "sweep" else load_panorama(picture)
        photos = []
    step = workspace.make_step("Original", Recipe(file.name), panorama)
    workspace.opened = Project(file, kind, kinds, fov, (step,), photos=tuple(photos))


def _possible_kinds(picture: Picture) -> tuple[Kind, ...]:
    """The likeliest first."""
    shape = picture.width / picture.height
    if isinstance(picture, Panorama):
        return ("panorama",)
    if gpano.is_sphere_shaped(picture.width, picture.height):
        return "panorama", "photo"
    if shape > WIDEST_PHOTO:
        return "sweep", "photo"
    return ("photo", "sweep") if shape > 2 else ("photo",)


def add_photo(workspace: Workspace, file: StoredFile) -> None:
    photos = workspace.project.photos
    if not photos:
        raise PanosmithError("More photos can join a photo, but not a panorama.")
    if len(photos) >= MOST_PHOTOS:
        raise PanosmithError(f"The studio places at most {MOST_PHOTOS} photos. Remove one first.")
    if any(photo.file is file for photo in photos):
        raise PanosmithError(f"{file.name} is on the sphere already.")
    photo = _place(workspace, file, workspace.read(file))
    report("Placing the photo", 1)
    workspace.change(photos=(*workspace.project.photos, photo))


def remove_photo(workspace: Workspace, id: str) -> None:
    photos = workspace.project.photos
    if id not in [photo.file.id for photo in photos[1:]]:
        raise NotFoundError("Only a photo that was added to the first can be removed.")
    workspace.change(photos=tuple(photo for photo in photos if photo.file.id != id))


def _place(workspace: Workspace, file: StoredFile, picture: Picture) -> Photo:
    placed = place(picture)
    angles = {name: float(getattr(placed, name)) for name in ("fov", "yaw", "pitch", "roll")}
    return Photo(file, picture, store_preview(workspace.storage, picture, PHOTO_PREVIEW_PX), angles)
