"""Runs a verb over one input or many: names the outputs, has them guarded, then works."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import typer

from panosmith.choices import FaceNaming
from panosmith.cli import naming, options
from panosmith.cli.display import notes_about, progress_bars, say
from panosmith.cli.inputs import Inputs, gather
from panosmith.errors import LeftAsItWasError, PanosmithError

if TYPE_CHECKING:
    from panosmith.files import Picture
    from panosmith.files.guard import Guard, Output, Task

Outcome = Literal["done", "unchanged", "skipped", "failed"]


@dataclass(frozen=True)
class Job:
    """What a picture command does to each input."""

    make: Callable[[Any], Iterator["Picture"]] | Callable[[Any], "Picture"]
    count: int = 1  # results an input; with several, `make` yields them
    also_reads: Sequence[Path] = ()
    faces_in: Callable[[Path], list[Path] | None] = field(default=lambda folder: None)
    faces_out: FaceNaming | None = None  # set where each result is a folder of faces
    # What is known of a result's size beforehand, to refuse a format early:
    size: tuple[int, int] | None = None
    scale: int | None = None  # it is at least this many times the input's
    narrowest: int | None = None  # an input may be shrunk to this width while it is read
    at_once: int = 1  # inputs, where each is mostly a codec's work on one core


@dataclass(frozen=True)
class Batch:
    """The inputs, and the input and output options, of every picture command."""

    inputs: options.Inputs
    output: options.Output
    source: options.From = None
    eye: options.Eye = None
    quality: options.Quality = None
    format: options.Format = None
    strip_metadata: options.StripMetadata = False
    in_place: options.InPlace = False
    overwrite: options.Overwrite = False
    skip_existing: options.SkipExisting = False

    def run(self, job: Job) -> None:
        inputs = gather(self.inputs, job.faces_in)
        tasks = self._tasks(job, inputs)
        self._check_formats(job, tasks)
        pending = set(self._guard.admit(tasks))

        def attempt(task: "Task") -> Outcome:
            try:
                with notes_about(task.source if inputs.is_batch else None):
                    return self._do(job, task, pending, inputs.is_batch)
            except Exception as error:  # whatever it is, the other files still deserve a try
                if not inputs.is_batch:
                    raise
                say(f"{task.source} failed: {str(error) or type(error).__name__}", "red")
                return "failed"

        outcomes: dict[Outcome, list[Path]] = defaultdict(list)
        with progress_bars(len(tasks)) as advance, ThreadPoolExecutor(job.at_once) as pool:
            attempts = pool.map(attempt, tasks) if job.at_once > 1 else map(attempt, tasks)
            for task, outcome in zip(tasks, attempts, strict=True):
                outcomes[outcome].append(task.source)
                advance()
        if inputs.is_batch:
            say(_summary(outcomes, inputs))
        if outcomes["failed"]:
            raise typer.Exit(1)

    @property
    def _guard(self) -> "Guard":
        from panosmith.files.guard import Guard

        return Guard(self.overwrite, self.in_place, self.skip_existing)

    def _tasks(self, job: Job, inputs: Inputs) -> list["Task"]:
        """Every file that will be read and written."""
        from panosmith.files.cube_faces import face_files
        from panosmith.files.guard import Output, Task

        derived = inputs.is_batch or (naming.names_folder(self.output) and not job.faces_out)
        sources, tasks = inputs.sources, []
        targets = self._targets(job, list(sources)) if derived else [(Path(self.output), None)]
        for (source, faces), (target, shared_name) in zip(sources.items(), targets, strict=True):
            if job.faces_out:
                format = self._face_format(faces[0] if faces else source)
                outputs = [Output(tuple(face_files(target, job.faces_out, format)))]
            else:
                typed = not derived and job.count == 1
                outputs = [Output((path,), typed) for path in naming.numbered(target, job.count)]
            tasks.append(Task(source, tuple(outputs), (*faces, *job.also_reads), shared_name))
        return tasks

    def _targets(self, job: Job, sources: list[Path]) -> list[tuple[Path, str | None]]:
        """Each input's place in the output folder, and the name that it would have had alone."""
        from panosmith.files import formats

        folder = Path(self.output)
        if formats.ending(folder) in formats.WRITABLE and not folder.is_dir():
            raise PanosmithError(f"A batch is written into a folder, but {folder} names a file.")
        suffixes = ["" if job.faces_out else self._suffix(source) for source in sources]
        names = naming.distinct_names(sources, suffixes)
        targets: list[tuple[Path, str | None]] = []
        for source, suffix, name in zip(sources, suffixes, names, strict=True):
            if name != source.stem + suffix:
                say(f"Another input has the name of {source}, so it becomes {name}.")
            targets.append((folder / name, naming.folded(source.stem + suffix)))
        return targets

    def _suffix(self, source: Path) -> str:
        from panosmith.files import formats

        if self.format:
            return f".{self.format.lower().lstrip('.')}"
        if formats.ending(source) in formats.WRITABLE:
            return source.suffix
        return ".png" if formats.ending(source) == "bmp" else ".jpg"  # lossless stays lossless

    def _face_format(self, source: Path) -> str:
        from panosmith.files import formats

        usual = formats.WRITABLE.get(formats.ending(source), "png")
        return formats.output_format(Path(), self.format or usual)

    def _check_formats(self, job: Job, tasks: Sequence["Task"]) -> None:
        from panosmith.files import formats

        formats.check_quality(self.quality)
        for file in (task.outputs[0].files[0] for task in tasks):
            if file.is_dir() and file == Path(self.output):
                raise PanosmithError(f"{file} is a folder. To write into it, pass -o {file}/")
            formats.check_fits(formats.output_format(file, self.format), *job.size or (1, 1))

    def _do(self, job: Job, task: "Task", pending: Collection["Output"], is_batch: bool) -> Outcome:
        due = [output for output in task.outputs if output in pending]
        for output in task.outputs:
            if output not in due:
                say(f"Skipped {_place(output)}, which exists.")
        if not due:
            return "skipped"
        try:
            results, left_out = self._start(job, task)
        except LeftAsItWasError as error:
            if not is_batch:
                raise
            say(str(error), "yellow")
            self._pass_on(task)
            return "unchanged"
        for output, result in zip(task.outputs, results, strict=True):
            if output in due and self._is_still_due(task, output):
                self._save(result, output)
        _note_left_out(task.source, left_out)
        return "done"

    def _start(self, job: Job, task: "Task") -> tuple[Iterator["Picture"], str | None]:
        """The results, and what of the input's file they lack."""
        from panosmith.files import formats, load

        opened = None if task.source.is_dir() else self._open(task.source, job.narrowest)
        files = [file for output in task.outputs for file in output.files]
        for read in (task.source, *task.reads) if self.in_place else ():
            if any(_is_same(file, read) for file in files):
                replaced = opened if opened and read == task.source else load(read)
                if lost := replaced.metadata.left_out:
                    raise PanosmithError(f"Replacing {read} would lose {lost}. Write another file.")
        if opened and job.scale:
            size = opened.width * job.scale, opened.height * job.scale
            formats.check_fits(formats.output_format(files[0], self.format), *size)
        made = job.make(opened or task.source)
        results = made if isinstance(made, Iterator) else iter([made])
        return results, opened.metadata.left_out if opened else None

    def _open(self, path: Path, narrowest: int | None = None) -> "Picture":
        """The input as `--from` and `--eye` have it."""
        from panosmith.files import Stereo
        from panosmith.files.layouts import telling
        from panosmith.files.reading import load_shrunk

        picture = load_shrunk(path, narrowest, self.source)
        if self.eye and isinstance(pair := telling.identified(picture), Stereo):
            return pair.eye(self.eye)
        return picture

    def _pass_on(self, task: "Task") -> None:
        """Write the input unchanged: its very bytes, where nothing else was asked for."""
        from panosmith.files import destinations, formats

        (output,), source = task.outputs, task.source
        (file,) = output.files
        if not self._is_still_due(task, output):
            return
        format = formats.output_format(file, self.format)
        recoded = self.quality or self.strip_metadata or self.eye
        if recoded or format != formats.WRITABLE.get(formats.ending(source)):
            self._save(picture := self._open(source), output)
            _note_left_out(source, picture.metadata.left_out)
        elif not _is_same(file, source):
            file.parent.mkdir(parents=True, exist_ok=True)
            destinations.copy(source, file)

    def _is_still_due(self, task: "Task", output: "Output") -> bool:
        """Ask the guard again, since a file may have appeared during the work."""
        return bool(self._guard.admit([replace(task, outputs=(output,))]))

    def _save(self, result: "Picture", output: "Output") -> None:
        from panosmith.files import formats

        path = _place(output)
        path.parent.mkdir(parents=True, exist_ok=True)
        format = formats.output_format(output.files[0], self.format)
        result.save(path, quality=self.quality, format=format, strip_metadata=self.strip_metadata)


