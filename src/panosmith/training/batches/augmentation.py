"""Scenes seen afresh at every step: turned, mirrored, stretched and colour graded.

Scenes lie on the run's device and a batch is rendered at once, since a GPU learns from pictures
faster than a CPU can warp them. Only the few numbers of each `Look` are drawn on the CPU.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.synthesis.tokenizer import wrap
from panosmith.networks.synthesis.view_layout import ViewLayout, chart_rays
from panosmith.sphere import projections, transforms
from panosmith.sphere.lenses import Equirectangular
from panosmith.training.datasets.scenes import Scenes, read_scene
from panosmith.training.loop.recipe import Run

MID_GREY = 0.42  # the mean that dark scenes are lifted towards
MARGIN = 2  # columns that cubic interpolation reaches past the seam


class Scene(NamedTuple):
    """Panoramas for views and for sketches, so that neither is shrunk far.

    Each is (1, 3, H, 2H + 2 × MARGIN) uint8, continued round the seam.
    """

    sharp: Tensor
    small: Tensor
    brightness: float  # the mean, from 0 to 1

    @classmethod
    def of(cls, pixels: np.ndarray, sketch_height: int, device: torch.device) -> "Scene":
        height = min(len(pixels), 3 * sketch_height // 2)
        small = cv2.resize(pixels, (2 * height, height), interpolation=cv2.INTER_AREA)
        both = (torch.tensor(x, device=device).permute(2, 0, 1)[None] for x in (pixels, small))
        sharp, shrunk = (wrap(x, MARGIN) for x in both)
        return cls(sharp, shrunk, float(small[::8, ::8].mean()) / 255)

    @property
    def width(self) -> int:
        return 2 * self.sharp.shape[2]


def load_scenes(run: Run, paths: Sequence[Path], width: int, sketch_height: int) -> Scenes:
    """`Scene`s at most `width` wide."""
    device = torch.empty(0, device=run.device).device  # numbered, as other threads need it

    def load(path: Path) -> Scene:
        return Scene.of(read_scene(path, width, enlarge=False), sketch_height, device)

    scene_bytes = 3 * (width**2 + (3 * sketch_height) ** 2) // 2
    return run.scenes(paths, width, load=load, scene_bytes=scene_bytes)


def draw_sharp(scenes: Scenes, step: int, rng: np.random.Generator, count: int) -> Scene:
    """One of a step's `count` scenes, avoiding those too narrow to fill a view with detail."""
    pool = scenes.pool(step, count)
    for _ in range(4):
        scene = scenes[rng.choice(pool)]
        if scene.width > 0.7 * scenes.width:
            break
    return scene


@dataclass(frozen=True)
class Look:
    """One way of seeing a scene. The default changes nothing."""

    transform: np.ndarray = field(default_factory=lambda: np.eye(4))
    saturation: float = 1.0
    gamma: np.ndarray | float = 1.0  # for each channel
    contrast: float = 0.0
    gain: np.ndarray | float = 1.0

    @classmethod
    def draw(cls, scene: Scene, rng: np.random.Generator, stretch: float = 0.3) -> "Look":
        def spread(shared: float, each: float) -> np.ndarray:
            noise = rng.normal(size=4).clip(-2, 2)
            return np.exp(shared * noise[0] + each * noise[1:])

        scales = np.exp(rng.uniform(-stretch, stretch, 3)) * [2 * rng.integers(2) - 1, 1, 1]
        before = transforms.rotation(rng.uniform(0, 360), rng.normal(0, 0.9))
        after = transforms.rotation(rng.uniform(0, 360))
        brightness = min(max(scene.brightness, 0.01), 0.99)
        lift = min(max(math.log(MID_GREY) / math.log(brightness), 0.6), 1.05)
        return cls(
            transform=after @ np.diag([*scales, 1]) @ before,
            saturation=spread(0.17, 0)[0],
            gamma=lift * spread(0.15, 0.03),
            contrast=rng.uniform(-0.1, 0.55),
            gain=spread(0.1, 0.03),
        )


def render(panoramas: Sequence[Tensor], looks: Sequence[Look], rays: Tensor) -> Tensor:
    """(N, 3, H, W) in [-1, 1]: what a `Scene`'s panoramas show along ([N,] H, W, 3) rays."""

    def each(values: Sequence) -> Tensor:
        """One value for each picture, along the third axis from the end."""
        stacked = np.moveaxis(np.array(values, np.float32), 0, -1)[..., None, None]
        return torch.from_numpy(stacked).to(rays.device, non_blocking=True)

    def grade(name: str) -> Tensor:
        return each([np.ones(3) * getattr(look, name) for look in looks]).transpose(0, 1)

    x, y, z = rays.unbind(-1)
    turned = transforms.apply(each([look.transform for look in looks]), (x, y, z))
    longitude, latitude = Equirectangular().to_plane(*turned)
    spans = each([(1 - 2 * MARGIN / panorama.shape[-1]) / math.pi for panorama in panoramas])
    grids = torch.stack([longitude * spans, latitude * (-2 / math.pi)], -1).split(1)
    seen = [
        F.grid_sample(panorama.float(), grid, "bicubic", "border", align_corners=False)
        for panorama, grid in zip(panoramas, grids, strict=True)
    ]
    colours = torch.cat(seen).div_(255).clamp_(0, 1)
    colours = colours.mean(1, keepdim=True).lerp(colours, grade("saturation"))
    colours = colours.clamp_(1e-4, 1) ** grade("gamma")
    colours = colours.lerp(colours * colours * (3 - 2 * colours), grade("contrast"))
    return (colours * grade("gain")).clamp_(0, 1) * 2 - 1


def render_panoramas(scenes: Sequence[Scene], looks: Sequence[Look], height: int) -> Tensor:
    """(N, 3, height, 2 × height)."""
    rays = panorama_rays(height, scenes[0].small.device)
    return render([scene.small for scene in scenes], looks, rays)


@lru_cache(maxsize=4)
def panorama_rays(height: int, device: torch.device) -> Tensor:
    """(height, 2 × height, 3)."""
    return torch.from_numpy(chart_rays(projections.equirect(2 * height).chart)).to(device)


@lru_cache(maxsize=4)
def view_rays(layout: ViewLayout, size: int, device: torch.device) -> Tensor:
    """(views, size, size, 3)."""
    return torch.from_numpy(layout.rays(size)).to(device)


def swap_grounds(panoramas: Tensor, swapped: np.ndarray, rng: np.random.Generator) -> Tensor:
    """Give some scenes a neighbour's ground, so that few scenes still teach "follow the photo"."""
    rows = panoramas.shape[2]
    heights = np.cos((np.arange(rows) + 0.5) * math.pi / rows)
    shares = ((rng.uniform(-0.2, -0.03, (len(swapped), 1)) - heights) / 0.08).clip(0, 1)
    weight = torch.from_numpy(shares * swapped[:, None]).to(panoramas)
    return panoramas.lerp(panoramas.roll(1, 0), weight[:, None, :, None])
