"""The named zoom networks, and finding a model's network for a scale."""

import dataclasses
from pathlib import Path
from typing import Any

from panosmith.errors import PanosmithError
from panosmith.networks.store import SHIPPED, find_weights
from panosmith.networks.zoom.compact import CompactZoomer
from panosmith.networks.zoom.published import PublishedZoomer
from panosmith.networks.zoom.zoomer import SCALES, Zoomer, ZoomerConfig

KINDS = (CompactZoomer, PublishedZoomer)
PRESETS = ("compact", "edsr-baseline", "rcan")


def build(preset: str, scale: int, **changes: Any) -> Zoomer:
    """An untrained network; `changes` are fields of `ZoomerConfig`."""
    if preset not in PRESETS:
        raise PanosmithError(f"There is no zoom preset {preset!r}. Use {', '.join(PRESETS)}.")
    if preset == "compact":
        width, blocks = (32, 3) if scale == 2 else (48, 6)
        config = ZoomerConfig(scale, width, blocks, features=4, skip="cubic")
        return CompactZoomer(dataclasses.replace(config, **changes))
    groups, blocks = (10, 20) if preset == "rcan" else (0, 16)
    config = ZoomerConfig(scale, 64, blocks, features=64, groups=groups, decoder_blocks=3)
    return PublishedZoomer(dataclasses.replace(config, **changes))


def adapt(source: Zoomer, **changes: Any) -> Zoomer:
    """A trainable network like `source`, with all of its weights that fit after `changes`."""
    network = type(source)(dataclasses.replace(source.config, **changes))
    weights, fresh = source.state_dict(), network.state_dict()
    if isinstance(source, CompactZoomer):
        weights["tail.weight"] = source.tail_for(network.config.scale)
    old, new = (f"decoder.{n.config.decoder_blocks}." for n in (source, network))
    weights = {name.replace(old, new): value for name, value in weights.items()}
    fitting = {k: v for k, v in weights.items() if k in fresh and fresh[k].shape == v.shape}
    network.load_state_dict(fresh | fitting)
    return network


def role(scale: int) -> str:
    """The name of a model's weights file for one scale, less its suffix."""
    return f"zoom-x{scale}"


def weights_by_scale(model: str | Path) -> dict[int, Path]:
    """Every zoom network that the model has."""
    scales = [scale for scale in SCALES if nearest_scale(model, scale) == scale]
    return {scale: find_weights(model, role(scale)) for scale in scales}


def nearest_scale(model: str | Path, magnification: float) -> int:
    """The least of the model's scales that reaches `magnification`, or else its greatest."""
    enough = [scale for scale in SCALES if scale * 1.1 >= magnification]
    failures = []
    for scale in enough + [scale for scale in reversed(SCALES) if scale not in enough]:
        try:
            find_weights(model, role(scale))
        except PanosmithError as failure:
            failures.append(failure)
        else:
            return scale
    if model in PRESETS and not (SHIPPED / model).is_dir():
        raise PanosmithError(
            f'"{model}" is a preset without weights. Make some with "panosmith train zoom '
            f'--preset {model}" or "panosmith import", and pass that folder as the model.'
        )
    if Path(model).is_dir():
        raise PanosmithError(
            f'{model} has no zoom network. Make one with "panosmith train zoom", '
            "or choose another model."
        )
    raise failures[0]
