"""The HTTP API. Anything slow is a job: the answer comes at once, and the state tells the rest."""

import re
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from fastapi import Request as HttpRequest
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from pydantic import Field

import panosmith
from panosmith.choices import Eye, Layout
from panosmith.guides import index
from panosmith.studio import editing, edits, exports, guard, guides, lighting, opening, sketching
from panosmith.studio.edits import Request
from panosmith.studio.jobs import BusyError, Job, Jobs
from panosmith.studio.keeping.records import Draft
from panosmith.studio.keeping.shelf import Kept
from panosmith.studio.previews import LONGEST_SIDE, store_preview
from panosmith.studio.project import Kind
from panosmith.studio.state import FileState, GuideState, Limits, PhotoState, ProjectState, State
from panosmith.studio.workspace import Workspace


async def _workspace(request: HttpRequest) -> Workspace:
    return request.app.state.workspace


async def _jobs(request: HttpRequest) -> Jobs:
    return request.app.state.jobs


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheJobs = Annotated[Jobs, Depends(_jobs)]
Side = Annotated[int, Query(ge=1, le=LONGEST_SIDE)]
_BYTES = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}

router = APIRouter(prefix="/api")


class Upload(Request):
    file: str = Field(description="The id of an upload.")


class AddPhoto(Upload):
    insist: bool = Field(default=False, description="Even if it looks like a panorama.")


class Leave(Request):
    keep: bool = Field(default=False, description="Keep the work that is open, to resume later.")


class Open(Upload, Leave):
    layout: Layout | None = Field(default=None, description="By default its tags and content tell.")
    kind: Kind | None = Field(default=None, description="By default its tags and shape tell.")
    fov: float | None = Field(
        default=None, description="Degrees across a sweep; by default a guess."
    )


class Sketches(Request):
    edit: edits.Expand = edits.Expand()
    count: int = Field(default=4, ge=1, le=8)
    pick: str | None = Field(default=None, description="The id of a sketch that must stay.")


class Fetch(Request):
    limit: int = Field(default=200, ge=1, description="How many to have, most varied first.")


class Position(Request):
    step: int = Field(description="The id of a step.")


@router.get("/state")
async def get_state(workspace: TheWorkspace, jobs: TheJobs) -> State:
    """What is open, its history, and the jobs."""
    recent = jobs.recent()  # first, so that a job that is done has its result in the project
    project = ProjectState.of(workspace.opened) if workspace.opened else None
    return State(
        project=project,
        jobs=recent,
        draft_revision=workspace.draft.revision,
        not_kept=workspace.not_kept,
        has_painter="painter" in workspace.network,
        upload_limit=guard.MOST_UPLOAD_BYTES,
        limits=Limits(),
    )


@router.get("/draft")
async def get_draft(workspace: TheWorkspace) -> Draft:
    """What the page has not applied yet, and its undo history."""
    return workspace.draft


@router.put("/draft", status_code=204)
def save_draft(draft: Draft, project: str, workspace: TheWorkspace) -> None:
    """Replace the draft of a project, unless another window has done so since it was read."""
    workspace.save_draft(project, draft)


@router.get("/kept")
def list_kept(workspace: TheWorkspace) -> list[Kept]:
    """The work that is kept and open in no studio, the latest first."""
    return workspace.shelf.listed()


@router.get("/kept/{id}/preview", response_class=FileResponse, responses={200: _BYTES})
def get_kept_preview(id: str, workspace: TheWorkspace) -> FileResponse:
    """A JPEG or a PNG of the step that it had on show."""
    return FileResponse(workspace.shelf.preview(id), media_type="application/octet-stream")


