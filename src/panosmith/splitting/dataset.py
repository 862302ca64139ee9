"""The folder that `split` writes: `images/`, `masks/`, `rig_config.json` and `cameras.json`."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from panosmith import progress
from panosmith.errors import PanosmithError
from panosmith.files import destinations, formats, writing
from panosmith.files.folders import files_under
from panosmith.files.guard import Guard, Output, Task
from panosmith.splitting.cutting import Cutter, Cutting, View
from panosmith.splitting.footage import Footage, Shot

RIG, CAMERAS = "rig_config.json", "cameras.json"
MOST_THREADS = 4  # each view's warp has threads of its own

log = logging.getLogger(__name__)


@dataclass
class Dataset:
    """One run's writing. A panorama's views and masks all appear, or none."""

    folder: Path
    cutting: Cutting
    guard: Guard
    format: str
    quality: int | None
    strip_metadata: bool
    reads: tuple[Path, ...] = ()  # besides the footage
    _cutter: Cutter | None = field(default=None, init=False)
    _entries: dict[str, dict[str, Any]] = field(default_factory=dict, init=False)
    _skipped: int = field(default=0, init=False)

    def write(self, inputs: Sequence[Footage]) -> None:
        """Of several inputs, one that cannot be read fails only after the others are done."""
        expected = self._admit(inputs)
        failed: list[Footage] = []
        threads = min(os.cpu_count() or 1, MOST_THREADS)
        with ThreadPoolExecutor(threads) as cutters, ThreadPoolExecutor(1) as reader:
            shots = _read_ahead(self._shots(inputs, failed), reader)
            for done, (footage, shot, due) in enumerate(shots):
                progress.report("Splitting", done / max(expected, done + 1))
                self._add(footage, shot, due, cutters)
        if self._cutter:
            self._finish(self._cutter)
        if failed:
            names = ", ".join(str(footage.path or footage.name) for footage in failed)
            finished = len(inputs) - len(failed)
            raise PanosmithError(f"Finished {finished} of {len(inputs)} files. Failed: {names}.")

    def _files(self, name: str) -> list[tuple[str, str]]:
        """Each view's picture and mask. COLMAP finds a mask by the picture's whole name."""
        views = [f"{camera.name}/{name}.{self.format}" for camera in self.cutting.rig.cameras]
        return [(f"images/{view}", f"masks/{view}.png") for view in views]

    def _task(self, footage: Footage, names: Sequence[str]) -> Task:
        groups = ([self.folder / file for pair in self._files(n) for file in pair] for n in names)
        outputs = tuple(Output(tuple(files)) for files in groups)
        return Task(footage.path or Path(footage.name), outputs, self.reads)

    def _admit(self, inputs: Sequence[Footage]) -> int:
        """Refuse before any work. Returns about how many panoramas there are."""
        destinations.check_writable(self.folder, folder=True)
        lists = tuple(Output((self.folder / name,)) for name in (CAMERAS, RIG))
        tasks = []
        for footage in inputs:
            with suppress(*[PanosmithError] * (len(inputs) > 1)):  # it will fail in its turn
                tasks.append(self._task(footage, footage.names()))
        self.guard.admit([Task(self.folder, lists), *tasks])
        return sum(len(task.outputs) for task in tasks)

    def _shots(
        self, inputs: Sequence[Footage], failed: list[Footage]
    ) -> Iterator[tuple[Footage, Shot, bool]]:
        """Each with whether it is still to be written. Those that are needed have been decoded."""
        first = True
        for footage in inputs:
            try:
                for shot in footage.shots():
                    due = bool(self.guard.admit([self._task(footage, [shot.name])]))
                    if due or first:
                        shot.open()
                    first = False
                    yield footage, shot, due
            except PanosmithError as error:
                if len(inputs) == 1 and first:
                    raise
                log.warning("%s", error)
                failed.append(footage)

    def _add(self, footage: Footage, shot: Shot, due: bool, pool: Executor) -> None:
        cutter = self._cutter = self._cutter or self._start(shot)
        files = self._files(shot.name)
        if due:
            paths = [self.folder / file for pair in files for file in pair]
            jobs = cutter.jobs(shot.name, shot.open())
            for path in paths:
                path.parent.mkdir(parents=True, exist_ok=True)
            with destinations.replacing_together(paths) as drafts:
                list(pool.map(self._write_view, jobs, drafts[::2], drafts[1::2]))
        self._skipped += not due
        origin = {"source": footage.path and footage.path.name, "time": shot.seconds}
        origin = {name: value for name, value in origin.items() if value is not None}
        for camera, (image, mask) in zip(cutter.rig.cameras, files, strict=True):
            entry = {"file": image, "mask": mask, **cutter.rig.describe(camera), **origin}
            self._entries[image] = entry

    def _write_view(self, job: Callable[[], View], image: Path, mask: Path) -> None:
        view = job()
        writing.write(view.picture, image, self.format, self.quality, self.strip_metadata)
        mask.write_bytes(view.mask_png)

    def _start(self, first: Shot) -> Cutter:
        """The rig is written first, so that a run that resumes can tell that it is the same."""
        cutter = Cutter(self.cutting, first.open())
        formats.check_fits(self.format, cutter.rig.width, cutter.rig.height)
        if not (self.folder / RIG).exists():
            self._write_list(RIG, cutter.rig.colmap_config())
        elif self.guard.skip_existing and self._read_list(RIG) != cutter.rig.colmap_config():
            raise PanosmithError(
                f"The views in {self.folder} were made with another --views, --fov or --size. "
                "Pass the same again, or name another folder."
            )
        return cutter

    def _finish(self, cutter: Cutter) -> None:
        earlier = self._read_list(CAMERAS) if self.guard.skip_existing else []
        kept = {e["file"]: e for e in earlier if (self.folder / str(e.get("file"))).is_file()}
        entries = kept | self._entries
        self._write_list(RIG, cutter.rig.colmap_config())
        self._write_list(CAMERAS, [*entries.values()])
        if self._skipped:
            log.info("Skipped %d of the panoramas, whose views exist.", self._skipped)
        ours = {self.folder / file for file in entries}
        if others := [path for path in files_under(self.folder / "images") if path not in ours]:
            log.warning(
                "%s also holds %d files that are not in %s, such as %s. COLMAP would read them.",
                self.folder / "images", len(others), CAMERAS, others[0],
            )  # fmt: skip

    def _read_list(self, name: str) -> list[dict[str, Any]]:
        """Empty, if it is missing or not as it was written."""
        try:
            return [dict(entry) for entry in json.loads((self.folder / name).read_bytes())]
        except (OSError, ValueError, TypeError):
            return []

    def _write_list(self, name: str, entries: list[dict[str, Any]]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with destinations.replacing(self.folder / name) as draft:
            draft.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")


def _read_ahead(items: Iterator[Any], pool: Executor) -> Iterator[Any]:
    """The next is made while the caller works on this one."""
    coming = pool.submit(next, items, None)
    while (item := coming.result()) is not None:
        coming = pool.submit(next, items, None)
        yield item
