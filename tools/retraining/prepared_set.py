"""All that retraining needs beyond the repository, for a machine with no network and no libvips.

A set holds `scenes/` and perhaps `light/`, each with `train/`, `tuning/` and `verdict/`;
the frozen `pretrained/` networks; and the pure-Python `packages/` that PyTorch images lack.
"""

import csv
import importlib
import io
import logging
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from panosmith.errors import PanosmithError
from panosmith.files.destinations import check_writable
from panosmith.files.folders import read_each
from panosmith.networks import dino
from panosmith.networks.store import download
from panosmith.networks.weights import read_tensors, write_tensors
from panosmith.training.datasets import splits
from panosmith.training.datasets.scenes import read_light, read_scene
from panosmith.training.datasets.survey import MANIFEST
from panosmith.training.recipes import features
from retraining import pieces

log = logging.getLogger(__name__)
SCENE_WIDTH, LIGHT_WIDTH = 2048, 512
WEBP_QUALITY = 95
FEWEST_HELD_OUT = 6  # a kernel distance needs three scenes, and so does each of the two uses
PACKAGES = ("array_api_compat", "defusedxml")
UNUSED = ("layer4.", "fc.")  # ResNet-18's last stage is three quarters of it

Encoder = Callable[[Path], tuple[str, bytes]]  # a scene to a suffix and a file


def pack(
    scenes: Path, light: Path | None, home: Path, *, held_out: int, piece_bytes: int
) -> list[Path]:
    """Write the set's pieces into `home`. Only `train/` is read, where a folder has one."""
    check_writable(home, folder=True)
    if held_out < FEWEST_HELD_OUT or piece_bytes < 1e5:
        raise PanosmithError(
            f"Hold out {FEWEST_HELD_OUT} scenes or more, and use pieces of 0.1 MB or more."
        )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if light:
            _write_scenes(light, folder / "light", _as_radiance, held_out // 2, 0)
        _write_scenes(scenes, folder / "scenes", _as_webp, held_out, held_out // 3)
        for model in (dino.HUB_ID, features.RESNET):
            tensors = read_tensors(download(model, "model.safetensors"))
            used = {name: x for name, x in tensors.items() if not name.startswith(UNUSED)}
            path = folder / "pretrained" / model / "model.safetensors"
            write_tensors(used, path, {"source": model}, quantise=True)
        for name in PACKAGES:
            (source,) = importlib.import_module(name).__path__
            compiled = shutil.ignore_patterns("__pycache__")
            shutil.copytree(source, folder / "packages" / name, ignore=compiled)
        return pieces.cut(folder, "set", home, piece_bytes)


def decode(prepared: Path, folder: Path) -> None:
    """Make `folder` of the set's scenes, as files that panosmith reads quickly without libvips."""

    def convert(source: Path) -> Path:
        name = source.relative_to(prepared)
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".hdr":
            return shutil.copyfile(source, draft / name)
        _opened(source).save(path := (draft / name).with_suffix(".bmp"))
        return path

    with pieces.appearing(folder) as draft, ThreadPoolExecutor() as pool:
        for kind in ("scenes", "light"):
            if paths := list(pool.map(convert, sorted(prepared.glob(f"{kind}/*/*")))):
                with (draft / kind / MANIFEST).open("w", encoding="utf-8", newline="") as file:
                    names = [[path.relative_to(draft / kind).as_posix()] for path in paths]
                    csv.writer(file).writerows([["file"], *names])  # spares checking each


def _write_scenes(source: Path, folder: Path, encode: Encoder, held_out: int, tuning: int) -> None:
    """Every scene is decoded here, even a listed one, so that none can fail on the card's time."""
    scenes, skipped = sorted(path for part in splits.for_training(source) for path in part), {}
    files = read_each(scenes, encode, skipped, "Packing")
    for path, reason in skipped.items():
        log.info("Skipping %s, which %s", path.name, reason)
    for part, paths in _split(source, list(files), held_out, tuning).items():
        (folder / part).mkdir(parents=True)
        for path in paths:
            suffix, data = files[path]
            (folder / part / f"{path.stem}{suffix}").write_bytes(data)


def _split(
    folder: Path, scenes: list[Path], held_out: int, tuning: int
) -> dict[str, tuple[Path, ...]]:
    """Whole locations, so that no part has seen another's."""
    if len(scenes) < 2 * held_out:
        raise PanosmithError(
            f"{folder} has {len(scenes)} scenes, too few to hold out {held_out}. "
            "Add scenes, or lower --held-out."
        )
    if len({path.stem.casefold() for path in scenes}) < len(scenes):
        raise PanosmithError(
            f'Two scenes in {folder} share a name. "panosmith data" gives each its own.'
        )
    rest, verdict = splits.hold_out(scenes, held_out - tuning)
    rest, tuned = splits.hold_out(rest, tuning) if tuning else (rest, ())
    return {"train": rest, "tuning": tuned, "verdict": verdict}


def _as_webp(path: Path) -> tuple[str, bytes]:
    """A WebP that already shows the scene travels as it is: coding it again would lose detail."""
    scene = read_scene(path, SCENE_WIDTH, enlarge=False)
    if path.suffix.lower() == ".webp" and np.array_equal(_opened(path), scene):
        return ".webp", path.read_bytes()
    Image.fromarray(scene).save(file := io.BytesIO(), "WEBP", quality=WEBP_QUALITY)
    return ".webp", file.getvalue()


def _as_radiance(path: Path) -> tuple[str, bytes]:
    return ".hdr", cv2.imencode(".hdr", read_light(path, LIGHT_WIDTH)[..., ::-1])[1].tobytes()


def _opened(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGB")
