import numpy as np
import pytest
import torch
from drawn_scenes import write_discs
from sunny import clear_day
from synthetic import angle_deg

import panosmith
from panosmith.errors import PanosmithError
from panosmith.lighting.irradiance import CELLS, powers, rays
from panosmith.lighting.sun import take_sky_sun
from panosmith.networks.lighter import Lighter
from panosmith.networks.weights import load_network
from panosmith.training.batches.light_pairs import Camera, make_pair, reshaped
from panosmith.training.batches.light_skies import under_another_sky
from panosmith.training.run import train


def test_a_pair_accounts_for_all_the_light():
    sun, rest = take_sky_sun(day := clear_day())
    pair = make_pair(rest, sun, Camera())
    whole = powers(pair.kept + pair.lost).sum((0, 1)) + pair.sun_power
    np.testing.assert_allclose(whole, powers(day).sum((0, 1)), rtol=0.03)


@pytest.mark.parametrize("seed", range(6))
def test_the_suns_label_follows_its_glow_through_every_augmentation(seed):
    rng, (sun, light) = np.random.default_rng(seed), take_sky_sun(clear_day())
    light, sun = reshaped(light, sun, rng)
    if seed % 2:
        light, sun = next(made for _ in range(99) if (made := under_another_sky(light, rng))[1])
    pair = make_pair(light, sun, Camera()).turned(rng)
    glow = rays(CELLS).reshape(-1, 3)[pair.lost[..., 0].argmax()]
    assert angle_deg(glow, pair.sun_ray) < 10  # two cells


def write_days(folder):
    for name, pitch in (("a", 20), ("b", 50)):
        panosmith.load(clear_day(128, 0, pitch)).save(folder / f"{name}.exr")


@pytest.mark.parametrize("made_skies", [0, 1])
def test_the_meter_learns_from_real_skies_alone(tmp_path, made_skies):
    write_days(tmp_path)
    train("light", tmp_path, tmp_path / "run", steps=2, batch=2, made_skies=made_skies)
    meter = load_network(tmp_path / "run/light.safetensors", [Lighter]).meter
    assert meter.probe.weight.any() == (not made_skies)


def test_a_paused_run_ends_as_an_unbroken_one(tmp_path):
    write_days(tmp_path)
    for name, pause_at in (("whole", 1), ("broken", 0.5), ("broken", 1)):
        train(
            "light",
            tmp_path,
            tmp_path / name,
            steps=4,
            batch=2,
            pause_at=pause_at,
            validate_every=1,
        )
    whole, broken = (
        torch.load(tmp_path / name / "training/light/checkpoint.pt")["learners"]["light"]["module"]
        for name in ("whole", "broken")
    )
    assert all(torch.equal(whole[name], broken[name]) for name in whole)


def test_ordinary_pictures_are_refused(tmp_path):
    with pytest.raises(PanosmithError, match="no high-range light"):
        train("light", write_discs(tmp_path / "data", 2), tmp_path / "run", steps=1)
