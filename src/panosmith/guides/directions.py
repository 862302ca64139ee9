"""Looking things up on small equirectangular tensors, by direction."""

from functools import cache

import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.synthesis.view_layout import chart_rays
from panosmith.sphere import projections


@cache
def rays(width: int) -> Tensor:
    """(width / 2, width, 3) directions."""
    return torch.from_numpy(chart_rays(projections.equirect(width).chart))


def areas(width: int) -> Tensor:
    """(width / 2, width), 1 on the horizon."""
    return rays(width)[..., ::2].norm(dim=-1)


def sampled(maps: Tensor, rays: Tensor) -> Tensor:
    """(N, H, 2H, C) equirectangular maps along (N, ..., 3) rays, as (N, ..., C)."""
    values = sample(maps.permute(0, 3, 1, 2), places(rays).flatten(1, -2)[:, None])
    return values[:, :, 0].mT.reshape(*rays.shape[:-1], -1)


def sample(maps: Tensor, places: Tensor) -> Tensor:
    return F.grid_sample(maps, places, padding_mode="border", align_corners=False)


def places(rays: Tensor) -> Tensor:
    x, y, z = rays.movedim(-1, 0).contiguous()
    return torch.stack([torch.atan2(x, z), -2 * torch.atan(y / torch.hypot(x, z))], -1) / torch.pi
