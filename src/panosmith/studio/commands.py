"""The command lines that repeat a piece of work."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from panosmith.choices import Layout
from panosmith.studio.storage import StoredFile


@dataclass(frozen=True)
class Command:
    verb: str
    arguments: tuple[str, ...] = ()  # after the input
    options: tuple[str, ...] = ()
    inputs: tuple[StoredFile, ...] = ()  # the other files that it reads

    @classmethod
    def of(cls, verb: str, options: Mapping[str, Any]) -> "Command":
        """From the library's keyword arguments, with stored files in place of pictures."""
        flags = {name: value for name, value in options.items() if name != "view"}
        arguments = [_as_argument(options["view"].name)] if "view" in options else []
        return cls(verb, tuple(arguments), tuple(_words(flags)), tuple(_files([*options.values()])))

    def with_options(self, options: Mapping[str, Any]) -> "Command":
        return replace(self, options=(*self.options, *_words(options)))


@dataclass(frozen=True)
class Recipe:
    """Commands that each take the result of the one before, starting from the file `source`."""

    source: str
    commands: tuple[Command, ...] = ()
    layout: Layout | None = None  # what the user said that the source is

    def then(self, command: Command) -> "Recipe":
        if self.layout and not self.commands:
            command = command.with_options({"from": self.layout})
        return replace(self, commands=(*self.commands, command))

    def ending_with(self, options: Mapping[str, Any]) -> "Recipe":
        *earlier, last = self.commands
        return replace(self, commands=(*earlier, last.with_options(options)))

    @property
    def stem(self) -> str:
        return PurePath(self.source).stem or "panorama"

    def lines(self, output: str) -> list[str]:
        """For a POSIX shell. Results on the way are TIFFs, which lose nothing."""
        between = [f"{self.stem}-step{number}.tif" for number in range(1, len(self.commands))]
        names = [_as_argument(name) for name in (self.source, *between, output)]
        return [
            shlex.join(["panosmith", one.verb, source, *one.arguments, "-o", target, *one.options])
            for one, source, target in zip(self.commands, names, names[1:], strict=False)
        ]


def _as_argument(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def _words(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        flag = f"--{name.strip('_').replace('_', '-')}"
        for one in value if isinstance(value, list) else [value]:
            yield from [flag] if one is True else [flag, _spell(name, one)]


def _files(value: Any) -> Iterator[StoredFile]:
    if isinstance(value, StoredFile):
        yield value
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _files(part)


def _spell(option: str, value: Any) -> str:
    if isinstance(value, StoredFile):
        return value.name
    if isinstance(value, tuple):
        parts = [_spell(option, part) for part in value]
        if option == "with_":
            return f"{parts[0]}@{','.join(parts[1:])}"
        return ("x" if option == "size" else ",").join(parts)
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
