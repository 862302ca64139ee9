"""Square crops for the tokenizer: of real scenes, and of codes that a model samples itself."""

import math
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.synthesis.stage import Condition
from panosmith.networks.synthesis.tokenizer import PATCH, make_places
from panosmith.networks.synthesis.view_layout import ViewLayout
from panosmith.sphere import transforms
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.sampler import unmask
from panosmith.training.batches.augmentation import (
    Look,
    draw_sharp,
    panorama_rays,
    render,
    render_panoramas,
    view_rays,
)
from panosmith.training.batches.masks import camera_mask
from panosmith.training.datasets.scenes import Scenes

SKETCH_HEIGHT = 256
VIEW_SCALES = (0.52, 0.72)  # half the width of 256 pixels, on the unit image plane
COLOUR_CELL = 8  # pixels; the size at which a crop's colours are compared
KEPT = 32  # sampled panoramas in use at once
VIEWS_KEPT = 10  # of each
AHEAD = ViewLayout(((0.0, 0.0),), 90.0)  # a camera whose view is the unit image plane
PLAIN_BELOW = 0.008  # the mean step between rows of a featureless crop


class Crop(NamedTuple):
    """(C, S, S) maps, or (N, C, S, S) stacks of them."""

    pixels: Tensor  # in [-1, 1]; for sampled codes, only their broad colours
    places: Tensor  # at every pixel
    codes: Tensor  # empty for a real crop


def stack(crops: Sequence[Crop]) -> Crop:
    return Crop(*map(torch.stack, zip(*crops, strict=True)))


def real_crops(
    scenes: Scenes, step: int, rng: np.random.Generator, size: int, panoramas: np.ndarray
) -> Crop:
    """A stack on the scenes' device: equirectangular where `panoramas` is True, else views."""
    makers = (_real_views, ~panoramas), (_real_panoramas, panoramas)
    parts = [
        make(scenes, step, rng, size, int(wanted.sum()), len(wanted))
        for make, wanted in makers
        if wanted.any()
    ]
    order = torch.from_numpy(panoramas.argsort(kind="stable").argsort())
    pixels, places = (torch.cat(maps)[order] for maps in zip(*parts, strict=True))
    return Crop(pixels, places, torch.empty(0))


def _real_views(
    scenes: Scenes, step: int, rng: np.random.Generator, size: int, count: int, batch: int
) -> tuple[Tensor, Tensor]:
    """Pixels and places. Spares stand in for half of the featureless crops, mostly clear sky."""
    drawn = [draw_sharp(scenes, step, rng, batch) for _ in range(count + count // 4 + 1)]
    looks, cameras = [], []
    for scene in drawn:
        scale = rng.uniform(*VIEW_SCALES) * size / 256 * min(2, scenes.width / scene.width)
        pitch_deg = min(max(rng.normal(-3, 34), -90), 90)
        camera = transforms.rotation(0, pitch_deg) @ np.diag([scale, scale, 1, 1])
        look = Look.draw(scene, rng, stretch=0.1)
        looks.append(replace(look, transform=look.transform @ camera))
        cameras.append(camera[:3, :3])
    rays = view_rays(AHEAD, size, drawn[0].sharp.device)[0]
    pixels = render([scene.sharp for scene in drawn], looks, rays)
    aimed = torch.einsum("nij,hwj->nhwi", torch.from_numpy(np.stack(cameras)).to(rays), rays)
    latitudes = F.normalize(aimed, dim=-1)[..., 1].clamp(-1, 1).asin()
    plain = pixels.diff(dim=2).abs().mean((1, 2, 3)) <= PLAIN_BELOW
    dropped = plain * torch.from_numpy(rng.integers(2, size=len(drawn))).to(rays.device)
    kept = dropped.argsort(stable=True)[:count]
    return pixels[kept], make_places(latitudes[kept], panorama=False)


def _real_panoramas(
    scenes: Scenes, step: int, rng: np.random.Generator, size: int, count: int, batch: int
) -> tuple[Tensor, Tensor]:
    """Pixels and places, at the sketch's scale."""
    drawn = [scenes[index] for index in rng.choice(scenes.pool(step, batch), count)]
    sphere = panorama_rays(SKETCH_HEIGHT, drawn[0].small.device)
    tops = [_panorama_row(rng, size) * PATCH for _ in drawn]
    rays = torch.stack([sphere[top : top + size, :size] for top in tops])
    looks = [Look.draw(scene, rng, stretch=0.2) for scene in drawn]
    pixels = render([scene.small for scene in drawn], looks, rays)
    return pixels, make_places(rays[..., 1].asin(), panorama=True)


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
        self._sampling = threading.Lock()  # or threads would each draw the same new panorama

    def crop(self, step: int, rng: np.random.Generator, size: int, *, panorama: bool) -> Crop:
        newest = step // self.every + 3
        with self._sampling:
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
        pixels = render_panoramas([scene], [Look.draw(scene, rng)], SKETCH_HEIGHT)
        condition = Condition(pixels, torch.from_numpy(known)[None, None].to(pixels))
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
    return min(max(int(rng.integers(-1, last + 2)), 0), last)


def _panorama_places(top: int, size: int) -> Tensor:
    latitudes = (0.5 - (torch.arange(top, top + size) + 0.5) / SKETCH_HEIGHT) * math.pi
    return make_places(latitudes[:, None].expand(size, size), panorama=True)
