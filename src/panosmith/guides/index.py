"""The guides' names, files and descriptions, in SQLite, whose transactions survive a kill.

Descriptions go by a fingerprint of the file, so a scene is described once wherever it moves.
"""

import hashlib
import os
import sqlite3
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.guides import home

FORMAT_VERSION = 1
WAIT_S = 60  # for another writer
_SCHEMA = (
    "CREATE TABLE guides (name TEXT PRIMARY KEY, path BLOB, fingerprint TEXT, credit, tags)",
    "CREATE TABLE summaries (fingerprint TEXT PRIMARY KEY, width, credit, tags, gists, outline)",
    "CREATE TABLE details (fingerprint TEXT PRIMARY KEY, cells, thumbnail)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


@dataclass(frozen=True)
class Guide:
    name: str
    path: Path
    fingerprint: str
    credit: str = ""
    tags: str = ""
    width: int = 0

    @property
    def credited(self) -> str:
        return f"{self.name} ({self.credit})" if self.credit else self.name

    def is_in_place(self) -> bool:
        try:
            return fingerprint(self.path) == self.fingerprint
        except OSError:
            return False


class Summary(NamedTuple):
    """Enough to draw up a shortlist. Several are stacked."""

    gists: np.ndarray  # (8, 384) float16, of the level views
    outline: np.ndarray  # (8, 16, features) int8 means of cells


class Details(NamedTuple):
    cells: np.ndarray  # (32, 64, features) int8 unit vectors
    thumbnail: np.ndarray  # (128, 256, 3) uint8 sRGB


def fingerprint(path: Path) -> str:
    """Of the size and of samples all through, so that it is as quick for any file."""
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        digest = hashlib.sha256(str(size).encode())
        for part in range(32):
            file.seek(size * part // 32)
            digest.update(file.read(2048))
    return digest.hexdigest()[:32]


def folded(text: str) -> str:
    """Without capitals or accents, to compare names by."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def guides() -> list[Guide]:
    """By name."""
    if not home.index_file().exists():
        return []
    with _transaction() as index:
        return _guides(index)


def described(path: Path, fingerprint: str) -> Guide | None:
    """A file as a guide with its own credit and tags, if a description of it is kept."""
    query = "SELECT credit, tags, width FROM summaries WHERE fingerprint = ?"
    with _transaction() as index:
        row = index.execute(query, [fingerprint]).fetchone()
    return row and Guide(path.stem, path, fingerprint, *row)


def keep_description(guide: Guide, summary: Summary, details: Details) -> None:
    facts = guide.fingerprint, guide.width, guide.credit, guide.tags
    with _transaction(writing=True) as index:
        index.execute("REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?)", [*facts, *summary])
        index.execute("REPLACE INTO details VALUES (?, ?, ?)", [guide.fingerprint, *details])


def enlist(guide: Guide) -> Guide:
    """Enter a described guide under a free name. One that moved or changed keeps its entry."""
    with _transaction(writing=True) as index:
        known = _guides(index)
        same = [g for g in known if g.path == guide.path or g.fingerprint == guide.fingerprint]
        for old in same:
            if old.path != guide.path and old.is_in_place():
                return old  # this is a copy
            index.execute("DELETE FROM guides WHERE name = ?", [old.name])
            guide = replace(guide, name=old.name, credit=guide.credit or old.credit)
        taken = {folded(g.name) for g in known if g not in same} | {"auto", "none"}
        names = (f"{guide.name}-{number}" if number > 1 else guide.name for number in count(1))
        guide = replace(guide, name=next(name for name in names if folded(name) not in taken))
        # A fetched scene's path is relative, so that the whole home can move.
        fetched = guide.path.parent == home.scenes_folder()
        path = os.fsencode(guide.path.name if fetched else guide.path)
        row = guide.name, path, guide.fingerprint, guide.credit, guide.tags
        index.execute("INSERT INTO guides VALUES (?, ?, ?, ?, ?)", row)
    return guide


def forget(guides: Sequence[Guide]) -> None:
    with _transaction(writing=True) as index:
        for table in ("guides", "summaries", "details"):
            rows = [[guide.fingerprint] for guide in guides]
            index.executemany(f"DELETE FROM {table} WHERE fingerprint = ?", rows)


def summaries(guides: Sequence[Guide]) -> Summary:
    gists, outlines = _blobs("SELECT gists, outline FROM summaries", guides)
    return Summary(
        np.frombuffer(gists, np.float16).reshape(len(guides), 8, -1),
        np.frombuffer(outlines, np.int8).reshape(len(guides), 8, 16, -1),
    )


def details(guides: Sequence[Guide]) -> Details:
    cells, thumbnails = _blobs("SELECT cells, thumbnail FROM details", guides)
    return Details(
        np.frombuffer(cells, np.int8).reshape(len(guides), 32, 64, -1),
        np.frombuffer(thumbnails, np.uint8).reshape(len(guides), 128, 256, 3),
    )


def _blobs(query: str, guides: Sequence[Guide]) -> list[bytearray]:
    """Each column, with the guides' values end to end."""
    with _transaction() as index:
        query += " WHERE fingerprint = ?"
        rows = [index.execute(query, [guide.fingerprint]).fetchone() for guide in guides]
    if None in rows:
        raise PanosmithError("A guide was removed while it was in use. Try again.")
    return [bytearray().join(column) for column in zip(*rows, strict=True)]


def _guides(index: sqlite3.Connection) -> list[Guide]:
    rows = index.execute(
        "SELECT name, path, fingerprint, guides.credit, guides.tags, width "
        "FROM guides JOIN summaries USING (fingerprint) ORDER BY name"
    )
    fetched = home.scenes_folder()
    return [Guide(name, fetched / os.fsdecode(path), *rest) for name, path, *rest in rows]


@contextmanager
def _transaction(*, writing: bool = False) -> Iterator[sqlite3.Connection]:
    path = home.index_file()
    try:
        home.create()
        with closing(sqlite3.connect(path, WAIT_S, isolation_level=None)) as index:
            index.execute("BEGIN IMMEDIATE" if writing or not _version(index) else "BEGIN")
            for statement in () if _version(index) else _SCHEMA:
                index.execute(statement)
            if (version := _version(index)) != FORMAT_VERSION:
                raise PanosmithError(
                    f"{path} is in index format {version}, and this panosmith reads format "
                    f"{FORMAT_VERSION}. Upgrade panosmith, or pass --guide none."
                )
            yield index
            index.commit()
    except (sqlite3.Error, OSError) as error:
        damaged = type(error) is sqlite3.DatabaseError
        advice = " Delete it, and add or fetch the guides again." * damaged
        raise PanosmithError(f"Cannot use the guides' index {path}: {error}.{advice}") from error


def _version(index: sqlite3.Connection) -> int:
    return index.execute("PRAGMA user_version").fetchone()[0]
