"""Turns a folder as people have it into a data set: one size and format, split by location."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import Panorama, folders, formats
from panosmith.files.destinations import check_writable, replacing
from panosmith.files.reading import NARROWEST_SCENE
from panosmith.training.datasets import splits, survey
from panosmith.training.datasets.scenes import read_scene

SAME_WITHIN = 0.1  # signatures this close, relative to their size, are of one picture


@dataclass(frozen=True)
class Prepared:
    train: tuple[Path, ...]  # the sources
    val: tuple[Path, ...]
    skipped: dict[Path, str]  # with the reason


def prepare(
    folder: Path, out: Path, *, width: int = 2048, val_share: float = 0.05, format: str = "png"
) -> Prepared:
    """Write `out/train`, `out/val` and a manifest. No scene is enlarged."""
    if width < NARROWEST_SCENE or not 0 < val_share <= 0.5:
        raise PanosmithError(f"Use a width of {NARROWEST_SCENE} or more, and a share up to 0.5.")
    format = formats.output_format(Path("scene"), format)
    paths, skipped = folders.files_under(folder), dict[Path, str]()
    _check_destination(folder, out)

    def inspect(path: Path) -> tuple[int, np.ndarray]:
        scene = read_scene(path, width, enlarge=False)
        return scene.shape[1], _signature(scene)

    found = folders.read_each(paths, inspect, skipped, "Checking")
    folders.require_scenes(folder, list(found), skipped)
    best_first = sorted(found, key=lambda path: (-found[path][0], -path.stat().st_size))
    for copy, original in _duplicates(np.stack([found[path][1] for path in best_first])).items():
        skipped[best_first[copy]] = f"is a copy of {best_first[original].relative_to(folder)}."
    scenes = [path for path in found if path not in skipped]
    if len(scenes) < 2:
        raise PanosmithError(f"{folder} holds one distinct panorama, and a split needs two.")
    train, val = splits.hold_out(scenes, max(1, round(len(scenes) * val_share)))
    names = _names(train, val, format)
    for part in ("train", "val"):
        (out / part).mkdir(parents=True, exist_ok=True)

    def write(path: Path) -> None:
        Panorama(read_scene(path, width, enlarge=False)).save(out / names[path], quality=95)

    failed: dict[Path, str] = {}
    folders.read_each(scenes, write, failed, "Writing")
    if failed:
        raise PanosmithError(next(iter(failed.values())))
    with (
        replacing(out / survey.MANIFEST) as draft,
        draft.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        table = csv.writer(file)
        table.writerow(["file", "width", "source", "skipped"])
        table.writerows([names[p], found[p][0], p.relative_to(folder), ""] for p in scenes)
        table.writerows(["", "", p.relative_to(folder), why] for p, why in skipped.items())
    return Prepared(train, val, skipped)


def _check_destination(folder: Path, out: Path) -> None:
    check_writable(out, folder=True)
    if out.resolve().is_relative_to(folder.resolve()):
        raise PanosmithError(f"{out} lies inside {folder}. Prepare the data somewhere else.")
    if any((out / part).exists() for part in ("train", "val", survey.MANIFEST)):
        raise PanosmithError(f"{out} already holds a data set. Delete it, or name a new folder.")


def _signature(scene: np.ndarray) -> np.ndarray:
    """The strength of each row's slow waves, which resizing, recoding and turning leave alone."""
    grey = cv2.resize(scene.mean(2, dtype=np.float32), (128, 16), interpolation=cv2.INTER_AREA)
    return abs(np.fft.rfft(grey)[:, 1:17]).astype(np.float32).ravel()


def _duplicates(signatures: np.ndarray) -> dict[int, int]:
    """Each copy's index, to the first of its kind."""
    squares, copies = (signatures * signatures).sum(1), dict[int, int]()
    for start in range(0, len(signatures), 512):
        stop = start + 512
        own = squares[start:stop, None]
        distances = own + squares[:stop] - 2 * signatures[start:stop] @ signatures[:stop].T
        for index, near in enumerate(distances < SAME_WITHIN**2 * own, start):
            if near[:index].any():
                first = int(near.argmax())
                copies[index] = copies.get(first, first)
    return copies


def _names(train: tuple[Path, ...], val: tuple[Path, ...], format: str) -> dict[Path, str]:
    names, taken = {}, set()
    for part, paths in ("train", train), ("val", val):
        for path in paths:
            stem, copy = path.stem, 1
            while stem.casefold() in taken:
                stem = f"{path.stem}-{(copy := copy + 1)}"
            taken.add(stem.casefold())
            names[path] = f"{part}/{stem}.{format}"
    return names
