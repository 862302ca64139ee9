"""Runs tiles side by side, one to a core."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import torch

from panosmith.progress import report

T = TypeVar("T")


def for_each(
    work: Callable[[T], None], items: Sequence[T], device: torch.device, task: str
) -> None:
    """Call `work` on every item, without gradients, reporting progress as `task`.

    A core that has a whole tile to itself keeps it in its own cache and never waits for another,
    which beats sharing each small convolution between all of them.
    """
    work, threads = torch.inference_mode()(work), torch.get_num_threads()
    report(task, 0.0)
    if device.type != "cpu" or not 1 < threads <= len(items):
        for done, item in enumerate(items, 1):
            work(item)
            report(task, done / len(items))
        return

    ready = threading.Barrier(threads + 1)

    def take_one_core() -> None:
        torch.get_num_threads()  # a thread's first call would overwrite what is set next
        torch.set_num_threads(1)
        ready.wait()

    pool = ThreadPoolExecutor(threads)
    try:
        for _ in range(threads):
            pool.submit(take_one_core)
        ready.wait()
        torch.set_num_threads(threads)  # the workers also changed what new threads start with
        for done, _ in enumerate(pool.map(work, items), 1):
            report(task, done / len(items))
    finally:
        ready.abort()
        pool.shutdown(cancel_futures=True)
