"""Lets in only the studio's own page and those who hold its token."""

import html
import secrets
from pathlib import Path
from string import Template

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_UPLOAD_BYTES = 2 * 10**9
MOST_DRAFT_BYTES = 2 * 10**7
MOST_JSON_BYTES = 10**5
UPLOADS, DRAFT = "/api/files", "/api/draft"
PUBLIC = "/page/"  # the page's own code needs no token

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Guard:
    """Checks the Host, the Origin, the token and the size of every request.

    The token is never a cookie, which a browser would send to every port of this machine.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = {UPLOADS: MOST_UPLOAD_BYTES, DRAFT: MOST_DRAFT_BYTES}
        limit = limits.get(scope["path"], MOST_JSON_BYTES)
        too_large = HTTPException(413, f"The studio takes at most {limit / 1e6:,g} MB at once.")
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = HTTPConnection(scope)
        refusal = self._refusal(request)
        if not refusal and int(request.headers.get("content-length", 0)) > limit:
            refusal = too_large
        answer = _answer(refusal, scope["path"]) if refusal else None
        await (answer or self.app)(scope, counted, with_headers)

    def _refusal(self, request: HTTPConnection) -> HTTPException | None:
        host, headers = request.headers.get("host", ""), request.headers
        if host.partition(":")[0] not in ("127.0.0.1", "localhost"):
            return HTTPException(403, "The studio answers only at 127.0.0.1 and localhost.")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return HTTPException(403, "The studio answers only its own page.")
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        given = request.query_params.get("token", bearer).encode(errors="replace")
        if request.scope["path"].startswith(PUBLIC) or secrets.compare_digest(
            given, self.token.encode()
        ):
            return None
        return HTTPException(
            401, 'Open the address that "panosmith studio" printed, token and all.'
        )


def _answer(refusal: HTTPException, path: str) -> Response:
    """A page for a person who typed the address, and JSON for a program."""
    if path != "/":
        return JSONResponse({"detail": refusal.detail}, refusal.status_code)
    page = Template(Path(__file__).with_name("refused.html").read_text("utf-8"))
    return HTMLResponse(page.substitute(reason=html.escape(refusal.detail)), refusal.status_code)
