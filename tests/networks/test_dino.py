import pytest
import torch

from panosmith.networks.dino import HUB_ID, standardise


def test_it_agrees_with_the_published_implementation(dino):
    transformers = pytest.importorskip("transformers")
    images = torch.rand(2, 3, 70, 98, generator=torch.Generator().manual_seed(0)) * 2 - 1
    with torch.no_grad():
        theirs = transformers.Dinov2Model.from_pretrained(HUB_ID)(standardise(images))
    torch.testing.assert_close(dino(images), theirs.last_hidden_state, atol=2e-3, rtol=0)


def test_hidden_patches_sway_no_others(dino):
    images = torch.rand(1, 3, 28, 28, generator=torch.Generator().manual_seed(0)).repeat(2, 1, 1, 1)
    images[1, :, 14:, 14:] = -1
    first, second = dino(images, torch.tensor([[True, True, True, False]] * 2))
    torch.testing.assert_close(first[:4], second[:4], atol=1e-4, rtol=0)
    assert (first[4] - second[4]).abs().max() > 1
