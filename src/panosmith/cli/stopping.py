"""How a signal ends a command: at once, and with no draft left behind.

Raising from a handler would not do. Python runs handlers only between calls into a codec, and
drops what they raise inside a library's callback. So a thread waits for the signal instead.
"""

import ctypes
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from panosmith import drafts
from panosmith.cli.display import console

SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_SHOW_CURSOR = b"\x1b[?25h\n"


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Within the block, a signal discards the drafts and ends the process."""
    heard, bell = socket.socketpair()
    bell.setblocking(False)
    watcher = threading.Thread(target=_watch, args=[heard], daemon=True)
    watcher.start()
    with heard, ExitStack() as undo:
        undo.callback(watcher.join)
        undo.callback(bell.close)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(bell.fileno()))
        with _handling(_halt):
            yield


@contextmanager
def stopping_gently() -> Iterator[None]:
    """Within the block, a signal raises an exception instead, so that a server can tidy up."""
    with ExitStack() as undo, _handling(_unwind):
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(-1))
        yield


@contextmanager
def _handling(handler: Callable[[int, Any], Any]) -> Iterator[None]:
    with ExitStack() as undo:
        for number in SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # `nohup` is obeyed
                undo.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _unwind(number: int, frame: Any) -> None:
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def _halt(number: int, frame: Any) -> None:
    drafts.halt()
    if sys.platform == "win32":  # a draft must be closed before it can be deleted
        raise KeyboardInterrupt


def _watch(heard: socket.socket) -> None:
    while number := int.from_bytes(heard.recv(1)):
        if number in SIGNALS:
            _end(number)


def _end(number: int) -> None:
    """Die of the signal itself, which tells a shell's loop to stop as well."""
    try:
        drafts.discard_all()
        if console.is_terminal:  # past the console, whose lock another thread may hold
            with suppress(OSError):
                os.write(2, _SHOW_CURSOR)
        ctypes.pythonapi.PyOS_setsig(number, None)  # `signal.signal` is for the main thread only
        signal.raise_signal(number)
    finally:
        os._exit(128 + number)
