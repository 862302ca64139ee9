"""Finding a model by name, folder or hub id, and loading each of its networks only once.

A model is a folder with one `ROLE.safetensors` for each of its networks.
"""

import os
import re
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch

from panosmith.errors import PanosmithError
from panosmith.loaded_models import kept_loaded
from panosmith.networks.hardware import choose_device, choose_dtype
from panosmith.networks.weights import N, load_network

SHIPPED = Path(__file__).parent / "shipped"
HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")
PRETRAINED = "PANOSMITH_PRETRAINED"  # names a folder of OWNER/NAME/FILE, for a machine offline
_loading = threading.Lock()


def find_weights(model: str | Path, role: str) -> Path:
    """The file of one network of `model`: a shipped name, a folder, or a Hugging Face Hub id.

    A shipped name wins over a folder of that name, which `./NAME` or a `Path` reaches.
    """
    filename = f"{role}.safetensors"
    names = sorted(path.parent.name for path in SHIPPED.glob(f"*/{filename}"))
    if model in names:
        return SHIPPED / model / filename
    folder = Path(model).expanduser()
    if folder.is_dir():
        if not (folder / filename).is_file():
            raise PanosmithError(
                f'{folder} has no {filename}. Make one with "panosmith train {role}", '
                "or choose another model."
            )
        return folder / filename
    choices = ", ".join([*names, "a training run's folder"]) + " or a hub id (OWNER/NAME)"
    if not (isinstance(model, str) and HUB_ID.fullmatch(model)) or folder.parent.is_dir():
        raise PanosmithError(f'There is no model "{model}". Use {choices}.')
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(model, filename))
    except Exception as error:  # the hub's errors share no base class
        raise PanosmithError(
            f'"{model}" is not a folder, and the Hugging Face Hub did not give its {filename} '
            f"({type(error).__name__}). Use {choices}."
        ) from error


def find_optional(model: str | Path, role: str) -> Path | None:
    """As `find_weights`, but a folder need not have the network yet."""
    folder = Path(model).expanduser()
    shipped = isinstance(model, str) and model in {path.name for path in SHIPPED.iterdir()}
    if not shipped and folder.is_dir() and not (folder / f"{role}.safetensors").is_file():
        return None
    return find_weights(model, role)


def download(model: str, filename: str) -> str:
    """A file of a public pretrained model, from the hub's cache once it is there."""
    if (folder := os.environ.get(PRETRAINED)) and Path(folder, model, filename).is_file():
        return str(Path(folder, model, filename))
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(model, filename)
    except Exception as error:  # the hub's errors share no base class
        raise PanosmithError(
            f"Cannot download {model} from the Hugging Face Hub ({type(error).__name__}). "
            "Connect to it once; the files are then kept."
        ) from error


def load_for_inference(
    model: str | Path,
    role: str,
    kinds: Iterable[type[N]],
    device: str | torch.device | None = None,
) -> N:
    """One network of `model`, channels-last on the device, in the precision that suits it.

    Callers share the result and must not change it. A file that has changed is read again.
    """
    chosen, path = choose_device(device), find_weights(model, role).resolve()
    accepted: tuple = tuple(kinds)
    with _loading:
        return _load(path, path.stat().st_mtime_ns, accepted, chosen)


@kept_loaded(8)
def _load(path: Path, modified: int, kinds: tuple, device: torch.device) -> Any:
    return for_inference(load_network(path, kinds), device, choose_dtype(device))


def for_inference(network: N, device: torch.device, dtype: torch.dtype) -> N:
    """Move `network` in place, with its convolutions channels-last."""
    move: Callable[..., N] = network.to
    return move(device, dtype, memory_format=torch.channels_last).eval()
