"""What DINOv2 sees of a sphere, or of its real part, through perspective views."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from panosmith.networks.dino import PATCH, Dino
from panosmith.networks.synthesis.view_layout import chart_rays
from panosmith.sphere import Warp, projections, transforms

WIDTH = 1024  # of the sphere that is looked at
SEEN_ENOUGH = 0.85  # the share of a patch that must be real


class View(NamedTuple):
    yaw: float
    pitch: float
    fov: float
    columns: int  # of patches
    rows: int


LEVEL_VIEWS = tuple(View(yaw, 0, 70, 12, 10) for yaw in range(0, 360, 45))
POLAR_VIEWS = tuple(View(yaw, pitch, 100, 10, 10) for pitch in (60, -60) for yaw in (0, 120, 240))


class Glance(NamedTuple):
    gists: Tensor  # (views, 384) class tokens
    patches: Tensor  # (N, 384) tokens of the real patches
    rays: Tensor  # (N, 3) their directions


@torch.no_grad()
def glance(
    dino: Dino, pixels: np.ndarray, views: Sequence[View], real: np.ndarray | None = None
) -> Glance:
    """`pixels` is (WIDTH / 2, WIDTH, 3) uint8 sRGB, and the views are of one shape."""
    warps, rays = zip(*map(_camera, views), strict=True)
    pictures = np.stack([warp(pixels) for warp in warps])
    visible = torch.ones(len(views), len(rays[0]), dtype=torch.bool)
    if real is not None:
        masks = torch.from_numpy(np.stack([warp(real.view(np.uint8) * 255) for warp in warps]))
        visible = torch.nn.functional.avg_pool2d(masks / 255, PATCH).flatten(1) > SEEN_ENOUGH
    images = torch.from_numpy(pictures).permute(0, 3, 1, 2) / 127.5 - 1
    tokens = dino(images, None if visible.all() else visible).float().cpu()
    return Glance(tokens[visible.any(1), 0], tokens[:, 1:][visible], torch.stack(rays)[visible])


def views_of(real: np.ndarray) -> list[View]:
    """One that frames a small equirectangular mask as a photo would, if one can; else several."""
    rays = chart_rays(projections.equirect(real.shape[1]).chart)[real]
    x, y, z = centre = (rays * np.hypot(rays[:, :1], rays[:, 2:])).sum(0)
    yaw, pitch = math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))
    local = rays @ transforms.rotation(yaw, pitch)[:3, :3]
    if local[:, 2].min() > 0.55 and centre.any():
        across, down = abs(local[:, :2] / local[:, 2:]).max(0) + 1e-3
        columns = min(max(round(13 * math.sqrt(across / down)), 4), 24)
        rows = min(max(round(columns * down / across), 3), 24)
        return [View(yaw, pitch, 2 * math.degrees(math.atan(across)), columns, rows)]
    around = [View(yaw + turn, 0, 80, 11, 11) for turn in range(0, 360, 60)]
    return [
        view
        for view in around + [v._replace(columns=11, rows=11) for v in POLAR_VIEWS]
        if _share_seen(view, real) > 0.15
    ]


def _share_seen(view: View, real: np.ndarray) -> float:
    chart = projections.equirect(real.shape[1]).chart
    columns, rows = chart.to_pixels(tuple(_camera(view)[1].numpy().T))
    return real[rows.astype(int), columns.astype(int)].mean()


@lru_cache(maxsize=64)
def _camera(view: View) -> tuple[Warp, Tensor]:
    turn = transforms.rotation(view.yaw, view.pitch)
    flat = projections.view(view.columns * PATCH, view.rows * PATCH, view.fov)
    rays = chart_rays(projections.view(view.columns, view.rows, view.fov).chart) @ turn[:3, :3].T
    warp = Warp(projections.equirect(WIDTH), flat, turn)
    return warp, torch.from_numpy(rays.reshape(-1, 3)).float()
