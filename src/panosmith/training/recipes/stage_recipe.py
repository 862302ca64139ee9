"""What training the coarse and the fine stage share: masked codes and cross-entropy."""

import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.networks.store import find_optional, find_weights, for_inference
from panosmith.networks.synthesis.kinds import STAGES, TOKENIZERS
from panosmith.networks.synthesis.stage import Condition, Stage
from panosmith.networks.weights import load_network, save_network
from panosmith.sphere import transforms
from panosmith.synthesis.options import NOTE
from panosmith.training.batches import masks
from panosmith.training.batches.augmentation import Look, Scene, load_scenes, render_panoramas
from panosmith.training.datasets.code_cache import CodeCache
from panosmith.training.datasets.scenes import Scenes
from panosmith.training.loop.model_folder import copy_companions, synthesis_companions
from panosmith.training.loop.optimisers import Muon
from panosmith.training.loop.recipe import Recipe, Run, Validation
from panosmith.training.recipes.stage_settings import StageSettings

log = logging.getLogger(__name__)
S = TypeVar("S", bound=StageSettings)
VALIDATION_SCENES = 16
EVERYDAY_MASKS = 2048  # each is slow to draw, so they are kept; scenes turn freely beneath them
ENCODED_AT_ONCE = 128  # pictures; bounds the memory that a large tokenizer takes


class Sample(NamedTuple):
    """One scene, as a stage learns from it."""

    panorama: Tensor  # (3, H, 2H)
    known: Tensor  # (1, H, 2H) bool
    target: Tensor  # float (views, 3, h, w) pictures to encode, or their cached int64 codes
    entry: Path | None = None  # where the codes belong in the cache
    marked: bool = False  # altered in a way that must not leak into what is generated


class Batch(NamedTuple):
    samples: list[Sample]
    views: list[int] | None = None


