"""The choices that `expand` and `fill` share. Light enough for `--help` to import."""

import logging
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from panosmith.errors import PanosmithError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Options:
    """Who draws what is missing."""

    model: str | Path = "compact"
    device: str | None = None
    guide: str | Path = "auto"
    like: str | None = None

    def for_raw(self) -> "Options":
        if self.like or self.guide not in ("auto", "none"):
            raise PanosmithError("--raw is the networks' own output, so it takes no guide.")
        return replace(self, guide="none")


def choose_seed(seed: int | None) -> int:
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        log.info("Seed %d; pass it to repeat this result.", seed)
    if not 0 <= seed < 2**63:
        raise PanosmithError(f"The seed must be a whole number from 0 to 2**63 - 1, not {seed}.")
    return seed
