"""The user's kept work, in their data folder: a folder for each project, and for each studio.

A folder that is in use is locked. The system lifts the lock when its process dies, so the next
studio can tell what was left behind: a project to offer, or working files to delete.
"""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import Field

from panosmith.errors import PanosmithError
from panosmith.guides import home
from panosmith.studio.keeping import records
from panosmith.studio.keeping.records import Draft, Summary
from panosmith.studio.project import Project
from panosmith.studio.storage import NotFoundError, Storage, new_id

MOST_KEPT, MOST_BYTES = 12, 8 * 10**9
_ID = re.compile(r"[0-9a-f]{16}")


class Kept(Summary):
    id: str
    changed: float = Field(description="In seconds since 1970.")
    bytes: int


class Shelf:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home.folder().with_name("studio")
        self._held: dict[str, BaseFileLock] = {}
        self._written: tuple[Project | None, Draft | None] = None, None
        self._lock = threading.RLock()

    @contextmanager
    def opened(self) -> Iterator[Storage]:
        """Yield a place for working files, which goes when the block ends."""
        scratch = new_id()
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._take(scratch)
        except OSError as error:
            raise PanosmithError(
                f"Cannot keep work in {self.folder}: {error.strerror}. Set PANOSMITH_HOME to a "
                "folder that you can write."
            ) from error
        try:
            self._tidy()
            yield Storage(self.folder / scratch)
        finally:
            for id in list(self._held):
                self.put_back(id, keep=id != scratch)

    def listed(self) -> list[Kept]:
        """The work that no studio has open, the latest first."""
        kept = [self._described(id) for id in self._free() if self._has_work(id)]
        return sorted(kept, key=lambda work: -work.changed)

    def preview(self, id: str) -> Path:
        path = records.file_in(self.folder / id / records.FILES, self._find(id).preview)
        if not path.is_file():
            raise NotFoundError("That work has no preview.")
        return path

    def keep(self, project: Project, draft: Draft) -> None:
        """Write whichever of the two has changed."""
        with self._lock:
            if project.id not in self._held:
                self._take(project.id)
                self._written = None, None
            if draft is not self._written[1]:
                records.write_draft(self.folder / project.id, draft)
            if project is not self._written[0]:
                records.write_project(self.folder / project.id, project)
                self._tidy()
            self._written = project, draft

    def resume(self, id: str, storage: Storage) -> tuple[Project, Draft]:
        with self._lock:
            self._take(self._find(id).id)
            try:
                return records.read(self.folder / id, storage)
            except PanosmithError:
                self.put_back(id, keep=True)
                raise

    def discard(self, id: str) -> None:
        with self._lock:
            self._take(self._find(id).id)
            self.put_back(id, keep=False)

    def put_back(self, id: str, *, keep: bool) -> None:
        """Stop using a folder, and delete it unless it is to be kept."""
        with self._lock:
            if not (lock := self._held.pop(id, None)):
                return
            self._written = None, None
            if not keep:
                records.delete(self.folder / id / records.WORK)  # first, so no half is offered
            with self._alone():
                lock.release()
                if not keep:
                    records.delete(self.folder / id)

    def _tidy(self) -> None:
        """Delete what dead studios left, and the oldest work past the limits, exported first."""
        with self._alone():
            leftovers = [id for id in self._unlocked() if not self._has_work(id)]
            for id in leftovers:
                records.delete(self.folder / id)
        room = MOST_BYTES - sum(self._size(id) for id in self._held if self._has_work(id))
        for count, work in enumerate(sorted(self.listed(), key=lambda work: work.exported)):
            if not count or (count < MOST_KEPT and work.bytes <= room):  # one stays, however large
                room -= work.bytes
            else:
                with suppress(PanosmithError):  # another studio has just taken it
                    self.discard(work.id)

    def _alone(self) -> BaseFileLock:
        """Held while a folder is made, tried or deleted, so that studios do not cross."""
        return FileLock(self.folder / "lock")

    def _lock_of(self, id: str) -> BaseFileLock:
        return FileLock(self.folder / id / "lock", timeout=0, thread_local=False)

    def _take(self, id: str) -> None:
        with self._alone():
            (self.folder / id).mkdir(mode=0o700, exist_ok=True)
            try:
                (lock := self._lock_of(id)).acquire()
            except Timeout as error:
                raise PanosmithError("That work is open in another studio.") from error
        self._held[id] = lock

    def _free(self) -> list[str]:
        with self._alone():
            return list(self._unlocked())

    def _unlocked(self) -> Iterator[str]:
        for path in self.folder.iterdir():
            if _ID.fullmatch(path.name):
                with suppress(Timeout):
                    with self._lock_of(path.name):
                        pass
                    yield path.name

    def _has_work(self, id: str) -> bool:
        return (self.folder / id / records.WORK).exists()

    def _find(self, id: str) -> Kept:
        if id not in self._free() or not self._has_work(id):
            raise NotFoundError("That work is no longer kept, or is open in another studio.")
        return self._described(id)

    def _described(self, id: str) -> Kept:
        folder = self.folder / id
        try:
            summary = records.read_summary(folder)
        except (OSError, ValueError, LookupError, TypeError):  # listed, to be discarded
            summary = Summary(name="Unreadable work", step="", exported=False, preview="")
        changed = max((stat.st_mtime for stat in _stats(folder, "*.json")), default=0)
        return Kept(**vars(summary), id=id, changed=changed, bytes=self._size(id))

    def _size(self, id: str) -> int:
        return sum(stat.st_size for stat in _stats(self.folder / id, f"{records.FILES}/*"))


def _stats(folder: Path, pattern: str) -> Iterator[os.stat_result]:
    for path in folder.glob(pattern):
        with suppress(OSError):  # another studio is deleting it
            yield path.stat()
