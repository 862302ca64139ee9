"""Long work reports here; the command line and the studio listen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, float], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: float) -> None:
    """Say that `task` is `done` (0 to 1) of the way through. Call it from the caller's thread."""
    if listener := _listener.get():
        listener(task, done)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send this thread's reports to `listener`, which may raise to cancel the work."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
