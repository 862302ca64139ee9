"""The names that outputs get when the user does not type them."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path


def names_folder(typed: str) -> bool:
    """Whether it ends in a slash, which a `Path` forgets."""
    return typed.endswith(("/", os.sep))


def folded(name: str) -> str:
    """The same for names that some file system takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def distinct_names(sources: Sequence[Path], suffixes: Sequence[str]) -> list[str]:
    """Each input's own stem with its new suffix, and `_2` or more where two would share that."""
    wanted = [(source.stem, suffix) for source, suffix in zip(sources, suffixes, strict=True)]
    reserved = {folded(stem + suffix) for stem, suffix in wanted}
    names, taken = [], set()
    for stem, suffix in wanted:
        name, copy = stem + suffix, 1
        while folded(name) in taken or (copy > 1 and folded(name) in reserved):
            copy += 1
            name = f"{stem}_{copy}{suffix}"
        taken.add(folded(name))
        names.append(name)
    return names


def numbered(path: Path, count: int) -> list[Path]:
    """The names of `count` variants."""
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number}") for number in range(1, count + 1)]
