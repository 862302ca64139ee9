"""A diffusers pipeline as a painter. Only safetensors are read, and none of a model's own code."""

import inspect
import json
import logging
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from panosmith.errors import PanosmithError
from panosmith.extras import require_extra
from panosmith.loaded_models import kept_loaded
from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.networks.store import HUB_ID

# How much of our own result is noised away. A prompt needs more freedom than a continuation.
STRENGTH, PROMPTED_STRENGTH = 0.8, 0.95
USUAL_SIZE = 1024  # of those that do not say, which are recent

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Inpainting:
    pipeline: Any

    @property
    def size(self) -> int:
        """As the pipelines work it out when they are given none."""
        unet = getattr(self.pipeline, "unet", None)
        cells = getattr(self.pipeline, "default_sample_size", None) or (
            unet and unet.config.sample_size
        )
        scale = getattr(self.pipeline, "vae_scale_factor", None)
        return int(np.min(cells)) * scale if cells and scale else USUAL_SIZE

    def __call__(
        self, picture: np.ndarray, mask: np.ndarray, seed: int, prompt: str = ""
    ) -> np.ndarray | Image.Image:
        offered = {
            "prompt": prompt,
            "height": len(mask),
            "width": len(mask),
            "strength": PROMPTED_STRENGTH if prompt else STRENGTH,
            "generator": torch.Generator().manual_seed(seed),  # on the CPU, for the same anywhere
        }
        named = inspect.signature(self.pipeline).parameters
        result = self.pipeline(
            image=Image.fromarray(picture),
            mask_image=Image.fromarray(mask * np.uint8(255)),
            **{name: value for name, value in offered.items() if name in named},
        )
        if any(getattr(result, "nsfw_content_detected", None) or ()):  # it comes back black
            log.warning("The painter's safety checker refused a view, which is left unpainted.")
            return picture
        return result.images[0]


def load_pipeline(source: str | PathLike[str], device: str | None) -> Any:
    """From a folder or a Hugging Face Hub id. The last one is kept, for a batch."""
    folder = Path(source).expanduser()
    if not folder.is_dir() and not (isinstance(source, str) and HUB_ID.fullmatch(source)):
        raise PanosmithError(
            f'There is no painter "{source}". Use a diffusers pipeline\'s folder or hub id.'
        )
    return _load(str(folder.resolve() if folder.is_dir() else source), choose_device(device))


@kept_loaded(1)
def _load(source: str, device: torch.device) -> Any:
    require_extra("painter", "A painter", "accelerate", "diffusers", "transformers")
    import diffusers

    dtype = torch.float16 if device.type == "mps" else choose_dtype(device)
    try:
        kind = _class_for(diffusers, diffusers.DiffusionPipeline.load_config(source))
        folder = Path(source) if Path(source).is_dir() else _download(diffusers, source)
        pipeline = kind.from_pretrained(
            folder, use_safetensors=True, variant=_safe_variant(folder), dtype=dtype
        )
    except Exception as error:  # the hub's errors and the libraries' share no base class
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise PanosmithError(f"Cannot load the painter {source}: {cause}") from error
    pipeline.set_progress_bar_config(disable=True)
    return pipeline.to(device)


def _class_for(diffusers: Any, index: dict[str, Any]) -> Any:
    """The pipeline's own class if it inpaints, and else its inpainting sibling."""
    libraries = [
        part[0]
        for name, part in index.items()
        if isinstance(part, list) and part[0] and name != "_ignore_files"
    ]
    for library in set(libraries) - {"diffusers", "transformers"}:
        if not hasattr(diffusers.pipelines, library):
            raise PanosmithError("it needs code of its own, which panosmith does not run.")
    kind = getattr(diffusers, index["_class_name"])
    named = inspect.signature(kind.__call__).parameters
    if "image_embeds" in named or kind._load_connected_pipes:
        raise PanosmithError("it needs a second model. Load both in Python, and pass the pipeline.")
    return kind if "mask_image" in named else diffusers.AutoPipelineForInpainting


def _download(diffusers: Any, hub_id: str) -> Path:
    """Many models publish only their half-precision weights as safetensors."""
    download = diffusers.DiffusionPipeline.download
    try:
        return Path(download(hub_id, use_safetensors=True, variant="fp16"))
    except (OSError, ValueError):
        return Path(download(hub_id, use_safetensors=True))


def _safe_variant(folder: Path) -> str | None:
    """Which of a folder's weights to read. Refuses whatever would lead to a pickle or to code."""
    if any(folder.glob("*/*.py")):
        raise PanosmithError("it holds code of its own, which panosmith does not run.")
    shards = [
        json.loads(path.read_bytes())["weight_map"]
        for path in folder.glob("*/*safetensors.index*.json")
    ]
    pickled = {path.parent for path in folder.glob("*/*.bin")}
    safe = {path.parent for path in folder.glob("*/*.safetensors")}
    if pickled - safe or not all(
        name.endswith(".safetensors") for each in shards for name in each.values()
    ):
        raise PanosmithError(
            "its weights are pickles, which can run code. Only safetensors are read."
        )
    return "fp16" if any(folder.glob("*/*.fp16*.safetensors")) else None
