"""A run is a few rounds. Each trains all the networks on, judges them, and keeps the winners."""

import dataclasses
import importlib
import logging
import math
import os
import shutil
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

import cv2
import numpy as np
import torch

from panosmith.errors import PanosmithError
from panosmith.evaluation.perceptual import VIEW_SIZE
from panosmith.networks.hardware import choose_device, training_device
from panosmith.networks.store import find_weights
from panosmith.training.datasets import splits
from panosmith.training.loop.model_folder import ROLES
from panosmith.training.loop.settings import parse_assignment
from retraining import jobs, judging, kept_set, pieces, prepared_set, workers
from retraining.jobs import JOBS
from retraining.kept_set import LARGEST_BYTES, weights
from retraining.scores import Choice, Score, Trial, score_generator

log = logging.getLogger(__name__)
STARTING_MINUTES = 0.25  # of a round
JUDGING_MINUTES = 1.75  # a guess, until a round has been timed
LEAST_TRAINING = 0.6  # the share of the minutes that training keeps, however slow judging is
TUNING_YAWS, VERDICT_YAWS = 2, 4
TINY_VIEW_SIZE, TINY_SCENES = 56, 3
SENT_PIECE_BYTES = 16_000_000
OPTIONS_BYTES = 1000  # more than a stage's tuned sampling adds to its file
TOO_LARGE = f"too large for all the shipped weights to stay under {LARGEST_BYTES / 1e6:.0f} MB"


@dataclass(frozen=True)
class Plan:
    """What may not change when a run is resumed."""

    minutes: float
    round: float
    size: str
    start_from: str
    only: list[str]
    set: list[str]

    @property
    def rounds(self) -> int:
        return math.ceil(self.minutes / self.round - 1e-9)

    def training_minutes(self, judging_seconds: Sequence[float]) -> float:
        """Of all rounds together, given how long judging has taken in those so far."""
        judging = fmean(judging_seconds) / 60 if judging_seconds else JUDGING_MINUTES
        left = self.minutes - self.rounds * (STARTING_MINUTES + judging)
        return max(left, LEAST_TRAINING * self.minutes)


def retrain(
    folder: Path,
    plan: Plan,
    device: str,
    worker_count: int | None,
    *,
    once: bool,
    send_to: Path | None,
) -> None:
    """Go on with the run in `folder`, which holds the prepared set as `set`."""
    place = choose_device(training_device(device))
    if not (folder / "data").exists():
        prepared_set.decode(folder / "set", folder / "data")
    if not (folder / "kept-0").exists():
        _begin(folder, plan, place, worker_count)
    kept, report = kept_set.latest(folder)
    for name, now in dataclasses.asdict(plan).items():
        if (before := report["plan"][name]) != now:
            raise PanosmithError(
                f"{folder} holds a run with --{name.replace('_', '-')} {before}, not {now}. "
                f"Ask for the same, or begin a run in a new folder with --start-from {kept}."
            )
    done = len(report["rounds"])
    last = min(done + 1, plan.rounds) if once else plan.rounds
    with workers.start(report["workers"], folder) as pool:
        while True:
            if send_to:
                pieces.cut(kept, "kept", send_to, SENT_PIECE_BYTES)
            if len(report["rounds"]) >= last:
                break
            try:
                Round(folder, plan, kept, report, pool, str(place)).play()
            except BrokenExecutor as error:
                raise PanosmithError(
                    "A worker was killed, perhaps for lack of memory. Repeat the command to resume."
                ) from error
            kept, report = kept_set.latest(folder)
    better = sorted({name for each in report["rounds"] for name in each["kept"]})
    log.info("After round %d of %d, %s holds the best set.", last, plan.rounds, kept)
    log.info("Better than %s: %s.", plan.start_from, ", ".join(better) or "nothing")
    if failed := report["rounds"][-1]["failed"]:
        raise PanosmithError("; ".join(f"{name} failed: {why}" for name, why in failed.items()))


