"""The commands that make models: train and import."""

import os
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated, Literal

from typer import Argument, Option

from panosmith import drafts
from panosmith.cli import options
from panosmith.cli.display import progress_bars, say
from panosmith.errors import PanosmithError
from panosmith.extras import require_extra


def train(
    stage: Annotated[
        Literal["tokenizer", "coarse", "fine", "zoom", "light"],
        Argument(help="The network to train."),
    ],
    data: Annotated[Path, Argument(help="A folder of panoramas, prepared or not.")],
    output: Annotated[
        Path, Option("--output", "-o", metavar="RUN", help="A folder; it then works as --model.")
    ],
    start_from: Annotated[
        str | None, Option(metavar="MODEL", help="Fine-tune this model, such as compact.")
    ] = None,
    minutes: Annotated[float | None, options.number("Stop after this long.")] = None,
    steps: Annotated[int | None, Option(help="Stop after this many steps.")] = None,
    preset: Annotated[
        str | None, Option(help="compact or paper; for zoom, compact, edsr-baseline or rcan.")
    ] = None,
    config: Annotated[Path | None, Option(metavar="TOML", help="A file of settings.")] = None,
    assignments: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="Any setting; repeat it.")
    ] = None,
    batch: Annotated[int | None, Option(help="Samples a step, for each process.")] = None,
    rate: Annotated[float | None, options.number("The peak learning rate.")] = None,
    seed: Annotated[int | None, Option(help="Repeats a run; 0 by default.")] = None,
    scale: Annotated[
        int | None, Option(metavar="2|4|8|16", help="Which network.", rich_help_panel="Zoom")
    ] = None,
    degradation: Annotated[
        Literal["bicubic", "real"] | None,
        Option(help="real adds a camera's blur, noise and JPEG.", rich_help_panel="Zoom"),
    ] = None,
    overwrite: options.Overwrite = False,
    device: options.Device = None,
) -> None:
    """Train or fine-tune a network. Repeat the command to resume a stopped run."""
    named = {k: v for k, v in locals().items() if v is not None and k not in _NOT_SETTINGS}
    require_extra("train", "Training", "accelerate", "tensorboard")
    from panosmith.training.loop.settings import parse_assignment

    settings = dict(map(parse_assignment, assignments or ())) | named
    if clash := settings.keys() & {"stage", "data", "out", "config", "overwrite"}:
        raise PanosmithError(f"{clash.pop()} is an argument of the command, not a setting.")
    from panosmith.training import run

    with progress_bars():
        position = run.train(stage, data, output, config, overwrite=overwrite, **settings)
    if os.environ.get("RANK", "0") == "0":
        say(
            f"Trained for {position.step} steps. Step {position.best_step} scored best; "
            f"use it with --model {output}"
        )


_NOT_SETTINGS = ("stage", "data", "output", "config", "assignments", "overwrite")


def import_checkpoint(
    checkpoint: Annotated[Path, Argument(help="An OmniZoomer or taming-transformers file.")],
    output: Annotated[Path, Option("--output", "-o", help="The model folder to write into.")],
    overwrite: options.Overwrite = False,
) -> None:
    """Convert a published checkpoint into a model, loading weights only."""
    from panosmith.files import destinations
    from panosmith.files.guard import Guard, Output, Task
    from panosmith.networks import checkpoints

    destinations.check_writable(output, folder=True)
    with drafts.folder_in(Path(gettempdir())) as folder:  # only its contents tell the file's name
        converted = checkpoints.import_checkpoint(checkpoint, folder)
        path = output / converted.name
        Guard(overwrite).admit([Task(checkpoint, (Output((path,)),))])
        output.mkdir(parents=True, exist_ok=True)
        destinations.copy(converted, path)
    say(f"Wrote {path}.")
