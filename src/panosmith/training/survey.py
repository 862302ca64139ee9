"""Looks through a folder as people have it, and tells the panoramas from the rest."""

import csv
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from panosmith.errors import PanosmithError
from panosmith.files import formats
from panosmith.progress import report
from panosmith.training.scenes import NARROWEST, read_scene

MANIFEST = "manifest.csv"
T = TypeVar("T")


@dataclass(frozen=True)
class Survey:
    scenes: tuple[Path, ...]
    skipped: dict[Path, str]  # with the reason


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


def survey(folder: Path) -> Survey:
    """Decode every file to check it, except those that a prepared folder's manifest lists."""
    paths = [path for path in files_under(folder) if path.name != MANIFEST]
    listed, skipped = _listed(folder) | _listed(folder.parent), dict[Path, str]()
    unknown = [path for path in paths if path not in listed]
    read_each(unknown, lambda path: read_scene(path, NARROWEST).shape, skipped, "Checking")
    scenes = tuple(path for path in paths if path not in skipped)
    require_scenes(folder, scenes, skipped)
    return Survey(scenes, skipped)


def require_scenes(folder: Path, scenes: Sequence[Path], skipped: dict[Path, str]) -> None:
    if not scenes:
        example = "".join(f" {path.name} {why}" for path, why in list(skipped.items())[:1])
        raise PanosmithError(f"{folder} holds no whole 2:1 panoramas.{example}")


def _listed(folder: Path) -> set[Path]:
    try:
        with (folder / MANIFEST).open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
    except (OSError, ValueError, csv.Error):
        return set()
    parts = ("train/", "val/")
    return {folder / row["file"] for row in rows if (row.get("file") or "").startswith(parts)}
