"""The settings of the coarse and fine recipes, and the networks that they describe."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from panosmith.errors import PanosmithError
from panosmith.networks.synthesis.kinds import STAGES
from panosmith.networks.synthesis.stage import FineConfig, Stage
from panosmith.networks.synthesis.tokenizer import Tokenizer
from panosmith.training.loop.settings import Settings

PAPER: dict[str, Any] = {
    "steps": 180_000,
    "masks": "paper",
    "yaws": 3,
    "scene_width": 1024,
    "validate_every": 0.02,
}
SHAPING = (
    *("width", "layers", "sketch_height", "attention"),
    *("directions", "fov_deg", "view_size", "guide"),
)


@dataclass(frozen=True)
class StageSettings(Settings):
    masks: Literal["everyday", "paper"] = "everyday"
    yaws: int = 0  # above 0: no augmentation, and codes cached at this many yaws
    scene_width: int = 2048  # scenes are shrunk to this
    fine_tuning: float = 0.4  # multiplies the rate when starting from trained weights
    compile: bool = False  # the layers, with torch.compile
    licence: str = "unspecified"
    quantise: bool = False  # save as int8
    # The shape of a new network; the preset's where not given.
    width: int | None = None
    layers: int | None = None
    sketch_height: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("scene_width", "fine_tuning", "width", "layers", "sketch_height")
        compact = self.preset == "compact"
        self.require_multiple("width", 64 if compact else 8)
        self.require_multiple("sketch_height", 128 if compact else 64)
        if self.yaws < 0:
            raise PanosmithError(f"yaws cannot be negative, as {self.yaws} is.")

    def require_multiple(self, name: str, unit: int) -> None:
        if (getattr(self, name) or 0) % unit:
            raise PanosmithError(f"{name} must be a multiple of {unit}, not {getattr(self, name)}.")

    def shape(self) -> dict[str, Any]:
        """What was asked of the network's configuration."""
        return {n: getattr(self, n) for n in SHAPING if getattr(self, n, None) is not None}

    def new_stage(self, role: str, tokenizer: Tokenizer) -> Stage:
        (kind,) = (kind for kind in STAGES[role] if kind.preset == self.preset)
        shape = self.shape()
        if self.preset == "compact" and (ablations := shape.keys() & {"attention", "guide"}):
            raise PanosmithError(f"{min(ablations)} is an ablation of --preset paper.")
        codes = {name: getattr(tokenizer.config, name) for name in ("codes", "codebook")}
        config = dataclasses.replace(kind.Config(), **shape, **codes)
        if isinstance(config, FineConfig):
            config.layout.require_whole_sphere()
        return kind(config)


@dataclass(frozen=True)
class CoarseSettings(StageSettings):
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "compact": {},
        "paper": PAPER | {"batch": 16, "swapped_grounds": 0.0},
    }

    batch: int = 4
    scene_width: int = 1024
    swapped_grounds: float = 0.35  # the share of augmented scenes that get another's ground
    attention: Literal["multi-axis", "plain"] | None = None


@dataclass(frozen=True)
class FineSettings(StageSettings):
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "compact": {},
        "paper": PAPER | {"batch": 8, "sketches": "decoded", "all_masked": 0.0},
    }

    batch: int = 3
    views: int = 6  # of each augmented scene, where the network can draw some alone
    sketches: Literal["true", "decoded"] = "true"  # the scene itself, or through its codes
    all_masked: float = 0.6  # the share of samples with every code hidden
    attention: Literal["views", "multi-axis", "adjacent"] | None = None
    guide: Literal["image", "codes", "none"] | None = None
    directions: tuple[tuple[float, float], ...] | None = None  # yaw and pitch, in degrees
    fov_deg: float | None = None
    view_size: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("views", "fov_deg", "view_size")
        self.require_multiple("view_size", 64 if self.attention == "multi-axis" else 16)