def _begin(folder: Path, plan: Plan, device: torch.device, worker_count: int | None) -> None:
    """Fix every job's settings, and make `kept-0` of the starting set."""
    start = find_weights(plan.start_from, "tokenizer").parent
    possible = [
        name
        for name, job in JOBS.items()
        if weights(start, name).exists() and (folder / "data" / job.data).exists()
    ]
    for role in ROLES:
        find_weights(plan.start_from, role)
    changes = [parse_assignment(text) for text in plan.set]
    for name in [*plan.only, *(key.partition(".")[0] for key, _ in changes)]:
        if name not in possible:
            raise PanosmithError(f"The networks here are {', '.join(possible)}, not {name!r}.")
    if absent := [name for name in JOBS if name not in possible]:
        log.info("Leaving out %s, for want of weights or scenes.", ", ".join(absent))
    on_card = device.type == "cuda"
    card_bytes = torch.cuda.get_device_properties(device).total_memory if on_card else 0
    settings = {}
    for name in plan.only or possible:
        own = jobs.settings_of(name, tiny=plan.size == "tiny", card_bytes=card_bytes)
        own |= {k.partition(".")[2]: v for k, v in changes if k.partition(".")[0] == name}
        recipe = importlib.import_module(f"panosmith.training.recipes.{JOBS[name].stage}").RECIPE
        recipe.settings_type.gather(None, own)  # refuses a bad one now, not in a worker
        settings[name] = own
    if worker_count is None:
        worker_count = len(JOBS) if on_card else min(len(settings), os.cpu_count() or 1)
    if worker_count < 1:
        raise PanosmithError(f"--workers must be 1 or more, not {worker_count}.")
    with pieces.appearing(folder / "kept-0") as draft:
        kept_set.copy_weights(start, draft)
        if kept_set.spare_bytes(draft) <= 0:
            raise PanosmithError(f"{plan.start_from} is {TOO_LARGE}. Start from smaller networks.")
        report = {"plan": dataclasses.asdict(plan), "workers": worker_count, "settings": settings}
        kept_set.write_report(draft, report | {"start": {}, "best": {}, "rounds": []})


