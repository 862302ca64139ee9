"""HTTP requests that name panosmith, time out, retry and resume."""

import hashlib
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

TIMEOUT_SECONDS = 20.0  # of silence, not for a whole file
RETRIES = 3
_CHUNK_BYTES = 2**16


class RemoteFile(NamedTuple):
    url: str
    size: int
    md5: str


def get_json(url: str) -> Any:
    with _session() as session:
        response = session.get(url, timeout=TIMEOUT_SECONDS)
        response.raise_for_status()
        return response.json()


def download(remote: RemoteFile, path: Path) -> None:
    """`path` appears only when whole. An interrupted call leaves a part for the next to resume."""
    partial = path.with_name(f".{path.name}.part")
    partial.touch()
    while (before := partial.stat().st_size) < remote.size:
        try:
            _continue(remote, partial)
            break
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            if partial.stat().st_size <= before:  # a line that still delivers is tried again
                raise
    with partial.open("rb") as file:
        intact = hashlib.file_digest(file, "md5").hexdigest() == remote.md5
    if not intact:
        partial.unlink()
        raise ValueError("its checksum is wrong")
    partial.replace(path)


def _continue(remote: RemoteFile, partial: Path) -> None:
    """Append the bytes that `partial` lacks, or start over if the server will send only all."""
    headers = {"Accept-Encoding": "identity"}  # ranges count encoded bytes
    if start := partial.stat().st_size:
        headers["Range"] = f"bytes={start}-"
    with (
        _session() as session,
        session.get(remote.url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response,
    ):
        response.raise_for_status()
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with partial.open("ab" if resumed else "wb") as file:
            for chunk in response.iter_content(_CHUNK_BYTES):
                file.write(chunk)
                if file.tell() > remote.size:
                    break


def _session() -> requests.Session:
    session = requests.Session()
    session.headers["User-Agent"] = f"panosmith/{version('panosmith')}"
    busy = (429, 500, 502, 503, 504)
    retry = Retry(RETRIES, backoff_factor=0.5, status_forcelist=busy, raise_on_status=False)
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session
