"""Which files of a folder are scenes, and which of them are held out."""

import logging
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from panosmith.errors import PanosmithError
from panosmith.training.datasets.survey import survey

log = logging.getLogger(__name__)
_VARIANT = re.compile(r"(?<!\d)[-_ ]?\d{0,2}(_puresky)?(_\d+k)?$")


def location(path: Path) -> str:
    """A guess from the name: `park`, `Park2` and `park_03_4k` were shot in one place."""
    return _VARIANT.sub("", path.stem.lower(), count=1)


def hold_out(paths: Sequence[Path], count: int) -> tuple[tuple[Path, ...], tuple[Path, ...]]:
    """The rest, and about `count` scenes, in whole locations. Adding scenes moves few others."""
    places = defaultdict(list)
    for path in paths:
        places[location(path)].append(path)
    groups = list(places.values())
    if max(map(len, groups)) > len(paths) / 2:  # numbered names, which say nothing of place
        groups = [[path] for path in paths]
    groups.sort(key=lambda group: zlib.crc32(group[0].stem.encode(errors="replace")))
    held: list[Path] = []
    for group in groups[:-1]:
        if len(held) < count and len(held) + len(group) <= 2 * count:
            held += group
    chosen = set(held or sorted(groups, key=len)[0])
    return tuple(p for p in paths if p not in chosen), tuple(p for p in paths if p in chosen)


def for_training(folder: Path) -> tuple[tuple[Path, ...], tuple[Path, ...]]:
    """Scenes to train on, and scenes to choose the checkpoint by.

    Both come from `train/` if the folder has one, so that `val/` stays fit to report.
    """
    scenes = _scenes(folder, "train")
    if len(scenes) == 1 and (folder / "train").is_dir() and (folder / "val").is_dir():
        return scenes, _scenes(folder, "val")
    if len(scenes) < 2:
        raise PanosmithError(f"{folder} has one panorama. Training needs a second to validate on.")
    return hold_out(scenes, min(max(round(len(scenes) * 0.03), 1), 64))


def for_evaluation(folder: Path) -> tuple[Path, ...]:
    """The scenes of `val/` if the folder has one, else all of them."""
    return _scenes(folder, "val")


def _scenes(folder: Path, part: str) -> tuple[Path, ...]:
    found = survey(folder / part if (folder / part).is_dir() else folder)
    for path, reason in list(found.skipped.items())[:5]:
        log.info("Skipping %s, which %s", path.name, reason)
    if len(found.skipped) > 5:
        log.info('Skipping %d more files; "panosmith data" lists them.', len(found.skipped) - 5)
    return found.scenes
