"""Models stay loaded between calls, until they are released."""

import gc
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
_cache_clearers: list[Callable[[], None]] = []


def kept_loaded(most: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """An `lru_cache` that `release_models` empties."""

    def keep(load: Callable[..., T]) -> Callable[..., T]:
        cached = lru_cache(most)(load)
        _cache_clearers.append(cached.cache_clear)
        return cached

    return keep


def release_models() -> None:
    """Free the memory of every network and painter. The next call that needs one loads it again.

    A call that is running keeps its own until it returns.
    """
    for clear in _cache_clearers:
        clear()
    gc.collect()
    if torch := sys.modules.get("torch"):  # its allocators hold on to what was freed
        torch.cuda.empty_cache()
        if torch.backends.mps.is_available():
            torch.mps.empty_cache()
