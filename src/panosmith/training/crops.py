"""Square crops for the tokenizer: of real scenes, and of codes that a model samples itself."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.stage import Condition
from panosmith.networks.tokenizer import PATCH, make_places
from panosmith.networks.view_layout import ViewLayout
from panosmith.sphere import projections
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.sampler import unmask
from panosmith.training.augmentation import Look, draw_sharp
from panosmith.training.masks import camera_mask
from panosmith.training.scenes import Scenes

SKETCH_HEIGHT = 256
VIEW_SCALES = (0.52, 0.72)  # half the width of 256 pixels, on the unit image plane
COLOUR_CELL = 8  # pixels; the size at which a crop's colours are compared
KEPT = 32  # sampled panoramas in use at once
VIEWS_KEPT = 10  # of each


class Crop(NamedTuple):
    """(C, S, S) maps, or (N, C, S, S) stacks of them."""

    pixels: Tensor  # in [-1, 1]; for sampled codes, only their broad colours
    places: Tensor  # at every pixel
    codes: Tensor  # empty for a real crop


def stack(crops: Sequence[Crop]) -> Crop:
    return Crop(*map(torch.stack, zip(*crops, strict=True)))


def real_view(scenes: Scenes, step: int, rng: np.random.Generator, size: int, count: int) -> Crop:
    """A perspective crop. Featureless ones, mostly clear sky, are drawn less often."""
    while True:
        scene = draw_sharp(scenes, step, rng, count)
        scale = rng.uniform(*VIEW_SCALES) * size / 256 * min(2, scenes.width / scene.sharp.shape[1])
        pitch_deg = float(np.clip(rng.normal(-3, 34), -90, 90))
        layout = ViewLayout(((0.0, pitch_deg),), 2 * math.degrees(math.atan(scale)))
        pixels = Look.draw(scene, rng, stretch=0.1).render(scene.sharp, layout.projection(size))
        if pixels.diff(dim=1).abs().mean() > 0.008 or rng.random() < 0.5:
            places = make_places(layout.latitudes(size)[0], panorama=False)
            return Crop(pixels, places, torch.empty(0))


def real_panorama(
    scenes: Scenes, step: int, rng: np.random.Generator, size: int, count: int
) -> Crop:
    """An equirectangular crop at the sketch's scale."""
    scene, top = scenes[rng.choice(scenes.pool(step, count))], _panorama_row(rng, size) * PATCH
    part = projections.equirect_part(
        size, size, full_width=2 * SKETCH_HEIGHT, full_height=SKETCH_HEIGHT, top=top
    )
    pixels = Look.draw(scene, rng, stretch=0.2).render(scene.small, part)
    return Crop(pixels, _panorama_places(top, size), torch.empty(0))


class Sampled(NamedTuple):
    """One panorama that the model drew: codes, and their colours in cells."""

    sketch_codes: Tensor
    sketch_colours: Tensor
    view_codes: Tensor
    view_colours: Tensor
    view_latitudes: Tensor


class SampledCrops:
    """Crops of what a frozen model draws round photos cut from the scenes.

    A new panorama is drawn every `every` steps. Each depends on its number alone, so that a
    resumed run draws the same ones.
    """

    def __init__(
        self, model: Synthesiser, scenes: Scenes, seed: int, every: int, batch: int
    ) -> None:
        self.model, self.scenes, self.seed, self.every, self.batch = (
            model,
            scenes,
            seed,
            every,
            batch,
        )
        self._panorama = lru_cache(KEPT + 4)(self._sample)

    def crop(self, step: int, rng: np.random.Generator, size: int, *, panorama: bool) -> Crop:
        newest = step // self.every + 3
        drawn = self._panorama(int(rng.integers(max(0, newest - KEPT), newest) + 1))
        side, cells = size // PATCH, PATCH // COLOUR_CELL
        if panorama:
            codes, colours, top = drawn.sketch_codes, drawn.sketch_colours, _panorama_row(rng, size)
            left = int(rng.integers(codes.shape[1] // 2 + 1, 3 * codes.shape[1] // 2 - side))
            codes, colours = codes.repeat(1, 2), colours.repeat(1, 1, 2)  # clear of the photo
            places = _panorama_places(top * PATCH, size)
        else:
            view = rng.integers(len(drawn.view_codes))
            codes, colours = drawn.view_codes[view], drawn.view_colours[view]
            top, left = rng.integers(len(codes) - side + 1, size=2).tolist()
            latitudes = drawn.view_latitudes[view, top * PATCH :, left * PATCH :][:size, :size]
            places = make_places(latitudes, panorama=False)
        colours = colours[:, top * cells :, left * cells :][:, : side * cells, : side * cells]
        return Crop(colours, places, codes[top : top + side, left : left + side])

    @torch.no_grad()
    def _sample(self, number: int) -> Sampled:
        rng = np.random.default_rng([self.seed, number])
        generator = torch.Generator().manual_seed(int(rng.integers(2**32)))
        fine = self.model.fine
        assert fine is not None
        scene = self.scenes[rng.choice(self.scenes.pool(number * self.every, self.batch))]
        known = camera_mask(SKETCH_HEIGHT, rng.uniform(55, 110), 0.75, 0, rng.normal(0, 5))
        maps = Look.draw(scene, rng).panorama(scene, SKETCH_HEIGHT), torch.from_numpy(known)[None]
        condition = Condition(*(x[None].to(fine.embedding.weight.device).float() for x in maps))
        condition = self.model.sketched(condition, generator)
        assert condition.sketch is not None and condition.sketch_codes is not None
        layout, size = fine.config.layout, fine.config.view_size
        views = rng.permutation(len(layout))[:VIEWS_KEPT].tolist()
        codes = unmask(fine, fine.context(condition, views), self.model.options.fine, generator)
        guides = layout.extract(condition.guide, size // 2)[0, views]
        return Sampled(
            condition.sketch_codes[0].cpu(),
            F.avg_pool2d(condition.sketch[0], COLOUR_CELL).cpu(),
            codes[0].cpu(),
            F.avg_pool2d(guides, COLOUR_CELL // 2).cpu(),
            F.interpolate(layout.latitudes(size // 8)[None, views], size, mode="bilinear")[0],
        )


def _panorama_row(rng: np.random.Generator, size: int) -> int:
    """A crop's top row of codes. The first and last are favoured, or the poles would be rare."""
    last = (SKETCH_HEIGHT - size) // PATCH
    return int(np.clip(rng.integers(-1, last + 2), 0, last))


def _panorama_places(top: int, size: int) -> Tensor:
    latitudes = (0.5 - (torch.arange(top, top + size) + 0.5) / SKETCH_HEIGHT) * math.pi
    return make_places(latitudes[:, None].expand(size, size), panorama=True)
