"""Trains the fine stage: the codes of the perspective views, from a sketch."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from panosmith.networks.synthesis.stage import Condition
from panosmith.synthesis.options import options_of
from panosmith.synthesis.sampler import unmask
from panosmith.synthesis.sketching import smooth_poles
from panosmith.training.batches.augmentation import (
    Look,
    Scene,
    draw_sharp,
    render,
    render_panoramas,
    view_rays,
)
from panosmith.training.recipes.stage_recipe import Batch, Sample, StageRecipe
from panosmith.training.recipes.stage_settings import FineSettings


class Fine(StageRecipe[FineSettings]):
    settings_type = FineSettings
    role = "fine"

    def targets(
        self, scenes: Sequence[Scene], looks: Sequence[Look], views: list[int] | None
    ) -> Tensor:
        size = self.config.view_size
        rays = view_rays(self.config.layout, size, scenes[0].sharp.device)
        rays = rays if views is None else rays[views]
        strips = render([scene.sharp for scene in scenes], looks, rays.flatten(0, 1))
        return strips.unflatten(2, (-1, size)).transpose(1, 2)

    def encode(self, pictures: Tensor) -> Tensor:
        return self.tokenizer.encode(pictures)

    def augmented(self, step: int, rng: np.random.Generator) -> Batch:
        settings, views = self.run.settings, None
        if self.learner.module.separable:
            views = rng.permutation(len(self.config.directions))[: settings.views].tolist()
        scenes = [draw_sharp(self.scenes, step, rng, settings.batch) for _ in range(settings.batch)]
        looks = [Look.draw(scene, rng, stretch=0.15) for scene in scenes]
        panoramas = render_panoramas(scenes, looks, self.config.sketch_height)
        pairs = zip(panoramas, self.targets(scenes, looks, views), strict=True)
        return Batch([Sample(x, self.known(rng), target) for x, target in pairs], views)

    def condition(self, panoramas: Tensor, known: Tensor) -> Condition:
        if self.config.guide == "none":
            return Condition(panoramas, known)
        if self.run.settings.sketches == "true" and self.config.guide == "image":
            return Condition(panoramas, known, self._smooth_poles(panoramas))
        codes = self.tokenizer.encode_panoramas(panoramas)
        sketches = self.tokenizer.decode_panoramas(codes)
        if options_of(self.learner.module).settle:
            sketches = self._smooth_poles(sketches).clamp(-1, 1)
        return Condition(panoramas, known, sketches, codes)

    def _smooth_poles(self, panoramas: Tensor) -> Tensor:
        """`smooth_poles`, without its trip to the CPU."""
        return torch.fft.irfft(torch.fft.rfft(panoramas) * self._pole_gains)

    @cached_property
    def _pole_gains(self) -> Tensor:
        impulses = torch.zeros(self.config.sketch_height, 2 * self.config.sketch_height)
        impulses[:, 0] = 1
        return torch.fft.rfft(smooth_poles(impulses)).real.to(self.run.device)

    def sampling_progress(self, count: int) -> Tensor:
        progress = super().sampling_progress(count)
        return progress * (torch.rand_like(progress) >= self.run.settings.all_masked)

    def picture(self, condition: Condition, sample: Sample) -> Tensor:
        """A few views, from across the layout."""
        stage = self.learner.average
        codes = unmask(stage, stage.context(condition), options_of(stage).fine)[0]
        some = slice(2, None, 5)
        latitudes = self.config.layout.latitudes(codes.shape[-1])
        return torch.cat(list(self.tokenizer.decode_views(codes[some], latitudes[some])), -1)


RECIPE = Fine
