"""Runs a command in a process of its own, which signals itself at a chosen moment."""

import itertools
import multiprocessing
import os
import signal
import sys

from panosmith.cli.main import main

_FILE_EVENTS = {"open", "os.mkdir", "os.rename", "os.chmod", "os.remove", "os.rmdir"}
_PRELOADED = ["pytest", "interrupting", "panosmith.operations.convert", "panosmith.files.writing"]


def run(folder, line, stop=None, moment=0):
    """The exit status, where `stop` is sent just before file operation `moment` on a draft."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    process = context.Process(target=_command, args=(folder, line, stop, moment), daemon=True)
    process.start()
    process.join(60)
    return process.exitcode


def _command(folder, line, stop, moment):
    moments = itertools.count()

    def watch(event, arguments):
        if event in _FILE_EVENTS and ".part" in str(arguments[0]) and next(moments) == moment:
            os.kill(os.getpid(), stop)

    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if stop:
        sys.addaudithook(watch)
    main(line.split())
