"""Trains the network with which `level` reads the horizon. It takes four minutes on one core.

    python tools/fit_horizon.py SCENES

SCENES holds `manifest.csv`, with each scene's `file` and `kind`; only `train/` is read. More
width or more steps did no better on locations that were held out: the scenes are the limit.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.numpy import save_file

from panosmith.files import load_panorama
from panosmith.levelling import horizon, profiles
from panosmith.levelling.scene import Scene
from panosmith.sphere import transforms, vertical

CHANNELS, STEPS, BATCH = 24, 3600, 64
BAND_ROWS, CROP_ROWS = 352, 224
TILTS_DEG, TILT_SHARES = ((0, 2), (1, 5), (5, 22)), (0.45, 0.35, 0.2)
INDOOR_SHARE = 0.25  # rooms have upright edges, and little need of a horizon
LABEL_BLUR_DEG = 0.94  # see `horizon.BLUR_DEG`
LEAST_CERTAINTY = 4  # standard errors, at which a scene's edges outrank how it was published
JITTER = torch.tensor([0.4, 0.2, 0.1, 0, 0, 0, 0.15, 0.15, 0.15, 0.15, 0.15])  # of each feature


def tilted(rng, least_deg, most_deg):
    lean = transforms.rotation(rng.uniform(0, 360), rng.uniform(least_deg, most_deg))
    return lean @ transforms.rotation(rng.uniform(0, 360))


def true_up(scene, rng):
    """Many published scenes lean by a degree or more, as their walls and posts show."""
    edges, published = scene.edges(tilted(rng, 3, 10)), np.array([0.0, 1, 0])
    if len(edges.lengths) < 4:
        return published
    up = vertical.refine(edges, published)
    return up if vertical.certainty(edges, up) > LEAST_CERTAINTY and up[1] > 0.998 else published


def examples(path, rng):
    """A scene's strips at each tilt, and the row in which the horizon crosses each."""
    scene = Scene.of(load_panorama(path))
    up, turns = true_up(scene, rng), [tilted(rng, *degrees) for degrees in TILTS_DEG]
    heights = horizon.crossings_deg(np.array([up @ turn[:3, :3] for turn in turns]))
    strips = np.array([profiles.profiles(scene, turn, BAND_ROWS) for turn in turns], np.float16)
    return strips, BAND_ROWS / 2 - 0.5 - heights / profiles.ROW_DEG


def batch(strips, rows, shares, rng):
    """Crops with the horizon anywhere, stretched and recoloured; and each one's true chances."""
    chosen = (
        rng.choice(len(strips), (BATCH, 1), p=shares),
        rng.choice(len(TILTS_DEG), (BATCH, 1), p=TILT_SHARES),
        rng.integers(profiles.STRIPS, size=(BATCH, 1)),
    )
    row, stretch = rng.uniform(30, CROP_ROWS - 30, (BATCH, 1)), rng.uniform(-0.4, 0.3, (BATCH, 1))
    taken = np.rint(rows[chosen] + (np.arange(CROP_ROWS) - row) * np.exp(stretch)).astype(int)
    mirrored = BAND_ROWS - 1 - abs(BAND_ROWS - 1 - abs(taken))
    features = torch.from_numpy(strips[*chosen, mirrored]).float()
    features[..., :6] *= (0.25 * torch.randn(BATCH, 1, 3)).exp().repeat(1, 1, 2)
    features[..., 6:] += 0.3 * torch.randn(BATCH, 1, 1)
    misses = horizon.heights_deg(CROP_ROWS) - (CROP_ROWS / 2 - 0.5 - row) * profiles.ROW_DEG
    wanted = torch.from_numpy(-0.5 * (misses / LABEL_BLUR_DEG) ** 2).float().softmax(1)
    return features + JITTER * torch.randn(BATCH, 1, profiles.FEATURES), wanted


def untrained():
    def drawn(*shape, inputs):
        return ((2 * torch.rand(shape) - 1) / inputs**0.5).requires_grad_()

    layers, features = len(horizon.DILATIONS), profiles.FEATURES
    return {
        "first": drawn(features, CHANNELS, inputs=features),
        "first_bias": drawn(CHANNELS, inputs=features),
        "mixes": drawn(layers, 3 * CHANNELS, CHANNELS, inputs=3 * CHANNELS),
        "biases": drawn(layers, CHANNELS, inputs=3 * CHANNELS),
        "last": drawn(CHANNELS, inputs=CHANNELS),
    }


def main(folder):
    rng, _ = np.random.default_rng(0), torch.manual_seed(0)
    with (folder / "manifest.csv").open(encoding="utf-8") as file:
        scenes = [row for row in csv.DictReader(file) if row["file"].startswith("train/")]
    made = [examples(folder / scene["file"], rng) for scene in scenes]
    strips, rows = map(np.array, zip(*made, strict=True))
    shares = np.array([INDOOR_SHARE if scene["kind"] == "indoor" else 1 for scene in scenes])

    weights, losses = untrained(), []
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.2)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, STEPS, pct_start=0.1)
    for step in range(1, STEPS + 1):
        features, wanted = batch(strips, rows, shares / shares.sum(), rng)
        optimiser.zero_grad()
        (loss := F.cross_entropy(horizon.log_odds(weights, features), wanted)).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 600 == 0:
            print(f"step {step}: loss {np.mean(losses[-600:]):.3f}", flush=True)
    save_file({name: w.detach().half().numpy() for name, w in weights.items()}, horizon.WEIGHTS)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