@dataclass
class Round:
    folder: Path
    plan: Plan
    kept: Path
    report: dict[str, Any]
    pool: Executor
    device: str
    failed: dict[str, str] = field(default_factory=dict)  # why, by network

    @property
    def number(self) -> int:
        return len(self.report["rounds"]) + 1

    def play(self) -> None:
        began = time.monotonic()
        log.info("Round %d of %d: training.", self.number, self.plan.rounds)
        steps = self._train()
        trained = time.monotonic()
        log.info("Tuning and judging.")
        with pieces.appearing(self.folder / f"kept-{self.number}") as draft:
            kept_set.copy_weights(self.kept, draft)
            self._store_as_shipped(steps)
            outcome = self._judge([name for name in steps if name not in self.failed], draft)
            seconds = {"training": trained - began, "judging": time.monotonic() - trained}
            record = {"steps": steps, "failed": self.failed, "seconds": seconds} | outcome
            rounds = [*self.report["rounds"], record]
            kept_set.write_report(draft, self.report | {"rounds": rounds})

    def _train(self) -> dict[str, int]:
        """Returns the steps that each network has had."""
        all_settings, tasks = self.report["settings"], {}
        turns = math.ceil(len(all_settings) / self.report["workers"])
        judging_seconds = [each["seconds"]["judging"] for each in self.report["rounds"]]
        for name, own in all_settings.items():
            settings = {
                "start_from": "kept-0",
                "minutes": self.plan.training_minutes(judging_seconds) / turns,
                "pause_at": self.number / self.plan.rounds,
                "device": self.device,
            }
            if name == "tokenizer":
                settings["sample_from"] = self.kept.name
            places = self.folder / "data" / JOBS[name].data, self.folder / "jobs" / name
            tasks[self.pool.submit(workers.train, JOBS[name].stage, *places, settings | own)] = name
        done = (task for task in as_completed(tasks) if self._succeeds(tasks[task], task))
        steps = {tasks[task]: task.result() for task in done}
        if not steps:
            raise PanosmithError("No network could be trained, for the reasons above.")
        return steps

    def _succeeds(self, name: str, task: Future) -> bool:
        """A failure is recorded, and does not waste the other networks' time."""
        if isinstance(error := task.exception(), BrokenExecutor):
            raise error
        if error:
            self.failed[name] = str(error).partition("\n")[0]
            trace = None if isinstance(error, PanosmithError) else error
            log.error("%s failed: %s", name, error, exc_info=trace)
        return not error

    def _store_as_shipped(self, names: Iterable[str]) -> None:
        """Fill `trained/`, so that judging sees int8's rounding."""
        spare = kept_set.spare_bytes(self.kept)
        for name in names:
            old, new = weights(self.kept, name), weights(self.folder / "trained", name)
            kept_set.store_like(weights(self.folder / "jobs" / name, name), old, new, {})
            growth = max(0, new.stat().st_size - old.stat().st_size) + OPTIONS_BYTES
            if growth < spare:
                spare -= growth
            else:
                self.failed[name] = f"it is {TOO_LARGE}"

    def _judge(self, names: list[str], draft: Path) -> dict[str, Any]:
        """Put the winners in `draft`."""
        trained, start = self.folder / "trained", self.folder / "kept-0"
        outcome: dict[str, Any] = {"scores": {}, "kept": []}
        if roles := [role for role in ROLES if role in names]:
            self._judge_generator(roles, trained, draft, outcome)
        tasks = {}
        for name in names:
            if scorer := JOBS[name].scorer:
                scenes = self._scenes(JOBS[name].data, "verdict")
                models = [trained] if name in self.report["start"] else [trained, start]
                tasks[name] = [self.pool.submit(scorer, m, scenes, self.device) for m in models]
        for name, each in tasks.items():
            if not all(self._succeeds(name, task) for task in each):
                continue
            new, *first = (task.result() for task in each)
            if self._compare(name, new, first, outcome):
                shutil.copyfile(weights(trained, name), weights(draft, name))
                outcome["kept"].append(name)
        return outcome

    def _judge_generator(
        self, roles: list[str], trained: Path, draft: Path, outcome: dict[str, Any]
    ) -> None:
        tiny, kept = self.plan.size == "tiny", dict.fromkeys(ROLES, Choice(self.kept))
        # The scenes that chose the checkpoints were not trained on either, so they help to tune.
        also = splits.for_training(self.folder / "data" / "scenes")[1]
        tuning = Trial(self._scenes("scenes", "tuning", also), TUNING_YAWS, VIEW_SIZE)
        verdict = Trial(self._scenes("scenes", "verdict"), VERDICT_YAWS, VIEW_SIZE)
        if tiny:
            tuning, verdict = (Trial(each.scenes, 1, TINY_VIEW_SIZE) for each in (tuning, verdict))
        best, outcome["tuning"] = judging.tune(
            self.pool, kept, trained, roles, tuning, self.device, most=1 if tiny else None
        )
        tasks = [self.pool.submit(score_generator, g, verdict, self.device) for g in (kept, best)]
        (old, before), (new, after) = (task.result() for task in tasks)
        cv2.imencode(".jpg", np.hstack([before, after])[..., ::-1])[1].tofile(draft / "trial.jpg")
        outcome["tried"] = judging.describe(best, trained)
        if self._compare("generator", new._asdict(), [old._asdict()], outcome):
            for role in outcome["tried"]["new"]:
                source = weights(trained, role)
                kept_set.store_like(source, source, weights(draft, role), best[role].changes)
                outcome["kept"].append(role)

    def _compare(self, name: str, new: dict, first: list[dict], outcome: dict[str, Any]) -> bool:
        """Record `new`, and say whether it wins. `first` is the starting set's, if still needed."""
        if name not in self.report["start"]:
            self.report["start"][name] = self.report["best"][name] = first[0]
        rivals = self.report["best"][name], self.report["start"][name]
        if name == "generator":
            wins = judging.generator_wins(*(Score(**each) for each in (new, *rivals)))
        else:
            wins = judging.network_wins(new, *rivals)
        shown = [key for key, value in new.items() if isinstance(value, float)]
        figures = ", ".join(f"{key} {rivals[0][key]:.4g} to {new[key]:.4g}" for key in shown)
        log.info("%s: %s; %s.", name, figures, "kept" if wins else "not kept")
        outcome["scores"][name] = new
        if wins:
            self.report["best"][name] = new
        return wins

    def _scenes(self, data: str, part: str, more: tuple[Path, ...] = ()) -> tuple[Path, ...]:
        paths = (*sorted((self.folder / "data" / data / part).iterdir()), *more)
        return paths[:TINY_SCENES] if self.plan.size == "tiny" else paths
