"""Long work, one job at a time on a thread of its own, with progress, notes and cancelling."""

import itertools
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from pydantic import BaseModel, Field, PrivateAttr

from panosmith import progress
from panosmith.errors import PanosmithError
from panosmith.studio import wording
from panosmith.studio.storage import NotFoundError, StoredFile

MOST_UNFINISHED = 4
MOST_REMEMBERED = 12

Work = Callable[[], StoredFile | None]  # may return a file to download

log = logging.getLogger(__name__)


class Misfit(BaseModel):
    """An upload that is a panorama, where a photo was wanted."""

    file: str
    surely: bool = Field(description="If not, `insist` adds it as a photo.")


class BusyError(PanosmithError):
    """A request that has to wait for a job."""


class NotAPhotoError(PanosmithError):
    """A panorama where a photo was wanted. Its job names the file, for the page to offer."""

    def __init__(self, file: StoredFile, *, surely: bool) -> None:
        super().__init__(f"{file.name} {'is' if surely else 'looks like'} a panorama, not a photo.")
        self.misfit = Misfit(file=file.id, surely=surely)


class _Cancelled(BaseException):
    """Not an `Exception`, so that no handler inside a verb takes it for a failure."""


class Note(BaseModel):
    """A guess or a warning from the library."""

    text: str
    warning: bool


class Download(BaseModel):
    name: str
    url: str
    bytes: int


class Job(BaseModel):
    id: int
    verb: str
    state: Literal["queued", "running", "cancelling", "cancelled", "failed", "done"] = "queued"
    task: str = Field(description="What it is doing now.")
    done: float | None = Field(default=None, description="The share of `task`, where it is known.")
    notes: list[Note] = []
    error: str | None = None
    misfit: Misfit | None = None
    download: Download | None = None
    step: int | None = Field(default=None, description="The step on show when it ended.")
    _file: StoredFile | None = PrivateAttr(None)  # keeps the download on disk

    @property
    def finished(self) -> bool:
        return self.state in ("cancelled", "failed", "done")


class Jobs:
    def __init__(self, reword: Callable[[str], str], step: Callable[[], int | None]) -> None:
        self._reword = reword  # applied to every message
        self._step = step
        self._jobs: list[Job] = []
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="studio")

    def recent(self) -> list[Job]:
        with self._lock:
            return [job.model_copy() for job in self._jobs]

    def unfinished(self) -> list[Job]:
        return [job for job in self._jobs if not job.finished]

    def __getitem__(self, id: int) -> Job:
        for job in self._jobs:
            if job.id == id:
                return job
        raise NotFoundError(f"There is no job {id}.")

    def submit(self, verb: str, task: str, work: Work) -> Job:
        with self._lock:
            if len(self.unfinished()) >= MOST_UNFINISHED:
                raise BusyError(f"{MOST_UNFINISHED} jobs are waiting. Let one end, or cancel one.")
            job = Job(id=next(self._ids), verb=verb, task=task)
            older, newer = self._jobs[:-MOST_REMEMBERED], self._jobs[-MOST_REMEMBERED:]
            self._jobs = [*(old for old in older if not old.finished), *newer, job]
        self._worker.submit(self._run, job, work)
        return job

    def cancel(self, job: Job) -> None:
        """A running job stops at its next report of progress, and its result is never kept."""
        with self._lock:
            if not job.finished:
                job.state = "cancelled" if job.state == "queued" else "cancelling"

    def wait(self) -> None:
        """Return once every job submitted so far has ended."""
        self._worker.submit(lambda: None).result()

    def close(self) -> None:
        for job in self.unfinished():
            self.cancel(job)
        self._worker.shutdown()

    def _run(self, job: Job, work: Work) -> None:
        def listen(task: str, done: float) -> None:
            if job.state == "cancelling":
                raise _Cancelled
            job.task, job.done = task, done if done > 0 else None

        with self._lock:
            if job.finished:
                return
            job.state = "running"
        library, notes = logging.getLogger("panosmith"), _NoteTaker(job, self._reword)
        library.addHandler(notes)
        file, error, cancelled = None, None, False
        try:
            with progress.listening(listen):
                file = work()
        except _Cancelled:
            cancelled = True
        except (PanosmithError, OSError) as problem:
            error = self._reword(wording.of_error(problem))
            job.misfit = problem.misfit if isinstance(problem, NotAPhotoError) else None
        except MemoryError:
            error = "There is not enough memory for a picture of this size."
        except Exception as problem:
            log.exception("The %s job failed: %r", job.verb, problem)
            error = f"An unexpected error stopped the work: {problem!r}"
        library.removeHandler(notes)
        with self._lock:
            if file:
                job._file = file
                job.download = Download(
                    name=file.name, url=file.url, bytes=file.path.stat().st_size
                )
            job.error, job.step = error, self._step()
            job.state = "cancelled" if cancelled else "failed" if error else "done"


class _NoteTaker(logging.Handler):
    """Gives a job what the library says on the job's thread."""

    def __init__(self, job: Job, reword: Callable[[str], str]) -> None:
        super().__init__()
        self._job, self._reword, self._thread = job, reword, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if wording.is_on_the_page(record, self._job.verb):
            return
        text = self._reword(wording.of_note(record))
        note = Note(text=text, warning=record.levelno >= logging.WARNING)
        if record.thread == self._thread and not record.exc_info and note not in self._job.notes:
            self._job.notes = [*self._job.notes, note]
