"""Downloads Poly Haven's CC0 panoramas through its public API."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from panosmith.errors import PanosmithError
from panosmith.guides.downloads import RemoteFile, download, get_json
from panosmith.progress import report

API = "https://api.polyhaven.com"
TERMS = "https://github.com/Poly-Haven/Public-API/blob/master/ToS.md"
# The terms ask for these first four words, and for a User-Agent that names the software.
CREDIT = "Powered by Poly Haven (https://polyhaven.com). Its panoramas are CC0."
_SLUG = re.compile(r"\w[\w-]{0,120}", re.ASCII)
log = logging.getLogger(__name__)

Asset = Mapping[str, Any]
"""What the API says of one panorama."""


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
    slugs = sorted(assets if category is None else _in_category(assets, category))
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


def catalogue(api: str) -> dict[str, Asset]:
    """What Poly Haven says of each panorama, by its slug."""
    log.info("%s Its API is free, for commercial use too, on these terms: %s", CREDIT, TERMS)
    try:
        return dict(get_json(f"{api}/assets?type=hdris"))
    except (OSError, ValueError, TypeError) as error:
        raise PanosmithError(
            f"{api} did not list its panoramas ({_cause(error)}). Check the connection."
        ) from error


def category_path(asset: Asset) -> list[str]:
    """From the broadest, such as ["Coast & Water", "Beaches"]."""
    return [name for name in (asset.get("category") or "").split("/") if name]


def qualities(asset: Asset) -> list[str]:
    """Its attributes, such as "outdoor", and the older `categories` that they succeed."""
    attributes = (asset.get("attributes") or {}).items()
    words = [name if value is True else value for name, value in attributes]
    words += asset.get("categories") or ()
    return [word.replace("_", " ") for word in words if isinstance(word, str)]


def offer(slug: str, resolution: str, api: str) -> RemoteFile:
    """A panorama's Radiance file. A slug that passes is safe as a file name."""
    if not _SLUG.fullmatch(slug):
        raise ValueError("its name is not a file name")
    offered = get_json(f"{api}/files/{slug}")["hdri"]
    if resolution not in offered:
        raise ValueError(f"it comes in {', '.join(offered)}, not {resolution}")
    entry = offered[resolution]["hdr"]
    return RemoteFile(entry["url"], int(entry["size"]), entry["md5"])


def _in_category(assets: Mapping[str, Asset], category: str) -> list[str]:
    """Those at or below a path; failing that, those with a subcategory or quality of that name."""
    wanted = _letters(category.strip("/ ").split("/"))
    paths = {slug: _letters(category_path(asset)) for slug, asset in assets.items()}
    slugs = [slug for slug, path in paths.items() if path[: len(wanted)] == wanted] or [
        slug
        for slug in assets
        if "".join(wanted) in paths[slug] + _letters(qualities(assets[slug]))
    ]
    if not slugs:
        broadest = sorted({name for asset in assets.values() for name in category_path(asset)[:1]})
        raise PanosmithError(
            f"Poly Haven has no panoramas in the category {category!r}. "
            f"Try one of: {', '.join([*broadest, 'indoor', 'outdoor'])}."
        )
    return slugs


def _letters(names: list[str]) -> list[str]:
    """So that the API's two spellings, "Coast & Water" and "coast-water", are equal."""
    return [re.sub(r"[\W_]", "", name.lower()) for name in names]


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__
