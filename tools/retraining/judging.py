"""Tunes the sampling on some held-out scenes, and decides on others what to keep."""

import math
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np

from panosmith.evaluation.distributions import jackknife_error
from retraining.scores import Choice, Generator, Score, Trial, score_generator

GAIN = 0.02  # the share by which the kernel distance must fall
BORDER_SLACK = 0.01  # the share by which the border's distance may rise above the starting set's
ERROR_SLACK = 0.002  # likewise for any one error of the other networks; 0.02 dB


def _sampling(role: str, steps: int, temperature: float, cutoff: float, **more: float) -> dict:
    values = {"steps": steps, "temperature": temperature, "cutoff": cutoff}
    values |= {"disorder": math.inf, "guidance": 0.0} | more
    return {f"{role}.{name}": value for name, value in values.items()}


SAMPLINGS = {
    "fine": [
        _sampling("fine", 8, 0.7, 0.02),
        _sampling("fine", 4, 0.4, 0.02),
        _sampling("fine", 4, 0.7, 0.02),
        _sampling("fine", 8, 0.4, 0.02),
        _sampling("fine", 8, 1.0, 0.05),
        _sampling("fine", 12, 0.85, 0.01),
        _sampling("fine", 12, 1.0, 0.0, disorder=4.5),
    ],
    "coarse": [
        _sampling("coarse", 16, 1.0, 0.02) | {"palette": 0.7},
        _sampling("coarse", 16, 1.0, 0.02) | {"palette": 0.3},
        _sampling("coarse", 16, 1.15, 0.01) | {"palette": 0.0},
        _sampling("coarse", 16, 1.0, 0.02, guidance=0.7) | {"palette": 0.3},
    ],
}
"""What is tried for each stage. The coarse stage also tries the options that it has."""


def tune(
    pool: Executor,
    kept: Generator,
    trained: Path,
    roles: Collection[str],
    trial: Trial,
    device: str,
    *,
    most: int | None = None,
) -> tuple[Generator, list[dict]]:
    """The best generator from the `roles` in `trained`, and a record of all that were tried.

    First the fine stage's sampling is chosen. Then the coarse stage's competes with putting each
    kept network back, since one network that got worse must not sink the others.
    """
    scored: list[tuple[Generator, Score]] = []

    def best_of(generators: Sequence[Generator]) -> Generator:
        tasks = [pool.submit(score_generator, each, trial, device) for each in generators]
        scored.extend(zip(generators, (task.result()[0] for task in tasks), strict=True))
        # The verdict refuses a worse border, so a generator must not win here by giving it up.
        limit = max(min(s.border for _, s in scored[1:]), scored[0][1].border * (1 + BORDER_SLACK))
        return min((pair for pair in scored[1:] if pair[1].border <= limit), key=_behind)[0]

    def samplings(generator: Generator, role: str) -> list[Generator]:
        choices = [Choice(trained, changes) for changes in SAMPLINGS[role][:most]]
        return [{**generator, role: choice} for choice in choices if role in roles]

    best: Generator = {**kept, **{role: Choice(trained) for role in roles}}
    best = best_of([kept, *(samplings(best, "fine") or [best])])
    reverted = [{**best, role: kept[role]} for role in roles if len(roles) > 1]
    best = best_of(samplings(best, "coarse") + reverted[:most])
    return best, [
        describe(g, trained) | {"behind": s.behind, "border": s.border} for g, s in scored
    ]


def describe(generator: Generator, trained: Path) -> dict:
    new = [role for role, choice in generator.items() if choice.model == trained]
    changes = {k: str(v) for choice in generator.values() for k, v in choice.changes.items()}
    return {"new": new, "options": changes}


def generator_wins(new: Score, kept: Score, start: Score) -> bool:
    """The gain must pass its own standard error, so that it is not one lucky scene's.

    The border is held to the starting set's, so that it cannot creep up round by round.
    """
    luck = jackknife_error(np.subtract(new.without_each, kept.without_each))
    realer = kept.behind - new.behind > max(luck, GAIN * abs(kept.behind))
    return realer and new.border <= start.border * (1 + BORDER_SLACK)


def network_wins(
    new: Mapping[str, float], kept: Mapping[str, float], start: Mapping[str, float]
) -> bool:
    """Its errors are lower together, and none is notably above the starting set's."""
    lower = math.prod(new.values()) < math.prod(kept.values())
    return lower and all(new[name] <= start[name] * (1 + ERROR_SLACK) for name in new)


def _behind(pair: tuple[Generator, Score]) -> float:
    return pair[1].behind
