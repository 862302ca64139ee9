"""What a whole scene is made of, as the frozen trunk of the scene parser sees it."""

import numpy as np
import torch

from panosmith.networks.parser import Parser
from panosmith.networks.store import load_for_inference
from panosmith.parsing.reading import WEIGHTS


@torch.no_grad()
def scene_features(shown: np.ndarray) -> np.ndarray:
    """(features,) float32 means over a survey's (256, 512, 3) float32 sRGB."""
    parser = load_for_inference(WEIGHTS.parent, WEIGHTS.stem, [Parser], "cpu")
    images = torch.from_numpy(shown).permute(2, 0, 1)[None]
    return parser.features(images * 2 - 1)[0].float().mean((1, 2)).numpy()
