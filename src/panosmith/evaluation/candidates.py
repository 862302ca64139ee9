"""What is being scored: a model, perhaps with other weights or options, or another tool's files."""

import copy
import dataclasses
import hashlib
import pickle
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from panosmith.completion.canvas import Canvas
from panosmith.completion.completer import Completer
from panosmith.completion.generators import Networks
from panosmith.completion.placing import Placed
from panosmith.completion.working_space import WorkingSpace
from panosmith.errors import PanosmithError
from panosmith.files import Metadata
from panosmith.files.colour import from_float, to_float
from panosmith.files.formats import pictures_in
from panosmith.networks.store import find_optional
from panosmith.networks.weights import require_finite
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.options import changed
from panosmith.training.datasets.scenes import read_scene
from panosmith.training.loop.model_folder import ROLES

WIDTH = 2048  # of every picture that is compared


class Case(NamedTuple):
    task: str
    name: str
    pixels: np.ndarray  # (H, 2H, 3) float32, black where unknown
    known: np.ndarray
    seed: int
    photos: Sequence[Placed] = ()  # that show what is known, if the task is to expand them


Method = Callable[[Case], np.ndarray]


def load_model(
    model: str | Path,
    device: str | None,
    checkpoint: Path | None = None,
    changes: Mapping[str, Any] | None = None,
) -> Synthesiser:
    """`changes` are options by name, such as `sharpness` or `coarse.steps`."""
    loaded = Synthesiser.load(model, device)
    if checkpoint:
        loaded = _with_checkpoint(loaded, checkpoint)
    return dataclasses.replace(loaded, options=changed(loaded.options, changes or {}))


def weights_hashes(model: str | Path, checkpoint: Path | None = None) -> dict[str, str]:
    paths = {role: find_optional(model, role) for role in ROLES} | {"checkpoint": checkpoint}
    return {name: hashlib.sha256(p.read_bytes()).hexdigest() for name, p in paths.items() if p}


def generated(model: Synthesiser, *, finished: bool) -> Method:
    """The networks' own output or, `finished`, what `expand` or `fill` makes with them."""
    completer = Completer(Networks(model))

    def complete(case: Case) -> np.ndarray:
        if case.photos:
            canvas = Canvas.of_photos(case.photos, WIDTH)
        else:
            pixels = from_float(case.pixels, np.uint8)
            canvas = Canvas.of_panorama(pixels, ~case.known, WorkingSpace.of(pixels, Metadata()))
        completer.complete(canvas, case.seed)
        return to_float(canvas.pixels)

    if finished:
        return complete
    return lambda case: model.complete(case.pixels, case.known, case.seed, width=WIDTH)


def predicted(folder: Path, names: Mapping[str, list[str]]) -> Method:
    """Pictures named as the cases, in `folder/TASK`; for a single task, also in `folder` itself."""
    files = {}
    for task, wanted in names.items():
        home = folder if len(names) == 1 and not (folder / task).is_dir() else folder / task
        files[task] = {path.stem: path for path in pictures_in(home)} if home.is_dir() else {}
        if missing := [name for name in wanted if name not in files[task]]:
            raise PanosmithError(
                f"{home} lacks {len(missing)} of {len(wanted)} predictions, such as "
                f"{missing[0]}.png. --write-inputs gives every input, under the name it needs."
            )
    return lambda case: to_float(read_scene(files[case.task][case.name], WIDTH))


def _with_checkpoint(model: Synthesiser, path: Path) -> Synthesiser:
    """Put a run's latest averaged weights in place of the network that they belong to."""
    try:
        (state, *_) = torch.load(path, "cpu", weights_only=True)["learners"].values()
        weights = state["average"]
    except (pickle.UnpicklingError, RuntimeError, EOFError, OSError, LookupError) as error:
        raise PanosmithError(
            f"{path} is not a training checkpoint, such as RUN/training/coarse/checkpoint.pt."
        ) from error
    require_finite(weights, path)
    shapes = {name: value.shape for name, value in weights.items()}
    for role in ROLES:
        network = getattr(model, role)
        if network and shapes == {name: x.shape for name, x in network.state_dict().items()}:
            (network := copy.deepcopy(network)).load_state_dict(weights)
            return dataclasses.replace(model, **{role: network})
    raise PanosmithError(f"{path} fits no network of this model. Pass its run as --model.")
