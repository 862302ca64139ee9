"""Starts or resumes the training of one stage."""

import importlib
import logging
from pathlib import Path
from typing import Any, Literal

import torch
from accelerate import Accelerator

from panosmith.choices import choose
from panosmith.files.destinations import check_writable
from panosmith.files.guard import Guard, Output, Task
from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.training.datasets import splits
from panosmith.training.loop import checkpoint, model_folder
from panosmith.training.loop.checkpoint import Position
from panosmith.training.loop.loop import fit
from panosmith.training.loop.recipe import Recipe, Run

Stage = Literal["tokenizer", "coarse", "fine", "zoom", "light"]
log = logging.getLogger(__name__)


def train(
    stage: Stage,
    data: str | Path,
    out: str | Path,
    config: Path | None = None,
    *,
    overwrite: bool = False,
    **settings: Any,
) -> Position:
    """Train `stage` on the panoramas in `data`; the folder `out` then works as a model.

    `settings` override those in the TOML file `config`. The same call resumes a killed run.
    Weights in `out` that no checkpoint accounts for are replaced only with `overwrite`.
    """
    module = importlib.import_module(f"{__package__}.recipes.{choose('stage', stage, Stage)}")
    recipe_type: type[Recipe] = module.RECIPE
    chosen, folder = recipe_type.settings_type.gather(config, settings), Path(out)
    check_writable(folder, folder=True)
    device = choose_device(chosen.device)
    scenes, held_out = splits.for_training(Path(data))
    if device.type == "cuda" and device.index is not None:
        torch.cuda.set_device(device)
    name = chosen.run_name(stage)
    accelerator = Accelerator(
        cpu=device.type == "cpu", log_with="tensorboard", project_dir=folder / "training"
    )
    dtypes = {"auto": choose_dtype(device), "fp32": torch.float32, "bf16": torch.bfloat16}
    run = Run(name, chosen, folder, scenes, held_out, accelerator, dtypes[chosen.precision])
    state = checkpoint.read(run)
    if state is None:
        weights = model_folder.weights_at_stake(folder, name, chosen.start_from)
        Guard(overwrite).admit([Task(Path(data), tuple(Output((path,)) for path in weights))])
    torch.manual_seed(chosen.seed)
    recipe = recipe_type(run)
    position = Position() if state is None else checkpoint.restore(recipe, state)
    del state
    if accelerator.is_main_process:
        _announce(run, position)
        run.records.mkdir(parents=True, exist_ok=True)
        (run.records / "settings.toml").write_text(chosen.to_toml(), encoding="utf-8")
    accelerator.init_trackers(name, init_kwargs={"tensorboard": {"purge_step": position.step + 1}})
    try:
        return fit(recipe, position)
    finally:
        for tracker in accelerator.trackers:
            tracker.finish()


def _announce(run: Run, position: Position) -> None:
    precision, processes = str(run.dtype).removeprefix("torch."), run.accelerator.num_processes
    hardware = f"{run.device.type}, {precision}" + f", {processes} processes" * (processes > 1)
    log.info(
        "Training %s on %d scenes, with %d held out (%s).",
        *(run.stage, len(run.train), len(run.val), hardware),
    )
    if position.step:
        log.info("Resuming after step %d, %.1f minutes in.", position.step, position.seconds / 60)
