"""What the loop asks of a recipe, and what it gives one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
import torch
from accelerate import Accelerator
from torch import Tensor, nn

from panosmith.training.datasets.scenes import Scenes
from panosmith.training.loop.learner import Learner
from panosmith.training.loop.optimisers import Muon, Schedule, warm_hold_fall
from panosmith.training.loop.settings import Settings

S = TypeVar("S", bound=Settings)


@dataclass
class Run(Generic[S]):
    """One stage's training: its settings, data, hardware and folders."""

    stage: str
    settings: S
    folder: Path  # the model that the run makes
    train: tuple[Path, ...]
    val: tuple[Path, ...]
    accelerator: Accelerator
    dtype: torch.dtype
    learners: dict[str, Learner] = field(default_factory=dict)

    @property
    def device(self) -> torch.device:
        return self.accelerator.device

    @property
    def records(self) -> Path:
        """Where the checkpoint, the settings and TensorBoard's events go."""
        return self.folder / "training" / self.stage

    @property
    def cache(self) -> Path:
        """A folder for what the recipe can compute again, such as codes."""
        (folder := self.records / "cache").mkdir(parents=True, exist_ok=True)
        return folder

    def autocast(self) -> torch.autocast:
        """The run's mixed precision."""
        mixed = self.dtype != torch.float32
        return torch.autocast(self.device.type, torch.bfloat16, mixed, cache_enabled=False)

    def scenes(
        self,
        paths: Sequence[Path],
        width: int = 2048,
        *,
        load: Callable[[Path], Any] | None = None,
        scene_bytes: int | None = None,
    ) -> Scenes:
        """`paths` within the run's memory; see `Scenes`."""
        memory = int(self.settings.memory_gb * 2**30)
        return Scenes(paths, width, memory_bytes=memory, load=load, scene_bytes=scene_bytes)

    def learner(
        self,
        name: str,
        module: nn.Module,
        optimiser: torch.optim.Optimizer,
        *,
        schedule: Schedule = warm_hold_fall,
        clip: float = math.inf,
        average: float = 0.0,
    ) -> Learner:
        """Have the loop schedule, synchronise and checkpoint `module`.

        Args:
            clip: the largest gradient norm.
            average: the decay of a running average of the weights; 0 keeps none.
        """
        if isinstance(optimiser, Muon):
            optimiser.dtype = self.dtype
        self.learners[name] = Learner(self.accelerator, module, optimiser, schedule, clip, average)
        return self.learners[name]


@dataclass(frozen=True)
class Validation:
    loss: float  # the checkpoint with the lowest is kept
    scalars: Mapping[str, float] = field(default_factory=dict)
    pictures: Mapping[str, np.ndarray] = field(default_factory=dict)  # (H, W, 3) uint8


class Recipe(ABC, Generic[S]):
    """The networks, data and losses of one stage.

    PyTorch's generators are seeded from the seed, the process and the step before each step, so a
    recipe that draws only from them and from `rng` resumes exactly.
    """

    settings_type: ClassVar[type[Settings]] = Settings

    def __init__(self, run: Run[S]) -> None:
        self.run = run

    @abstractmethod
    def batch(self, step: int, rng: np.random.Generator) -> Any:
        """The step's data, from `rng` alone: this may run ahead, in another thread."""

    @abstractmethod
    def step(self, batch: Any, step: int, progress: float) -> Mapping[str, Tensor | float]:
        """Update the learners, and return the figures to log. `progress` runs from 0 to 1."""

    @abstractmethod
    def validate(self) -> Validation:
        """Score the held-out scenes. Runs in the main process, without gradients, in eval mode."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write the weights that `validate` just scored, so that `folder` works as a model."""

    def state_dict(self) -> dict[str, Any]:
        """Tensors and plain values, beyond the learners, that resuming needs."""
        return {}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Take back what `state_dict` gave."""
