import cv2
import numpy as np
import pytest
import torch
from drawn_scenes import discs, write_discs

import panosmith
from panosmith.errors import PanosmithError
from panosmith.networks.zoom.zoomer import sample
from panosmith.progress import listening
from panosmith.training.batches import zoom_pairs
from panosmith.training.run import train

TINY = {"crop": 16, "batch": 4, "width": 16, "blocks": 1, "validation_batches": 2}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_discs(tmp_path_factory.mktemp("data"), 3, 256)


def test_a_new_network_learns_to_beat_interpolation_and_works_as_a_model(data, tmp_path):
    train("zoom", data, tmp_path, steps=150, rate=5e-3, degradation="bicubic", warped=0.05, **TINY)
    small = zoom_pairs.shrink_bicubic(truth := discs(256, seed=9), 2)
    ours, plain = (panosmith.upscale(small, model=model).pixels for model in (tmp_path, "none"))
    assert cv2.PSNR(ours, truth) > cv2.PSNR(plain, truth) + 0.5


@pytest.mark.parametrize("preset", ["edsr-baseline", "rcan"])
def test_a_published_preset_trains_under_warps(data, tmp_path, preset):
    settings = TINY | {"preset": preset, "scale": 2, "batch": 2, "rate": 1e-3, "decoder_blocks": 0}
    first = train("zoom", data, tmp_path / "first", steps=1, **settings)
    later = train("zoom", data, tmp_path / "later", steps=30, validate_every=1, **settings)
    assert later.best_loss < 0.8 * first.best_loss
    assert panosmith.zoom(discs(64), 2, model=tmp_path / "later").pixels.shape == (32, 64, 3)


def test_a_killed_fine_tuning_ends_as_an_unbroken_one(data, tmp_path):
    def kill(task, done):
        if task.startswith("Training") and done > 0.6:
            raise KeyboardInterrupt

    settings = {"start_from": "compact", "steps": 6, "crop": 12, "batch": 2, "warped": 0.5}
    train("zoom", data, tmp_path / "whole", **settings, validation_batches=1)
    with listening(kill), pytest.raises(KeyboardInterrupt):
        train("zoom", data, tmp_path / "broken", **settings, validation_batches=1)
    train("zoom", data, tmp_path / "broken", **settings, validation_batches=1)
    whole, broken = (
        torch.load(tmp_path / name / "training/zoom-x2/checkpoint.pt")["learners"]["zoom"]["module"]
        for name in ("whole", "broken")
    )
    torch.testing.assert_close(broken, whole, rtol=0, atol=0)


def test_starting_from_another_family_is_refused(data, tmp_path):
    with pytest.raises(PanosmithError, match="--preset"):
        train("zoom", data, tmp_path, preset="rcan", start_from="compact")


@pytest.mark.parametrize("seed", range(6))
def test_a_warped_target_lies_where_its_grid_says(seed):
    rng, smooth = np.random.default_rng(seed), cv2.GaussianBlur(discs(512), (0, 0), 12)
    crop = zoom_pairs.random_crop(smooth, 48, rng)
    warped = zoom_pairs.warp_crop(crop, zoom_pairs.random_transform(rng))
    image = torch.from_numpy(crop.pixels).permute(2, 0, 1)[None].float()
    seen = sample(image, torch.from_numpy(warped.grid)[None], "cubic")[0].permute(1, 2, 0).numpy()
    inside = abs(warped.grid).max(-1) < 0.8
    assert inside.sum() > 10
    assert abs(seen - warped.pixels)[inside].mean() < 0.7
