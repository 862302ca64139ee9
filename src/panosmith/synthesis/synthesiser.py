"""The two-stage pipeline behind `expand`, `fill` and the studio."""

import logging
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.loaded_models import kept_loaded
from panosmith.networks.store import find_optional, load_for_inference
from panosmith.networks.synthesis.kinds import STAGES, TOKENIZERS
from panosmith.networks.synthesis.stage import Condition, Stage
from panosmith.networks.synthesis.tokenizer import Tokenizer
from panosmith.progress import report
from panosmith.seeds import choose_seed, torch_seed
from panosmith.synthesis import blending
from panosmith.synthesis.options import Options, options_of
from panosmith.synthesis.sampler import unmask
from panosmith.synthesis.sketching import sample_sketch_codes, settle

log = logging.getLogger(__name__)
WIDEST = 8192
CPU_VIEWS_AT_ONCE = 4  # few enough for their activations to stay in the cache


@dataclass(frozen=True)
class Synthesiser:
    """Completes panoramas. It keeps no state, so threads may share one.

    Pictures are equirectangular (H, 2H, 3) float32 sRGB in [0, 1]. `known` is (H, 2H) bool, True
    where `pixels` holds picture. `dataclasses.replace` gives a copy with other options, or
    without its fine stage.
    """

    tokenizer: Tokenizer
    coarse: Stage | None
    fine: Stage | None
    options: Options

    def __post_init__(self) -> None:
        stages = {"coarse": self.coarse, "fine": self.fine}
        for role, stage in stages.items():
            if stage is not None and stage.config.codebook != self.tokenizer.config.codebook:
                raise PanosmithError(
                    f"The model's {role} stage was trained on another tokenizer's codes. "
                    f'Train it again with "panosmith train {role}".'
                )
        if len({stage.config.sketch_height for stage in stages.values() if stage}) != 1:
            raise PanosmithError("A model needs a stage, and its stages one sketch_height.")

    @classmethod
    def load(
        cls, model: str | Path = "compact", device: str | torch.device | None = None
    ) -> "Synthesiser":
        """A shipped model's name, a folder or a hub id. Each is read only once."""
        tokenizer = load_for_inference(model, "tokenizer", TOKENIZERS, device)
        coarse = fine = None
        if find_optional(model, "fine"):
            fine = load_for_inference(model, "fine", STAGES["fine"], device)
        if fine is None or fine.config.guide != "none":
            coarse = load_for_inference(model, "coarse", STAGES["coarse"], device)
        return _assemble(tokenizer, coarse, fine)

    @torch.no_grad()
    def sketch(self, pixels: np.ndarray, known: np.ndarray, seed: int = 0) -> np.ndarray:
        """The coarse stage alone: (256, 512, 3), the same that `complete` starts from."""
        sketch = self.sketched(self._condition(pixels, known), _generator(seed)).sketch
        if sketch is None:
            raise PanosmithError("This model has no coarse stage, so it cannot sketch.")
        return to_pictures(sketch)[0]

    @torch.no_grad()
    def complete(
        self,
        pixels: np.ndarray,
        known: np.ndarray,
        seed: int = 0,
        *,
        width: int = 2048,
        wanted: np.ndarray | None = None,
    ) -> np.ndarray:
        """The networks' own (width / 2, width, 3) result; known pixels are redrawn too.

        `wanted` is an equirectangular mask of any size. Views that miss it are not drawn, and
        the enlarged sketch stands in for them.
        """
        if width % 2 or not 16 <= width <= WIDEST:
            raise PanosmithError(f"The width must be even and from 16 to {WIDEST}, not {width}.")
        generator = _generator(seed)
        condition = self.sketched(self._condition(pixels, known), generator)
        sketch = None if condition.sketch is None else to_pictures(condition.sketch)[0]
        chosen = self._choose_views(None if sketch is None else wanted)
        if self.fine is None or not chosen:
            assert sketch is not None
            return blending.resize_panorama(sketch, width).clip(0, 1)
        layout = self.fine.config.layout
        panorama = blending.blend(
            self._draw_views(self.fine, condition, chosen, generator),
            layout,
            width,
            chosen=chosen,
            backdrop=sketch if len(chosen) < len(layout) else None,
            sharpness=self.options.sharpness,
            taper=self.options.taper,
        )
        report("Painting", 1.0)
        return panorama

    def _choose_views(self, wanted: np.ndarray | None) -> list[int]:
        if self.fine is None:
            return []
        layout = self.fine.config.layout
        return [*range(len(layout))] if wanted is None else blending.views_touching(layout, wanted)

    def _condition(self, pixels: np.ndarray, known: np.ndarray) -> Condition:
        """Shrink to the sketch's size, where a pixel is known if most of it was."""
        if (
            known.ndim != 2
            or pixels.shape != (len(known), 2 * len(known), 3)
            or known.shape != pixels.shape[:2]
        ):
            raise PanosmithError(
                "Synthesis takes (H, 2H, 3) pixels and an (H, 2H) mask, "
                f"not {pixels.shape} and {known.shape}."
            )
        stage = self.coarse or self.fine
        assert stage is not None
        size = 2 * stage.config.sketch_height, stage.config.sketch_height
        mask = known.astype(bool).view(np.uint8)
        colours = cv2.copyTo(pixels.astype(np.float32, copy=False), mask)
        colours = cv2.resize(colours, size, interpolation=cv2.INTER_AREA)
        share = cv2.resize(mask.astype(np.float32), size, interpolation=cv2.INTER_AREA)[..., None]
        if not np.isfinite(colours).all():
            raise PanosmithError("The known pixels must be finite numbers.")
        device = stage.embedding.weight.device
        colours = (colours / share.clip(min=1e-6)).clip(0, 1) * 2 - 1
        maps = (torch.from_numpy(x).permute(2, 0, 1)[None] for x in (colours, share >= 0.5))
        return Condition(*(x.to(device, torch.float32) for x in maps))

    def sketched(self, condition: Condition, generator: torch.Generator) -> Condition:
        """The condition, with the coarse stage's picture and codes added."""
        if self.coarse is None:
            return condition
        report("Sketching", 0.0)
        codes = sample_sketch_codes(
            *(self.tokenizer, self.coarse, condition, self.options, generator),
            on_step=lambda done: report("Sketching", 0.9 * done),
        )
        sketch = self.tokenizer.decode_panoramas(codes, generator)
        if self.options.settle:
            sketch = settle(sketch, condition)
        report("Sketching", 1.0)
        return condition._replace(sketch=sketch, sketch_codes=codes)

    def _draw_views(
        self, fine: Stage, condition: Condition, chosen: list[int], generator: torch.Generator
    ) -> np.ndarray:
        report("Painting", 0.0)
        sampling, layout = self.options.fine, fine.config.layout
        subset, blank = chosen if fine.separable else None, None
        if sampling.guidance:
            blank = fine.context(condition._replace(known=0 * condition.known), subset)
        codes = unmask(
            *(fine, fine.context(condition, subset), sampling, generator),
            blank=blank,
            on_step=lambda done: report("Painting", 0.35 * done),
        )[0]
        codes = codes if fine.separable else codes[chosen]
        latitudes = layout.latitudes(codes.shape[-1])[chosen]
        guides = None
        if self.options.anchor and condition.sketch is not None:
            guides = layout.extract(condition.guide, fine.config.view_size // 2)[0, chosen]
        at_once, views = CPU_VIEWS_AT_ONCE if codes.is_cpu else len(codes), []
        for first in range(0, len(codes), at_once):
            some = slice(first, first + at_once)
            decoded = self.tokenizer.decode_views(codes[some], latitudes[some], generator)
            decoded = decoded if guides is None else blending.anchor(decoded, guides[some])
            views.append(to_pictures(decoded))
            report("Painting", 0.35 + 0.6 * (first + len(decoded)) / len(codes))
        return np.concatenate(views)


def to_pictures(images: Tensor) -> np.ndarray:
    """(N, 3, H, W) in [-1, 1] to (N, H, W, 3) float32 in [0, 1]."""
    return ((images.float() + 1) / 2).clamp(0, 1).permute(0, 2, 3, 1).contiguous().cpu().numpy()


@kept_loaded(2)
def _assemble(tokenizer: Tokenizer, coarse: Stage | None, fine: Stage | None) -> Synthesiser:
    if fine is None:
        log.warning('This model has no fine stage, so results are soft: "panosmith train fine".')
    return Synthesiser(tokenizer, coarse, fine, options_of(coarse, fine))


def _generator(seed: int) -> torch.Generator:
    return torch.Generator().manual_seed(torch_seed(choose_seed(seed)))
