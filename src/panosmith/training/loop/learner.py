"""A module with its optimiser, schedule and weight average."""

import copy
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast
from torch import Tensor, nn

from panosmith.training.loop.optimisers import Schedule


class Learner:
    """Turns a loss into one update of `module`, the same in every process.

    The module is never wrapped, so a recipe may call any of its methods any number of times a
    step, as a GAN does; `update` averages the gradients across processes.
    """

    def __init__(
        self,
        accelerator: Accelerator,
        module: nn.Module,
        optimiser: torch.optim.Optimizer,
        schedule: Schedule,
        clip: float,
        average: float,
    ) -> None:
        self.accelerator, self.schedule, self.clip = accelerator, schedule, clip
        self.module: Any = module.to(accelerator.device)
        self.optimiser, self.decay = optimiser, average
        self.rates = [group["lr"] for group in optimiser.param_groups]
        self.updates, self.progress = 0, 0.0
        self.parameters = [p for group in optimiser.param_groups for p in group["params"]]
        if accelerator.num_processes > 1:
            for tensor in module.state_dict().values():
                tensor.copy_(broadcast(tensor.contiguous()))
        self.average: Any = (
            copy.deepcopy(module).eval().requires_grad_(False) if average else module
        )
        """The running average of the weights: what to validate and save."""

    def update(self, loss: Tensor | None = None) -> None:
        """Step on `loss`, added to any gradients that the recipe has accumulated itself."""
        if loss is not None:
            self.accelerator.backward(loss)
        gradients = [p.grad for p in self.parameters if p.grad is not None]
        if self.accelerator.num_processes > 1:
            flat = self.accelerator.reduce(torch.cat([g.flatten() for g in gradients]), "mean")
            parts = flat.split([g.numel() for g in gradients])
            for gradient, part in zip(gradients, parts, strict=True):
                gradient.copy_(part.view(gradient.shape))
        nn.utils.clip_grad_norm_(self.parameters, self.clip)
        for gradient in gradients:  # one bad batch must not end a long run
            gradient.nan_to_num_(0, 0, 0)
        factor = self.schedule(self.updates, self.progress)
        for group, rate in zip(self.optimiser.param_groups, self.rates, strict=True):
            group["lr"] = rate * factor
        self.optimiser.step()
        self.optimiser.zero_grad()
        self.updates += 1
        if self.average is not self.module:
            self._follow()

    @torch.no_grad()
    def _follow(self) -> None:
        weight = max(1 - self.decay, 8 / (self.updates + 8))  # a young average forgets quickly
        torch._foreach_lerp_([*self.average.parameters()], [*self.module.parameters()], weight)
        for kept, live in zip(self.average.buffers(), self.module.buffers(), strict=True):
            kept.copy_(live)

    def state_dict(self) -> dict[str, Any]:
        parts = {"module": self.module, "average": self.average, "optimiser": self.optimiser}
        return {"updates": self.updates} | {name: p.state_dict() for name, p in parts.items()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.updates = state["updates"]
        for name in ("module", "average", "optimiser"):
            getattr(self, name).load_state_dict(state[name])
