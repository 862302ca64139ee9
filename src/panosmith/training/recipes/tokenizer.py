"""Trains the compact tokenizer against pixels, frozen features and critics.

From a trained model only the decoder learns, so the codes and the stages stay valid. It then also
decodes codes that those stages sample, which no true picture exists for: the critics judge these,
and only their broad colours are held.
"""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.networks.store import find_optional, find_weights, for_inference
from panosmith.networks.synthesis.compact_tokenizer import CompactTokenizer, CompactTokenizerConfig
from panosmith.networks.synthesis.tokenizer import PATCH, make_grain, name_codebook
from panosmith.networks.weights import load_network, save_network
from panosmith.synthesis import Synthesiser
from panosmith.training.batches import crops
from panosmith.training.batches.augmentation import load_scenes
from panosmith.training.batches.crops import COLOUR_CELL, SKETCH_HEIGHT, Crop, SampledCrops
from panosmith.training.loop.model_folder import copy_companions, synthesis_companions
from panosmith.training.loop.optimisers import Muon, constant
from panosmith.training.loop.recipe import Recipe, Run, Validation
from panosmith.training.loop.settings import Settings
from panosmith.training.recipes.critics import Critics, CriticsConfig, Eyes, Seen
from panosmith.training.recipes.stage_recipe import to_sheet

REBALANCE_EVERY = 24  # steps between measurements of one loss's gradient
CRITIC_HEAD_START = 30  # steps


@dataclass(frozen=True)
class TokenizerSettings(Settings):
    FREE: ClassVar[frozenset[str]] = Settings.FREE | {"sample_from"}

    rate: float = 5e-4
    critic_rate: float = 5e-4
    crop: int = 160  # pixels
    panoramas: float = 0.5  # the share of crops that are equirectangular
    sampled: float = 0.5  # the share that come from the stages, if `start_from` has them
    sample_every: int = 12  # steps between newly sampled panoramas
    sample_from: str | None = None  # the model whose stages sample; by default `start_from`
    train_encoder: bool | None = None  # by default, only in a new tokenizer
    adversarial_from: float | None = None  # a share of the run; by default 0.4 if new, else 0
    pretrained: bool = True  # judge through DINOv2 and ResNet-18, which are downloaded
    # Each loss is scaled so that its gradient on the picture has this size.
    colour_share: float = 0.6
    resnet_share: float = 0.9
    dino_share: float = 1.5
    pixel_critic_share: float = 0.6
    resnet_critic_share: float = 1.3
    dino_critic_share: float = 2.2
    width: int = 256  # of a new tokenizer
    scene_width: int = 2048
    licence: str = "unspecified"
    quantise: bool = False  # save as int8

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("critic_rate", "sample_every", "width", "scene_width", "colour_share")
        if self.crop % PATCH or not 32 <= self.crop <= 224 or self.width % 16:
            raise PanosmithError("crop (32 to 224) and width must be multiples of 16.")
        if not (0 <= self.panoramas <= 1 and 0 <= self.sampled < 1):
            raise PanosmithError("panoramas must be from 0 to 1, and sampled from 0 to below 1.")


class Batch(NamedTuple):
    real: Crop  # the first are reconstructed; the critics see them all
    sampled: Crop | None  # one in place of each of the rest