def paper_schedule(step: int, progress: float) -> float:
    return 0.95 ** (step // 5000)


class StageRecipe(Recipe[S]):
    role: ClassVar[str]

    def __init__(self, run: Run[S]) -> None:
        super().__init__(run)
        settings = run.settings
        self.source = self._tokenizer_source()
        tokenizer = load_network(find_weights(self.source, "tokenizer"), TOKENIZERS)
        self.tokenizer = for_inference(tokenizer, run.device, run.dtype)
        trained = self._trained_stage()
        stage = trained or settings.new_stage(self.role, tokenizer)
        stage = for_inference(stage, run.device, torch.float32).train().requires_grad_()
        rate = settings.rate * (settings.fine_tuning if trained else 1)
        if settings.preset == "paper":
            adam = torch.optim.AdamW(
                stage.parameters(), rate, weight_decay=1e-5, amsgrad=True, fused=True
            )
            self.learner = run.learner("stage", stage, adam, schedule=paper_schedule)
        else:
            muon = Muon(stage, rate, decay=0.1)
            self.learner = run.learner("stage", stage, muon, clip=1.0, average=0.997)
        if settings.compile:
            for layer in stage.layers:
                layer.compile()
        self.config, height = stage.config, stage.config.sketch_height
        self.scenes = load_scenes(run, run.train, settings.scene_width, height)
        self.held_out = load_scenes(run, run.val, settings.scene_width, height)
        self.cache = CodeCache(run.cache, (self.config, settings.scene_width, run.dtype))
        mark = torch.randn(self.config.width, generator=torch.Generator().manual_seed(0))
        self.mark = 0.3 * mark.to(run.device)
        self._everyday_mask = lru_cache(EVERYDAY_MASKS)(self._draw_everyday_mask)

    @abstractmethod
    def targets(
        self, scenes: Sequence[Scene], looks: Sequence[Look], views: list[int] | None
    ) -> Tensor:
        """The (N, views, 3, h, w) pictures whose codes the stage must predict."""

    @abstractmethod
    def encode(self, pictures: Tensor) -> Tensor:
        """A target's (views, rows, columns) codes."""

    @abstractmethod
    def augmented(self, step: int, rng: np.random.Generator) -> Batch:
        """A step's freshly augmented scenes."""

    @abstractmethod
    def picture(self, condition: Condition, sample: Sample) -> Tensor:
        """A (3, H, W) picture of what the averaged stage makes of one scene."""

    def condition(self, panoramas: Tensor, known: Tensor) -> Condition:
        return Condition(panoramas, known)

    def sampling_progress(self, count: int) -> Tensor:
        """How far sampling has come, in [0, 1): one draw for the paper's batch, else one each."""
        return torch.rand(1 if self.run.settings.preset == "paper" else count)

    def batch(self, step: int, rng: np.random.Generator) -> Batch:
        settings = self.run.settings
        if not settings.yaws:
            return self.augmented(step, rng)
        return Batch(
            [
                self._plain(
                    self.scenes, index, 360 * int(rng.integers(settings.yaws)) / settings.yaws, rng
                )
                for index in self.scenes.draw(step, rng, settings.batch)
            ]
        )

    def step(self, batch: Batch, step: int, progress: float) -> Mapping[str, Tensor]:
        loss = self._loss(self.learner.module, batch, self.sampling_progress(len(batch.samples)))
        self.learner.update(loss)
        return {"loss": loss.detach()}

    def validate(self) -> Validation:
        samples, stage = self._validation_samples, self.learner.average
        losses = [
            self._loss(stage, Batch([sample]), torch.tensor([(index + 0.5) / len(samples)])).item()
            for index, sample in enumerate(samples)
        ]
        with self.run.autocast():
            pictures = [self.picture(self._condition([sample]), sample) for sample in samples[:2]]
        return Validation(float(np.mean(losses)), pictures={"samples": to_sheet(pictures)})

    def save(self, folder: Path) -> None:
        settings, path = self.run.settings, folder / f"{self.role}.safetensors"
        stage = self.learner.average
        notes = {name: text for name, text in stage.notes.items() if name == NOTE}
        save_network(stage, path, licence=settings.licence, quantise=settings.quantise, notes=notes)
        copy_companions(synthesis_companions(self.source, folder, self.config), folder)

    def known(self, rng: np.random.Generator) -> Tensor:
        """(1, H, 2H) bool."""
        if self.run.settings.masks == "paper":
            return torch.from_numpy(masks.paper_mask(self.config.sketch_height, rng))[None]
        return self._everyday_mask(int(rng.integers(EVERYDAY_MASKS)))

    def _draw_everyday_mask(self, number: int) -> Tensor:
        mask = masks.everyday_mask(self.config.sketch_height, np.random.default_rng(number))
        return torch.from_numpy(mask)[None].to(self.mark.device)

    @cached_property
    def _validation_samples(self) -> list[Sample]:
        rng, count = np.random.default_rng(0), len(self.held_out)
        turns = range(min(max(count, 4), VALIDATION_SCENES))
        return [self._plain(self.held_out, i % count, 90.0 * (i // count), rng) for i in turns]

    def _plain(
        self, scenes: Scenes, index: int, yaw_deg: float, rng: np.random.Generator
    ) -> Sample:
        look, entry = (
            Look(transforms.rotation(yaw_deg)),
            self.cache.entry(scenes.paths[index], yaw_deg),
        )
        target = self.cache.read(entry)
        if target is None:
            target = self.targets([scenes[index]], [look], None)[0]
        panorama = render_panoramas([scenes[index]], [look], self.config.sketch_height)[0]
        return Sample(panorama, self.known(rng), target, entry)

    def _codes(self, samples: list[Sample]) -> Tensor:
        if samples[0].entry:
            return torch.stack([self._cached_codes(sample) for sample in samples])
        pictures = torch.cat([sample.target for sample in samples]).split(ENCODED_AT_ONCE)
        return torch.cat([*map(self.encode, pictures)]).unflatten(0, (len(samples), -1))

    def _cached_codes(self, sample: Sample) -> Tensor:
        assert sample.entry
        codes = sample.target.to(self.run.device)
        if codes.is_floating_point():
            self.cache.write(sample.entry, codes := self.encode(codes))
        return codes

    def _condition(self, samples: list[Sample]) -> Condition:
        panoramas = torch.stack([sample.panorama for sample in samples])
        known = torch.stack([sample.known for sample in samples]).to(panoramas)
        return self.condition(panoramas, known)

    def _loss(self, stage: Stage, batch: Batch, progress: Tensor) -> Tensor:
        """Cross-entropy at the masked codes."""
        with torch.no_grad():
            codes = self._codes(batch.samples)
            condition = self._condition(batch.samples)
        hidden = masks.hide_codes(codes.shape, progress).to(codes.device)
        with self.run.autocast():
            context = stage.context(condition, batch.views)
            if any(marks := [sample.marked for sample in batch.samples]):
                context = context + self.mark.new_tensor(marks).view(-1, 1, 1, 1, 1) * self.mark
            features = stage.features(codes.masked_fill(hidden, self.config.codes), context)
            return F.cross_entropy(stage.head(features[hidden]).float(), codes[hidden])

    def _tokenizer_source(self) -> str | Path:
        """The run's own tokenizer, else that of `start_from`, else the shipped one."""
        settings = self.run.settings
        if (self.run.folder / "tokenizer.safetensors").is_file():
            return self.run.folder
        if settings.start_from:
            return settings.start_from
        if settings.preset == "paper":
            raise PanosmithError(
                "The paper preset needs a tokenizer. Convert its VQGAN with "
                '"panosmith import CHECKPOINT -o FOLDER", then add --start-from FOLDER.'
            )
        log.info("Training a new %s stage on the codes of the compact tokenizer.", self.role)
        return "compact"

    def _trained_stage(self) -> Stage | None:
        """The stage of `start_from`, if it has one."""
        settings = self.run.settings
        path = find_optional(settings.start_from, self.role) if settings.start_from else None
        if path is None:
            return None
        stage = load_network(path, STAGES[self.role])
        if stage.config.codebook != self.tokenizer.config.codebook:
            raise PanosmithError(
                f"{path} was trained on other codes than the tokenizer in {self.source} gives. "
                "Leave out --start-from to train a new stage."
            )
        wanted = settings.shape() | {"preset": settings.preset}
        for name, value in wanted.items():
            has = stage.preset if name == "preset" else getattr(stage.config, name, None)
            if has != value:
                raise PanosmithError(
                    f"{path} has {name} = {has}, not {value}. Ask for the same, or leave out "
                    "--start-from to train a new stage."
                )
        return stage


def to_sheet(pictures: list[Tensor]) -> np.ndarray:
    """(3, H, W) pictures in [-1, 1], one below another, as (H, W, 3) uint8."""
    sheet = torch.cat(pictures, 1).float().clamp(-1, 1) * 127.5 + 128
    return sheet.byte().permute(1, 2, 0).cpu().numpy()
