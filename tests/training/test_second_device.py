"""Training where the networks and the scenes are not in the CPU's memory."""

import pytest
import torch
from accelerate import Accelerator
from drawn_scenes import write_bright_discs, write_discs
from pretend_card import CARD, PretendCard, on_card
from tiny_model import write_tiny_model

from panosmith.training.run import train

QUICK = {"device": "cpu", "steps": 2, "batch": 2, "validate_every": 1.0}


@pytest.fixture
def card(monkeypatch):
    monkeypatch.setattr(Accelerator, "device", CARD)
    # The parser asks for the CPU by name, and must stay there.
    choose = lambda device: torch.device("cpu") if device == "cpu" else CARD  # noqa: E731
    monkeypatch.setattr("panosmith.networks.store.choose_device", choose)
    with PretendCard():
        yield


def test_the_pretend_card_objects_as_a_real_one_does(card):
    here, there = torch.ones(2), torch.ones(2).to(CARD) * 2
    assert on_card(there) and there.device == CARD and there.cpu().numpy().sum() == 4
    for mistake in (lambda: here + there, there.numpy, lambda: here[there.long() - 1]):
        with pytest.raises((RuntimeError, TypeError), match="on the card"):
            mistake()


@pytest.mark.parametrize(
    ("stage", "settings"),
    [
        ("tokenizer", {"crop": 32, "batch": 4, "pretrained": False}),
        ("coarse", {"swapped_grounds": 1.0}),
        ("fine", {"sketches": "decoded", "views": 2}),
        ("zoom", {"crop": 8, "warped": 0.5, "validation_batches": 2}),
        ("light", {}),
    ],
)
def test_no_tensor_is_left_on_the_wrong_device(stage, settings, card, tmp_path, monkeypatch):
    monkeypatch.setattr("panosmith.training.recipes.stage_recipe.VALIDATION_SCENES", 1)
    monkeypatch.setattr("panosmith.training.recipes.tokenizer.CRITIC_HEAD_START", 0)
    monkeypatch.setattr("panosmith.training.batches.crops.KEPT", 1)
    data = (write_bright_discs if stage == "light" else write_discs)(tmp_path / "scenes", 3)
    settings = QUICK | settings | {"start_from": write_tiny_model(tmp_path / "start")}
    assert train(stage, data, tmp_path / "run", **settings).best_step
