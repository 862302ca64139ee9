"""Importing files built to the documented layout of OmniZoomer's checkpoints."""

import argparse
import os

import pytest
import torch
import torch.nn.functional as F

from panosmith.errors import PanosmithError
from panosmith.networks.checkpoints import import_checkpoint, read_checkpoint
from panosmith.networks.weights import load_network
from panosmith.networks.zoom.presets import KINDS


@pytest.fixture(scope="module")
def tensors():
    shapes = {"head.0": (64, 3, 3), "body.10": (64, 64, 3), "decoder.3": (3, 64, 3)}
    shapes |= dict.fromkeys(["sub_mean", "add_mean"], (3, 3, 1))
    for group in range(10):
        shapes[f"body.{group}.body.20"] = 64, 64, 3
        for block in (f"body.{group}.body.{index}.body" for index in range(20)):
            shapes |= {f"{block}.0": (64, 64, 3), f"{block}.2": (64, 64, 3)}
            shapes |= {f"{block}.3.conv_du.0": (4, 64, 1), f"{block}.3.conv_du.2": (64, 4, 1)}
    for index in range(3):
        shapes[f"tail.0.{2 * index}"] = 256, 64, 3
        shapes |= {f"decoder.{index}.body.{layer}": (64, 64, 3) for layer in (0, 2)}
    torch.manual_seed(0)
    made = {}
    for name, (outputs, inputs, size) in shapes.items():
        made[f"encoder.{name}.weight"] = torch.randn(outputs, inputs, size, size) * 0.02
        made[f"encoder.{name}.bias"] = torch.randn(outputs) * 0.02
    return made


def write(path, tensors, name="rcan", scale=8):
    spec = {"name": name, "args": {"scale": scale}}
    model = {"name": "mobius", "args": {"encoder_spec": spec}, "sd": tensors}
    torch.save({"model": model, "epoch": 3, "args": argparse.Namespace(rate=1)}, path)
    return path


def test_a_checkpoint_that_holds_nan_is_refused_by_its_own_name(tensors, tmp_path):
    broken = tensors | {"encoder.head.0.bias": torch.full((64,), torch.nan)}
    with pytest.raises(PanosmithError, match=r"x8\.pth hold NaN"):
        import_checkpoint(write(tmp_path / "x8.pth", broken), tmp_path / "model")
    assert not (tmp_path / "model").exists()


def as_documented(tensors, images):
    def conv(name, x):
        weight = tensors[f"encoder.{name}.weight"]
        return F.conv2d(x, weight, tensors[f"encoder.{name}.bias"], padding="same")

    x = head = conv("head.0", images)
    for group in range(10):
        start = x
        for block in (f"body.{group}.body.{index}.body" for index in range(20)):
            y = conv(f"{block}.2", conv(f"{block}.0", x).relu())
            squeezed = conv(f"{block}.3.conv_du.0", y.mean((2, 3), keepdim=True)).relu()
            x = x + y * conv(f"{block}.3.conv_du.2", squeezed).sigmoid()
        x = start + conv(f"body.{group}.body.20", x)
    x = head + conv("body.10", x)
    for index in (0, 2, 4):
        x = F.pixel_shuffle(conv(f"tail.0.{index}", x), 2)
    for index in range(3):
        x = x + conv(f"decoder.{index}.body.2", conv(f"decoder.{index}.body.0", x).relu())
    return conv("decoder.3", x)


@pytest.mark.parametrize("name", ["rcan", "rcan_skip"])
def test_an_imported_network_computes_what_is_documented(tensors, tmp_path, name):
    written = import_checkpoint(write(tmp_path / "x8.pth", tensors, name), tmp_path / "model")
    images = torch.rand(1, 3, 4, 8) * 2 - 1
    expected = as_documented(tensors, images)
    if name == "rcan_skip":
        expected += F.interpolate(images, scale_factor=8, mode="bilinear")
    assert written.name == "zoom-x8.safetensors"
    torch.testing.assert_close(load_network(written, KINDS)(images), expected, atol=1e-3, rtol=1e-4)


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.makedirs, (str(tmp_path / "ran"),)

    torch.save({"model": Trap()}, tmp_path / "trap.pth")
    with pytest.raises(PanosmithError):
        import_checkpoint(tmp_path / "trap.pth", tmp_path / "model")
    assert [path.name for path in tmp_path.iterdir()] == ["trap.pth"]


def test_foreign_classes_beside_the_weights_are_passed_over(tmp_path):
    contents = {"state_dict": {"a": torch.ones(2)}, "callbacks": {argparse.Action: {"best": 1}}}
    torch.save(contents, tmp_path / "last.ckpt")
    assert read_checkpoint(tmp_path / "last.ckpt")["state_dict"]["a"].tolist() == [1, 1]


def test_other_files_are_refused_by_name(tmp_path):
    (tmp_path / "text.pth").write_text("not a checkpoint")
    torch.save([1], tmp_path / "list.pth")
    for path, message in {
        tmp_path / "text.pth": "cannot be read",
        tmp_path / "list.pth": "has neither",
        tmp_path / "absent.pth": "no file",
        write(tmp_path / "swin.pth", {}, name="swinir"): "swinir",
        write(tmp_path / "short.pth", {}): "do not fit",
    }.items():
        with pytest.raises(PanosmithError, match=message):
            import_checkpoint(path, tmp_path / "model")
