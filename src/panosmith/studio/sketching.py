"""Quick, coarse results of `expand`, to choose among."""

import contextvars
from functools import partial

from panosmith import progress
from panosmith.guides import index
from panosmith.operations.expand import sketch
from panosmith.studio.editing import read_files, seeded
from panosmith.studio.edits import Expand
from panosmith.studio.previews import store_preview
from panosmith.studio.project import Sketch
from panosmith.studio.workspace import Workspace

MOST_SKETCHES = 64
_ONLY_FOR_THE_FINISH = "width", "painter", "prompt"


def add_sketches(workspace: Workspace, edit: Expand, count: int, pick: str | None) -> None:
    """They appear as they are made. Past the limit the oldest go, but never the `pick`."""
    picture, earlier = edit.start(workspace)[0], workspace.project.sketches
    if edit.seed is None and earlier:  # seeds take the guides in turn, so none comes twice
        edit = edit.model_copy(update={"seed": earlier[-1].edit["seed"] + 1})
    edit = seeded(edit)
    options = read_files(workspace, edit.options(workspace))
    options = {name: value for name, value in options.items() if name not in _ONLY_FOR_THE_FINISH}
    first, outside = options.pop("seed"), contextvars.copy_context()

    def report_overall(number: int, task: str, done: float) -> None:
        outside.run(progress.report, f"Sketch {number + 1} of {count}", (number + done) / count)

    for number in range(count):
        report_overall(number, "", 0)
        with progress.listening(partial(report_overall, number)):
            result = sketch(picture, seed=first + number, **options)
        guides, lent = index.guides(), result.metadata.guides
        made = Sketch(
            store_preview(workspace.storage, result),
            edit.model_dump() | {"seed": first + number, "width": None},
            tuple((guide.name, guide.credit) for guide in guides if guide.credited in lent),
            len(guides),
        )
        sketches = [*workspace.project.sketches, made]
        if len(sketches) > MOST_SKETCHES:
            sketches.remove(next(old for old in sketches if old.preview.id != pick))
        workspace.change(sketches=tuple(sketches), exported=False)
