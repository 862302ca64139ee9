"""Folders as people have them, with pictures at any depth among other things."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from panosmith.errors import PanosmithError
from panosmith.files import formats
from panosmith.progress import report

T = TypeVar("T")


def files_under(folder: Path) -> list[Path]:
    """Every file at any depth, by name, without hidden ones."""
    if not folder.is_dir():
        found = "is a file" if folder.exists() else "does not exist"
        raise PanosmithError(f"{folder} {found}. Name a folder of panoramas.")
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(p for p in paths if not any(n[0] == "." for n in p.relative_to(folder).parts))


def read_each(
    paths: Sequence[Path], read: Callable[[Path], T], skipped: dict[Path, str], task: str
) -> dict[Path, T]:
    """`read` on each picture, in threads. Why a file is left out goes into `skipped`."""

    def attempt(path: Path) -> T | PanosmithError:
        if formats.ending(path) not in formats.READABLE:
            return PanosmithError("is not a picture.")
        try:
            return read(path)
        except PanosmithError as error:
            return error

    pool, results = ThreadPoolExecutor(min(os.cpu_count() or 1, 4)), {}
    try:
        for done, (path, result) in enumerate(zip(paths, pool.map(attempt, paths), strict=True)):
            report(task, (done + 1) / len(paths))
            if isinstance(result, PanosmithError):
                skipped[path] = str(result).removeprefix(f"{path} ")
            else:
                results[path] = result
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def require_scenes(folder: Path, scenes: Sequence[Path], skipped: dict[Path, str]) -> None:
    if not scenes:
        example = "".join(f" {path.name} {why}" for path, why in list(skipped.items())[:1])
        raise PanosmithError(f"{folder} holds no whole 2:1 panoramas.{example}")
