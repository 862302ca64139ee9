"""MaskGIT sampling: fix a few more codes at each step."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from panosmith.networks.synthesis.stage import Stage
from panosmith.synthesis.options import Sampling


def still_masked(total: int, masked: int, step: int, steps: int) -> int:
    """How many of `total` codes stay masked after `step`, from 1: the cosine schedule."""
    return max(0, min(int(total * math.cos(math.pi / 2 * step / steps)), masked - 1))


def unmask(
    stage: Stage,
    context: Tensor,
    sampling: Sampling,
    generator: torch.Generator | None = None,
    *,
    start: Tensor | None = None,
    blank: Tensor | None = None,
    bias: Tensor | None = None,
    on_step: Callable[[float], None] = lambda done: None,
) -> Tensor:
    """Sample one panorama's (1, views, rows, columns) codes.

    Args:
        generator: On the CPU, whatever the device.
        start: Codes to keep, masked elsewhere. By default all are masked.
        blank: The context of an empty condition, which guidance needs.
        bias: (views × rows × columns, codes), added to the logits.
    """
    mask, device = stage.config.codes, context.device
    codes = torch.full(context.shape[:-1], mask, device=device) if start is None else start.clone()
    hidden = (codes.flatten() == mask).nonzero()[:, 0]
    total, at_random = len(hidden), math.isinf(sampling.disorder)
    hidden = hidden[torch.randperm(total, generator=generator).to(device)]
    for step in range(1, sampling.steps + 1):
        if not len(hidden):
            break
        count = len(hidden) - still_masked(total, len(hidden), step, sampling.steps)
        asked = hidden[:count] if at_random else hidden
        logits = stage.head(stage.features(codes, context).flatten(0, 3)[asked]).float()
        favoured = logits if bias is None else logits + bias[asked]
        if sampling.cutoff:
            unlikely = favoured < favoured.amax(-1, keepdim=True) + math.log(sampling.cutoff)
        if sampling.guidance and blank is not None:
            plain = stage.head(stage.features(codes, blank).flatten(0, 3)[asked])
            favoured += sampling.guidance * (logits - plain)
        if sampling.cutoff:
            favoured.masked_fill_(unlikely, -math.inf)
        luck = torch.rand(2, len(asked), generator=generator).to(device)
        drawn, odds = _draw(favoured.div_(sampling.temperature), luck[0])
        if not at_random:
            gumbel = -(-luck[1].clamp(min=1e-20).log()).log()
            confidence = odds.log() + sampling.disorder * (1 - step / sampling.steps) * gumbel
            order = confidence.argsort(descending=True)
            hidden, drawn = hidden[order], drawn[order]
        codes.view(-1)[hidden[:count]] = drawn[:count]
        hidden = hidden[count:]
        on_step(step / sampling.steps)
    return codes


def _draw(logits: Tensor, luck: Tensor) -> tuple[Tensor, Tensor]:
    """A code for each row, and its probability."""
    odds = logits.softmax(-1)
    cumulative = odds.cumsum(-1)
    drawn = torch.searchsorted(cumulative, (1 - luck[:, None]) * cumulative[:, -1:])
    drawn = drawn.clamp(max=logits.shape[-1] - 1)
    return drawn[:, 0], odds.gather(-1, drawn)[:, 0]
