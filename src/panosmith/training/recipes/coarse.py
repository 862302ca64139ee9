"""Trains the coarse stage: the codes of a whole panorama, from a part of it."""

import numpy as np
import torch
from torch import Tensor

from panosmith.networks.stage import Condition
from panosmith.synthesis.options import PRESETS
from panosmith.synthesis.sketching import sample_sketch_codes
from panosmith.training.augmentation import Look, Scene, swap_ground
from panosmith.training.stage_recipe import Batch, Sample, StageRecipe
from panosmith.training.stage_settings import CoarseSettings


class Coarse(StageRecipe[CoarseSettings]):
    settings_type = CoarseSettings
    role = "coarse"

    def target(self, scene: Scene, look: Look, views: list[int] | None) -> Tensor:
        return look.panorama(scene, self.config.sketch_height)[None]

    def encode(self, pictures: Tensor) -> Tensor:
        return self.tokenizer.encode_panoramas(pictures)

    def augmented(self, step: int, rng: np.random.Generator) -> Batch:
        settings = self.run.settings
        scenes = [self.scenes[index] for index in self.scenes.draw(step, rng, settings.batch)]
        panoramas = [self.target(scene, Look.draw(scene, rng), None)[0] for scene in scenes]
        samples = []
        for index, panorama in enumerate(panoramas):
            if swapped := len(panoramas) > 1 and rng.random() < settings.swapped_grounds:
                panorama = swap_ground(panorama, panoramas[index - 1], rng)
            samples.append(Sample(panorama, self.known(rng), panorama[None], marked=swapped))
        return Batch(samples)

    def picture(self, condition: Condition, sample: Sample) -> Tensor:
        """What was known, beside the sketch."""
        stage = self.learner.average
        codes = sample_sketch_codes(self.tokenizer, stage, condition, PRESETS[stage.preset])
        sketch = self.tokenizer.decode_panoramas(codes)
        return torch.cat([condition.pixels * condition.known, sketch], -1)[0]


RECIPE = Coarse
