"""The result so far: `kept-N` after N rounds, a whole model with its report.

A round's outcome appears in one rename, so the highest number is always complete.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import safe_open

import panosmith
from panosmith.networks.store import SHIPPED
from panosmith.networks.weights import read_metadata, read_tensors, write_tensors
from panosmith.synthesis.options import NOTE

REPORT = "report.json"
LARGEST_BYTES = 35_000_000  # of all the weights that ship
CREDITS = ("licence", "trained_on")


def weights(model: Path, name: str) -> Path:
    return model / f"{name}.safetensors"


def latest(run: Path) -> tuple[Path, dict[str, Any]]:
    """The kept set and its report. Older sets are deleted, but not the starting one."""
    *older, newest = sorted(run.glob("kept-*"), key=lambda path: int(path.name[5:]))
    for folder in older[1:]:
        shutil.rmtree(folder)
    return newest, json.loads((newest / REPORT).read_text(encoding="utf-8"))


def write_report(folder: Path, report: Mapping[str, Any]) -> None:
    (folder / REPORT).write_text(json.dumps(report, indent=1), encoding="utf-8")


def copy_weights(model: Path, folder: Path) -> None:
    for path in model.glob("*.safetensors"):
        if path.stem != "critics":  # a training run's folder has them, and they never ship
            shutil.copyfile(path, folder / path.name)


def store_like(source: Path, like: Path, path: Path, changes: Mapping[str, Any]) -> None:
    """Write `source` as it would ship: with the credits and the precision of `like`.

    `changes` join the sampling options that it carries.
    """
    metadata = read_metadata(source)
    metadata |= {name: text for name, text in read_metadata(like).items() if name in CREDITS}
    if changes:
        metadata[NOTE] = json.dumps(json.loads(metadata.get(NOTE, "{}")) | dict(changes))
    with safe_open(like, "pt") as file:
        quantised = any(file.get_slice(name).get_dtype() == "I8" for name in file.keys())  # noqa: SIM118
    write_tensors(read_tensors(source), path, metadata, quantise=quantised)


def spare_bytes(model: Path) -> int:
    """How far under the limit the package's weights would be, if `model` shipped."""
    everywhere = Path(panosmith.__file__).parent.rglob("*.safetensors")
    others = [path for path in everywhere if SHIPPED not in path.parents]
    paths = [*others, *model.glob("*.safetensors")]
    return LARGEST_BYTES - sum(path.stat().st_size for path in paths)
