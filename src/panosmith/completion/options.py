"""The choices that `expand` and `fill` share. Light enough for `--help` to import."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from panosmith.errors import PanosmithError

PainterSource = str | Path | Callable[..., Any]  # a hub id, a folder, a pipeline or a function


@dataclass(frozen=True)
class Options:
    """Who draws what is missing."""

    model: str | Path = "compact"
    device: str | None = None
    guide: str | Path = "auto"
    like: str | None = None
    painter: PainterSource | None = None
    prompt: str | None = None

    def __post_init__(self) -> None:
        if self.prompt and self.painter is None:
            raise PanosmithError("A prompt steers a painter. Name one with --painter.")

    def for_raw(self) -> "Options":
        if self.like or self.guide not in ("auto", "none"):
            raise PanosmithError("--raw is the networks' own output, so it takes no guide.")
        if self.painter is not None:
            raise PanosmithError("--raw is the networks' own output, so it takes no painter.")
        return replace(self, guide="none")
