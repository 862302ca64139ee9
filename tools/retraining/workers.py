"""The processes that train and score. They share the card, and end when their parent does."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import torch


def start(count: int, folder: Path) -> ProcessPoolExecutor:
    """They work in the run's `folder`, so that no checkpoint or weights file names its place."""
    threads = max(1, (os.cpu_count() or 1) // count)
    context = multiprocessing.get_context("spawn")  # CUDA does not survive a fork
    return ProcessPoolExecutor(count, context, _begin, (threads, folder))


def _begin(threads: int, folder: Path) -> None:
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    torch.set_num_threads(min(threads, torch.get_num_threads()))
    cv2.setNumThreads(threads)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the workers of a killed run would go on, and race those of the resumed one."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def train(stage: str, data: Path, folder: Path, settings: dict[str, Any]) -> int:
    """Train or resume one network, and return the steps that it has had."""
    from panosmith.training import run

    logging.basicConfig(format=f"{folder.name}: %(message)s", force=True)
    logging.getLogger("panosmith").setLevel(logging.INFO)
    try:
        return run.train(stage, data, folder, overwrite=True, **settings).step
    finally:
        gc.collect()  # the next task here may be another network's, and the card is shared
        torch.cuda.empty_cache()
