"""The studio's web application, and the server that runs it on this machine alone."""

import mimetypes
import secrets
import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Security
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import APIKeyQuery, HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

import panosmith
from panosmith.errors import PanosmithError
from panosmith.studio import api, guard, opening, wording
from panosmith.studio.exports import PAGE
from panosmith.studio.jobs import BusyError, Jobs
from panosmith.studio.keeping.shelf import Shelf
from panosmith.studio.storage import NotFoundError
from panosmith.studio.workspace import StaleError, Workspace

_STATUS = {NotFoundError: 404, StaleError: 409, BusyError: 429, PanosmithError: 400, OSError: 507}


@dataclass(frozen=True)
class Studio:
    """A studio whose port is open. `run` answers requests until it is interrupted."""

    address: str  # with the token
    server: uvicorn.Server
    listener: socket.socket

    def run(self) -> None:
        self.server.run([self.listener])


@contextmanager
def open_studio(
    file: Path | None = None,
    *,
    port: int = 0,
    network: dict[str, str] | None = None,
    folder: Path | None = None,
) -> Iterator[Studio]:
    """Listen on loopback, at a free port by default. Work is kept in `folder`, or the user's."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise PanosmithError(
            f"Cannot listen on port {port}: it is taken or not allowed. Choose another --port, "
            "or leave it out."
        ) from error
    with listener, (shelf := Shelf(folder)).opened() as storage, ExitStack() as stack:
        workspace = Workspace(storage, shelf, network or {})
        jobs = stack.enter_context(closing(Jobs(storage.with_names, workspace.step_on_show)))
        if file:  # before the address is shown, so that a bad file ends the command
            work = partial(opening.open_file, workspace, storage.copy_in(file))
            job = jobs.submit("open", "Opening", work)
            jobs.wait()
            if job.error:
                raise PanosmithError(job.error)
        token = secrets.token_urlsafe(24)
        config = uvicorn.Config(
            guard.Guard(_application(workspace, jobs), token),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/?token={token}"
        yield Studio(address, uvicorn.Server(config), listener)


def _application(workspace: Workspace, jobs: Jobs) -> FastAPI:
    app = FastAPI(
        title="panosmith studio",
        version=panosmith.__version__,
        description=api.__doc__ or "",
        docs_url=None,  # these two pages load their code from the internet
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.workspace, app.state.jobs = workspace, jobs
    # These only describe the token in the schema; the guard checks it.
    tokens = HTTPBearer(auto_error=False), APIKeyQuery(name="token", auto_error=False)
    app.include_router(api.router, dependencies=[Security(token) for token in tokens])
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    app.mount(guard.PUBLIC.rstrip("/"), StaticFiles(directory=PAGE))
    app.get("/", include_in_schema=False)(lambda: FileResponse(PAGE / "index.html"))
    for kind, status in (_STATUS | {ClientDisconnect: 400}).items():
        app.add_exception_handler(kind, partial(_explain, status))
    app.exception_handler(RequestValidationError)(_explain_invalid)
    return app


def _explain(status: int, request: Request, error: Exception) -> JSONResponse:
    text = request.app.state.workspace.storage.with_names(wording.of_error(error))
    return JSONResponse({"detail": text}, status)


def _explain_invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    """Without the input itself, which may be a number that JSON cannot hold."""
    keys = "loc", "msg", "type"
    return JSONResponse({"detail": [{k: one[k] for k in keys} for one in error.errors()]}, 422)
