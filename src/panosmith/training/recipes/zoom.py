"""Trains one zoom network, at one scale, on crops."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.networks.store import find_weights
from panosmith.networks.weights import load_network, save_network
from panosmith.networks.zoom import presets
from panosmith.networks.zoom.compact import CompactZoomer
from panosmith.networks.zoom.zoomer import Zoomer, sample
from panosmith.training.batches import zoom_pairs
from panosmith.training.datasets.scenes import Scenes, read_scene
from panosmith.training.loop.model_folder import copy_companions
from panosmith.training.loop.optimisers import Muon
from panosmith.training.loop.recipe import Recipe, Run, Validation
from panosmith.training.loop.settings import Settings

LUMA = (0.299, 0.587, 0.114)
BORDER = 1  # input pixels of a crop that the loss leaves out
_PAPER = {"scale": 8, "degradation": "bicubic", "warped": 1.0, "rate": 1e-4, "sizes": [1, 0, 0]}


@dataclass(frozen=True)
class ZoomSettings(Settings):
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "compact": {},
        "edsr-baseline": _PAPER,
        "rcan": _PAPER,
    }

    scale: Literal[2, 4, 8, 16] = 2
    degradation: Literal["bicubic", "real"] = "real"
    real_share: float = 0.3  # of the crops, under `real`; the rest stay clean
    warped: float = 0.1  # the share of steps that take the paper's random transforms
    crop: int = 40  # input pixels
    sizes: tuple[float, float, float] = (0.65, 0.27, 0.08)  # odds of full, half and quarter size
    scene_width: int = 2048  # wider scenes are shrunk to it
    width: int | None = None  # these three change the preset's network
    blocks: int | None = None
    decoder_blocks: int | None = None
    validation_batches: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("scene_width", "validation_batches")
        if not (0 <= self.real_share <= 1 and 0 <= self.warped <= 1):
            raise PanosmithError("real_share and warped are shares, from 0 to 1.")
        if not (min(self.sizes) >= 0 and 0 < sum(self.sizes) < math.inf):
            raise PanosmithError("sizes are three odds, not negative and not all zero.")
        if not 8 <= self.crop <= 1024:
            raise PanosmithError(f"crop must be 8 to 1024 input pixels, not {self.crop}.")

    def run_name(self, stage: str) -> str:
        return presets.role(self.scale)


class Batch(NamedTuple):
    inputs: np.ndarray  # (B, n, n, 3) uint8
    targets: np.ndarray  # (B, N, N, 3) uint8
    grids: np.ndarray | None  # (B, N, N, 2)
    counted: np.ndarray  # (B or 1, N, N); True where the loss counts


class Zoom(Recipe[ZoomSettings]):
    settings_type = ZoomSettings

    def __init__(self, run: Run[ZoomSettings]) -> None:
        super().__init__(run)
        settings, self.compact = run.settings, run.settings.preset == "compact"
        network: Any = self._starting_network()
        network.to(run.device, memory_format=torch.channels_last)
        optimiser: torch.optim.Optimizer
        if self.compact:
            # Without warps a decoder would learn what holds only on the upsampler's own grid.
            network.decoder.requires_grad_(settings.warped > 0)
            optimiser = Muon(
                network, settings.rate, 0.03, rest=0.3, hidden=lambda n, _: n.startswith("body")
            )
        else:
            optimiser = torch.optim.Adam(network.parameters(), settings.rate)
        clip = 0.05 if self.compact else 1.0
        self.learner = run.learner("zoom", network, optimiser, clip=clip, average=0.997)
        self.scenes = self._scenes(run.train)
        self._held_out: list[Batch] = []
        start = settings.start_from
        self._companions = [*presets.weights_by_scale(start).values()] if start else []

    def _starting_network(self) -> Zoomer:
        settings = self.run.settings
        names = "width", "blocks", "decoder_blocks"
        changes = {n: value for n in names if (value := getattr(settings, n)) is not None}
        if settings.start_from is None:
            return presets.build(settings.preset, settings.scale, **changes)
        role = presets.role(presets.nearest_scale(settings.start_from, settings.scale))
        source = load_network(find_weights(settings.start_from, role), presets.KINDS)
        if isinstance(source, CompactZoomer) != self.compact:
            raise PanosmithError(
                f"{settings.start_from} is not a {settings.preset} network. "
                "Name its own preset with --preset."
            )
        return presets.adapt(source, scale=settings.scale, **changes)

    def _scenes(self, paths: tuple[Path, ...]) -> Scenes:
        width = self.run.settings.scene_width

        def load(path: Path) -> list[np.ndarray]:
            return zoom_pairs.pyramid(read_scene(path, width, enlarge=False))

        return self.run.scenes(paths, width, load=load, scene_bytes=2 * width * width)

    def batch(self, step: int, rng: np.random.Generator) -> Batch:
        return self._draw(self.scenes, step, rng, rng.random() < self.run.settings.warped)

    def _draw(self, scenes: Scenes, step: int, rng: np.random.Generator, warp: bool) -> Batch:
        settings = self.run.settings
        scale, side = settings.scale, settings.crop * settings.scale
        real = settings.real_share if settings.degradation == "real" else 0.0
        crops, inputs = [], []
        for index in scenes.draw(step, rng, settings.batch):
            levels = scenes[index]
            level = levels[rng.choice(3, p=np.divide(settings.sizes, sum(settings.sizes)))]
            crop = zoom_pairs.random_crop(level if len(level) >= side else levels[0], side, rng)
            crops.append(crop)
            if rng.random() < real:
                inputs.append(zoom_pairs.shrink_like_a_camera(crop.pixels, scale, rng))
            else:
                inputs.append(zoom_pairs.shrink_bicubic(crop.pixels, scale))
        if not warp:
            inner = np.pad(np.ones((side - 2 * BORDER * scale,) * 2, bool), BORDER * scale)
            return Batch(np.stack(inputs), np.stack([c.pixels for c in crops]), None, inner[None])
        warped = [zoom_pairs.warp_crop(crop, zoom_pairs.random_transform(rng)) for crop in crops]
        targets, grids, shrinks = map(np.stack, zip(*warped, strict=True))
        counted = abs(grids).max(-1) < 1 - 4 * BORDER / settings.crop
        if self.compact:  # its decoder is too small to anti-alias; in use, the sampler does
            counted &= shrinks < 1.5
        return Batch(np.stack(inputs), targets, grids, counted)

    def _tensors(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor | None, Tensor]:
        def moved(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(self.run.device)

        inputs, targets = (moved(a).permute(0, 3, 1, 2) / 127.5 - 1 for a in batch[:2])
        grids = None if batch.grids is None else moved(batch.grids)
        return inputs, targets, grids, moved(batch.counted).float().flatten(1)

    def _losses(self, results: Tensor, targets: Tensor, counted: Tensor) -> Tensor:
        """One for each crop: L1 as published; or the RMS error, mostly of luma, as PSNR has it."""
        errors = (results - targets).permute(0, 2, 3, 1).flatten(1, 2)
        weights = counted / counted.sum(1, keepdim=True).clamp(min=1)
        thirds = errors.new_full((3,), 1 / 3)
        if not self.compact:
            return (errors.abs() @ thirds * weights).sum(1)
        squares = 0.8 * (errors @ errors.new_tensor(LUMA)).square() + errors.square() @ thirds / 5
        return ((squares * weights).sum(1) + 1e-5).sqrt()

    def step(self, batch: Batch, step: int, progress: float) -> dict[str, Tensor]:
        inputs, targets, grids, counted = self._tensors(batch)
        with self.run.autocast():
            results = self.learner.module(inputs, grids)
        loss = self._losses(results, targets, counted).mean()
        self.learner.update(loss)
        return {"loss": loss.detach()}

    def validate(self) -> Validation:
        settings = self.run.settings
        if not self._held_out:
            scenes, rng = self._scenes(self.run.val[:16]), np.random.default_rng(0)
            count = settings.validation_batches
            warps = [index >= count - round(count * settings.warped) for index in range(count)]
            self._held_out = [self._draw(scenes, 0, rng, warp) for warp in warps]
        losses, plain_losses, pictures = [], [], {}
        for index, batch in enumerate(self._held_out):
            inputs, targets, grids, counted = self._tensors(batch)
            with self.run.autocast():
                results = self.learner.average(inputs, grids)
            if grids is None:
                plain = F.interpolate(inputs, targets.shape[2:], mode="bicubic")
            else:
                plain = sample(inputs, grids, "cubic")
            losses.append(self._losses(results, targets, counted))
            plain_losses.append(self._losses(plain, targets, counted))
            if index in (0, len(self._held_out) - 1):
                name = "upscaled" if grids is None else "warped"
                pictures[f"{name}: cubic, network, truth"] = _sheet([plain, results, targets])
        ours, cubic = torch.cat(losses), torch.cat(plain_losses)
        gain = 20 * ((cubic + 1e-9) / (ours + 1e-9)).log10().mean()
        return Validation(ours.mean().item(), {"gain_db": gain.item()}, pictures)

    def save(self, folder: Path) -> None:
        settings = self.run.settings
        path = folder / f"{presets.role(settings.scale)}.safetensors"
        save_network(self.learner.average, path, notes={"training": settings.to_toml()})
        # The scales that were not trained stay as good as they were.
        copy_companions(self._companions, folder)


def _sheet(rows: list[Tensor]) -> np.ndarray:
    """Batches of pictures in [-1, 1], one to a row."""
    sheet = torch.cat([torch.cat(list(row[:8]), 2) for row in rows], 1).permute(1, 2, 0)
    return ((sheet + 1) * 127.5).round().clamp(0, 255).byte().cpu().numpy()


RECIPE = Zoom