@router.post("/kept/{id}/resume", status_code=202)
async def resume_kept(id: str, request: Leave, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Go on with kept work, in place of what is open."""
    return jobs.submit("open", "Opening", partial(opening.resume, workspace, id, request.keep))


@router.delete("/kept/{id}", status_code=204)
def discard_kept(id: str, workspace: TheWorkspace) -> None:
    """Delete kept work."""
    workspace.shelf.discard(id)


@router.post("/files", status_code=201, openapi_extra={"requestBody": _BYTES})
async def upload_file(
    request: HttpRequest,
    name: Annotated[str, Query(min_length=1, max_length=255)],
    workspace: TheWorkspace,
) -> FileState:
    """Store the request's body, to open or to use in an edit."""
    file = workspace.storage.create(re.sub(r"[\x00-\x1f\x7f-\x9f/\\]", "_", name))
    with file.path.open("wb") as stream:
        async for chunk in request.stream():
            await run_in_threadpool(stream.write, chunk)
    workspace.storage.uploads.append(file)
    return FileState.of(file)


@router.get("/files/{id}", response_class=FileResponse, responses={200: _BYTES})
async def download_file(id: str, workspace: TheWorkspace) -> FileResponse:
    """An upload, a preview or an export."""
    file = workspace.storage[id]
    return FileResponse(file.path, filename=file.name, media_type="application/octet-stream")


@router.post("/open", status_code=202)
async def open_file(request: Open, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Start afresh from an upload. What is open stays until the file has been read."""
    file = workspace.storage[request.file]
    work = partial(opening.open_file, workspace, file, **request.model_dump(exclude={"file"}))
    return jobs.submit("open", "Opening", work)


@router.post("/photos", status_code=202)
async def add_photo(request: AddPhoto, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Add a photo to the one that is open."""
    work = partial(opening.add_photo, workspace, workspace.storage[request.file], request.insist)
    return jobs.submit("add", "Opening", work)


@router.delete("/photos/{id}", status_code=204)
def remove_photo(id: str, workspace: TheWorkspace) -> None:
    """Take an added photo off the sphere."""
    opening.remove_photo(workspace, id)


@router.post("/logos", status_code=201)
def add_logo(request: Upload, workspace: TheWorkspace) -> PhotoState:
    """Read an upload as a logo, to show it before it is laid."""
    return PhotoState.of(opening.add_logo(workspace, workspace.storage[request.file]))


@router.get("/guides")
def list_guides() -> list[GuideState]:
    """The real panoramas that `expand` and `fill` may borrow from."""
    return [GuideState(name=guide.name, credit=guide.credit) for guide in index.guides()]


@router.post("/guides", status_code=202)
async def add_guide(request: Upload, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Keep a copy of an uploaded panorama as a guide."""
    work = partial(guides.add, workspace.storage[request.file], workspace.network.get("device"))
    return jobs.submit("guides", "Studying the panorama", work)


@router.post("/guides/fetch", status_code=202)
async def fetch_guides(request: Fetch, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Download guides from Poly Haven."""
    work = partial(guides.fetch, request.limit, workspace.network.get("device"))
    return jobs.submit("guides", "Asking Poly Haven", work)


@router.post("/sketches", status_code=202)
async def make_sketches(request: Sketches, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Add quick, coarse panoramas of the photos, with seeds that count up from the edit's."""
    work = partial(sketching.add_sketches, workspace, request.edit, request.count, request.pick)
    return jobs.submit("sketch", "Sketching", work)


@router.post("/edits", status_code=202)
async def make_edit(edit: edits.Edit, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Run a verb, and add its result to the history in place of any steps that were undone."""
    return jobs.submit(edit.verb, edit.doing, partial(editing.apply, workspace, edit))


@router.put("/position", status_code=204)
def show_step(request: Position, workspace: TheWorkspace, jobs: TheJobs) -> None:
    """Undo or redo, by showing another step of the history."""
    if jobs.unfinished():
        raise BusyError("The history cannot move while a job runs. Let it end, or cancel it.")
    workspace.show(request.step)


@router.get("/steps/{id}/view", response_class=Response, responses={200: _BYTES})
def get_view(
    id: int,
    workspace: TheWorkspace,
    width: Side,
    height: Side,
    fov: float,
    yaw: float = 0,
    pitch: float = 0,
    roll: float = 0,
    eye: Eye = "left",
) -> Response:
    """A perspective view of a step's full pixels, as a JPEG or, with transparency, a PNG."""
    sphere = workspace.project.sphere(id, or_sweep=True)
    camera: dict[str, Any] = {"yaw": yaw, "pitch": pitch, "roll": roll, "fov": fov}
    view = panosmith.view(sphere, **camera, size=(width, height), ignore_pose=True, eye=eye)
    file = store_preview(workspace.storage, view)
    return Response(file.path.read_bytes(), media_type="application/octet-stream")


@router.post("/light")
def preview_light(request: lighting.Trial, workspace: TheWorkspace) -> lighting.Preview:
    """Three balls under the light that would be exported, and where its main light lies."""
    return lighting.try_light(workspace, request)


@router.post("/exports", status_code=202)
async def make_export(request: exports.Export, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Write the step on show as a file, which the finished job's `download` names."""
    return jobs.submit("export", "Exporting", partial(exports.export, workspace, request))


@router.post("/commands")
async def get_commands(request: exports.Export, workspace: TheWorkspace) -> list[str]:
    """The command lines that make this export from the opened file."""
    return request.lines(workspace)


@router.get("/jobs/{id}")
async def get_job(id: int, jobs: TheJobs) -> Job:
    """One job's progress and outcome."""
    return jobs[id]


@router.delete("/jobs/{id}")
async def cancel_job(id: int, jobs: TheJobs) -> Job:
    """Cancel a job."""
    jobs.cancel(jobs[id])
    return jobs[id]
