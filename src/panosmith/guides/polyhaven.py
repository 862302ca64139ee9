"""Downloads Poly Haven's CC0 panoramas through its public API."""

import hashlib
import io
import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub.file_download import http_get
from huggingface_hub.utils import disable_progress_bars

from panosmith.errors import PanosmithError
from panosmith.progress import report

API = "https://api.polyhaven.com"
TERMS = "https://github.com/Poly-Haven/Public-API/blob/master/ToS.md"
CREDIT = "These panoramas come from Poly Haven (https://polyhaven.com), under CC0."
# The terms ask that every request name the software that makes it.
_HEADERS = {"User-Agent": f"panosmith/{version('panosmith')}"}
_SLUG = re.compile(r"\w[\w-]{0,120}", re.ASCII)
log = logging.getLogger(__name__)


@dataclass
class Fetched:
    downloaded: list[str] = field(default_factory=list)
    present: list[str] = field(default_factory=list)
    failed: dict[str, str] = field(default_factory=dict)  # with the reason

    @contextmanager
    def attempting(self, slug: str) -> Iterator[None]:
        """One panorama's failure does not stop the rest."""
        try:
            yield
        except Exception as error:
            self.failed[slug] = _cause(error)


class Offer(NamedTuple):
    """A Radiance file."""

    url: str
    size: int
    md5: str


def fetch(
    folder: Path,
    *,
    resolution: str = "2k",
    category: str | None = None,
    limit: int | None = None,
    api: str = API,
) -> Fetched:
    """Download HDR panoramas one at a time, going on from wherever an earlier call stopped."""
    assets = catalogue(api)
    slugs = sorted(s for s in assets if category in (None, *assets[s].get("categories", ())))
    if not slugs:
        raise PanosmithError(f"Poly Haven has no panoramas in the category {category!r}.")
    slugs, fetched = slugs[:limit], Fetched()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "CREDITS.txt").write_text(CREDIT + "\n")
    for done, slug in enumerate(slugs):
        report("Downloading from Poly Haven", done / len(slugs))
        with fetched.attempting(slug):
            if (path := folder / f"{slug}_{resolution}.hdr").exists():
                fetched.present.append(slug)
            else:
                download(offer(slug, resolution, api), path)
                fetched.downloaded.append(slug)
    report("Downloading from Poly Haven", 1.0)
    return fetched


def catalogue(api: str) -> dict[str, dict[str, Any]]:
    """What Poly Haven says of each panorama, by its slug."""
    log.info("%s The use of its API is bound by its terms: %s", CREDIT, TERMS)
    try:
        return dict(_get_json(f"{api}/assets?type=hdris"))
    except Exception as error:  # the HTTP client's errors share no base class
        raise PanosmithError(
            f"{api} did not list its panoramas ({_cause(error)}). Check the connection."
        ) from error


def offer(slug: str, resolution: str, api: str) -> Offer:
    """A slug that passes is safe as a file name."""
    if not _SLUG.fullmatch(slug):
        raise ValueError("its name is not a file name")
    offered = _get_json(f"{api}/files/{slug}")["hdri"]
    if resolution not in offered:
        raise ValueError(f"it comes in {', '.join(offered)}, not {resolution}")
    entry = offered[resolution]["hdr"]
    return Offer(entry["url"], int(entry["size"]), entry["md5"])


def download(offer: Offer, path: Path) -> None:
    partial = path.with_name(f".{path.name}.part")
    if partial.exists() and partial.stat().st_size > offer.size:
        partial.unlink()
    with partial.open("ab") as file, disable_progress_bars():
        sizes: dict[str, Any] = {"resume_size": file.tell(), "expected_size": offer.size}
        http_get(offer.url, file, headers=_HEADERS, **sizes)
    with partial.open("rb") as file:
        intact = hashlib.file_digest(file, "md5").hexdigest() == offer.md5
    if not intact:
        partial.unlink()
        raise ValueError("its checksum is wrong")
    partial.replace(path)


def _get_json(url: str) -> Any:
    with disable_progress_bars():
        http_get(url, body := io.BytesIO(), headers=_HEADERS | {"Accept-Encoding": "identity"})
    return json.loads(body.getvalue())


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__
