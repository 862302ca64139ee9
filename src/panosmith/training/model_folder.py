"""Makes a run's folder a whole model, by copying in the networks that it did not train."""

import json
import shutil
from pathlib import Path
from typing import Any

from panosmith.files.destinations import replacing
from panosmith.networks.store import find_optional
from panosmith.networks.weights import read_metadata

ROLES = ("tokenizer", "coarse", "fine")


def copy_companions(source: str | Path, folder: Path, config: Any) -> None:
    """Copy each network of `source` that `folder` lacks and that fits the one in `config`."""
    shared = {n: getattr(config, n) for n in ("codebook", "sketch_height") if hasattr(config, n)}
    for role in ROLES:
        target = folder / f"{role}.safetensors"
        path = None if target.exists() else find_optional(source, role)
        if path and all(_config(path).get(name, value) == value for name, value in shared.items()):
            with replacing(target) as draft:
                shutil.copyfile(path, draft)


def _config(path: Path) -> dict[str, Any]:
    return json.loads(read_metadata(path)["config"])
