"""Poly Haven's panoramas as guides."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
from filelock import FileLock
from rich.filesize import decimal

from panosmith.files import encoders, load
from panosmith.files.destinations import replacing
from panosmith.guides import collection, home, index, polyhaven
from panosmith.guides.descriptions import Describer
from panosmith.guides.downloads import RemoteFile, download
from panosmith.guides.polyhaven import Asset
from panosmith.progress import report

BRIGHTEST = 60_000.0  # within the range of half floats
log = logging.getLogger(__name__)


def fetch(
    *, limit: int, resolution: str, api: str = polyhaven.API, device: str | None = None
) -> polyhaven.Fetched:
    """Have the `limit` most varied scenes, going on from wherever an earlier call stopped."""
    assets, fetched, offers = polyhaven.catalogue(api), polyhaven.Fetched(), {}
    have = {guide.path for guide in index.guides() if guide.is_in_place()}
    slugs = list(islice(most_varied_first(assets), limit))
    for done, slug in enumerate(slugs):
        report("Asking for sizes", done / len(slugs))
        if _stored(slug, resolution) in have:
            fetched.present.append(slug)
            continue
        with fetched.attempting(slug):
            offers[slug] = polyhaven.offer(slug, resolution, api)
    if not offers:
        return fetched
    size = sum(o.size for slug, o in offers.items() if not _stored(slug, resolution).exists())
    log.info("Downloading %d panoramas, %s, into %s.", len(offers), decimal(size), home.folder())
    Describer.load(device)
    home.scenes_folder().mkdir(parents=True, exist_ok=True)
    for done, (slug, offer) in enumerate(offers.items()):
        report("Downloading from Poly Haven", done / len(offers))
        with fetched.attempting(slug), FileLock(home.folder() / "fetch.lock"):
            _adopt(slug, assets[slug], offer, _stored(slug, resolution), device)
            fetched.downloaded.append(slug)
    report("Downloading from Poly Haven", 1.0)
    return fetched


def most_varied_first(assets: Mapping[str, Asset]) -> Iterator[str]:
    """Each next scene is the one whose words the earlier ones cover least, for how common they are.

    Skies with their ground painted out are no place to stand, and are left out.
    """
    places = [slug for slug in sorted(assets) if not _is_pure_sky(slug, assets[slug])]
    words = {slug: set(_tags(assets[slug])) for slug in places}
    common = Counter(word for own in words.values() for word in own)
    covered = Counter[str]()

    def novelty(slug: str) -> float:
        gains = sorted(common[word] ** 0.5 / (1 + covered[word]) for word in words[slug])
        return sum(gains) / (len(gains) + 2) ** 0.5

    while words:
        covered.update(words.pop(slug := max(words, key=novelty)))
        yield slug


def _is_pure_sky(slug: str, asset: Asset) -> bool:
    return "puresky" in slug or polyhaven.category_path(asset)[:1] == ["Pure Skies"]


def _stored(slug: str, resolution: str) -> Path:
    return home.scenes_folder() / collection.FETCHED.replace("*", f"{slug}.{resolution}")


def _adopt(slug: str, asset: Asset, offer: RemoteFile, path: Path, device: str | None) -> None:
    if not path.exists():
        download(offer, original := path.with_suffix(".hdr"))
        try:
            light = load(original).pixels
        finally:
            original.unlink()
        light = light * min(1.0, BRIGHTEST / max(light.max(), 1.0))  # guides are exposed anew
        with replacing(path) as draft:
            encoders.encode_exr(light.astype(np.float16), draft, lossy=True)
    others = set(path.parent.glob(_stored(slug, "*").name)) - {path}  # at other resolutions
    if outdated := [old.name for old in index.guides() if old.path in others]:
        collection.remove(outdated)
    guide = collection.describe(path, device)
    credit = collection.one_line(", ".join([*asset.get("authors", ()), "Poly Haven", "CC0"]))
    index.enlist(replace(guide, name=slug, credit=credit, tags=", ".join(_tags(asset))))


def _tags(asset: Asset) -> list[str]:
    words = [*asset.get("tags", ()), *polyhaven.category_path(asset), *polyhaven.qualities(asset)]
    tags = (collection.one_line(word).lower() for word in words if isinstance(word, str))
    return list(filter(None, dict.fromkeys(tags)))
