"""What is kept of a guide to match it by, and the same of the picture that needs one."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.files import Pose, colour
from panosmith.guides import directions, glances, home
from panosmith.guides.index import Details, Summary
from panosmith.guides.probes import Probes
from panosmith.guides.scenes import Scene
from panosmith.loaded_models import kept_loaded
from panosmith.networks.dino import HUB_ID, LICENCE, Dino, download_dino
from panosmith.networks.store import load_for_inference
from panosmith.networks.weights import load_network, save_network
from panosmith.sphere import grids

PROBES = Path(__file__).with_name("probes.safetensors")
CELLS, OUTLINE_CELLS, THUMBNAIL_WIDTH = 64, 16, 256  # round the sphere
FEWEST_PATCHES = 12
_FOCUS = 400.0  # how closely a cell keeps to the nearest patches

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Subject:
    """The real part of a sphere."""

    pixels: np.ndarray  # (512, 1024, 3) float32 sRGB, carried on past what is real
    real: np.ndarray
    gists: Tensor  # (views, 384)
    features: Tensor  # (N, features) of its patches
    rays: Tensor  # (N, 3) their directions
    cells: Tensor  # (32, 64, features), likewise carried on
    upright: Tensor  # (3, 3), from its rays to level ones
    probes: Probes

    @property
    def indoors(self) -> float:
        """The chance of it."""
        return float(self.probes.settings(self.gists)[0])


@dataclass(frozen=True)
class Describer:
    dino: Dino
    probes: Probes

    @classmethod
    def load(cls, device: str | None) -> "Describer":
        """DINOv2 is kept beside the guides, so only the first call needs the hub."""
        if not (kept := home.folder() / "dino.safetensors").exists():
            log.info("Getting %s (88 MB, %s), through which guides are matched.", HUB_ID, LICENCE)
            home.create()
            save_network(download_dino(), kept, licence=LICENCE, quantise=True)
        return cls(load_for_inference(kept.parent, kept.stem, [Dino], device), _probes())

    def guide(self, scene: Scene) -> tuple[Summary, Details]:
        pixels = colour.from_float(scene.shown(glances.WIDTH), np.uint8)
        level = glances.glance(self.dino, pixels, glances.LEVEL_VIEWS)
        polar = glances.glance(self.dino, pixels, glances.POLAR_VIEWS)
        features = self.probes.features(torch.cat([level.patches, polar.patches]))
        cells = _cells(features, torch.cat([level.rays, polar.rays]))
        summary = Summary(level.gists.half().numpy(), _int8(pooled(cells, OUTLINE_CELLS)))
        return summary, Details(_int8(cells), grids.resized(pixels, THUMBNAIL_WIDTH))

    def subject(self, pixels: np.ndarray, real: np.ndarray, pose: Pose) -> Subject | None:
        """Of (512, 1024, 3) float32 sRGB; None if too little is real to tell anything by."""
        small = grids.resized(real.astype(np.float32), THUMBNAIL_WIDTH) > 0.99
        if not small.any() or not (views := glances.views_of(small)):
            return None
        pixels = grids.extended(pixels, real)
        seen = glances.glance(self.dino, colour.from_float(pixels, np.uint8), views, real)
        if len(seen.patches) < FEWEST_PATCHES:
            return None
        features = self.probes.features(seen.patches)
        cells = _cells(features, seen.rays)
        upright = torch.from_numpy(pose.levelling()[:3, :3].T).float()
        return Subject(pixels, real, seen.gists, features, seen.rays, cells, upright, self.probes)


def pooled(cells: Tensor, width: int) -> Tensor:
    """(H, W, C) to (width / 2, width, C) means."""
    return F.avg_pool2d(cells.permute(2, 0, 1), cells.shape[1] // width).permute(1, 2, 0)


def unpacked(cells: np.ndarray) -> Tensor:
    return torch.from_numpy(cells.astype(np.float32)).div_(127)


@kept_loaded(1)
def _probes() -> Probes:
    return load_network(PROBES, [Probes])


def _cells(features: Tensor, rays: Tensor) -> Tensor:
    return F.normalize((_FOCUS * directions.rays(CELLS) @ rays.T).softmax(-1) @ features, dim=-1)


def _int8(cells: Tensor) -> np.ndarray:
    return (cells * 127).round().to(torch.int8).contiguous().numpy()
