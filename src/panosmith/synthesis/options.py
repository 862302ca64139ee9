"""How codes are sampled and views are blended, and each preset's choices."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from panosmith.errors import PanosmithError
from panosmith.networks.synthesis.stage import Stage

NOTE = "options"  # in a stage's metadata: JSON of the changes to its preset that suit its weights


@dataclass(frozen=True)
class Sampling:
    """One stage's MaskGIT sampling. The defaults are the paper's."""

    steps: int = 16
    temperature: float = 1.0
    disorder: float = 4.5  # noise on the confidence that orders the codes; infinite is at random
    cutoff: float = 0.0  # never draw a code less likely than this share of the likeliest
    guidance: float = 0.0  # push away from what an empty condition gives; doubles the work

    def __post_init__(self) -> None:
        valid = (
            isinstance(self.steps, int)
            and 1 <= self.steps <= 1024
            and 0 < self.temperature < math.inf
            and self.disorder >= 0
            and 0 <= self.cutoff <= 1
            and 0 <= self.guidance < math.inf
        )
        if not valid:
            raise PanosmithError(
                "Sampling needs 1 to 1024 steps, a temperature above 0, a cutoff from 0 to 1, and "
                f"no negative disorder or guidance, not {self}."
            )


@dataclass(frozen=True)
class Options:
    """The defaults are the paper's."""

    coarse: Sampling = Sampling()
    fine: Sampling = Sampling()
    own_codes: bool = False  # start the sketch from the codes of what is known
    palette: float = 0.0  # how strongly the sketch favours codes like the known ones
    settle: bool = False  # match the sketch's colours to what is known, and smooth its poles
    anchor: bool = False  # give each view the sketch's broad colours, so that neighbours agree
    sharpness: float = 1.0  # the power of the radial blending weight
    taper: bool = False  # fade that weight to zero at a view's edge

    def __post_init__(self) -> None:
        if not 0 <= self.sharpness <= 16:
            raise PanosmithError(f"The sharpness must be from 0 to 16, not {self.sharpness}.")
        if not 0 <= self.palette <= 10:
            raise PanosmithError(f"The palette must be from 0 to 10, not {self.palette}.")


PRESETS = {
    "paper": Options(),
    "compact": Options(
        coarse=Sampling(steps=10, disorder=math.inf, temperature=1.15, cutoff=0.02),
        fine=Sampling(steps=1, temperature=0.2, disorder=math.inf),
        own_codes=True,
        palette=0.7,
        settle=True,
        anchor=True,
        sharpness=10.0,
        taper=True,
    ),
}


def options_of(*stages: Stage | None) -> Options:
    """The last stage's preset, with the changes that each stage's weights carry."""
    present = [stage for stage in stages if stage is not None]
    options = PRESETS[present[-1].preset]
    for stage in present:
        try:
            options = changed(options, dict(json.loads(stage.notes.get(NOTE, "{}"))))
        except (ValueError, TypeError, PanosmithError) as error:
            raise PanosmithError(
                f"The sampling options stored with the model's {type(stage).__name__} are "
                f"damaged, or need a newer panosmith. {error}"
            ) from error
    return options


def changed(options: Options, changes: Mapping[str, Any]) -> Options:
    """`changes` are options by name, such as `sharpness` or `coarse.steps`."""

    def change(holder: Any, name: str, value: Any) -> Any:
        field, _, rest = name.partition(".")
        old = getattr(holder, field)
        if not rest and type(value) is not type(old) and (type(value), type(old)) != (int, float):
            raise TypeError(name)
        return replace(holder, **{field: change(old, rest, value) if rest else value})

    for name, value in changes.items():
        try:
            options = change(options, name, value)
        except (AttributeError, TypeError) as error:
            raise PanosmithError(f"Cannot set {name} to {value!r}. There are: {options}") from error
    return options
