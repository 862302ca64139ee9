"""Trains the coarse stage: the codes of a whole panorama, from a part of it."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from panosmith.networks.synthesis.stage import Condition
from panosmith.synthesis.options import options_of
from panosmith.synthesis.sketching import sample_sketch_codes
from panosmith.training.batches.augmentation import Look, Scene, render_panoramas, swap_grounds
from panosmith.training.recipes.stage_recipe import Batch, Sample, StageRecipe
from panosmith.training.recipes.stage_settings import CoarseSettings


class Coarse(StageRecipe[CoarseSettings]):
    settings_type = CoarseSettings
    role = "coarse"

    def targets(
        self, scenes: Sequence[Scene], looks: Sequence[Look], views: list[int] | None
    ) -> Tensor:
        return render_panoramas(scenes, looks, self.config.sketch_height)[:, None]

    def encode(self, pictures: Tensor) -> Tensor:
        return self.tokenizer.encode_panoramas(pictures)

    def augmented(self, step: int, rng: np.random.Generator) -> Batch:
        settings = self.run.settings
        scenes = [self.scenes[index] for index in self.scenes.draw(step, rng, settings.batch)]
        panoramas = self.targets(scenes, [Look.draw(scene, rng) for scene in scenes], None)[:, 0]
        swapped = (rng.random(len(scenes)) < settings.swapped_grounds) & (len(scenes) > 1)
        pairs = zip(swap_grounds(panoramas, swapped, rng), swapped.tolist(), strict=True)
        return Batch([Sample(x, self.known(rng), x[None], marked=marked) for x, marked in pairs])

    def picture(self, condition: Condition, sample: Sample) -> Tensor:
        """What was known, beside the sketch."""
        stage = self.learner.average
        codes = sample_sketch_codes(self.tokenizer, stage, condition, options_of(stage))
        sketch = self.tokenizer.decode_panoramas(codes)
        return torch.cat([condition.pixels * condition.known, sketch], -1)[0]


RECIPE = Coarse
