"""Batches rendered with tensors, judged by the array warps."""

import numpy as np
import torch
from synthetic import directions, noise

from panosmith.networks.synthesis.view_layout import ViewLayout
from panosmith.sphere import Warp, projections
from panosmith.training.batches import crops
from panosmith.training.batches.augmentation import Look, Scene, render, swap_grounds, view_rays
from panosmith.training.datasets.scenes import Scenes

CPU = torch.device("cpu")


def test_scenes_of_different_sizes_render_as_a_warp_does_across_the_seam():
    rng, layout = np.random.default_rng(0), ViewLayout(((180.0, 10.0),), 70.0)
    pictures = [noise(64, 128), noise(100, 200, seed=1)]
    scenes = [Scene.of(picture, 256, CPU) for picture in pictures]
    looks = [Look(), Look(Look.draw(scenes[1], rng).transform)]
    made = render([scene.sharp for scene in scenes], looks, view_rays(layout, 48, CPU)[0])
    for picture, look, ours in zip(pictures, looks, made, strict=True):
        source = projections.equirect(picture.shape[1])
        theirs = Warp(source, layout.projection(48), look.transform, antialias=False)(picture)
        assert np.abs((ours.permute(1, 2, 0).numpy() + 1) * 127.5 - theirs).max() < 4


def test_each_picture_takes_its_own_grade():
    scene = Scene.of(np.full((8, 16, 3), 64, np.uint8), 8, CPU)
    looks = [Look(gain=np.array([2, 1, 0.5])), Look(gamma=0.5), Look()]
    made = render([scene.sharp] * 3, looks, torch.ones(1, 1, 3))[..., 0, 0] / 2 + 0.5
    np.testing.assert_allclose(made, [[0.5, 0.25, 0.125], [0.5] * 3, [0.25] * 3], atol=0.003)


def test_crops_come_in_the_order_asked_and_know_their_latitudes(monkeypatch):
    heights = np.repeat(directions(512)[..., 1:2] * 127 + 128, 3, -1).astype(np.uint8)
    scenes = Scenes(["a"], 512, memory_bytes=2**30, load=lambda _: Scene.of(heights, 256, CPU))
    monkeypatch.setattr(Look, "draw", lambda *_, **__: Look())
    kinds = np.array([True, False, False, True, False])
    made = crops.real_crops(scenes, 0, np.random.default_rng(0), 64, kinds)
    assert made.places[:, 1, 0, 0].tolist() == kinds.tolist()
    assert (made.pixels[:, 0] - made.places[:, 0].sin()).abs().max() < 0.02


def test_only_chosen_scenes_change_ground_and_none_changes_sky():
    panoramas = torch.arange(3.0).view(3, 1, 1, 1).expand(3, 3, 16, 32)
    made = swap_grounds(panoramas, np.array([True, False, True]), np.random.default_rng(0))
    assert made[:, 0, 7, 0].tolist() == [0, 1, 2] and made[:, 0, -1, 0].tolist() == [2, 1, 1]
