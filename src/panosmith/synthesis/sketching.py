"""The coarse stage: codes for the whole sphere, and the picture that they decode to."""

import math
from collections.abc import Callable
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.stage import Condition, Stage
from panosmith.networks.tokenizer import PATCH, Tokenizer, wrap
from panosmith.synthesis.options import Options
from panosmith.synthesis.sampler import unmask

KNOWN_ENOUGH = 0.9  # the share of a code's pixels that must be known for it to be kept


def sample_sketch_codes(
    tokenizer: Tokenizer,
    coarse: Stage,
    condition: Condition,
    options: Options,
    generator: torch.Generator | None = None,
    on_step: Callable[[float], None] = lambda done: None,
) -> Tensor:
    """(1, rows, columns) codes. A small hole takes fewer steps."""
    sampling, start, blank = options.coarse, None, None
    if options.own_codes:
        unknown = F.avg_pool2d(condition.known, PATCH) < KNOWN_ENOUGH
        own = tokenizer.encode_panoramas(spread(condition.pixels, condition.known))
        start = own[:, None].masked_fill(unknown, coarse.config.codes)
        share = max(0.3, unknown.float().mean().item() ** 0.5)
        sampling = replace(sampling, steps=math.ceil(sampling.steps * share))
    if sampling.guidance:
        blank = coarse.context(condition._replace(known=0 * condition.known))
    context = coarse.context(condition)
    codes = unmask(coarse, context, sampling, generator, start=start, blank=blank, on_step=on_step)
    return codes[:, 0]


def settle(sketch: Tensor, condition: Condition) -> Tensor:
    """Carry the sketch's colour error outwards from what is known, and calm its poles.

    The fine stage would otherwise draw an edge round the known pixels and a star at each pole.
    """
    known = F.avg_pool2d(condition.known, 4)
    error = F.avg_pool2d((condition.pixels - sketch) * condition.known, 4) / known.clamp(min=1e-6)
    return smooth_poles(sketch + enlarge(spread(error, known), 4)).clamp(-1, 1)


def spread(values: Tensor, known: Tensor) -> Tensor:
    """Fill (N, C, H, 2H) panoramas smoothly where `known` is 0, by a pull-push pyramid."""
    if values.shape[-2] % 2:
        total = known.sum((2, 3), keepdim=True).clamp(min=1e-6)
        around = (values * known).sum((2, 3), keepdim=True) / total
    else:
        share = F.avg_pool2d(known, 2)
        smaller = F.avg_pool2d(values * known, 2) / share.clamp(min=1e-6)
        around = enlarge(spread(smaller, (2 * share).clamp(max=1)), 2)
    return torch.lerp(around, values, known)


def enlarge(panoramas: Tensor, factor: int) -> Tensor:
    larger = F.interpolate(wrap(panoramas, 1), scale_factor=factor, mode="bilinear")
    return larger[..., factor:-factor]


def smooth_poles(panoramas: Tensor) -> Tensor:
    """Blur each row until it holds no finer detail along its circle than the equator does."""
    height, width = panoramas.shape[-2:]
    stretch = 1 / torch.sin((torch.arange(height) + 0.5) * math.pi / height)
    sigma_px = 0.8 * (stretch[:, None] - 1)
    gains = (-2 * (math.pi * sigma_px * torch.fft.rfftfreq(width)) ** 2).exp()
    return torch.fft.irfft(torch.fft.rfft(panoramas.cpu()) * gains, width).to(panoramas.device)
