"""Tiny tokenizers and stages, trained for real."""

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from synthetic import directions, landscape

from panosmith.errors import PanosmithError
from panosmith.evaluation.candidates import load_model
from panosmith.networks.store import SHIPPED
from panosmith.networks.synthesis.vqgan import Vqgan, VqganConfig
from panosmith.networks.weights import save_network
from panosmith.progress import listening
from panosmith.synthesis import Synthesiser
from panosmith.training.recipes.stage_recipe import paper_schedule
from panosmith.training.recipes.tokenizer import TokenizerRecipe
from panosmith.training.run import train

QUICK = {"device": "cpu", "precision": "fp32", "validate_every": 1.0, "scene_width": 256}
TOKENIZER = QUICK | {"width": 32, "crop": 32, "batch": 4, "pretrained": False, "rate": 4e-3}
STAGE = QUICK | {"width": 64, "layers": 1, "sketch_height": 128, "batch": 1, "rate": 6e-3}
FINE = STAGE | {"view_size": 32}
NOTHING = np.zeros((128, 256), bool)


def drawn_scene():
    scene = landscape(256)
    scene[directions(256)[..., 0] > 0.8] = 200, 40, 30
    return scene


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """One scene to learn, and the same one to validate on."""
    folder = tmp_path_factory.mktemp("scenes")
    for part in ("train", "val"):
        (folder / part).mkdir()
        Image.fromarray(drawn_scene()).save(folder / part / "scene.png")
    return folder


@pytest.fixture(scope="module")
def coded(data, tmp_path_factory):
    """A run that holds a new tokenizer, and that run's best loss."""
    run = tmp_path_factory.mktemp("run")
    return run, train("tokenizer", data, run, steps=90, adversarial_from=1, **TOKENIZER).best_loss


def test_a_new_tokenizers_loss_falls(data, coded, tmp_path):
    assert coded[1] < 0.6 * train("tokenizer", data, tmp_path, steps=1, **TOKENIZER).best_loss


@pytest.mark.parametrize(
    ("adversarial_from", "last_distance", "kept"), [(0, 1.05, 10), (0, 3, 9), (1, 1.05, 1)]
)
def test_against_critics_later_weights_are_kept_unless_they_broke_down(
    adversarial_from, last_distance, kept, data, tmp_path, monkeypatch
):
    """The distances creep up, as they do when a decoder trades blur for texture."""
    true_distances = TokenizerRecipe._distances

    def distances(recipe, *arguments):
        if torch.is_grad_enabled():
            return true_distances(recipe, *arguments)
        step = recipe.learner.updates
        return {"colour": 1e4 * torch.tensor(last_distance if step == 10 else 1 + step / 200)}

    monkeypatch.setattr(TokenizerRecipe, "_distances", distances)
    monkeypatch.setattr("panosmith.training.recipes.tokenizer.CRITIC_HEAD_START", 0)
    settings = TOKENIZER | {"batch": 1, "adversarial_from": adversarial_from}
    del settings["validate_every"]
    assert train("tokenizer", data, tmp_path, steps=10, **settings).best_step == kept


def test_a_memorised_scene_comes_back_through_both_stages(data, tmp_path):
    run, scene = tmp_path / "run", drawn_scene() / np.float32(255)
    assert train("coarse", data, run, steps=60, yaws=1, **STAGE).best_loss < 5  # from 6.9
    assert Synthesiser.load(run).fine is None  # the shipped one has another sketch size
    assert train("fine", data, run, steps=50, yaws=1, **FINE).best_loss < 5
    result = Synthesiser.load(run).complete(0 * scene, NOTHING, 0, width=256)
    error = np.abs(result - scene).mean()
    assert error < 0.08 and error < 0.8 * np.abs(result - np.roll(scene, 128, 1)).mean()
    assert len(list(run.glob("training/fine/cache/*/*.npy"))) == 1 + 4  # validation has four yaws


class Killed(Exception):
    pass


def die_half_way(task, done):
    if task.startswith("Training") and done > 0.6:
        raise Killed


@pytest.mark.parametrize(
    ("stage", "settings"),
    [
        ("tokenizer", TOKENIZER | {"steps": 60, "adversarial_from": 0.0}),
        ("coarse", STAGE | {"steps": 4, "batch": 2}),
        ("fine", FINE | {"steps": 4}),
    ],
)
def test_a_resumed_run_equals_an_unbroken_one(stage, settings, data, coded, tmp_path):
    settings = settings | {"save_seconds": 0.0}
    if stage != "tokenizer":
        settings["start_from"] = coded[0]
    train(stage, data, tmp_path / "whole", **settings | {"save_seconds": 60.0})
    with listening(die_half_way), pytest.raises(Killed):
        train(stage, data, tmp_path / "broken", **settings)
    train(stage, data, tmp_path / "broken", **settings | {"save_seconds": 60.0})
    whole, resumed = (load_file(tmp_path / r / f"{stage}.safetensors") for r in ("whole", "broken"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


def test_fine_tuning_the_decoder_keeps_the_shipped_stages_valid(data, tmp_path):
    settings = {"crop": 32, "batch": 2, "pretrained": False, "validate_every": 1.0}
    train("tokenizer", data, tmp_path, start_from="compact", steps=2, **settings)
    before, after = (
        load_file(f / "tokenizer.safetensors") for f in (SHIPPED / "compact", tmp_path)
    )
    assert torch.equal(before["to_digits.weight"], after["to_digits.weight"])
    assert not torch.equal(before["decoder.exit.weight"], after["decoder.exit.weight"])
    checkpoint = tmp_path / "training" / "tokenizer" / "checkpoint.pt"
    own, swapped = Synthesiser.load(tmp_path), load_model("compact", None, checkpoint)
    assert own.coarse and own.fine
    assert torch.equal(own.tokenizer.decoder.exit.weight, swapped.tokenizer.decoder.exit.weight)


def test_the_paper_preset_trains_and_runs(data, tmp_path):
    tiny = VqganConfig(widths=(32,) * 5, depth=1, latent=8, codes=16, codebook="tiny")
    save_network(Vqgan(tiny), tmp_path / "vqgan" / "tokenizer.safetensors")
    settings = STAGE | {"preset": "paper", "width": 16, "sketch_height": 64, "steps": 2}
    settings["start_from"] = tmp_path / "vqgan"
    train("coarse", data, tmp_path / "run", **settings)
    train("fine", data, tmp_path / "run", view_size=16, **settings)
    model = Synthesiser.load(tmp_path / "run")
    assert model.options.fine.steps == 16 and not model.options.own_codes
    result = model.complete(drawn_scene() / np.float32(255), ~NOTHING, 0, width=64)
    assert result.shape == (32, 64, 3) and result.std() > 0
    assert [paper_schedule(step, 0) for step in (4999, 5000, 10_000)] == [1, 0.95, 0.95**2]


@pytest.mark.parametrize(
    ("stage", "settings", "message"),
    [
        ("coarse", {"preset": "paper"}, "needs a tokenizer"),
        ("coarse", {"start_from": "compact", "width": 64}, "has width = 256"),
        ("coarse", {"attention": "plain"}, "ablation"),
        ("coarse", {"width": 100}, "multiple of 64"),
        ("fine", {"fov_deg": 30}, "gaps"),
        ("tokenizer", {"crop": 50}, "multiples of 16"),
    ],
)
def test_impossible_settings_are_explained(stage, settings, message, data, tmp_path):
    with pytest.raises(PanosmithError, match=message):
        train(stage, data, tmp_path / "run", steps=1, **settings)
    assert not (tmp_path / "run").exists()
