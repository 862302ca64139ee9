"""Converts other projects' checkpoints, reading their tensors and running none of their code."""

import pickle
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.files.destinations import check_writable
from panosmith.networks.weights import Network, require_finite, save_network
from panosmith.networks.zoom import presets
from panosmith.networks.zoom.zoomer import SCALES

_ENCODERS = {"rcan": "rcan", "rcan_skip": "rcan", "edsr-baseline": "edsr-baseline"}


def import_checkpoint(path: Path, folder: Path) -> Path:
    """Convert an OmniZoomer or taming-transformers checkpoint into the model `folder`."""
    check_writable(folder, folder=True)
    contents = read_checkpoint(path)
    network: Network
    if isinstance(contents, Mapping) and isinstance(contents.get("model"), Mapping):
        network = _omnizoomer(contents["model"], path)
        role, licence = presets.role(network.config.scale), "none granted by its authors"
    elif isinstance(contents, Mapping) and isinstance(contents.get("state_dict"), Mapping):
        from panosmith.networks.synthesis.taming import convert_taming

        network = convert_taming(_tensors(contents["state_dict"]))
        role, licence = "tokenizer", "as the checkpoint's"
    else:
        raise PanosmithError(
            f'{path} has neither OmniZoomer\'s "model" nor taming-transformers\' "state_dict".'
        )
    require_finite(network.state_dict(), path)
    written = folder / f"{role}.safetensors"
    save_network(network, written, licence=licence, notes={"origin": path.name})
    return written


class _Inert:
    """Stands in for any class or function that a checkpoint names, and does nothing."""

    def __init__(self, *arguments: Any) -> None:
        pass

    def __setstate__(self, state: Any) -> None:
        pass


def read_checkpoint(path: Path) -> Any:
    """A checkpoint's tensors and plain values, through PyTorch's weights-only loader."""
    if not path.is_file():
        raise PanosmithError(f"There is no file {path}.")
    try:
        zipped = zipfile.is_zipfile(path)
        names = torch.serialization.get_unsafe_globals_in_checkpoint(path) if zipped else []
        with torch.serialization.safe_globals([(_Inert, name) for name in names]):
            return torch.load(path, map_location="cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError, ValueError, LookupError) as error:
        raise PanosmithError(
            f"{path} cannot be read as weights alone: it is damaged, is no PyTorch checkpoint, "
            "or needs to run code. Download it again, or save only its tensors."
        ) from error


def _tensors(entries: Mapping) -> dict[str, Tensor]:
    return {k: v for k, v in entries.items() if isinstance(k, str) and isinstance(v, Tensor)}


def _omnizoomer(entry: Mapping, path: Path) -> Network:
    try:
        encoder = entry["args"]["encoder_spec"]
        name, scale, tensors = encoder["name"], encoder["args"]["scale"], _tensors(entry["sd"])
        known = entry["name"] == "mobius" and name in _ENCODERS and scale in SCALES
    except (KeyError, TypeError, AttributeError) as error:
        raise PanosmithError(f"{path} is not laid out as an OmniZoomer checkpoint.") from error
    if not known:
        raise PanosmithError(
            f"{path} holds a {entry['name']!r} model on {name!r} at scale {scale!r}. panosmith "
            f"converts 'mobius' models on {', '.join(_ENCODERS)}, at 2, 4, 8 or 16."
        )
    skip = "linear" if name == "rcan_skip" else None
    network = presets.build(_ENCODERS[name], int(scale), skip=skip)
    try:
        network.load_state_dict({key.removeprefix("encoder."): t for key, t in tensors.items()})
    except RuntimeError as error:
        cause = " ".join(str(error).split()[6:])[:200]
        raise PanosmithError(f"The tensors in {path} do not fit {name} ({cause}).") from error
    return network
