"""The choice of a device, with PyTorch answering as it does on other machines."""

import warnings

import pytest
import torch

from panosmith.errors import PanosmithError
from panosmith.networks import hardware
from panosmith.networks.hardware import choose_device
from panosmith.training.loop.settings import Settings


@pytest.fixture
def machine(monkeypatch):
    def forget():
        hardware._cuda_fault.cache_clear()
        hardware._note_once.cache_clear()

    def pretend(*, gpus=1, driver=True, capability=(8, 6), mps=False):
        def is_available():
            if not driver:
                warnings.warn("The NVIDIA driver on your system is too old", stacklevel=1)
            return driver and gpus > 0

        monkeypatch.setattr(torch.cuda, "device_count", lambda: gpus)
        monkeypatch.setattr(torch.cuda, "is_available", is_available)
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
        monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120"])
        monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)

    forget()
    yield pretend
    forget()


@pytest.mark.parametrize(
    ("fault", "cause"), [({"driver": False}, "driver"), ({"capability": (6, 1)}, "too old")]
)
def test_a_gpu_that_cannot_run_gives_the_cpu_and_one_note(machine, caplog, recwarn, fault, cause):
    machine(**fault)
    assert choose_device("cpu").type == "cpu" and not caplog.messages
    assert choose_device().type == choose_device("auto").type == "cpu"
    (note,) = caplog.messages
    assert "Using the CPU" in note and cause in note and not recwarn
    with pytest.raises(PanosmithError, match=cause):
        choose_device("cuda")


@pytest.mark.parametrize(
    ("parts", "best"), [({}, "cuda"), ({"gpus": 0}, "cpu"), ({"gpus": 0, "mps": True}, "mps")]
)
def test_a_sound_machine_gives_its_best_in_silence(machine, caplog, parts, best):
    machine(**parts)
    assert choose_device().type == best and not caplog.messages


@pytest.mark.parametrize("asked", [None, "mps"])
def test_training_leaves_mps_for_the_cpu(machine, caplog, asked):
    machine(gpus=0, mps=True)
    assert Settings.gather(None, {"device": asked}).device == "cpu"
    assert "Training on the CPU" in caplog.text
