"""The user's guides: adding and removing them, and choosing among them."""

import difflib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL.ExifTags import Base

from panosmith.errors import PanosmithError
from panosmith.files import Metadata, exif, folders, xmp
from panosmith.guides import home, index
from panosmith.guides.index import Guide, folded

FETCHED = "*.polyhaven.exr"
LONGEST_CREDIT = 300
_SMALL_WORDS = {"a", "an", "and", "at", "by", "in", "of", "on", "or", "the", "with"}


@dataclass
class Added:
    guides: list[Guide] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)  # with the reason


def add(source: Path, *, credit: str = "", device: str | None = None) -> Added:
    """Index a panorama, or those in a folder at any depth. They stay where they are."""

    def enlisted(guide: Guide) -> Guide:
        return index.enlist(replace(guide, credit=one_line(credit) or guide.credit))

    return _each_in(source, enlisted, device)


def remove(names: Sequence[str]) -> list[Guide]:
    """All or none. Only the files of fetched scenes are deleted."""
    known = index.guides()
    chosen = list(dict.fromkeys(_named(name, known) for name in names))
    index.forget(chosen)
    for guide in chosen:
        if guide.path.parent == home.scenes_folder() and guide.path.match(FETCHED):
            guide.path.unlink(missing_ok=True)
    return chosen


def select(guide: str | Path, like: str | None, device: str | None) -> list[Guide] | None:
    """The guides that `--guide` and `--like` leave to choose from; None for `none`.

    A guide's name wins over a file of that name, which `./NAME` or a `Path` reaches.
    """
    word = folded(guide) if isinstance(guide, str) else None
    if word == "none":
        if like:
            raise PanosmithError("--like chooses among guides, so it cannot go with --guide none.")
        return None
    known, path = index.guides(), Path(guide).expanduser()
    if word == "auto":
        chosen = known
    elif not str(guide).strip():
        raise PanosmithError("The guide is empty. Give auto, none, a name, a file or a folder.")
    elif path.exists() and word not in {folded(other.name) for other in known}:
        listed = {other.fingerprint: other for other in known}

        def as_listed(found: Guide) -> Guide:
            return replace(listed.get(found.fingerprint, found), path=found.path)

        chosen = _each_in(path, as_listed, device).guides
    else:
        chosen = [_named(str(guide), known, "guide, file or folder")]
        if not chosen[0].is_in_place():
            raise PanosmithError(
                f"The guide's file {chosen[0].path} has moved or changed. "
                '"panosmith guides add FOLDER" finds it again.'
            )
    return _alike(chosen, like) if like else chosen


def describe(path: Path, device: str | None) -> Guide:
    """A file as a guide, whose description is kept in the index from then on."""
    try:
        fingerprint = index.fingerprint(path)
    except OSError as error:
        raise PanosmithError(f"{path} cannot be read: {error.strerror}.") from error
    if not (guide := index.described(path, fingerprint)):
        from panosmith.guides.descriptions import Describer
        from panosmith.guides.scenes import Scene

        scene = Scene.read(path)
        tags = xmp.read(scene.metadata.xmp, xmp.DUBLIN_CORE).get("subject", "")
        guide = Guide("", path, fingerprint, _credit(scene.metadata), one_line(tags), scene.width)
        index.keep_description(guide, *Describer.load(device).guide(scene))
    return replace(guide, name=one_line(path.stem) or "guide")


def one_line(text: str) -> str:
    """Fit to be printed, and stored in tags."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _each_in(source: Path, then: Callable[[Guide], Guide], device: str | None) -> Added:
    from panosmith.guides.descriptions import Describer

    def read(path: Path) -> Guide:
        guide = describe(path.resolve(), device)
        within = path.relative_to(source.parent).parent.parts
        return then(replace(guide, tags=one_line(" ".join([guide.tags, *within]))))

    paths, added = [source] if source.is_file() else folders.files_under(source), Added()
    Describer.load(device)  # its failure is not one file's
    if source.is_file():
        return Added([read(source)])
    found = folders.read_each(paths, read, added.skipped, "Indexing guides")
    folders.require_scenes(source, list(found), added.skipped)
    added.guides += {guide.fingerprint: guide for guide in found.values()}.values()
    return added


def _credit(metadata: Metadata) -> str:
    stated = xmp.read(metadata.xmp, xmp.DUBLIN_CORE)
    author = stated.get("creator") or exif.text(metadata.exif, Base.Artist)
    rights = stated.get("rights") or exif.text(metadata.exif, Base.Copyright)
    parts = [rights] if author in rights else [author, rights]
    return ", ".join(filter(None, map(one_line, parts)))[:LONGEST_CREDIT]


def _named(name: str, known: Sequence[Guide], what: str = "guide") -> Guide:
    by_name = {folded(guide.name): guide for guide in known}
    if folded(name) in by_name:
        return by_name[folded(name)]
    close = [by_name[other].name for other in difflib.get_close_matches(folded(name), by_name)]
    advice = f"Did you mean {' or '.join(close)}?" if close else 'See "panosmith guides list".'
    raise PanosmithError(f'There is no {what} "{name}". {advice}')


def _alike(guides: Sequence[Guide], like: str) -> list[Guide]:
    """Those whose names and tags have the most of the words."""
    wanted = _words(like)
    counts = [len(wanted & _words(f"{guide.name} {guide.tags}")) for guide in guides]
    if not (most := max(counts, default=0)):
        raise PanosmithError(
            f'No guide is like "{like}". "panosmith guides list" shows their names and tags.'
        )
    return [guide for guide, count in zip(guides, counts, strict=True) if count == most]


def _words(text: str) -> set[str]:
    """Without plurals, and with "UnionSquare2" as "union" and "square" too."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    words = set(re.findall(r"[^\W\d_]+|\d+", folded(f"{text} {parted}"))) - _SMALL_WORDS
    return {re.sub(r"(ies|es|s|e|y)$", "", word) or word for word in words}
