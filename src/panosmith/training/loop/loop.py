"""The one training loop: steps, validation, logs and checkpoints."""

import logging
import math
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from typing import Any

import numpy as np
import torch
from accelerate.utils import broadcast

from panosmith.errors import PanosmithError
from panosmith.progress import report
from panosmith.seeds import torch_seed
from panosmith.training.loop import checkpoint
from panosmith.training.loop.checkpoint import Position
from panosmith.training.loop.recipe import Recipe, Run

log = logging.getLogger(__name__)
LOG_EVERY = 10  # steps; reading a loss makes a GPU wait


def fit(recipe: Recipe, position: Position) -> Position:
    """Train from `position` until the steps or the minutes are spent."""
    run = recipe.run
    accelerator, settings = run.accelerator, run.settings
    progress = _progress(run, position)
    started = time.monotonic() - position.seconds
    saved = position.seconds
    with closing(_batches(recipe, position.step)) as batches:
        while progress < settings.pause_at:
            _step(recipe, next(batches), position.step, progress)
            position.step += 1
            position.seconds = _agreed(run, time.monotonic() - started)
            before, progress = progress, _progress(run, position)
            if not accelerator.is_main_process:
                continue
            report(f"Training {run.stage}", progress)
            every = settings.validate_every
            due = progress >= settings.pause_at or int(progress / every) > int(before / every)
            if due:
                _validate(recipe, position)
            if due or position.seconds - saved >= settings.save_seconds:
                checkpoint.write(recipe, position)
                saved = position.seconds
    accelerator.wait_for_everyone()
    if accelerator.is_main_process and not position.best_step:
        raise PanosmithError("The validation loss was never finite. Try a lower --rate.")
    return position


def _progress(run: Run, position: Position) -> float:
    steps, minutes = run.settings.steps or math.inf, run.settings.minutes or math.inf
    return min(1.0, max(position.step / steps, position.seconds / (60 * minutes)))


def _agreed(run: Run, seconds: float) -> float:
    """The main process's clock, so that all share one schedule and stop together."""
    if run.accelerator.num_processes == 1 or run.settings.minutes is None:
        return seconds
    return float(broadcast(torch.tensor(seconds, device=run.device)))


def _seeds(run: Run, step: int) -> tuple[int, int, int]:
    return run.settings.seed, run.accelerator.process_index, step


def _batches(recipe: Recipe, first: int) -> Generator[Any]:
    """Each step's batch in order, made ahead by threads if the run has any."""
    run = recipe.run

    def make(step: int) -> Any:
        return recipe.batch(step, np.random.default_rng(_seeds(run, step)))

    workers = run.settings.workers
    if workers is None:
        workers = 0 if run.device.type == "cpu" else 4
    if not workers:
        yield from map(make, count(first))
    with ThreadPoolExecutor(workers) as pool:
        ahead = deque(pool.submit(make, first + offset) for offset in range(workers))
        for step in count(first + workers):
            ahead.append(pool.submit(make, step))
            yield ahead.popleft().result()


def _step(recipe: Recipe, batch: Any, step: int, progress: float) -> None:
    run = recipe.run
    torch.manual_seed(torch_seed(*_seeds(run, step)))
    for learner in run.learners.values():
        learner.progress = progress
    figures = recipe.step(batch, step, progress)
    if step % LOG_EVERY == 0:
        scalars = {f"train/{k}": torch.as_tensor(v).item() for k, v in figures.items()}
        for name, learner in run.learners.items():
            scalars[f"rate/{name}"] = learner.optimiser.param_groups[0]["lr"]
        run.accelerator.log(scalars, step + 1)


@torch.no_grad()
def _validate(recipe: Recipe, position: Position) -> None:
    """Score the weights, and make them the run's model if they are the best so far."""
    run = recipe.run
    torch.manual_seed(run.settings.seed)
    modes = {m: m.training for learner in run.learners.values() for m in learner.module.modules()}
    for module in modes:
        module.training = False
    result = recipe.validate()
    for module, mode in modes.items():
        module.training = mode
    scalars = {k: float(v) for k, v in {"loss": result.loss, **result.scalars}.items()}
    run.accelerator.log({f"val/{name}": value for name, value in scalars.items()}, position.step)
    board = run.accelerator.get_tracker("tensorboard", unwrap=True)
    for name, picture in result.pictures.items():
        board.add_image(name, picture, position.step, dataformats="HWC")
    best = scalars["loss"] < position.best_loss
    if best:
        recipe.save(run.folder)
        position.best_loss, position.best_step = scalars["loss"], position.step
    figures = ", ".join(f"{name} {value:.4g}" for name, value in scalars.items())
    log.info("Step %d: validation %s%s", position.step, figures, " (best, saved)" * best)
