"""Scenes seen afresh at every step: turned, mirrored, stretched and colour graded."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.training.recipe import Run
from panosmith.training.scenes import Scenes, read_scene

MID_GREY = 0.42  # the mean that dark scenes are lifted towards


class Scene(NamedTuple):
    """uint8 panoramas for views and for sketches, so that neither is shrunk far."""

    sharp: np.ndarray
    small: np.ndarray


def load_scenes(run: Run, paths: Sequence[Path], width: int, sketch_height: int) -> Scenes:
    """`Scene`s at most `width` wide."""

    def load(path: Path) -> Scene:
        sharp = read_scene(path, width, enlarge=False)
        height = min(len(sharp), 3 * sketch_height // 2)
        return Scene(sharp, cv2.resize(sharp, (2 * height, height), interpolation=cv2.INTER_AREA))

    scene_bytes = 3 * (width**2 + (3 * sketch_height) ** 2) // 2
    return run.scenes(paths, width, load=load, scene_bytes=scene_bytes)


def draw_sharp(scenes: Scenes, step: int, rng: np.random.Generator, count: int) -> Scene:
    """One of a step's `count` scenes, avoiding those too narrow to fill a view with detail."""
    pool = scenes.pool(step, count)
    for _ in range(4):
        scene = scenes[rng.choice(pool)]
        if scene.sharp.shape[1] > 0.7 * scenes.width:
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

        scales = np.exp(rng.uniform(-stretch, stretch, 3)) * [rng.choice((-1, 1)), 1, 1]
        before = transforms.rotation(rng.uniform(0, 360), rng.normal(0, 0.9))
        after = transforms.rotation(rng.uniform(0, 360))
        brightness = np.clip(scene.small[::8, ::8].mean() / 255, 0.01, 0.99)
        lift = np.clip(math.log(MID_GREY) / math.log(brightness), 0.6, 1.05)
        return cls(
            transform=after @ np.diag([*scales, 1]) @ before,
            saturation=spread(0.17, 0)[0],
            gamma=lift * spread(0.15, 0.03),
            contrast=rng.uniform(-0.1, 0.55),
            gain=spread(0.1, 0.03),
        )

    def render(self, pixels: np.ndarray, target: Projection) -> Tensor:
        """A uint8 panorama as `target` sees it: (3, H, W) in [-1, 1]."""
        warp = Warp(projections.equirect(pixels.shape[1]), target, self.transform, antialias=False)
        colours = torch.from_numpy(warp(pixels)).permute(2, 0, 1).contiguous() / 255
        gamma, gain = (torch.tensor(x).float().view(-1, 1, 1) for x in (self.gamma, self.gain))
        colours = colours.mean(0).lerp(colours, self.saturation).clamp(1e-4, 1) ** gamma
        colours = colours.lerp(colours * colours * (3 - 2 * colours), self.contrast)
        return (colours * gain).clamp(0, 1) * 2 - 1

    def panorama(self, scene: Scene, height: int) -> Tensor:
        return self.render(scene.small, projections.equirect(2 * height))


def swap_ground(panorama: Tensor, other: Tensor, rng: np.random.Generator) -> Tensor:
    """Give a scene another's ground, so that few scenes still teach "follow the photo"."""
    heights = torch.cos((torch.arange(panorama.shape[1]) + 0.5) * math.pi / panorama.shape[1])
    share = ((rng.uniform(-0.2, -0.03) - heights) / 0.08).clamp(0, 1)
    return torch.lerp(panorama, other, share[:, None])
