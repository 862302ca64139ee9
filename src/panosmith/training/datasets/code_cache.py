"""Codes of unaugmented scenes, kept on disk so that each is encoded only once."""

import hashlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from panosmith.files.destinations import replacing


class CodeCache:
    def __init__(self, folder: Path, identity: object) -> None:
        """`identity` is whatever, besides the scene and the yaw, decides the codes."""
        self.folder, self.identity = folder, identity

    def entry(self, scene: Path, yaw_deg: float) -> Path:
        status = scene.stat()
        key = scene.resolve(), status.st_size, status.st_mtime_ns, yaw_deg, self.identity
        name = hashlib.sha256(repr(key).encode()).hexdigest()
        return self.folder / name[:2] / f"{name[2:24]}.npy"

    @staticmethod
    def read(entry: Path) -> Tensor | None:
        return torch.from_numpy(np.load(entry).astype(np.int64)) if entry.exists() else None

    @staticmethod
    def write(entry: Path, codes: Tensor) -> None:
        entry.parent.mkdir(exist_ok=True)
        with replacing(entry) as draft, draft.open("wb") as file:  # processes may race
            np.save(file, codes.cpu().numpy().astype(np.uint16))
