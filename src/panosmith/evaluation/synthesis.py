"""Scores completions of held-out panoramas, beside simple baselines."""

import dataclasses
import tempfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.evaluation import baselines, candidates, paper_metrics, sheets
from panosmith.evaluation.candidates import WIDTH, Case, Method
from panosmith.evaluation.perceptual import Perceiver
from panosmith.evaluation.report import Report, to_uint8
from panosmith.evaluation.scoring import FIGURES, Scores
from panosmith.evaluation.tasks import PAPER_TASKS, TASKS, photos_of
from panosmith.files import Picture
from panosmith.files.colour import to_float
from panosmith.files.destinations import check_writable
from panosmith.progress import report as report_progress
from panosmith.synthesis import Synthesiser
from panosmith.training.datasets import splits
from panosmith.training.datasets.scenes import read_scene
from panosmith.training.datasets.survey import survey

PICTURED_SCENES = 3


@dataclass(frozen=True)
class Protocol:
    """Every scene, at evenly spaced yaws, under every task's mask, with several seeds."""

    scenes: tuple[Path, ...]
    tasks: tuple[str, ...]
    yaws: int
    seeds: int

    @classmethod
    def of(
        cls,
        data: str | Path,
        tasks: Sequence[str] = PAPER_TASKS,
        yaws: int = 1,
        seeds: int = 1,
        limit: int | None = None,
    ) -> "Protocol":
        if not tasks or any(task not in TASKS for task in tasks):
            raise PanosmithError(f"The tasks are {', '.join(TASKS)}, not {', '.join(tasks)}.")
        if not (1 <= yaws <= 360 and 1 <= seeds <= 32 and (limit is None or limit >= 1)):
            raise PanosmithError("Use 1 to 360 yaws, 1 to 32 seeds, and at least one scene.")
        return cls(splits.for_evaluation(Path(data))[:limit], (*dict.fromkeys(tasks),), yaws, seeds)

    def name(self, scene: Path, turn: int, seed: int) -> str:
        single = self.yaws == self.seeds == 1
        return scene.stem if single else f"{scene.stem}-{turn * self.seeds + seed + 1}"

    def names(self) -> dict[str, list[str]]:
        variants = list(np.ndindex(self.yaws, self.seeds))
        names = [self.name(scene, *variant) for scene in self.scenes for variant in variants]
        if len(set(names)) < len(names):
            raise PanosmithError('Two scenes share a name. "panosmith data" gives each its own.')
        return dict.fromkeys(self.tasks, names)

    def inputs(self, task: str) -> Iterator[tuple[int, np.ndarray, list[Case]]]:
        """Each input's scene number, its truth, and a case for each seed."""
        known = TASKS[task](WIDTH // 2)
        for index, path in enumerate(self.scenes):
            scene = to_float(read_scene(path, WIDTH))
            for turn in range(self.yaws):
                report_progress(f"Scoring {task}", (index + turn / self.yaws) / len(self.scenes))
                truth = np.roll(scene, -turn * WIDTH // self.yaws, 1)
                names = [self.name(path, turn, seed) for seed in range(self.seeds)]
                pixels, photos = truth * known[..., None], photos_of(task, to_uint8(truth))
                yield index, truth, [Case(task, n, pixels, known, _seed(n), photos) for n in names]


def write_inputs(protocol: Protocol, folder: Path) -> None:
    """`folder/TASK/NAME.png` for another tool to complete: transparent and black where unknown."""
    check_writable(folder, folder=True)
    for task in protocol.names():
        for _, _, cases in protocol.inputs(task):
            for case in cases:
                _save(np.dstack([case.pixels, case.known]), folder / task / f"{case.name}.png")


def evaluate(
    data: str | Path,
    out: str | Path,
    *,
    model: str | Path = "compact",
    checkpoint: Path | None = None,
    changes: Mapping[str, Any] | None = None,
    coarse_only: bool = False,
    finished: bool = False,
    predictions: Path | None = None,
    with_baselines: bool = True,
    with_paper_metrics: bool = False,
    device: str | None = None,
    **protocol_options: Any,
) -> dict[str, Any]:
    """Write a report to the folder `out`, and return what its `results.json` holds."""
    report = Report(out, "Panorama synthesis")
    if with_paper_metrics:
        paper_metrics.require_libraries()
    protocol = Protocol.of(data, **protocol_options)
    results: dict[str, Any] = {"protocol": dataclasses.asdict(protocol), "tasks": {}, "notes": []}
    networks, methods = None, dict[str, Method]()
    if predictions:
        if checkpoint or changes or coarse_only or finished:
            raise PanosmithError("--predictions are scored as they are; no model option applies.")
        methods["predictions"] = candidates.predicted(predictions, protocol.names())
        results["predictions"] = predictions
    else:
        networks = candidates.load_model(model, device, checkpoint, changes)
        networks = dataclasses.replace(networks, fine=None) if coarse_only else networks
        methods["finished" if finished else "raw"] = candidates.generated(
            networks, finished=finished
        )
        results["model"] = {
            "name": model,
            "sha256": candidates.weights_hashes(model, checkpoint),
            "options": dataclasses.asdict(networks.options) | {"coarse_only": coarse_only},
        }
    if with_baselines:
        methods |= _baselines(Path(data), results["notes"])
    report.text(
        f"{predictions or model} on {len(protocol.scenes)} scenes of {data}, "
        f"at {protocol.yaws} yaws, with {protocol.seeds} seeds."
    )
    report.table([{"figure": name, "meaning": meaning} for name, meaning in FIGURES.items()])
    perceiver = Perceiver(device)
    for task in protocol.tasks:
        report.section(task)
        with tempfile.TemporaryDirectory() as scratch:
            kept = Path(scratch) if with_paper_metrics else None
            figures, notes = _score(protocol, task, methods, perceiver, report, kept)
        results["tasks"][task] = figures
        results["notes"] += [f"{task}: {note}" for note in notes]
    if networks and networks.coarse:
        _picture_the_ground(protocol, networks, report)
    report.write(results)
    return results


def _score(
    protocol: Protocol,
    task: str,
    methods: Mapping[str, Method],
    perceiver: Perceiver,
    report: Report,
    kept: Path | None,
) -> tuple[dict[str, dict[str, float | None]], list[str]]:
    """The first method is the candidate; the baselines after it need only one seed."""
    scores = {name: Scores(perceiver, TASKS[task](WIDTH // 2)) for name in methods}
    candidate, pictures = next(iter(methods)), {}
    for number, (scene, truth, cases) in enumerate(protocol.inputs(task)):
        true, shown = perceiver.panorama(truth, scores[candidate].views), [cases[0].pixels, truth]
        for name, method in methods.items():
            made = [method(case) for case in (cases if name == candidate else cases[:1])]
            scores[name].add(scene, made, truth, true)
            shown.append(made[0])
            if kept:  # ordered so that neighbours are of different scenes
                for seed, picture in enumerate(made):
                    filename = f"{seed:02}-{number % protocol.yaws:03}-{scene:07}.png"
                    _save(_paper_size(picture), kept / name / filename)
        if kept:
            _save(_paper_size(truth), kept / "truth" / f"{number}.png")
        if scene < PICTURED_SCENES and scene not in pictures:
            pictures[scene] = sheets.overview(shown)
    figures, notes = {}, list[str]()
    for name in methods:
        figures[name], notes = scores[name].figures()
        if kept and len(protocol.scenes) > 1:
            figures[name] |= paper_metrics.paper_metrics(
                kept / name, kept / "truth", perceiver.device
            )
    if kept and len(protocol.scenes) <= paper_metrics.INCEPTION_FEATURES:
        notes.append(f"{len(protocol.scenes)} scenes are too few to compare FID with the paper's.")
    if protocol.seeds < 2:
        notes.append("Diversity needs --seeds 2 or more.")
    report.table(figures)
    for note in notes:
        report.text(note)
    for scene, sheet in pictures.items():
        rows = ", ".join(["input", "truth", *methods])
        report.picture(sheet, f"{protocol.scenes[scene].stem}: {rows}. Flat, behind, and down.")
    return figures, notes


def _baselines(data: Path, notes: list[str]) -> dict[str, Method]:
    fills: dict[str, Any] = {"mirroring": baselines.mirror, "telea": baselines.telea}
    if (data / "train").is_dir() and (data / "val").is_dir():
        fills["nearest scene"] = baselines.NearestScene(survey(data / "train").scenes)
    else:
        notes.append(f"The nearest-scene baseline needs train/ and val/ in {data}.")

    def method(fill: Any) -> Method:
        return lambda case: fill(case.pixels, case.known)

    return {name: method(fill) for name, fill in fills.items()}


def _picture_the_ground(protocol: Protocol, networks: Synthesiser, report: Report) -> None:
    report.section("The ground after each stage")
    few = dataclasses.replace(protocol, scenes=protocol.scenes[:PICTURED_SCENES], yaws=1)
    below = ~TASKS["ground"](128)
    for scene, truth, (case, *_) in few.inputs(protocol.tasks[0]):
        given = case.pixels, case.known, case.seed
        stages = truth, networks.sketch(*given), networks.complete(*given, wanted=below)
        report.picture(
            np.hstack([sheets.look(panorama, 0, -90) for panorama in stages]),
            f"{few.scenes[scene].stem}, straight down: truth, coarse stage, final result.",
        )


def _seed(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace"))


def _paper_size(panorama: np.ndarray) -> np.ndarray:
    return cv2.resize(panorama, (1024, 512), interpolation=cv2.INTER_AREA)


def _save(pixels: np.ndarray, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Picture(to_uint8(pixels)).save(path)
