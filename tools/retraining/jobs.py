"""What is trained, and how: one row for each shipped network."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from retraining import scores

CARD_BYTES = 80e9  # the memory that the batches below share; a smaller card gets smaller ones

Scorer = Callable[[Path, tuple[Path, ...], str], dict[str, float]]
"""A model's folder, held-out scenes and a device, to errors: lower is better."""


@dataclass(frozen=True)
class Job:
    stage: str
    settings: Mapping[str, Any]
    tiny: Mapping[str, Any] = field(default_factory=dict)  # what a trial on a CPU changes
    scorer: Scorer | None = None  # the generator's networks have none: they are judged together
    data: str = "scenes"  # the folder of the prepared set that it learns from


def _zoom(scale: int, **settings: Any) -> Job:
    """Its pairs pass through real JPEG coding on the CPU, which leaves the card to the others."""
    tiny = {"crop": 8, "validation_batches": 1, "warped": 0.0}
    scorer = partial(scores.zoom_errors, scale)
    return Job("zoom", {"scale": scale, "workers": 2, "warped": 0.05} | settings, tiny, scorer)


_STAGE = {"workers": 2, "validate_every": 0.04}  # they may overfit, so their best is caught
JOBS = {
    "tokenizer": Job(
        "tokenizer",
        {"batch": 96, "workers": 2, "sample_every": 3, "sampled": 0.4, "panoramas": 0.375},
        {"crop": 32, "sampled": 0.5, "sample_every": 1000},
    ),
    "coarse": Job("coarse", _STAGE | {"batch": 64, "fine_tuning": 0.6}),
    # It sees what it will be given, a decoded sketch, and learns every step of sampling.
    "fine": Job(
        "fine",
        _STAGE
        | {"batch": 12, "views": 26, "sketches": "decoded", "all_masked": 0.15, "fine_tuning": 1.0},
        {"views": 2},
    ),
    "zoom-x2": _zoom(2, batch=64, crop=48, rate=6e-4, real_share=0.5, sizes=[0.5, 0.5, 0]),
    "zoom-x4": _zoom(4, batch=48, crop=40, rate=6e-4),
    "zoom-x8": _zoom(8, batch=32, crop=32, rate=4e-4, real_share=0.25, sizes=[0.85, 0.15, 0]),
    "zoom-x16": _zoom(16, batch=24, crop=24, rate=3e-4, real_share=0.2, sizes=[1, 0, 0]),
    # It has too few validation scenes to choose among more checkpoints than one a round.
    "light": Job(
        "light",
        {"batch": 32, "workers": 2, "rate": 1e-3, "validate_every": 1.0},
        scorer=scores.light_errors,
        data="light",
    ),
}
"""By the name of the weights file."""

EVERY_JOB = {"save_seconds": 30.0}
TINY = {"batch": 2, "workers": 0, "validate_every": 1.0}


def settings_of(name: str, *, tiny: bool, card_bytes: float) -> dict[str, Any]:
    job = JOBS[name]
    if tiny:
        return {**EVERY_JOB, **job.settings, **TINY, **job.tiny}
    batch = max(2, round(job.settings["batch"] * min(1, card_bytes / CARD_BYTES)))
    return {**EVERY_JOB, **job.settings, "batch": batch}
