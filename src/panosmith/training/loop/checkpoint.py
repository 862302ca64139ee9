"""Everything that a killed run needs to go on as if it had not been."""

import dataclasses
import math
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from panosmith.errors import PanosmithError
from panosmith.files.destinations import replacing
from panosmith.training.loop.recipe import Recipe, Run


@dataclass
class Position:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0.0
    best_loss: float = math.inf
    best_step: int = 0


def _path(run: Run) -> Path:
    return run.records / "checkpoint.pt"


def _identity(run: Run) -> dict[str, Any]:
    """What may not change within a run."""
    fixed = {k: v for k, v in run.settings.plain().items() if k not in run.settings.FREE}
    return fixed | {"scenes": [path.name for path in run.train]}


def write(recipe: Recipe, position: Position) -> None:
    run = recipe.run
    state = {
        "identity": _identity(run),
        "position": dataclasses.asdict(position),
        "learners": {name: learner.state_dict() for name, learner in run.learners.items()},
        "recipe": recipe.state_dict(),
    }
    with replacing(_path(run)) as draft, draft.open("wb") as file:
        torch.save(state, file)


def read(run: Run) -> dict[str, Any] | None:
    """The run's checkpoint, if it has one; refused if it was made with other settings."""
    if not _path(run).exists():
        return None
    way_out = f"Choose another output folder, or delete {run.records} and pass --overwrite."
    try:
        state = torch.load(_path(run), map_location=run.device, weights_only=True)
        before = state["identity"]
    except (pickle.UnpicklingError, RuntimeError, EOFError, OSError, KeyError) as error:
        raise PanosmithError(f"{_path(run)} is damaged. {way_out}") from error
    before = type(run.settings)().plain() | before  # a setting newer than the run had its default
    for name, now in _identity(run).items():
        if before.get(name) != now:
            what = "other scenes" if name == "scenes" else f"{name} = {before.get(name)}, not {now}"
            raise PanosmithError(f"{run.folder} holds a run with {what}. {way_out}")
    return state


def restore(recipe: Recipe, state: dict[str, Any]) -> Position:
    for name, learner in recipe.run.learners.items():
        learner.load_state_dict(state["learners"][name])
    recipe.load_state_dict(state["recipe"])
    return Position(**state["position"])
