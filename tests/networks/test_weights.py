import math
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file
from torch import nn

from panosmith.errors import PanosmithError
from panosmith.networks.hardware import choose_device
from panosmith.networks.store import find_weights, load_for_inference
from panosmith.networks.weights import Network, load_network, read_metadata, save_network


@dataclass(frozen=True)
class ToyConfig:
    sizes: tuple[int, int] = (200, 120)


class Toy(Network):
    Config = ToyConfig

    def __init__(self, config):
        super().__init__(config)
        self.layer = nn.Linear(*config.sizes)


class Other(Toy):
    pass


@pytest.fixture
def saved(tmp_path):
    toy = Toy(ToyConfig())
    save_network(toy, tmp_path / "toy.safetensors", licence="MIT")
    return toy, tmp_path / "toy.safetensors"


def test_a_file_rebuilds_its_network_without_drawing_random_numbers(saved):
    toy, path = saved
    state = torch.get_rng_state()
    loaded = load_network(path, [Other, Toy])
    assert type(loaded) is Toy and loaded.config == toy.config
    assert torch.equal(loaded.layer.weight, toy.layer.weight)
    assert read_metadata(path)["licence"] == "MIT"
    assert torch.equal(state, torch.get_rng_state())


def test_quantised_weights_are_small_and_close(saved, tmp_path):
    toy, path = saved
    save_network(toy, tmp_path / "small.safetensors", quantise=True)
    assert (tmp_path / "small.safetensors").stat().st_size < 0.3 * path.stat().st_size
    error = load_network(tmp_path / "small.safetensors", [Toy]).layer.weight - toy.layer.weight
    assert error.abs().max() < toy.layer.weight.abs().max() / 250


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "99"}, "Upgrade"),
        ({"kind": "Else"}, "holds a Else"),
        ({"config": '{"sizes": [3, 4]}'}, "do not fit"),
        ({"config": "{"}, "do not fit"),
    ],
)
def test_wrong_metadata_is_explained(saved, change, message):
    _, path = saved
    bad = path.with_name("bad.safetensors")
    save_file(load_file(path), bad, read_metadata(path) | change)
    with pytest.raises(PanosmithError, match=message):
        load_network(bad, [Toy])


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
@pytest.mark.parametrize("name", ["layer.bias", "layer.weight.scale"])
def test_weights_that_are_not_finite_are_refused(saved, number, name):
    toy, path = saved
    save_network(toy, path, quantise=True)
    (tensors := load_file(path))[name][77] = number
    save_file(tensors, bad := path.with_name("bad.safetensors"), read_metadata(path))
    with pytest.raises(PanosmithError, match=rf"bad.safetensors hold NaN or infinity \(in {name}"):
        load_network(bad, [Toy])


@pytest.mark.parametrize("quantise", [False, True])
def test_weights_that_are_not_finite_never_replace_good_ones(saved, quantise):
    toy, path = saved
    before = path.read_bytes()
    toy.layer.weight.data[3, 4] = math.nan
    with pytest.raises(PanosmithError, match="was not written"):
        save_network(toy, path, quantise=quantise)
    assert path.read_bytes() == before


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="mappings cannot be listed")
def test_a_loaded_network_does_not_keep_its_file_mapped(saved):
    """Windows would refuse to replace it."""
    toy, path = saved
    loaded = load_network(path, [Toy])
    assert str(path) not in Path("/proc/self/maps").read_text()
    assert torch.equal(loaded.layer.bias, toy.layer.bias)


def test_a_cut_off_file_is_explained(saved):
    _, path = saved
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(PanosmithError, match="not a readable"):
        load_network(path, [Toy])


def test_threads_share_one_load_until_the_file_changes(saved):
    toy, path = saved
    with ThreadPoolExecutor(4) as pool:
        loads = list(pool.map(lambda _: load_for_inference(path.parent, "toy", [Toy]), range(4)))
    assert all(network is loads[0] for network in loads)
    save_network(toy, path)
    os.utime(path, (1, 1))
    assert load_for_inference(path.parent, "toy", [Toy]) is not loads[0]


def test_a_hub_id_is_downloaded(saved, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download", lambda *names: asked.append(names) or saved[1]
    )
    assert find_weights("someone/model", "toy") == saved[1]
    assert asked == [("someone/model", "toy.safetensors")]


def test_missing_models_and_devices_are_explained(tmp_path):
    with pytest.raises(PanosmithError, match="no model"):
        find_weights("nonsense", "coarse")
    with pytest.raises(PanosmithError, match="train coarse"):
        find_weights(tmp_path, "coarse")
    for device in ("toaster", "cuda:99"):
        with pytest.raises(PanosmithError, match="This machine has"):
            choose_device(device)
