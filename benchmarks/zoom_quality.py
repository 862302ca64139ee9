"""WS-PSNR of the default `upscale` over Pillow's bicubic: python zoom_quality.py FOLDER [MODEL]"""

import sys
from pathlib import Path

import harness
import numpy as np
from PIL import Image

import panosmith
from panosmith.evaluation.spherical_scores import ws_psnr
from panosmith.training.datasets.splits import for_evaluation

scenes = [Image.open(path).convert("RGB") for path in for_evaluation(Path(sys.argv[1]))]
model, targets = (*sys.argv[2:], "compact")[0], harness.Targets()
for scale, wanted in {2: 1.0, 4: 0.8, 8: 0.5, 16: 0.3}.items():
    gains = []
    for scene in scenes:
        height = scene.height // scale
        scene = scene.resize((2 * height * scale, height * scale), Image.Resampling.LANCZOS)
        small, truth = (
            scene.resize((2 * height, height), Image.Resampling.BICUBIC),
            np.asarray(scene),
        )
        bicubic = np.asarray(small.resize(scene.size, Image.Resampling.BICUBIC))
        ours = panosmith.upscale(small, scale, model=model).pixels
        gains.append(ws_psnr(ours, truth) - ws_psnr(bicubic, truth))
    targets.at_least(f"×{scale}: mean gain over {len(gains)} scenes, dB", np.mean(gains), wanted)
    targets.at_least(f"×{scale}: least gain, dB", min(gains), 0)
targets.finish()
