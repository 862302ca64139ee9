"""Looks through a folder as people have it, and tells the panoramas from the rest."""

import csv
from dataclasses import dataclass
from pathlib import Path

from panosmith.files.folders import files_under, read_each, require_scenes
from panosmith.files.reading import NARROWEST_SCENE
from panosmith.training.datasets.scenes import read_scene

MANIFEST = "manifest.csv"


@dataclass(frozen=True)
class Survey:
    scenes: tuple[Path, ...]
    skipped: dict[Path, str]  # with the reason


def survey(folder: Path) -> Survey:
    """Decode every file to check it, except those that a prepared folder's manifest lists."""
    paths = [path for path in files_under(folder) if path.name != MANIFEST]
    listed, skipped = _listed(folder) | _listed(folder.parent), dict[Path, str]()
    unknown = [path for path in paths if path not in listed]
    read_each(unknown, lambda path: read_scene(path, NARROWEST_SCENE).shape, skipped, "Checking")
    scenes = tuple(path for path in paths if path not in skipped)
    require_scenes(folder, scenes, skipped)
    return Survey(scenes, skipped)


def _listed(folder: Path) -> set[Path]:
    try:
        with (folder / MANIFEST).open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
    except (OSError, ValueError, csv.Error):
        return set()
    parts = ("train/", "val/")
    return {folder / row["file"] for row in rows if (row.get("file") or "").startswith(parts)}
