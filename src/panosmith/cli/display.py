"""Messages and progress, all on stderr."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from panosmith import progress

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_subject: ContextVar[Path | None] = ContextVar("subject", default=None)


def printable(text: str) -> str:
    """File names and tags are shown as text: control characters in them do nothing."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def say(message: str, style: str | None = None) -> None:
    console.print(printable(message), style=style)


class LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message, subject = record.getMessage(), _subject.get()
        if subject and str(subject) not in message:
            message = f"{subject}: {message}"
        say(message, "yellow" if record.levelno >= logging.WARNING else None)


@contextmanager
def notes_about(subject: Path | None) -> Iterator[None]:
    """Have each of the library's notes name this file."""
    token = _subject.set(subject)
    try:
        yield
    finally:
        _subject.reset(token)


@contextmanager
def progress_bars(files: int = 1) -> Iterator[Callable[[], None]]:
    """Show the library's progress, and a batch's. Yields what to call after each file."""
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
    )
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bars:
        batch = bars.add_task(f"{files} files", total=files, visible=files > 1)
        step = bars.add_task("", total=1, visible=False)

        def show(task: str, done: float) -> None:
            bars.update(step, description=task, completed=min(done, 0.999), visible=True)

        with progress.listening(show):
            yield lambda: bars.advance(batch)
