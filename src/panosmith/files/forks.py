"""Using libvips in a forked process, such as a `DataLoader`'s worker.

libvips keeps a pool of threads, which a fork does not copy, and it cannot be started again. A
child would wait on those threads for ever, so it hands its calls to a fresh interpreter.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import IO, Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import _serve; _serve()"


class _StandIn:
    """An interpreter that starts at the first call, and ends when its pipe closes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, function: Callable[..., Any], arguments: tuple, options: dict) -> Any:
        with self._lock:
            process = self._process = self._process or subprocess.Popen(
                [sys.executable, "-c", _START, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl+C is for its owner
            )
            try:
                _send((Path.cwd(), function, arguments, options), cast(IO[bytes], process.stdin))
                result = pickle.load(cast(IO[bytes], process.stdout))
            except BaseException as error:  # an answer left in the pipe would go to the next call
                self._process = None
                process.kill()
                process.wait()
                if isinstance(error, EOFError):
                    raise ChildProcessError("the process that ran libvips was stopped") from error
                raise
        if isinstance(result, Exception):
            raise result
        return result


_stand_in: _StandIn | None = None


def uses_vips(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a module-level function, whose arguments and result must pickle."""

    @wraps(function)
    def anywhere(*arguments: P.args, **options: P.kwargs) -> T:
        if _stand_in is None:
            return function(*arguments, **options)
        return cast(T, _stand_in.call(anywhere, arguments, options))

    return anywhere


def _send(value: Any, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a codec prints must not get among the answers
    try:
        while True:
            folder, function, arguments, options = pickle.load(sys.stdin.buffer)
            os.chdir(folder)
            try:
                result = function(*arguments, **options)
            except Exception as error:
                result = error
            _send(result, answers)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):  # its owner has gone
        os._exit(0)


def _after_fork() -> None:
    global _stand_in
    if "pyvips" in sys.modules:
        _stand_in = _StandIn()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
