"""Downloads Poly Haven's CC0 panoramas through its public API."""

import hashlib
import io
import json
import logging
import re
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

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


def fetch(
    folder: Path,
    *,
    resolution: str = "2k",
    category: str | None = None,
    limit: int | None = None,
    api: str = API,
) -> Fetched:
    """Download HDR panoramas one at a time, going on from wherever an earlier call stopped."""
    log.info("%s The use of its API is bound by its terms: %s", CREDIT, TERMS)
    try:
        assets = dict(_get_json(f"{api}/assets?type=hdris"))
    except Exception as error:  # the HTTP client's errors share no base class
        raise PanosmithError(
            f"{api} did not list its panoramas ({_cause(error)}). Check the connection."
        ) from error
    slugs = sorted(s for s in assets if category in (None, *assets[s].get("categories", ())))
    if not slugs:
        raise PanosmithError(f"Poly Haven has no panoramas in the category {category!r}.")
    slugs, fetched = slugs[:limit], Fetched()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "CREDITS.txt").write_text(CREDIT + "\n")
    for done, slug in enumerate(slugs):
        report("Downloading from Poly Haven", done / len(slugs))
        try:
            if not _SLUG.fullmatch(slug):
                raise ValueError("its name is not a file name")
            if (path := folder / f"{slug}_{resolution}.hdr").exists():
                fetched.present.append(slug)
                continue
            offered = _get_json(f"{api}/files/{slug}")["hdri"]
            if resolution not in offered:
                raise ValueError(f"it comes in {', '.join(offered)}, not {resolution}")
            _download(offered[resolution]["hdr"], path)
            fetched.downloaded.append(slug)
        except Exception as error:
            fetched.failed[slug] = _cause(error)
    report("Downloading from Poly Haven", 1.0)
    return fetched


def _get_json(url: str) -> Any:
    with disable_progress_bars():
        http_get(url, body := io.BytesIO(), headers=_HEADERS | {"Accept-Encoding": "identity"})
    return json.loads(body.getvalue())


def _download(entry: dict[str, Any], path: Path) -> None:
    partial = path.with_name(f".{path.name}.part")
    if partial.exists() and partial.stat().st_size > entry["size"]:
        partial.unlink()
    with partial.open("ab") as file, disable_progress_bars():
        sizes = {"resume_size": file.tell(), "expected_size": entry["size"]}
        http_get(entry["url"], file, headers=_HEADERS, **sizes)
    with partial.open("rb") as file:
        intact = hashlib.file_digest(file, "md5").hexdigest() == entry["md5"]
    if not intact:
        partial.unlink()
        raise ValueError("its checksum is wrong")
    partial.replace(path)


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__
