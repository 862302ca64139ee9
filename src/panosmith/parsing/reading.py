"""Runs the scene parser on one picture."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from panosmith.networks.parser import CELL, Parser, Readings
from panosmith.networks.store import load_for_inference

WEIGHTS = Path(__file__).with_name("parser.safetensors")


@dataclass(frozen=True)
class Reading:
    parser: Parser
    logits: Readings

    @property
    def kinds(self) -> np.ndarray:
        """(rows, columns, kinds) float32 chances, for cells that tile the picture."""
        return self.logits.kinds[0].softmax(0).permute(1, 2, 0).contiguous().numpy()

    @property
    def indoors(self) -> np.ndarray:
        """(rows, columns) log odds. Only their mean over many cells is sure."""
        return self.logits.indoors[0, 0].numpy()

    def pitch_odds(self, half_height: float, pitches_deg: np.ndarray) -> np.ndarray:
        """The log-likelihood of each pitch, for a photo this high on the unit image plane."""
        edges = torch.linspace(half_height, -half_height, 2 * self.logits.kinds.shape[2] + 1)
        rows_deg, pitches = edges[1::2].atan().rad2deg(), torch.from_numpy(pitches_deg).float()
        return self.parser.pitch_odds(self.logits, rows_deg[None], pitches)[0].numpy()


@torch.no_grad()
def read(pixels: np.ndarray, longest_px: int | None = None) -> Reading:
    """Of (H, W, 3) float32 sRGB, at its own size or with its longer side at `longest_px`.

    It was trained on 256 pixels across 16° to 180°. It always runs on the CPU, where it takes a
    few hundredths of a second.
    """
    parser = load_for_inference(WEIGHTS.parent, WEIGHTS.stem, [Parser], "cpu")
    scale = longest_px / max(pixels.shape[:2]) if longest_px else 1
    size = [2 * CELL * max(1, round(side * scale / (2 * CELL))) for side in pixels.shape[1::-1]]
    resized = cv2.resize(
        pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    images = torch.from_numpy(resized).permute(2, 0, 1)[None].clamp(0, 1)
    return Reading(parser, parser(images * 2 - 1))
