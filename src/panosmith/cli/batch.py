"""Runs a verb over one input or many: pairs inputs with outputs, checks them, then works."""

import inspect
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from panosmith.cli import options
from panosmith.cli.display import progress_bars, say
from panosmith.errors import PanosmithError

if TYPE_CHECKING:
    from panosmith.files import Picture


@dataclass(frozen=True)
class Job:
    """What a picture command does to each input."""

    make: Callable[[Path], Iterator["Picture"]] | Callable[[Path], "Picture"]
    count: int = 1  # results an input; with several, `make` yields them
    also_reads: Sequence[Path] = ()
    writes_folder: bool = False
    is_one_input: Callable[[Path], bool] = field(default=lambda folder: False)
    size: tuple[int, int] | None = None  # where known beforehand, to refuse a format early


@dataclass(frozen=True)
class Batch:
    """The inputs and the output options of every picture command."""

    inputs: options.Inputs
    output: options.Output
    quality: options.Quality = None
    format: options.Format = None
    strip_metadata: options.StripMetadata = False
    in_place: options.InPlace = False
    skip_existing: options.SkipExisting = False

    def run(self, job: Job) -> None:
        folders = [path for path in self.inputs if path.is_dir() and not job.is_one_input(path)]
        is_batch = len(self.inputs) > 1 or bool(folders)
        sources = self._sources(folders)
        targets = self._batch_targets(sources, job) if is_batch else [self.output]
        outputs = [_numbered(target, job.count) for target in targets]
        self._check(job, sources, [path for paths in outputs for path in paths], is_batch)

        failed = []
        with progress_bars(len(sources)) as advance:
            for source, paths in zip(sources, outputs, strict=True):
                try:
                    self._make(job, source, paths)
                except Exception as error:  # whatever it is, the other files still deserve a try
                    if not is_batch:
                        raise
                    failed.append(source)
                    say(f"{source} failed: {str(error) or type(error).__name__}", "red")
                advance()
        if is_batch:
            summary = f"Finished {len(sources) - len(failed)} of {len(sources)} files."
            say(summary + (f" Failed: {', '.join(map(str, failed))}" if failed else ""))
        if failed:
            raise typer.Exit(1)

    def _make(self, job: Job, source: Path, paths: list[Path]) -> None:
        kept = [path for path in paths if self.skip_existing and path.exists()]
        for path in kept:
            say(f"Skipped {path}, which exists.")
        if kept == paths:
            return
        made = job.make(source)
        for path, result in zip(paths, made if isinstance(made, Iterator) else [made], strict=True):
            if path not in kept:
                path.parent.mkdir(parents=True, exist_ok=True)
                result.save(
                    path,
                    quality=self.quality,
                    format=self.format,
                    strip_metadata=self.strip_metadata,
                )

    def _sources(self, folders: list[Path]) -> list[Path]:
        from panosmith.files import formats

        sources = []
        for path in self.inputs:
            found = formats.pictures_in(path) if path in folders else [path]
            if not found:
                raise PanosmithError(f"There are no pictures in {path}.")
            sources += found
        return list({path.resolve(): path for path in sources}.values())

    def _batch_targets(self, sources: list[Path], job: Job) -> list[Path]:
        """Each input's own name, made distinct where two would share it on any file system."""
        from panosmith.files import formats

        if formats.ending(self.output) in formats.WRITABLE and not self.output.is_dir():
            raise PanosmithError(
                f"A batch is written into a folder, but {self.output} names a file."
            )
        taken, targets = set(), []
        for source in sources:
            suffix = source.suffix if formats.ending(source) in formats.WRITABLE else ".jpg"
            suffix = f".{self.format.lower().lstrip('.')}" if self.format else suffix
            suffix = "" if job.writes_folder else suffix
            stem, copy = source.stem, 1
            while (key := unicodedata.normalize("NFC", stem + suffix).casefold()) in taken:
                copy += 1
                stem = f"{source.stem}_{copy}"
            if copy > 1:
                say(f"Another input has the name of {source}, so it becomes {stem + suffix}.")
            taken.add(key)
            targets.append(self.output / (stem + suffix))
        return targets

    def _check(self, job: Job, sources: list[Path], outputs: list[Path], is_batch: bool) -> None:
        from panosmith.files import formats
        from panosmith.files.destinations import check_writable

        formats.check_quality(self.quality)
        if is_batch:
            check_writable(self.output, folder=True)
        read = {_identity(path): path for path in (*sources, *job.also_reads) if path.exists()}
        for index, path in enumerate(outputs):
            if not is_batch:
                check_writable(path, folder=job.writes_folder)
            if self.format or not job.writes_folder:
                format = formats.output_format(Path() if job.writes_folder else path, self.format)
                formats.check_fits(format, *job.size or (1, 1))
            if self.skip_existing or not path.exists() or _identity(path) not in read:
                continue
            if not self.in_place:
                raise PanosmithError(f"{path} is an input. Pass --in-place to replace it.")
            owner, source = read[_identity(path)], sources[index // job.count]
            if is_batch and owner != source:
                raise PanosmithError(f"The result of {source} would replace the input {owner}.")


def picture_command(describe: Callable[..., Job]) -> Callable[..., None]:
    """Make a command of a function from its own options to a `Job`, adding those of `Batch`."""
    shared = inspect.signature(Batch).parameters
    parameters = [*shared.values(), *inspect.signature(describe).parameters.values()]

    @wraps(describe)
    def command(**values: Any) -> None:
        Batch(**{name: values.pop(name) for name in shared}).run(describe(**values))

    named = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
    return command


def _numbered(path: Path, count: int) -> list[Path]:
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number}") for number in range(1, count + 1)]


def _identity(path: Path) -> tuple[int, int]:
    """The same for every name of a file: links, and other capitals where case is ignored."""
    status = path.stat()
    return status.st_dev, status.st_ino
