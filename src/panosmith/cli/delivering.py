"""The commands that make a panorama ready to publish: resize and tag."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import panosmith
from panosmith.cli import options
from panosmith.cli.batch import Batch, Job, picture_command
from panosmith.errors import LeftAsItWasError, PanosmithError

if TYPE_CHECKING:
    from panosmith.files import Picture
    from panosmith.files.guard import Output, Task

AT_ONCE = min(os.cpu_count() or 1, 4)  # files of a batch, each of which is whole in memory


@picture_command
def resize(
    inputs: options.Inputs,
    width: Annotated[int, Option(metavar="PX", help="Of the result. A batch only shrinks.")],
    interpolation: options.Interpolation = "cubic",
    antialias: options.Antialias = True,
    eye: options.Eye = None,
) -> Job:
    """Shrink for the web, keeping the tags true."""
    from panosmith.operations.resize import checked_width, narrowest_input

    is_batch = len(inputs) > 1 or inputs[0].is_dir()

    def resized(picture: "Picture") -> "Picture":
        if is_batch and picture.width * picture.metadata.shrunk <= width:
            raise LeftAsItWasError(f"{picture.name} is only {picture.width} pixels wide.")
        return panosmith.resize(picture, width, interpolation=interpolation, antialias=antialias)

    narrowest = narrowest_input(checked_width(width), eye, interpolation, antialias)
    if is_batch:
        return Job(resized, narrowest=narrowest, at_once=AT_ONCE)
    return Job(resized, narrowest=narrowest, size=(width, 1))


def tag(
    inputs: options.Inputs,
    output: options.Output,
    heading: Annotated[
        float | None, options.degrees("Of the centre, clockwise from north.")
    ] = None,
    first_view: Annotated[
        str | None,
        Option(metavar="YAW,PITCH[,FOV]", help="What viewers open on, in degrees from the centre."),
    ] = None,
    source: options.From = None,
    eye: options.Eye = None,
    quality: options.Quality = None,
    format: options.Format = None,
    strip_metadata: options.StripMetadata = False,
    in_place: options.InPlace = False,
    overwrite: options.Overwrite = False,
    skip_existing: options.SkipExisting = False,
) -> None:
    """Set north and the first view, add 360° tags or strip private ones. Nothing is recoded."""
    shared: dict[str, Any] = dict(locals())
    from panosmith.operations.tag import check_angles

    own = {name: shared.pop(name) for name in ("heading", "first_view")}
    if first_view is not None:
        own["first_view"] = options.parse_numbers(first_view, "YAW,PITCH[,FOV]", range(2, 4))
    check_angles(**own)  # once, and not for each file of a batch
    tagged = partial(panosmith.tag, **own, strip_metadata=strip_metadata)
    _Retagging(**shared).run(Job(tagged, at_once=AT_ONCE))


class _Retagging(Batch):
    """A batch whose results are their inputs' own files, in any format that is read."""

    def _suffix(self, source: Path) -> str:
        from panosmith.files import formats
        from panosmith.files.retagging import NEVER_CODED

        stays = formats.ending(source) in NEVER_CODED and not (self.format or self.quality)
        return source.suffix if stays else super()._suffix(source)

    def _check_formats(self, job: Job, tasks: Sequence["Task"]) -> None:
        super()._check_formats(job, [task for task in tasks if not self._keeps_format(task)])

    def _keeps_format(self, task: "Task") -> bool:
        from panosmith.files.retagging import named_format

        try:
            written = named_format(task.outputs[0].files[0], self.format)
            return written == named_format(task.source) and not self.quality
        except PanosmithError:
            return False

    def _start(self, job: Job, task: "Task") -> tuple[Iterator["Picture"], str | None]:
        from panosmith.files.retagging import STRIPPED_TO_ONE_PICTURE, named_format

        keeps_all = self._keeps_format(task) and not (
            self.eye
            or (self.strip_metadata and named_format(task.source) in STRIPPED_TO_ONE_PICTURE)
        )
        if not keeps_all:
            return super()._start(job, task)
        return iter([job.make(self._open(task.source))]), None  # type: ignore[list-item]

    def _open(self, path: Path, narrowest: int | None = None) -> "Picture":
        from panosmith.files.retagging import keeping

        picture = super()._open(path)
        return picture if self.eye and picture.metadata.left_out else keeping(picture, path)

    def _save(self, result: "Picture", output: "Output") -> None:
        (file,) = output.files
        file.parent.mkdir(parents=True, exist_ok=True)
        result.save(file, quality=self.quality, format=self.format)
