"""The coarse stage: codes for the whole sphere, and the picture that they decode to."""

import math
from collections.abc import Callable
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from panosmith.networks.synthesis.stage import Condition, Stage
from panosmith.networks.synthesis.tokenizer import PATCH, Tokenizer, wrap
from panosmith.synthesis.options import Options
from panosmith.synthesis.sampler import unmask

KNOWN_ENOUGH = 0.9  # the share of a code's pixels that must be known for it to be kept
KEEN = 12.0  # how alike two codes must be, for one to favour the other
CAUTION = 0.01  # the ridge on the colour grade, which must also suit colours that are not known


def sample_sketch_codes(
    tokenizer: Tokenizer,
    coarse: Stage,
    condition: Condition,
    options: Options,
    generator: torch.Generator | None = None,
    on_step: Callable[[float], None] = lambda done: None,
) -> Tensor:
    """(1, rows, columns) codes. A small hole takes fewer steps."""
    sampling, start, blank, bias = options.coarse, None, None, None
    if options.own_codes or options.palette:
        shares = F.avg_pool2d(condition.known, PATCH)
        own = tokenizer.encode_panoramas(spread(condition.pixels, condition.known))
    if options.own_codes:
        unknown = shares < KNOWN_ENOUGH
        start = own[:, None].masked_fill(unknown, coarse.config.codes)
        effort = max(0.3, unknown.float().mean().item() ** 0.5)
        sampling = replace(sampling, steps=math.ceil(sampling.steps * effort))
    if options.palette and (seen := shares[0, 0] > 0.6).any():
        bias = options.palette * palette_bias(tokenizer.vectors(), own[0], seen)
    if sampling.guidance:
        blank = coarse.context(condition._replace(known=0 * condition.known))
    context = coarse.context(condition)
    return unmask(
        coarse, context, sampling, generator, start=start, blank=blank, bias=bias, on_step=on_step
    )[:, 0]


def palette_bias(vectors: Tensor, codes: Tensor, seen: Tensor) -> Tensor:
    """(rows × columns, all codes) log-odds for codes like those seen at the nearest latitudes.

    It carries the photo's sky, horizon and ground round the sphere, and fades towards the poles.
    Without it, cutting off unlikely codes favours the commonest of all: burnt-out white.
    """
    rows, columns = codes.shape
    apart = torch.cdist(vectors[codes[seen]], vectors).square() / (2 * vectors.var(0).sum())
    gaps = (torch.arange(rows, device=codes.device)[:, None] - seen.nonzero()[:, 0]).abs()
    odds = (-1.5 * gaps).softmax(1) @ (-KEEN * apart).exp()
    bias = (odds / odds.amax(1, keepdim=True) + 0.02).log()
    return (bias * (-4 * gaps.amin(1, keepdim=True) / rows).exp()).repeat_interleave(columns, 0)


def settle(sketch: Tensor, condition: Condition) -> Tensor:
    """Grade the sketch to match what is known, spread the error that is left, and calm the poles.

    The fine stage would otherwise draw an edge round the known pixels and a star at each pole.
    """
    sketch = _grade(sketch, condition)
    known = F.avg_pool2d(condition.known, 4)
    error = F.avg_pool2d((condition.pixels - sketch) * condition.known, 4) / known.clamp(min=1e-6)
    return smooth_poles(sketch + enlarge(spread(error, known), 4)).clamp(-1, 1)


def _grade(sketch: Tensor, condition: Condition) -> Tensor:
    """Undo what the codes lost of the known colours, by one cautious affine map for the sphere."""
    colours = torch.cat([sketch, torch.ones_like(condition.known)], 1)
    ours, errors, known = (
        F.avg_pool2d(x, 8)[0].flatten(1).cpu()
        for x in (colours, condition.pixels - sketch, condition.known)
    )
    weighted = ours * (known == 1) / (known == 1).sum().clamp(min=1)
    change = torch.linalg.solve(weighted @ ours.T + CAUTION * torch.eye(4), weighted @ errors.T)
    return sketch + torch.einsum("nchw,cd->ndhw", colours, change.to(sketch))


def spread(values: Tensor, known: Tensor) -> Tensor:
    """Fill (N, C, H, 2H) panoramas smoothly where `known` is 0, by a pull-push pyramid."""
    if values.shape[-2] % 2:
        total = known.sum((2, 3), keepdim=True).clamp(min=1e-6)
        around = (values * known).sum((2, 3), keepdim=True) / total
    else:
        share = F.avg_pool2d(known, 2)
        smaller = F.avg_pool2d(values * known, 2) / share.clamp(min=1e-6)
        around = enlarge(spread(smaller, (2 * share).clamp(max=1)), 2)
    for _ in range(3):  # relaxing removes the step that the pyramid leaves at the edge
        filled = wrap(torch.lerp(around, values, known), 1)
        around = F.avg_pool2d(filled, 3, 1, (1, 0), count_include_pad=False)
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
