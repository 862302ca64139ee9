"""Trains the network that restores clipped light, on true high-range scenes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.files import colour
from panosmith.lighting import clipping, irradiance
from panosmith.lighting.sun import Sun, take_sky_sun
from panosmith.networks.lighter import ROLE, Lighter, LighterConfig, Lost
from panosmith.networks.store import find_weights
from panosmith.networks.weights import load_network, save_network
from panosmith.sphere import grids
from panosmith.training.batches.light_pairs import Camera, Pair, make_pair, reshaped
from panosmith.training.batches.light_skies import under_another_sky
from panosmith.training.datasets.scenes import Scenes, read_light
from panosmith.training.loop.optimisers import Muon
from panosmith.training.loop.recipe import Recipe, Run, Validation
from panosmith.training.loop.settings import Settings

SOURCES, NORMALS = 32, 16  # widths at which the loss works out irradiance
SUN_SPREAD_DEG = 1.6  # of the target for its place: about half a cell
POOL = 256  # pairs that a step draws from
# Beside light error, which counts 1:
CELLS_WEIGHT, PLACE_WEIGHT, ODDS_WEIGHT, POWER_WEIGHT = 0.4, 0.25, 0.25, 0.2
METER_DECAY = 3e-4  # the weight of the squares of its weights

Batch = list[tuple[Pair, bool]]  # each pair, and whether its sky is real


@dataclass(frozen=True)
class LightSettings(Settings):
    batch: int = 16
    rate: float = 4e-3
    decay: float = 0.1
    made_skies: float = 0.3  # the share of samples whose sky is made up
    echoes: int = 6  # how often a pair is drawn, as making one costs more than a step on it

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("echoes")
        if not (0 <= self.made_skies <= 1 and 0 <= self.decay < math.inf):
            raise PanosmithError("made_skies is a share, from 0 to 1, and decay is not negative.")


class Light(Recipe[LightSettings]):
    settings_type = LightSettings

    def __init__(self, run: Run[LightSettings]) -> None:
        super().__init__(run)
        settings = run.settings
        self.scenes, self.held_out = self._scenes(run.train), self._scenes(run.val)
        self.scenes[0], self.held_out[0]  # refuses ordinary pictures before any step
        network = Lighter(LighterConfig(clipping.CLUES))
        if settings.start_from:
            network = load_network(find_weights(settings.start_from, ROLE), [Lighter])
        network.requires_grad_().train().to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        optimiser = Muon(network, settings.rate, settings.decay, rest=0.5, hidden=_is_hidden)
        self.learner = run.learner(ROLE, network, optimiser, clip=1.0, average=0.995)
        self.pair = lru_cache(2 * POOL)(self._pair)
        self.rays, self.areas, self.diffusion, self.normal_areas = (
            torch.tensor(array, device=run.device)
            for array in (
                irradiance.rays(clipping.CLUE_CELLS),
                irradiance.areas(irradiance.CELLS),
                irradiance.diffusion(SOURCES, NORMALS),
                irradiance.areas(NORMALS).repeat(NORMALS),
            )
        )

    def _scenes(self, paths: tuple[Path, ...]) -> Scenes:
        width = clipping.WIDTH

        def load(path: Path) -> tuple[Sun | None, np.ndarray]:
            return take_sky_sun(grids.resized(read_light(path, width), width))

        return self.run.scenes(paths, width, load=load, scene_bytes=6 * width * width)

    def batch(self, step: int, rng: np.random.Generator) -> Batch:
        settings = self.run.settings
        made = settings.batch + step * settings.batch // settings.echoes
        numbers = rng.integers(max(made - POOL, 0), made, settings.batch)
        return [(pair.turned(rng), real) for pair, real in map(self.pair, numbers.tolist())]

    def _pair(self, number: int) -> tuple[Pair, bool]:
        settings = self.run.settings
        rng = np.random.default_rng([settings.seed, self.run.accelerator.process_index, number, 1])
        sun, light = self.scenes[self.scenes.draw(number, rng, 1)[0]]
        light, sun = reshaped(light, sun, rng)
        if made_up := rng.random() < settings.made_skies:
            light, sun = under_another_sky(light, rng)
        return make_pair(light, sun, Camera.random(rng)), not made_up

    def step(self, batch: Batch, step: int, progress: float) -> dict[str, Tensor]:
        network, (pairs, real) = self.learner.module, zip(*batch, strict=True)
        inputs, answers = self._tensors(pairs)
        with self.run.autocast():
            opinions = network.opinions(*inputs)
        of_unet, of_meter = (self._scored(lost, answers)[0] for lost in opinions)
        losses = {name: loss.mean() for name, loss in of_unet.items()}
        # A made-up sky says nothing of what real surfaces reflect, so the meter passes over it.
        counted = torch.tensor(real, device=self.run.device)
        losses["meter"] = (of_meter["loss"] * counted).sum() / counted.sum().clamp(min=1)
        squares = sum(p.square().sum() for p in network.meter.parameters() if p.ndim > 1)
        self.learner.update(losses["loss"] + losses["meter"] + METER_DECAY * squares)
        return {name: loss.detach() for name, loss in losses.items()}

    def _tensors(self, pairs: Sequence[Pair]) -> tuple[list[Tensor], list[Tensor]]:
        """The network's inputs, and what it should answer."""
        arrays = (
            torch.from_numpy(np.stack(part)).to(self.run.device)
            for part in zip(*pairs, strict=True)
        )
        clues, *maps, sun_ray, sun_power, features = arrays
        maps = [part.permute(0, 3, 1, 2).contiguous() for part in maps]
        return [clues.permute(0, 3, 1, 2), features], [*maps, sun_ray, sun_power]

    def _scored(self, lost: Lost, answers: list[Tensor]) -> tuple[dict[str, Tensor], Tensor]:
        """Each pair's losses, and (3, B, 3, h, w) light: as clipped, as restored, and true."""
        shares, kept, truth, in_white, sun_ray, sun_power = answers
        channels, white = shares.split([3, 1], 1)
        tinted = lost.tinted.exp()
        ours = kept + channels * tinted + white * lost.white.exp()
        cells = self._cell_loss(lost.white.exp() + tinted, in_white, white)
        cells += self._cell_loss(tinted, truth - in_white, (channels - white).clamp(min=0)) / 2

        sunny = (sun_power[:, 1] > 0).float()
        cosines = torch.einsum("hwc,bc->bhw", self.rays, sun_ray)
        target = (
            ((cosines - 1) / math.radians(SUN_SPREAD_DEG) ** 2).clamp(min=-40).flatten(1).softmax(1)
        )
        place = lost.sun_place.flatten(1).log_softmax(1)
        our_power = lost.sun_power.exp() * sunny[:, None]  # in use, too, a sun is all or nothing
        our_light = self._irradiance(ours, place.detach().clamp(min=-40).exp(), our_power)
        stops = (our_light / self._irradiance(kept + truth, target, sun_power)).log2()
        error = ((stops.square().mean(1) @ self.normal_areas) + 1e-4).sqrt()

        misplaced = -(target * place).sum(1) * sunny
        odds = F.binary_cross_entropy_with_logits(
            lost.sun_odds, 0.03 + 0.94 * sunny, reduction="none"
        )
        gaps = lost.sun_power - sun_power.clamp(min=1e-4).log()
        power = (gaps.abs() + (gaps - gaps[:, 1:2]).abs()).mean(1) * sunny
        loss = error + CELLS_WEIGHT * cells + PLACE_WEIGHT * misplaced
        loss = loss + ODDS_WEIGHT * odds + POWER_WEIGHT * power
        losses = {
            "loss": loss,
            "light_error": error,
            "cells": cells,
            "sun_place": misplaced,
            "sun_odds": odds,
        }
        return losses, torch.stack([kept, ours.detach(), kept + truth])

    def _cell_loss(self, ours: Tensor, lost: Tensor, share: Tensor) -> Tensor:
        """The error in log light of clipped pixels. Small lamps count for more than their area."""
        gaps = ours.log1p() - (lost.clamp(min=0) / (share + 1e-4)).log1p()
        weights = share.sqrt() * self.areas
        errors = gaps.abs()
        if share.shape[1] == 1:  # all three channels are clipped together, so hue counts too
            errors = (errors + (gaps - gaps.mean(1, keepdim=True)).abs()).mean(1, keepdim=True)
        return (errors * weights).sum((1, 2, 3)) / (weights.sum((1, 2, 3)) + 1e-3)

    def _irradiance(self, light: Tensor, sun_place: Tensor, sun_power: Tensor) -> Tensor:
        """(B, 3, normals), from the cells' light and a sun that is spread over (B, cells)."""
        places = sun_place.view(-1, 1, *self.rays.shape[:2])
        sources = _summed(light * self.areas) + _summed(places) * sun_power[..., None, None]
        return sources.flatten(2) @ self.diffusion.T + 1e-3

    def validate(self) -> Validation:
        scores, shown = [], []
        for index in range(len(self.held_out)):
            sun, light = self.held_out[index]
            pairs = [make_pair(light, sun, Camera(stops)) for stops in (0, -1, 1)]
            inputs, answers = self._tensors(pairs)
            with self.run.autocast():
                lost = self.learner.average(*inputs)
            losses, lights = self._scored(lost, answers)
            scores.append(losses)
            shown.append(torch.cat(list(lights[:, 0]), 2).permute(1, 2, 0).cpu().numpy())
        means = {name: torch.cat([s[name] for s in scores]).mean().item() for name in scores[0]}
        sheet = colour.from_float(colour.tone_map(np.vstack(shown[:8]) / 16), np.uint8)
        return Validation(
            means.pop("loss"), means, {"four stops down: clipped, ours, truth": sheet}
        )

    def save(self, folder: Path) -> None:
        notes = {"training": self.run.settings.to_toml()}
        path = folder / f"{ROLE}.safetensors"
        save_network(self.learner.average, path, quantise=True, notes=notes)


def _summed(powers: Tensor) -> Tensor:
    """Onto the grid of sources."""
    step = powers.shape[-1] // SOURCES
    return F.avg_pool2d(powers, step) * step**2


def _is_hidden(name: str, parameter: Tensor) -> bool:
    return name.startswith("unet") and parameter.ndim > 1 and min(parameter.shape[:2]) >= 16


RECIPE = Light
