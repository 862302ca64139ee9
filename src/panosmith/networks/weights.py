"""The weights format: one safetensors file that rebuilds its network.

The metadata holds `format` (a version), `kind` (the network's class), `config` (its frozen
dataclass, as JSON), `licence`, and any further notes. A tensor `name` may be int8 beside a
float32 `name.scale`, one scale for each output row.
"""

import dataclasses
import json
import math
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from panosmith.errors import PanosmithError
from panosmith.files.destinations import replacing

FORMAT_VERSION = "1"
QUANTISED_ABOVE = 20_000  # numbers in a tensor; smaller ones are cheap and sensitive


class Network(nn.Module):
    """A module built from one frozen dataclass of JSON values, whose type is `Config`."""

    Config: ClassVar[type]
    config: Any
    notes: Mapping[str, str] = {}  # the metadata of the file that it was loaded from

    def __init__(self, config: Any) -> None:
        super().__init__()
        self.config = config


N = TypeVar("N", bound=Network)


def save_network(
    network: Network,
    path: Path,
    *,
    licence: str = "unspecified",
    quantise: bool = False,
    notes: Mapping[str, str] | None = None,
) -> None:
    """Write `network` to `path`; `quantise` stores large tensors as int8, a quarter the size."""
    if unsound := first_not_finite(network.state_dict()):
        raise PanosmithError(
            f"{path} was not written, as the weights hold NaN or infinity (in {unsound}). "
            "Train them again, with a lower --rate."
        )
    metadata = {
        **(notes or {}),
        "format": FORMAT_VERSION,
        "kind": type(network).__name__,
        "config": json.dumps(dataclasses.asdict(network.config)),
        "licence": licence,
    }
    write_tensors(network.state_dict(), path, metadata, quantise=quantise)


def write_tensors(
    tensors: Mapping[str, Tensor], path: Path, metadata: Mapping[str, str], *, quantise: bool
) -> None:
    """The inverse of `read_tensors`."""
    stored = {}
    for name, value in tensors.items():
        value = value.detach().cpu()
        value = (value.float() if value.is_floating_point() else value).contiguous()
        if quantise and value.ndim > 1 and len(value) > 1 and value.numel() > QUANTISED_ABOVE:
            scale = value.abs().amax(tuple(range(1, value.ndim)), keepdim=True) / 127 + 1e-12
            stored[f"{name}.scale"], value = scale, (value / scale).round().to(torch.int8)
        stored[name] = value
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(save(stored, dict(metadata)))


def read_metadata(path: Path) -> dict[str, str]:
    """The metadata of a weights file, without its tensors."""
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
    except (OSError, SafetensorError) as error:
        raise PanosmithError(
            f"{path} is not a readable safetensors file ({error}). Copy or train it again."
        ) from error
    if "format" not in metadata or "kind" not in metadata:
        raise PanosmithError(
            f'{path} does not hold panosmith weights. "panosmith import" converts checkpoints.'
        )
    if metadata["format"] != FORMAT_VERSION:
        raise PanosmithError(
            f"{path} is in weights format {metadata['format']}, and this panosmith reads "
            f"format {FORMAT_VERSION}. Upgrade panosmith."
        )
    return metadata


def load_network(path: Path, kinds: Iterable[type[N]]) -> N:
    """Rebuild the network in `path`, one of `kinds`: float32, on the CPU, frozen, in eval mode."""
    metadata = read_metadata(path)
    by_name = {kind.__name__: kind for kind in kinds}
    if metadata["kind"] not in by_name:
        raise PanosmithError(
            f"{path} holds a {metadata['kind']}, where a {' or '.join(by_name)} is needed."
        )
    kind = by_name[metadata["kind"]]
    tensors = read_tensors(path)
    try:
        fields = json.loads(metadata["config"])
        config = kind.Config(**{name: _frozen(fields[name]) for name in fields})
        network = assemble(kind, config, tensors)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise PanosmithError(
            f"The weights in {path} do not fit their configuration ({cause}). "
            "Copy or train them again."
        ) from error
    network.notes = metadata
    return network


def read_tensors(path: str | Path) -> dict[str, Tensor]:
    """A safetensors file's tensors, all finite, with the quantised ones as float32.

    They are copies: a view would keep the file mapped, and Windows cannot replace such a file.
    """
    with safe_open(path, "pt") as file:
        tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
    require_finite(tensors, path)
    for name in [name for name, value in tensors.items() if value.dtype == torch.int8]:
        scale = tensors.pop(f"{name}.scale", None)
        if scale is None or scale.shape != (len(tensors[name]), *[1] * (tensors[name].ndim - 1)):
            raise PanosmithError(
                f"The weights in {path} do not fit their scales (in {name}). "
                "Copy or train them again."
            )
        tensors[name] = tensors[name].float().mul_(scale)
    return tensors


def require_finite(tensors: Mapping[str, Tensor], source: str | Path) -> None:
    if unsound := first_not_finite(tensors):
        raise PanosmithError(
            f"The weights in {source} hold NaN or infinity (in {unsound}). "
            "Copy or train them again."
        )


def first_not_finite(tensors: Mapping[str, Tensor]) -> str | None:
    """The name of a tensor that holds NaN or infinity. Either shows in its extremes."""
    for name, value in tensors.items():
        extremes = value.float().aminmax() if value.is_floating_point() and value.numel() else ()
        if not all(map(math.isfinite, extremes)):
            return name
    return None


def assemble(kind: type[N], config: Any, tensors: Mapping[str, Tensor]) -> N:
    """A frozen network that takes over `tensors`."""
    with _SkipInitialisation():
        network = kind(config)
    network.load_state_dict(tensors, assign=True)
    return network.eval().requires_grad_(False)


def _frozen(value: Any) -> Any:
    """JSON lists as the tuples that they were saved from."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class _SkipInitialisation(TorchFunctionMode):
    """Leaves this thread's new weights unset. The meta device would import the compiler (2 s)."""

    def __torch_function__(
        self, func: Callable, types: Any, args: tuple = (), kwargs: dict | None = None
    ) -> Any:
        if getattr(func, "__module__", None) == "torch.nn.init":
            return args[0] if args else (kwargs or {})["tensor"]
        return func(*args, **(kwargs or {}))
