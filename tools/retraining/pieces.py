"""Folders that travel in pieces, and that appear whole or not at all.

This runs before the packages that a prepared set brings are there, so it needs none of them.
"""

import hashlib
import io
import math
import re
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from panosmith import drafts
from panosmith.errors import PanosmithError

LOCK = "retrain.lock"
PATIENCE_SECONDS = 2  # for a killed run to let go


@contextmanager
def appearing(folder: Path) -> Iterator[Path]:
    """Yield a draft, which becomes the new `folder` in one step if all goes well."""
    if folder.exists():
        raise PanosmithError(f"{folder} already exists. Delete it, or name a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with drafts.folder_in(folder.parent) as home:
        (draft := home / "draft").mkdir()
        yield draft
        draft.rename(folder)


@contextmanager
def claiming(folder: Path) -> Iterator[None]:
    """Have a run's folder to this process alone, cleared of the drafts of a killed one."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()) and not (folder / LOCK).exists() and not (folder / "set").exists():
        raise PanosmithError(f"{folder} holds other files. Name a new folder for the run.")
    try:
        lock = FileLock(folder / LOCK).acquire(PATIENCE_SECONDS)
    except Timeout:
        raise PanosmithError(f"Another command is retraining in {folder}.") from None
    with lock:
        for draft in list(folder.rglob(".panosmith-*.part")):
            shutil.rmtree(draft, ignore_errors=True)
        yield


def cut(folder: Path, name: str, home: Path, piece_bytes: int) -> list[Path]:
    """Write `folder` into `home` as `NAME-DIGEST.01-of-NN` and so on, in place of older pieces."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as packed:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())  # undated, so repeatable
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    data = archive.getbuffer()
    count, stem = math.ceil(len(data) / piece_bytes), f"{name}-{_digest(data)}"
    paths = [home / f"{stem}.{number:02}-of-{count:02}" for number in range(1, count + 1)]
    home.mkdir(parents=True, exist_ok=True)
    with drafts.folder_in(home) as drafting:
        for index, path in enumerate(paths):
            (drafting / path.name).write_bytes(data[index * piece_bytes :][:piece_bytes])
        for path in paths:
            (drafting / path.name).replace(path)
    for older in _found(home, name).values():
        for path in set(older.values()) - set(paths):
            path.unlink()
    return paths


def join(home: Path, name: str, folder: Path) -> None:
    """Make the new `folder` from the newest whole series of pieces in `home`."""
    series = _found(home, name)
    if not series:
        maker = '"retrain.py pack"' if name == "set" else "--send-to"
        raise PanosmithError(f"{home} holds none of the pieces that {maker} writes.")

    def missing(key: tuple[str, int]) -> list[int]:
        return [number for number in range(1, key[1] + 1) if number not in series[key]]

    def age(key: tuple[str, int]) -> float:
        return -max(path.stat().st_mtime for path in series[key].values())

    digest, count = best = min(series, key=lambda key: (len(missing(key)), age(key)))
    if missing(best):
        numbers = ", ".join(map(str, missing(best)))
        raise PanosmithError(f"{home} lacks piece {numbers} of {count}. Copy the rest there.")
    data = b"".join(series[best][number].read_bytes() for number in range(1, count + 1))
    if _digest(data) != digest:
        raise PanosmithError(f"A piece in {home} is damaged or cut short. Copy them again.")
    with appearing(folder) as draft, zipfile.ZipFile(io.BytesIO(data)) as packed:
        packed.extractall(draft)


def _found(home: Path, name: str) -> dict[tuple[str, int], dict[int, Path]]:
    """Pieces by their series' digest and length, then by number."""
    series: dict[tuple[str, int], dict[int, Path]] = defaultdict(dict)
    for path in home.glob(f"{name}-*"):
        if match := re.fullmatch(rf"{name}-([0-9a-f]{{12}})\.(\d+)-of-(\d+)", path.name):
            series[match[1], int(match[3])][int(match[2])] = path
    return series


def _digest(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
