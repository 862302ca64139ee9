"""How well networks do on held-out scenes. Each function is one task for a worker process."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch

from panosmith.evaluation import distributions, light, perceptual, sheets
from panosmith.evaluation.perceptual import WIDTH, Features, Perceiver
from panosmith.evaluation.spherical_scores import ws_psnr
from panosmith.files.colour import from_float, to_float
from panosmith.lighting.relighting import Wishes
from panosmith.networks.store import load_for_inference
from panosmith.networks.synthesis.kinds import STAGES, TOKENIZERS
from panosmith.networks.zoom import presets
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.options import changed, options_of
from panosmith.training.batches import zoom_pairs
from panosmith.training.batches.masks import camera_mask
from panosmith.training.datasets.scenes import read_light, read_scene

PHOTO = camera_mask(WIDTH // 2, 70.0, 0.75)  # as in the evaluation's `photo` task
SHOWS = 0.02  # the share of a view that the photo fills, from which it crosses the border
PICTURED_SCENES = 6
LIGHT_YAWS = 2


class Choice(NamedTuple):
    """One network of a generator."""

    model: Path
    changes: Mapping[str, Any] = {}  # to the sampling options


Generator = Mapping[str, Choice]  # by role


class Trial(NamedTuple):
    scenes: tuple[Path, ...]
    yaws: int
    view_size: int


class Score(NamedTuple):
    behind: float  # the kernel distance of the views that show none of the photo
    border: float  # the perceptual distance of the views across the photo's border
    without_each: Sequence[float] = ()  # `behind`, with each scene left out in turn


def score_generator(generator: Generator, trial: Trial, device: str) -> tuple[Score, np.ndarray]:
    """The raw output round a photo of each scene, at fixed seeds, and a sheet of some."""
    kinds = {"tokenizer": TOKENIZERS, **STAGES}
    tokenizer, coarse, fine = (
        load_for_inference(generator[role].model, role, kinds[role], device)
        for role in ("tokenizer", "coarse", "fine")
    )
    changes = {**generator["coarse"].changes, **generator["fine"].changes}
    model = Synthesiser(tokenizer, coarse, fine, changed(options_of(coarse, fine), changes))
    across = perceptual.views_showing(PHOTO, SHOWS)
    behind = [view for view in range(len(perceptual.VIEWS)) if view not in across]
    ours, theirs, borders, pictures = [], [], [], []
    for seed, (truth, true) in enumerate(_truths(trial, device)):
        truth = to_float(truth)
        drawn = model.complete(truth, PHOTO, seed, width=WIDTH)
        np.copyto(drawn, truth, where=PHOTO[..., None])
        seen = _perceiver(device, trial.view_size).panorama(drawn)
        ours.append(seen.summary[behind])
        theirs.append(true.summary[behind])
        pair = (each._replace(patches=each.patches[across]) for each in (seen, true))
        borders.append(perceptual.distance(*pair))
        if seed % trial.yaws == 0 and len(pictures) < PICTURED_SCENES:
            pictures.append(from_float(drawn, np.uint8))
    by_scene = (np.reshape(x, (len(trial.scenes), -1, x[0].shape[-1])) for x in (ours, theirs))
    distance, without_each = distributions.kernel_jackknife(*by_scene)
    return Score(distance, float(np.mean(borders)), without_each.tolist()), sheets.overview(
        pictures
    )


@lru_cache(maxsize=1)
def _perceiver(device: str, view_size: int) -> Perceiver:
    return Perceiver(device, view_size)


@lru_cache(maxsize=1)
def _truths(trial: Trial, device: str) -> list[tuple[np.ndarray, Features]]:
    scenes = [read_scene(path, WIDTH) for path in trial.scenes]
    shifts = [turn * WIDTH // trial.yaws for turn in range(trial.yaws)]
    turned = [np.roll(scene, shift, 1) for scene in scenes for shift in shifts]
    return [(scene, _perceiver(device, trial.view_size).panorama(scene)) for scene in turned]


@torch.no_grad()
def zoom_errors(scale: int, model: Path, scenes: tuple[Path, ...], device: str) -> dict[str, float]:
    """The root mean square errors, in levels, that the mean WS-PSNRs stand for."""
    network = load_for_inference(model, presets.role(scale), presets.KINDS, device)
    place, rng = next(network.parameters()).device, np.random.default_rng(0)
    decibels: dict[str, list[float]] = {"clean": [], "camera": []}
    for path in scenes:
        scene = read_scene(path, 2048, enlarge=False)
        height = len(scene) // scale * scale
        truth = cv2.resize(scene, (2 * height, height), interpolation=cv2.INTER_AREA)
        smalls = {
            "clean": zoom_pairs.shrink_bicubic(truth, scale),
            "camera": zoom_pairs.shrink_like_a_camera(truth, scale, rng),
        }
        for name, small in smalls.items():
            images = torch.tensor(small, device=place).permute(2, 0, 1)[None] / 127.5 - 1
            large = ((network(images)[0] + 1) * 127.5).round().clamp(0, 255).byte()
            decibels[name].append(ws_psnr(large.permute(1, 2, 0).cpu().numpy(), truth))
    return {name: 255 / 10 ** (float(np.mean(each)) / 20) for name, each in decibels.items()}


def light_errors(model: Path, scenes: tuple[Path, ...], device: str) -> dict[str, float]:
    """The mean light error, in stops, of what `light` makes of the clipped scenes."""
    wishes = Wishes(model=model, device=device)
    truths = (light.exposed(read_light(path, light.WIDEST)) for path in scenes)
    errors = [light.score(truth, wishes, LIGHT_YAWS)[0]["restored"] for truth in truths]
    return {"stops": float(np.mean(errors))}
