"""Samples PyTorch tensors on their own device, with gradients."""

import itertools
import math
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.sphere import transforms
from panosmith.sphere.borders import Surface
from panosmith.sphere.charts import Chart, Projection
from panosmith.sphere.lenses import Array, Rays
from panosmith.sphere.slerp import slerp_coordinates

_MODES = {"nearest": "nearest", "linear": "bilinear", "slerp": "bilinear", "cubic": "bicubic"}
_MARGIN = 6  # pixels that filtering and interpolation reach, at any level
# Pixels of a batch that are traced together. A GPU wants few calls, and a CPU its cache.
_AT_ONCE_ON_CPU, _AT_ONCE_ELSEWHERE = 2**17, 2**23
_POLE_RAD = 1e-6  # nearer to a pole than this, longitude has no useful gradient


class Group(NamedTuple):
    """Target pixels that read one source chart at one level of shrinking."""

    source: Chart
    shrink: tuple[int, ...]  # across and down, powers of two
    bounds: tuple[int, ...]  # of the source window: left, top, right, bottom
    targets: Tensor  # (P,) flat indices in the targets, one after another
    places: Tensor  # (P, 2) columns and rows in the samples' shrunk windows, one below another
    weight: Tensor  # (P,)


def samples_at_once(source: Projection, target: Projection, device: torch.device) -> int:
    """How many samples with transforms of their own to take together."""
    pixels = max(source.width * source.height, target.width * target.height)
    return max(1, (_AT_ONCE_ON_CPU if device.type == "cpu" else _AT_ONCE_ELSEWHERE) // pixels)


def trace(
    source: Projection,
    target: Projection,
    transform: Array,
    method: str,
    antialias: bool,
    device: torch.device,
) -> list[Group]:
    """Everything about B warps, by a (B, 4, 4) transform, that does not depend on the pixels."""
    like = torch.empty(0, dtype=torch.float32 if device.type == "mps" else torch.float64)
    like, groups = like.to(device), []
    transform = torch.as_tensor(transform).to(like)
    samples = torch.arange(len(transform), device=device)[:, None, None]
    entries, area = transform.permute(1, 2, 0)[..., None, None], target.width * target.height
    for chart in target.charts:
        columns, rows = chart.grid(like)
        index = (rows.long() + chart.top) * target.width + columns.long() + chart.left
        index = index + samples * area
        rays = transforms.apply(entries, chart.to_rays(columns, rows))
        unpainted = chart.shows(columns, rows).to(like)
        for origin in reversed(source.charts):  # later charts lie on top
            places = origin.to_pixels(_still_at_poles(origin, rays))
            share = unpainted * origin.covers(*places)
            if origin.feather:
                share = share * origin.opacity(*places)
            unpainted, seen = unpainted - share, share > 0
            levels = _levels(origin, places) if antialias else like.new_zeros(*seen.shape, 2)
            if method == "slerp":
                places = slerp_coordinates(origin, *places)
            points = torch.stack(places, -1)[seen]
            groups += _by_level(origin, area, index[seen], points, share[seen], levels[seen])
    return groups


def _still_at_poles(chart: Chart, rays: Rays) -> Rays:
    """One pixel on a pole would otherwise make the whole gradient NaN."""
    x, y, z = rays
    if not (chart.lens.periodic and x.requires_grad):
        return rays
    polar = x * x + z * z < _POLE_RAD**2
    return x.where(~polar, x.detach()), y, z.where(~polar, z.detach())


def _levels(chart: Chart, places: tuple[Tensor, Tensor]) -> Tensor:
    """(B, H, W, 2) octaves by which the warp shrinks the source, across and down."""
    stacked = torch.stack(places, -1).detach()
    squares = torch.zeros_like(stacked)
    for axis in (axis for axis in (1, 2) if stacked.shape[axis] > 1):
        steps = stacked.diff(dim=axis)
        if chart.wraps:
            steps[..., 0] -= (steps[..., 0] / chart.width).round() * chart.width
        squares += torch.cat([steps, steps.narrow(axis, -1, 1)], axis).square()
    deepest = max(0, int(math.log2(max(chart.width, chart.height) / 8)))
    levels = (squares.log2() / 2).clamp(0, deepest)
    return levels * (levels > 1e-3)


def _by_level(
    chart: Chart, area: int, index: Tensor, places: Tensor, share: Tensor, levels: Tensor
) -> list[Group]:
    """Share each pixel between the whole levels on either side of its own."""
    groups = []
    deepest = levels.amax(0).ceil().long().tolist() if len(index) else [-1, -1]
    for level in itertools.product(*(range(depth + 1) for depth in deepest)):
        weight = share * (1 - (levels - levels.new_tensor(level)).abs()).clamp(min=0).prod(1)
        (used,) = weight.nonzero(as_tuple=True)
        if len(used):
            shrink = 2 ** places.new_tensor(level)
            shrunk = (places[used] + 0.5) / shrink - 0.5
            low, high = shrunk.detach().amin(0).floor(), shrunk.detach().amax(0).ceil() + 1
            low, high = low - _MARGIN, high + _MARGIN
            bounds = tuple(torch.cat([low * shrink, high * shrink]).long().tolist())
            factors = tuple(2**octaves for octaves in level)
            below = (index[used] // area)[:, None] * (high - low) * places.new_tensor([0, 1])
            points = shrunk - low + below
            groups.append(Group(chart, factors, bounds, index[used], points, weight[used]))
    return groups


def sample(
    images: Tensor,
    groups: list[Group],
    source: Projection,
    target: Projection,
    method: str,
    alpha: bool,
) -> Tensor:
    """Warp (B, ..., C, H, W) images of any type, where B transforms were traced."""
    values = images if images.dtype == torch.float64 else images.float()
    opaque = 1.0 if images.is_floating_point() else torch.iinfo(images.dtype).max
    if alpha:
        values = _scale_colour(values, values[..., -1:, :, :] / opaque)
    planes = values.flatten(0, -3)
    surfaces = {chart: Surface(planes.permute(1, 2, 0), source, chart) for chart in source.charts}
    count = len(images)
    out = planes.new_zeros(len(planes) // count, count * target.height * target.width)
    for group in groups:
        window = surfaces[group.source].window(*group.bounds).permute(2, 0, 1)[None]
        if group.shrink != (1, 1):
            size = window.shape[2] // group.shrink[1], window.shape[3] // group.shrink[0]
            window = F.interpolate(window, size, mode="bilinear", antialias=True)
        stacked = window[0].unflatten(0, (count, -1)).transpose(0, 1).flatten(1, 2)
        sampled = _interpolate(stacked[None], group.places, method)
        out.index_add_(1, group.targets, sampled * group.weight.to(sampled))
    out = out.unflatten(1, (count, -1)).transpose(0, 1)
    out = out.reshape(*images.shape[:-2], target.height, target.width)
    if alpha:
        out = _scale_colour(out, opaque / out[..., -1:, :, :].clamp(min=1e-6 * opaque))
    if not images.is_floating_point():
        return out.round().clamp(0, opaque).to(images.dtype)
    if method in ("cubic", "lanczos"):  # ringing stays in range; gradients pass as if it had not
        low, high = (end(values.detach(), (-2, -1), True) for end in (torch.amin, torch.amax))
        out = out + (out.clamp(low.clamp(max=0), high.clamp(min=1)) - out).detach()
    return out.to(images.dtype)


def _scale_colour(images: Tensor, scale: Tensor) -> Tensor:
    return torch.cat([images[..., :-1, :, :] * scale, images[..., -1:, :, :]], -3)


def _interpolate(window: Tensor, places: Tensor, method: str) -> Tensor:
    """(1, C, H, W) at (P, 2) columns and rows gives (C, P)."""
    if method in _MODES:
        grid = (places + 0.5) * 2 / places.new_tensor(window.shape[:1:-1]) - 1
        grid = grid.to(window)[None, None]
        return F.grid_sample(window, grid, _MODES[method], align_corners=False)[0, :, 0]
    taps = places.floor()[..., None] + torch.arange(-3, 5, device=places.device)
    weights = (taps - places[..., None]).sinc() * ((taps - places[..., None]) / 4).sinc()
    weights, taps = (weights / weights.sum(-1, keepdim=True)).to(window), taps.long()
    lines = (
        (window[0][:, taps[:, 1, row, None], taps[:, 0]] * weights[:, 0]).sum(-1)
        * weights[:, 1, row]
        for row in range(8)
    )
    return sum(lines, start=window.new_zeros(()))
