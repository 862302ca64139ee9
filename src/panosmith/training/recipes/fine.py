"""Trains the fine stage: the codes of the perspective views, from a sketch."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from panosmith.networks.stage import Condition
from panosmith.synthesis.options import PRESETS
from panosmith.synthesis.sampler import unmask
from panosmith.synthesis.sketching import smooth_poles
from panosmith.training.augmentation import Look, Scene, draw_sharp
from panosmith.training.stage_recipe import Batch, Sample, StageRecipe
from panosmith.training.stage_settings import FineSettings


class Fine(StageRecipe[FineSettings]):
    settings_type = FineSettings
    role = "fine"

    def target(self, scene: Scene, look: Look, views: list[int] | None) -> Tensor:
        layout, size = self.config.layout, self.config.view_size
        if views is not None:
            layout = replace(layout, directions=tuple(layout.directions[view] for view in views))
        strip = look.render(scene.sharp, layout.projection(size))
        return strip.unflatten(1, (-1, size)).transpose(0, 1)

    def encode(self, pictures: Tensor) -> Tensor:
        return self.tokenizer.encode(pictures)

    def augmented(self, step: int, rng: np.random.Generator) -> Batch:
        settings, views, samples = self.run.settings, None, []
        if self.learner.module.separable:
            views = rng.permutation(len(self.config.directions))[: settings.views].tolist()
        for _ in range(settings.batch):
            scene = draw_sharp(self.scenes, step, rng, settings.batch)
            look = Look.draw(scene, rng, stretch=0.15)
            panorama = look.panorama(scene, self.config.sketch_height)
            samples.append(Sample(panorama, self.known(rng), self.target(scene, look, views)))
        return Batch(samples, views)

    def condition(self, panoramas: Tensor, known: Tensor) -> Condition:
        if self.config.guide == "none":
            return Condition(panoramas, known)
        if self.run.settings.sketches == "true" and self.config.guide == "image":
            return Condition(panoramas, known, smooth_poles(panoramas))
        codes = self.tokenizer.encode_panoramas(panoramas)
        return Condition(panoramas, known, self.tokenizer.decode_panoramas(codes), codes)

    def sampling_progress(self, count: int) -> Tensor:
        progress = super().sampling_progress(count)
        return progress * (torch.rand_like(progress) >= self.run.settings.all_masked)

    def picture(self, condition: Condition, sample: Sample) -> Tensor:
        """A few views, from across the layout."""
        stage = self.learner.average
        codes = unmask(stage, stage.context(condition), PRESETS[stage.preset].fine)[0]
        some = slice(2, None, 5)
        latitudes = self.config.layout.latitudes(codes.shape[-1])
        return torch.cat(list(self.tokenizer.decode_views(codes[some], latitudes[some])), -1)


RECIPE = Fine
