"""A run's settings: defaults, then a preset, then a TOML file, then what was typed."""

import dataclasses
import difflib
import json
import math
import tomllib
import types
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from panosmith.errors import PanosmithError
from panosmith.networks.hardware import training_device


@dataclass(frozen=True)
class Settings:
    """What every recipe takes. A recipe's subclass adds fields and changes defaults."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {"compact": {}}
    # These may differ when a run is resumed.
    FREE: ClassVar[frozenset[str]] = frozenset(
        {"steps", "minutes", "pause_at", "device", "precision", "workers"}
        | {"validate_every", "save_seconds"}
    )

    preset: str = "compact"
    start_from: str | None = None
    steps: int | None = None  # the run ends at whichever limit comes first
    minutes: float | None = None
    pause_at: float = 1.0  # validate and stop at this share of the run, leaving the rest for later
    batch: int = 8  # for each process
    rate: float = 1e-3
    seed: int = 0
    device: str = "auto"
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    memory_gb: float = 3.0  # for decoded scenes; a larger set streams
    workers: int | None = None  # threads preparing batches; by default 4 on a GPU, else none
    validate_every: float = 0.1  # as a share of the run
    save_seconds: float = 60.0  # between the checkpoints that a killed run resumes from

    def __post_init__(self) -> None:
        self.require_positive("steps", "minutes", "batch", "rate", "memory_gb", "validate_every")
        if not 0 < self.pause_at <= 1:
            raise PanosmithError(f"pause_at is a share, above 0 and up to 1, not {self.pause_at}.")
        if self.seed < 0 or (self.workers or 0) < 0:
            raise PanosmithError("seed and workers cannot be negative.")

    def run_name(self, stage: str) -> str:
        """What tells this training from the others in a run's folder."""
        return stage

    def require_positive(self, *names: str) -> None:
        for name in names:
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                raise PanosmithError(f"{name} must be above zero and finite, not {value}.")

    @classmethod
    def gather(cls, config: Path | None, typed: Mapping[str, Any]) -> Self:
        """Settings from a TOML file and `typed`, which wins. None means "not given"."""
        given = _read_toml(config) if config else {}
        given |= {key.replace("-", "_"): value for key, value in typed.items() if value is not None}
        preset = given.get("preset", cls.preset)
        if not isinstance(preset, str) or preset not in cls.PRESETS:
            raise PanosmithError(f"There is no preset {preset!r}. Use {', '.join(cls.PRESETS)}.")
        if "steps" in given or "minutes" in given:  # a stated length replaces the preset's
            given = {"steps": None, "minutes": None} | given
        hints = typing.get_type_hints(cls)
        names = [field.name for field in dataclasses.fields(cls)]
        values = {}
        for name, value in {**cls.PRESETS[preset], **given}.items():
            if name not in names:
                near = difflib.get_close_matches(name, names, 1)
                advice = f"Did you mean {near[0]}?" if near else f"Use {', '.join(names)}."
                raise PanosmithError(f"There is no setting {name!r}. {advice}")
            try:
                values[name] = _coerce(value, hints[name])
            except TypeError:
                wanted = getattr(hints[name], "__name__", "")
                wanted = wanted if isinstance(hints[name], type) else str(hints[name])
                wanted = wanted.replace("typing.Literal", "one of ")
                raise PanosmithError(f"{name} must be {wanted}, not {value!r}.") from None
        values["device"] = training_device(values.get("device", cls.device))
        settings = cls(**values)
        if settings.steps is None and settings.minutes is None:
            return dataclasses.replace(settings, minutes=60.0)
        return settings

    def plain(self) -> dict[str, Any]:
        """The settings as JSON values."""
        return json.loads(json.dumps(dataclasses.asdict(self)))

    def to_toml(self) -> str:
        """A file that `--config` reads back."""
        pairs = ((name, value) for name, value in self.plain().items() if value is not None)
        return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in pairs)


def parse_assignment(text: str) -> tuple[str, Any]:
    """`KEY=VALUE`, where the value is TOML or a bare word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise PanosmithError(f"--set takes KEY=VALUE, such as batch=4, not {text!r}.")
    try:
        return name.strip(), tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return name.strip(), value.strip()


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(Path(path).read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise PanosmithError(f"Cannot read the configuration {path}: {error}") from error
    return {name.replace("-", "_"): value for name, value in values.items()}


def _coerce(value: Any, hint: Any) -> Any:
    """`value` as the annotated type; TypeError if it is something else.

    Not by pydantic: that is compiled, and a machine that only retrains need not have it.
    """
    origin, options = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        for option in options:
            try:
                return _coerce(value, option)
            except TypeError:
                continue
    elif origin is Literal:
        if value in options:
            return value
    elif origin is tuple and isinstance(value, list | tuple):
        each = options[:1] * len(value) if options[-1] is ... else options
        if len(each) == len(value):
            return tuple(map(_coerce, value, each))
    elif hint is float and type(value) is int:
        return float(value)
    elif hint is str and isinstance(value, Path):
        return str(value)
    elif type(value) is hint:
        return value
    raise TypeError(value)
