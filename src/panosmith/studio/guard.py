"""Lets in only the studio's own page and those who hold its token."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_UPLOAD_BYTES = 2 * 10**9
MOST_JSON_BYTES = 10**5
UPLOADS, PUBLIC = "/api/files", "/page/"  # the page's own code needs no token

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
        limit = MOST_UPLOAD_BYTES if scope["path"] == UPLOADS else MOST_JSON_BYTES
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
        answer = JSONResponse({"detail": refusal.detail}, refusal.status_code) if refusal else None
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