def picture_command(describe: Callable[..., Job]) -> Callable[..., None]:
    """Make a command of a function from its own options to a `Job`, adding those of `Batch`.

    The function is also given any option of `Batch` that it names.
    """
    shared, own = (inspect.signature(each).parameters for each in (Batch, describe))
    parameters = {**shared, **own}.values()

    @wraps(describe)
    def command(**values: Any) -> None:
        job = describe(**{name: values[name] for name in own})
        Batch(**{name: values[name] for name in shared}).run(job)

    named = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
    return command


def _place(output: "Output") -> Path:
    """The file, or the folder of faces."""
    return output.files[0] if len(output.files) == 1 else output.files[0].parent


def _is_same(output: Path, source: Path) -> bool:
    return output.exists() and source.exists() and output.samefile(source)


def _note_left_out(source: Path, left_out: str | None) -> None:
    if left_out:
        say(f"The result of {source} leaves out {left_out}.", "yellow")


def _summary(outcomes: dict[Outcome, list[Path]], inputs: Inputs) -> str:
    finished = len(outcomes["done"]) + len(outcomes["unchanged"])
    parts = [f"Finished {finished} of {len(inputs.sources) + len(inputs.unread)} files."]
    if skipped := outcomes["skipped"]:
        parts.append(f"Skipped {len(skipped)}, whose outputs exist.")
    named = {
        "Written unchanged": outcomes["unchanged"],
        "In a format that panosmith does not read": inputs.unread,
        "Failed": outcomes["failed"],
    }
    parts += [f"{title}: {', '.join(map(str, paths))}." for title, paths in named.items() if paths]
    return " ".join(parts)
