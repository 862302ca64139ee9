"""The command lines that repeat a piece of work."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from panosmith.files import Picture
from panosmith.studio.storage import StoredFile


@dataclass(frozen=True)
class Command:
    """A verb and its options, as the library takes them. Options left out have their defaults."""

    verb: str
    options: Mapping[str, Any]

    def words(self) -> Iterator[str]:
        for name, value in self.options.items():
            flag = f"--{name.strip('_').replace('_', '-')}"
            for one in value if isinstance(value, list) else [value]:
                yield from [flag] if one is True else [flag, _spell(name, one)]


@dataclass(frozen=True)
class Recipe:
    """Commands that each take the result of the one before, starting from the file `source`."""

    source: str
    commands: tuple[Command, ...] = ()

    def then(self, command: Command) -> "Recipe":
        return replace(self, commands=(*self.commands, command))

    @property
    def stem(self) -> str:
        return PurePath(self.source).stem or "panorama"

    def lines(self, output: str) -> list[str]:
        """For a POSIX shell. Results on the way are TIFFs, which lose nothing."""
        between = [f"{self.stem}-step{number}.tif" for number in range(1, len(self.commands))]
        names = [_as_argument(name) for name in (self.source, *between, output)]
        return [
            shlex.join(["panosmith", command.verb, source, "-o", target, *command.words()])
            for command, source, target in zip(self.commands, names, names[1:], strict=False)
        ]


def _as_argument(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def _spell(option: str, value: Any) -> str:
    if isinstance(value, StoredFile | Picture):
        return value.name
    if isinstance(value, tuple):
        parts = [_spell(option, part) for part in value]
        if option == "with_":
            return f"{parts[0]}@{','.join(parts[1:])}"
        return ("x" if option == "size" else ",").join(parts)
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
