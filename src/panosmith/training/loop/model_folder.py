"""A run's folder as a whole model: the networks that it trained, and copies of the others."""

import filecmp
import json
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from panosmith.errors import PanosmithError
from panosmith.files import destinations
from panosmith.networks.store import SHIPPED, find_optional
from panosmith.networks.weights import read_metadata

ROLES = ("tokenizer", "coarse", "fine")


def copy_companions(companions: Iterable[Path], folder: Path) -> None:
    """Complete a run's model with networks that it did not train. Its own are left alone."""
    for path in companions:
        if not (folder / path.name).exists():
            destinations.copy(path, folder / path.name)


def synthesis_companions(source: str | Path, folder: Path, config: Any) -> Iterator[Path]:
    """Each network of `source` that `folder` lacks and that fits the one in `config`."""
    shared = {n: getattr(config, n) for n in ("codebook", "sketch_height") if hasattr(config, n)}
    for role in ROLES:
        path = None if (folder / f"{role}.safetensors").exists() else find_optional(source, role)
        if path and all(_config(path).get(name, value) == value for name, value in shared.items()):
            yield path


def weights_at_stake(folder: Path, role: str, start_from: str | None) -> list[Path]:
    """The files that training `role` writes, less those that only copy another model's."""
    roles = [role, "critics"] if role == "tokenizer" else [role]
    paths = (folder / f"{name}.safetensors" for name in roles)
    return [path for path in paths if not (path.is_file() and _is_copy(path, start_from))]


def _is_copy(path: Path, start_from: str | None) -> bool:
    """Whether a shipped model, or one that a stage started from, holds the same bytes."""
    originals = list(SHIPPED.glob(f"*/{path.name}"))
    for model in filter(None, {start_from, *_starting_models(path.parent)}):
        with suppress(PanosmithError):  # it has gone, so this may be the last copy
            originals += filter(None, [find_optional(model, path.stem)])
    return any(not o.samefile(path) and filecmp.cmp(o, path, shallow=False) for o in originals)


def _starting_models(folder: Path) -> Iterator[str | None]:
    for settings in folder.glob("training/*/settings.toml"):
        with suppress(ValueError):
            yield tomllib.loads(settings.read_text(encoding="utf-8")).get("start_from")


def _config(path: Path) -> dict[str, Any]:
    return json.loads(read_metadata(path)["config"])
