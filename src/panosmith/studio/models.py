"""Which of the studio's network options a verb gets."""

from collections.abc import Mapping
from contextlib import suppress

from panosmith.errors import PanosmithError

_NETWORKS = {
    "expand": "generator", "fill": "generator", "zoom": "zoom", "upscale": "zoom", "light": "light",
}  # fmt: skip


def options_for(verb: str, network: Mapping[str, str]) -> dict[str, str]:
    """A model overrides only the networks that it has. One with none is left to fail by name."""
    kind = _NETWORKS.get(verb)
    options = dict(network) if kind else {}
    if kind != "generator":
        options.pop("painter", None)
    if "model" in options and (kinds := _kinds(options["model"])) and kind not in kinds:
        del options["model"]
    return options


def _kinds(model: str) -> set[str]:
    from panosmith.networks.store import find_weights
    from panosmith.networks.zoom.presets import nearest_scale

    kinds = set()
    for kind, part in ("generator", "tokenizer"), ("light", "light"):
        with suppress(PanosmithError):
            find_weights(model, part)
            kinds.add(kind)
    with suppress(PanosmithError):
        nearest_scale(model, 2)
        kinds.add("zoom")
    return kinds
