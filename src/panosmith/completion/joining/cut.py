"""A minimum cut on a grid, by its convex relaxation (Chambolle and Pock, 2011)."""

import numpy as np
import torch
import torch.nn.functional as F

ROUNDS = 100  # at each size
SMALLEST = 10
FORCED = 1e3


def minimum_cut(edge: np.ndarray, area: np.ndarray) -> np.ndarray:
    """The mask that pays least: `edge` along its outline, and `area` for each pixel in it.

    An area of `-FORCED` is always in, and one of `FORCED` never.
    """
    planes = torch.from_numpy(np.stack([edge, area]).astype(np.float32))
    return (_solve(planes)[0] > 0.5).numpy()


def _solve(planes: torch.Tensor) -> torch.Tensor:
    """The share of each pixel, and the flows across and down; begun from a coarser grid's."""
    edge, area = planes
    if min(edge.shape) < 2 * SMALLEST:
        state = torch.stack([(area < 0).float(), 0 * edge, 0 * edge])
    else:
        coarser = F.avg_pool2d(torch.stack([edge, 2 * area.clamp(-2, 2)]), 2, ceil_mode=True)
        state = F.interpolate(_solve(coarser)[None], edge.shape, mode="bilinear")[0]
    share, across, down = state
    across[:, -1], down[-1], ahead = 0, 0, share.clone()
    step = 0.25 / edge.mean()
    for _ in range(ROUNDS):
        across[:, :-1].add_(ahead.diff(dim=1), alpha=0.125 / step)
        down[:-1].add_(ahead.diff(dim=0), alpha=0.125 / step)
        state[1:].div_(torch.hypot(across, down).div_(edge).clamp_(min=1))
        pull = across + down - area
        pull[:, 1:] -= across[:, :-1]
        pull[1:] -= down[:-1]
        ahead = -share
        ahead.add_(share.add_(pull, alpha=step).clamp_(0, 1), alpha=2)
    return state