class TokenizerRecipe(Recipe[TokenizerSettings]):
    settings_type = TokenizerSettings

    def __init__(self, run: Run[TokenizerSettings]) -> None:
        super().__init__(run)
        settings, source = run.settings, run.settings.start_from
        self.train_encoder = not source or bool(settings.train_encoder)
        self.adversarial_from = settings.adversarial_from
        if self.adversarial_from is None:
            self.adversarial_from = 0.0 if source else 0.4
        tokenizer, critics = self._networks()
        muon = Muon(tokenizer, settings.rate, decay=0.02, momentum=0.8)
        self.learner = run.learner("tokenizer", tokenizer, muon, clip=1.0, average=0.995)
        adam = torch.optim.Adam(critics.parameters(), settings.critic_rate, (0.0, 0.99), fused=True)
        self.critics = run.learner("critics", critics, adam, schedule=constant, clip=5.0)
        self.eyes = Eyes(settings.pretrained).to(run.device, run.dtype)
        self.scenes, self.held_out = (
            load_scenes(run, paths, settings.scene_width, SKETCH_HEIGHT)
            for paths in (run.train, run.val)
        )
        self.sampler = self._sampler()
        self.gradient_sizes: dict[str, float] = {}

    def batch(self, step: int, rng: np.random.Generator) -> Batch:
        return self._draw(self.scenes, step, rng)

    def step(self, batch: Batch, step: int, progress: float) -> Mapping[str, Tensor]:
        assert self.adversarial_from is not None
        real, windows = _to(batch.real, self.run.device), Eyes.windows(self.run.settings.crop)
        with torch.no_grad():
            true = self.eyes(real.pixels, real.places, *windows)
        drawn, places, saturation = self._decode(self.learner.module, batch)
        leaf = drawn.detach().requires_grad_()  # the losses are balanced here
        fake = self.eyes(leaf, places, *windows)
        losses = self._distances(leaf, fake, true, batch)
        judging = progress >= self.adversarial_from
        if judging and self.critics.updates >= CRITIC_HEAD_START:
            with self.run.autocast():
                scores = self.critics.module.requires_grad_(False)(fake)
            for name, maps in scores.items():
                losses[f"{name}_critic"] = torch.stack([F.softplus(-x).mean() for x in maps]).sum()
        (gradient,) = torch.autograd.grad(self._balanced(losses, leaf, step), leaf)
        self.learner.update((drawn * gradient).sum() + 0.3 * saturation)
        figures = losses | (self._train_critics(true, fake) if judging else {})
        return {name: value.detach() for name, value in figures.items()}

    def validate(self) -> Validation:
        """The distances to held-out crops, and between the mean features of drawn and real ones.

        Distances favour blur, which the critics trade for realism. So the loss is their sum over
        the steps taken against the critics: later weights win, unless they have broken down.
        """
        totals: dict[str, list[float]] = {}
        gaps, pictures, rng = [], [], np.random.default_rng(0)
        for _ in range(6):
            batch, windows = self._draw(self.held_out, 0, rng), Eyes.windows(self.run.settings.crop)
            real = _to(batch.real, self.run.device)
            drawn, places, _ = self._decode(self.learner.average, batch)
            true, fake = (
                self.eyes(real.pixels, real.places, *windows),
                self.eyes(drawn, places, *windows),
            )
            for name, value in self._distances(drawn, fake, true, batch).items():
                totals.setdefault(name, []).append(value.item())
            ours, theirs = ([*seen.values()][-1].maps[-1].float() for seen in (fake, true))
            gaps.append((ours - theirs).mean((0, 2, 3)))
            pictures += [torch.cat(list(row), -1) for row in (real.pixels, drawn)]
        scalars = {name: float(np.mean(values)) for name, values in totals.items()}
        scalars["feature_gap"] = 10 * torch.stack(gaps).mean(0).square().mean().item()
        loss = sum(scalars.values()) / max(1, self.critics.updates - CRITIC_HEAD_START)
        return Validation(loss, scalars, {"crops": to_sheet(pictures[:4])})

    def save(self, folder: Path) -> None:
        settings, tokenizer = self.run.settings, self.learner.average
        if self.train_encoder:
            encoder = [*tokenizer.encoder.parameters(), *tokenizer.to_digits.parameters()]
            tokenizer.config = dataclasses.replace(
                tokenizer.config, codebook=name_codebook(encoder)
            )
        path = folder / "tokenizer.safetensors"
        save_network(tokenizer, path, licence=settings.licence, quantise=settings.quantise)
        save_network(self.critics.module, folder / "critics.safetensors")
        if settings.start_from:
            copy_companions(
                synthesis_companions(settings.start_from, folder, tokenizer.config), folder
            )

    def state_dict(self) -> dict[str, Any]:
        return dict(self.gradient_sizes)

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.gradient_sizes = dict(state)

    def _networks(self) -> tuple[CompactTokenizer, Critics]:
        """New ones, or those of `start_from`. A run's folder also keeps its critics."""
        settings = self.run.settings
        critics = Critics(CriticsConfig(settings.pretrained))
        if settings.start_from:
            path = find_weights(settings.start_from, "tokenizer")
            tokenizer = load_network(path, [CompactTokenizer])
            if (path := path.with_name("critics.safetensors")).is_file():
                kept = load_network(path, [Critics])
                critics = kept if kept.config == critics.config else critics
        else:
            tokenizer = CompactTokenizer(CompactTokenizerConfig(width=settings.width))
        for network in (tokenizer, critics):
            for_inference(network, self.run.device, torch.float32).train().requires_grad_()
        for part in (tokenizer.encoder, tokenizer.to_digits):
            part.requires_grad_(self.train_encoder)
        return tokenizer, critics

    def _sampler(self) -> SampledCrops | None:
        settings = self.run.settings
        source = settings.sample_from or settings.start_from
        if not source or self.train_encoder or not int(settings.sampled * settings.batch):
            return None
        if not all(find_optional(source, role) for role in ("coarse", "fine")):
            return None
        model = Synthesiser.load(source, self.run.device)
        fine = model.fine
        assert fine is not None
        same_codes = fine.config.codebook == self.learner.module.config.codebook
        fits = fine.config.sketch_height == SKETCH_HEIGHT and fine.config.view_size >= settings.crop
        if not (same_codes and fits and fine.separable):
            raise PanosmithError(f"The stages of {source} cannot give crops. Add --set sampled=0.")
        seed = settings.seed * 4096 + self.run.accelerator.process_index
        return SampledCrops(model, self.scenes, seed, settings.sample_every, settings.batch)

    def _draw(self, scenes: Any, step: int, rng: np.random.Generator) -> Batch:
        settings = self.run.settings
        offset = rng.random()  # spreads the panoramas evenly through the batch
        kinds = np.diff(np.floor(offset + settings.panoramas * np.arange(settings.batch + 1))) > 0
        real = crops.real_crops(scenes, step, rng, settings.crop, kinds)
        if self.sampler is None:
            return Batch(real, None)
        rest = kinds[-int(settings.sampled * settings.batch) :]
        sampled = [self.sampler.crop(step, rng, settings.crop, panorama=kind) for kind in rest]
        return Batch(real, crops.stack(sampled))

    def _decode(self, tokenizer: CompactTokenizer, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Pictures, their places, and a penalty that keeps the digits from saturating."""
        real = _to(batch.real, self.run.device)
        paired = len(real.pixels) - (len(batch.sampled.codes) if batch.sampled else 0)
        with self.run.autocast():
            logits = tokenizer.digit_logits(real.pixels[:paired])
            digits, places = tokenizer.round_digits(logits), real.places[:paired]
            if batch.sampled:
                sampled = _to(batch.sampled, self.run.device)
                digits = torch.cat([digits, tokenizer.split_digits(sampled.codes)])
                places = torch.cat([places, sampled.places])
            drawn = tokenizer.render(
                digits, F.avg_pool2d(places, PATCH), make_grain(digits[..., 0])
            )
        return drawn.float(), places, F.relu(logits.abs() - 1.5).square().mean()

    def _distances(
        self, drawn: Tensor, fake: dict[str, Seen], true: dict[str, Seen], batch: Batch
    ) -> dict[str, Tensor]:
        """A new encoder must keep every pixel. A decoder alone is free to invent the finest."""
        paired = len(drawn) - (len(batch.sampled.codes) if batch.sampled else 0)
        error = drawn[:paired] - batch.real.pixels[:paired].to(drawn)
        if not self.train_encoder:
            error = F.avg_pool2d(error, COLOUR_CELL)
        if batch.sampled:
            loose = F.avg_pool2d(drawn[paired:], COLOUR_CELL) - batch.sampled.pixels.to(drawn)
            error = torch.cat([error, F.avg_pool2d(loose, 5, 1, 2, count_include_pad=False)])
        broad = F.adaptive_avg_pool2d(error, max(1, drawn.shape[-1] // 32))
        colour = error.abs().mean() + 2 * error.square().mean() + broad.abs().mean()
        distances = {"colour": colour + F.relu(drawn.abs() - 1).mean()}
        for name in [name for name in fake if name != "pixel"]:
            pairs = zip(fake[name].maps, true[name].maps, strict=True)
            each = [F.mse_loss(a[:paired].float(), b[:paired].float()) for a, b in pairs]
            distances[name] = torch.stack(each).sum()
        return distances

    def _balanced(self, losses: dict[str, Tensor], pictures: Tensor, step: int) -> Tensor:
        sizes = self.gradient_sizes
        for index, (name, loss) in enumerate(losses.items()):
            if name not in sizes or step % REBALANCE_EVERY == 4 * index:
                size = torch.autograd.grad(loss, pictures, retain_graph=True)[0].norm()
                size = self.run.accelerator.reduce(size, "mean").nan_to_num(1, 1).item() + 1e-12
                sizes[name] = 0.7 * sizes.get(name, size) + 0.3 * size
        weighted = [
            loss * getattr(self.run.settings, f"{name}_share") * sizes["colour"] / sizes[name]
            for name, loss in losses.items()
        ]
        return torch.stack(weighted).sum()

    def _train_critics(self, true: dict[str, Seen], fake: dict[str, Seen]) -> dict[str, Tensor]:
        both = {
            name: Seen(
                [torch.cat([a, b.detach()]) for a, b in zip(maps, fake[name].maps, strict=True)],
                torch.cat([places, fake[name].places]),
            )
            for name, (maps, places) in true.items()
        }
        with self.run.autocast():
            scores = self.critics.module.requires_grad_()(both)
        hinges = {}
        for name, maps in scores.items():
            halves = (x.chunk(2) for x in maps)
            each = [F.relu(1 - real).mean() + F.relu(1 + drawn).mean() for real, drawn in halves]
            hinges[f"{name}_hinge"] = torch.stack(each).mean()
        self.critics.update(torch.stack([*hinges.values()]).sum())
        return hinges


def _to(crop: Crop, device: torch.device) -> Crop:
    return Crop(*(part.to(device) for part in crop))


RECIPE = TokenizerRecipe
