"""The HTTP API. Anything slow is a job: the answer comes at once, and the state tells the rest."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi import Request as HttpRequest
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from pydantic import Field

import panosmith
from panosmith.studio import edits, exports, guard, opening
from panosmith.studio.edits import Request
from panosmith.studio.jobs import BusyError, Job, Jobs
from panosmith.studio.previews import LONGEST_SIDE, store_preview
from panosmith.studio.state import FileState, ProjectState, State
from panosmith.studio.workspace import Kind, Workspace


async def _workspace(request: HttpRequest) -> Workspace:
    return request.app.state.workspace


async def _jobs(request: HttpRequest) -> Jobs:
    return request.app.state.jobs


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheJobs = Annotated[Jobs, Depends(_jobs)]
Side = Annotated[int, Query(ge=1, le=LONGEST_SIDE)]
_BYTES = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}

router = APIRouter(prefix="/api")


class AddPhoto(Request):
    file: str = Field(description="The id of an upload.")


class Open(AddPhoto):
    kind: Kind | None = Field(default=None, description="By default its tags and shape tell.")
    fov: float | None = Field(
        default=None, description="Degrees across a sweep; by default a guess."
    )


class Sketches(Request):
    edit: edits.Expand = edits.Expand()
    count: int = Field(default=4, ge=1, le=8)


class Position(Request):
    step: int = Field(description="The id of a step.")


@router.get("/state")
async def get_state(workspace: TheWorkspace, jobs: TheJobs) -> State:
    """What is open, its history, and the jobs."""
    recent = jobs.recent()  # first, so that a job that is done has its result in the project
    project = ProjectState.of(workspace.opened) if workspace.opened else None
    return State(project=project, jobs=recent, upload_limit=guard.MOST_UPLOAD_BYTES)


@router.post("/files", status_code=201, openapi_extra={"requestBody": _BYTES})
async def upload_file(
    request: HttpRequest,
    name: Annotated[str, Query(min_length=1, max_length=255)],
    workspace: TheWorkspace,
) -> FileState:
    """Store the request's body, to open or to use as a mask or a logo."""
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
    """Start afresh from an upload. The history is dropped once the file has been read."""
    file = workspace.storage[request.file]
    work = partial(opening.open_file, workspace, file, request.kind, request.fov)
    return jobs.submit("open", "Opening", work)


@router.post("/photos", status_code=202)
async def add_photo(request: AddPhoto, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Add a photo to the one that is open."""
    work = partial(opening.add_photo, workspace, workspace.storage[request.file])
    return jobs.submit("add", "Opening", work)


@router.delete("/photos/{id}", status_code=204)
async def remove_photo(id: str, workspace: TheWorkspace) -> None:
    """Take an added photo off the sphere."""
    opening.remove_photo(workspace, id)


@router.post("/sketches", status_code=202)
async def make_sketches(request: Sketches, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Make quick, coarse panoramas of the photos, with seeds that count up from the edit's."""
    work = partial(edits.make_sketches, workspace, request.edit, request.count)
    return jobs.submit("sketch", "Sketching", work)


@router.post("/edits", status_code=202)
async def make_edit(edit: edits.Edit, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Run a verb, and add its result to the history in place of any steps that were undone."""
    return jobs.submit(edit.verb, edit.doing, partial(edits.apply, workspace, edit))


@router.put("/position", status_code=204)
async def show_step(request: Position, workspace: TheWorkspace, jobs: TheJobs) -> None:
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
) -> Response:
    """A perspective view of a step's full pixels, as a JPEG or, with transparency, a PNG."""
    panorama = workspace.project.panorama(id, or_sweep=True)
    view = panosmith.view(
        panorama, yaw=yaw, pitch=pitch, roll=roll, fov=fov, size=(width, height), ignore_pose=True
    )
    file = store_preview(workspace.storage, view)
    return Response(file.path.read_bytes(), media_type="application/octet-stream")


@router.post("/exports", status_code=202)
async def make_export(request: exports.Export, workspace: TheWorkspace, jobs: TheJobs) -> Job:
    """Write the step on show as a file, which the finished job's `download` names."""
    return jobs.submit("export", "Exporting", partial(exports.export, workspace, request))


@router.post("/commands")
async def get_commands(request: exports.Export, workspace: TheWorkspace) -> list[str]:
    """The command lines that make this export from the opened file."""
    workspace.project.panorama()  # refuses a photo
    return request.lines(workspace.project.step())


@router.get("/jobs/{id}")
async def get_job(id: int, jobs: TheJobs) -> Job:
    """One job's progress and outcome."""
    return jobs[id]


@router.delete("/jobs/{id}")
async def cancel_job(id: int, jobs: TheJobs) -> Job:
    """Cancel a job."""
    jobs.cancel(jobs[id])
    return jobs[id]
