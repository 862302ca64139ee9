"""Fits the linear probes through which guides are matched.

    python tools/fit_probes.py SCENES

SCENES holds `manifest.csv`, with each scene's `file` and `kind`; only `train/` is read. New
principal components make every user's index stale, so they need a new index format.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F

from panosmith.files import colour
from panosmith.guides import directions, glances
from panosmith.guides.descriptions import PROBES
from panosmith.guides.probes import Probes, ProbesConfig
from panosmith.networks.dino import download_dino
from panosmith.networks.weights import save_network
from panosmith.sphere import grids
from panosmith.training.datasets.scenes import read_scene

# Model-labelled: night scenes whose names do not end in "_night".
NIGHTS = {
    "blaubeuren_church_square", "golden_bay", "hansaplatz", "humus_CNTower",
    "humus_HornstullsStrand", "humus_Park3", "humus_Yokohama3", "kloppenheim_02", "moonless_golf",
    "neuer_zollhof", "preller_drive", "rathaus", "shanghai_bund", "street_lamp",
    "viale_giuseppe_garibaldi", "winter_evening",
}  # fmt: skip
RIDGE, FOLDS = 1e-4, 8


def logistic(gists, labels):
    """A linear layer for (N, views, tokens) and (N, classes), with the classes balanced."""
    layer, share = torch.nn.Linear(gists.shape[-1], labels.shape[1]), labels.mean(0)
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss():
        optimiser.zero_grad()
        odds = layer(F.normalize(gists, dim=-1))
        wanted = labels[:, None].expand_as(odds)
        value = F.binary_cross_entropy_with_logits(odds, wanted, pos_weight=1 / share - 1)
        (value := value + RIDGE / 2 * layer.weight.square().sum()).backward()
        return value

    optimiser.step(loss)
    return layer.requires_grad_(False)


def surely_sky(scene, rays, indoors):
    """1 for what is high, smooth, and white or blue; 0 for the ground, rooms and rough things."""
    small = colour.to_float(grids.resized(scene, 512))
    rough = grids.blurred(abs(small - grids.blurred(small, 1.0)).mean(2), 4.0)
    maps = torch.from_numpy(np.dstack([grids.blurred(small, 3.0), rough]))
    red, _, blue, rough = directions.sampled(maps[None], rays[None])[0].T
    sky = (rays[:, 1] > 0.1) & (rough < 0.005) & (blue > 0.55) & (blue > 0.97 * red)
    other = (rays[:, 1] < -0.05) | (rough > 0.022) | indoors
    return torch.where(other, 0, torch.where(sky, 1, torch.nan))


def main(folder):
    torch.manual_seed(0)
    with (folder / "manifest.csv").open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table) if row["file"].startswith("train/")]
    dino, gists, patches, labels, skies = download_dino(), [], [], [], []
    for row in rows:
        path, indoors = folder / row["file"], row["kind"] == "indoor"
        scene = read_scene(path, glances.WIDTH)
        level = glances.glance(dino, scene, glances.LEVEL_VIEWS)
        polar = glances.glance(dino, scene, glances.POLAR_VIEWS)
        gists.append(level.gists)
        patches += [level.patches[::5].clone(), polar.patches[::11].clone()]
        skies.append(surely_sky(scene, torch.cat([level.rays[::5], polar.rays[::11]]), indoors))
        labels.append([indoors, path.stem in NIGHTS or (path.stem.endswith("_night") > indoors)])
    gists, labels = torch.stack(gists), torch.tensor(labels).float()

    probes, patches = Probes(ProbesConfig()).requires_grad_(False), F.normalize(torch.cat(patches))
    axes = torch.linalg.eigh(patches.T.cov())[1].flip(1)[:, : probes.config.features]
    probes.components.load_state_dict({"weight": axes.T, "bias": -patches.mean(0) @ axes})
    sure = torch.cat(skies).isfinite()
    features, skies = probes.features(patches[sure]), torch.cat(skies)[sure]
    probes.open_sky = logistic(features[:, None], skies[:, None])
    print(
        "Patches told rightly as sky or not:",
        ((probes.sky(features) > 0.5) == skies).float().mean(),
    )
    right = torch.zeros(*gists.shape[:2], 2)
    for fold in range(FOLDS):  # in runs, since neighbours by name may share a location
        held = torch.arange(len(gists)) // 4 % FOLDS == fold
        probes.setting = logistic(gists[~held], labels[~held])
        right[held] = ((probes.settings(gists[held, :, None]) > 0.5) == labels[held, None]).float()
    print("Held-out views told rightly, indoors and night:", right.mean((0, 1)).tolist())
    probes.setting = logistic(gists, labels)
    save_network(probes, PROBES, licence="Apache-2.0")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
