"""Muon for hidden matrices with AdamW for the rest, as one optimiser; and rate schedules."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

Schedule = Callable[[int, float], float]
"""(updates made, share of the run done) to a factor on the learning rate."""


def warm_hold_fall(step: int, progress: float) -> float:
    """Warm up for 200 steps or a tenth of the run, hold, and fall over the last 60%."""
    return min(max((step + 1) / 200, progress / 0.1), 1.0, 0.02 + (1 - progress) / 0.6)


def constant(step: int, progress: float) -> float:
    return 1.0


def is_hidden_matrix(name: str, parameter: Tensor) -> bool:
    """A linear or convolution weight that is neither thin nor a network's first or last table."""
    inner = name.endswith("weight") and not name.startswith(("embedding", "head"))
    return inner and parameter.ndim > 1 and min(parameter.shape[:2]) >= 32


def orthogonalise(stack: Tensor, dtype: torch.dtype) -> Tensor:
    """Bring the singular values of (N, rows, columns) matrices near 1, by Newton-Schulz."""
    tall = stack.shape[-2] > stack.shape[-1]
    x = (stack.mT if tall else stack).to(dtype)
    x = x / (x.norm(dim=(-2, -1), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        x = torch.baddbmm(x, polynomial, x, beta=3.4445)
    return (x.mT if tall else x).to(stack.dtype)


class Muon(torch.optim.Optimizer):
    """Orthogonalised momentum for the parameters that `hidden` picks, AdamW for the others.

    Unlike PyTorch's own Muon it takes convolutions, and treats weights of one shape as a batch.
    Only hidden matrices decay. The others move at `rest` times the rate.
    """

    def __init__(
        self,
        module: nn.Module,
        rate: float,
        decay: float = 0.0,
        momentum: float = 0.95,
        *,
        rest: float = 1.0,
        hidden: Callable[[str, Tensor], bool] = is_hidden_matrix,
    ) -> None:
        by_shape, others = defaultdict[torch.Size, list[Tensor]](list), list[Tensor]()
        for name, parameter in module.named_parameters():
            if parameter.requires_grad:
                (by_shape[parameter.shape] if hidden(name, parameter) else others).append(parameter)
        groups: list[dict[str, Any]] = [{"params": same} for same in by_shape.values()]
        groups.append({"params": others, "hidden": False, "lr": rate * rest})
        super().__init__(groups, {"lr": rate, "decay": decay, "momentum": momentum, "hidden": True})
        self.dtype = torch.float32  # of the orthogonalisation; a learner sets the run's

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            if parameters := [p for p in group["params"] if p.grad is not None]:
                (self._muon if group["hidden"] else self._adam)(parameters, group)

    def _buffers(self, parameters: list[Tensor], name: str) -> list[Tensor]:
        for parameter in parameters:
            if name not in self.state[parameter]:
                self.state[parameter][name] = torch.zeros_like(parameter)
        return [self.state[parameter][name] for parameter in parameters]

    def _muon(self, parameters: list[Any], group: dict[str, Any]) -> None:
        gradients, velocities = [p.grad for p in parameters], self._buffers(parameters, "velocity")
        torch._foreach_mul_(velocities, group["momentum"])
        torch._foreach_add_(velocities, gradients)
        ahead = torch.stack(torch._foreach_add(gradients, velocities, alpha=group["momentum"]))
        update = orthogonalise(ahead.flatten(2), self.dtype)
        size = 0.2 * max(update.shape[1:]) ** 0.5  # as large as an AdamW step
        updates = update.reshape(ahead.shape).unbind()
        torch._foreach_mul_(parameters, 1 - group["lr"] * group["decay"])
        torch._foreach_add_(parameters, updates, alpha=-group["lr"] * size)

    def _adam(self, parameters: list[Any], group: dict[str, Any]) -> None:
        gradients = [p.grad for p in parameters]
        means, squares = self._buffers(parameters, "mean"), self._buffers(parameters, "square")
        step = group["step"] = group.get("step", 0) + 1
        torch._foreach_lerp_(means, gradients, 0.1)
        torch._foreach_lerp_(squares, torch._foreach_mul(gradients, gradients), 0.01)
        spreads = torch._foreach_sqrt(torch._foreach_div(squares, 1 - 0.99**step))
        torch._foreach_add_(spreads, 1e-8)
        torch._foreach_addcdiv_(parameters, means, spreads, -group["lr"] / (1 - 0.9**step))
