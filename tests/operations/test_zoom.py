import subprocess
import sys

import cv2
import numpy as np
import pytest
import torch
from drawn_scenes import discs

import panosmith
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Pose

SCENE = discs(256)


@pytest.mark.parametrize("model", ["compact", "none"])
def test_the_direction_comes_to_the_centre_magnified(model):
    pixels = np.zeros((180, 360), np.uint8)
    pixels[66:74, 236:244] = 255  # 8° square, 60° right and 20° up
    result = panosmith.zoom(pixels, 3, yaw=60, pitch=20, model=model).pixels[..., 0]
    rows, columns = (result > 127).nonzero()
    np.testing.assert_allclose([rows.mean(), columns.mean()], [89.5, 179.5], atol=0.6)
    assert np.ptp(rows) + 1 == pytest.approx(24, abs=1.5)


@pytest.mark.parametrize(("factor", "yaw", "pitch"), [(2, 30, 10), (4, 180, 0), (2, 0, -50)])
def test_it_is_sharper_than_interpolation(factor, yaw, pitch):
    large = discs(512)
    small = cv2.resize(large, (256, 128), interpolation=cv2.INTER_AREA)
    aim = {"factor": factor, "yaw": yaw, "pitch": pitch, "width": 256}
    truth = panosmith.zoom(large, model="none", **aim).pixels
    ours, plain = (panosmith.zoom(small, model=m, **aim).pixels for m in ("compact", "none"))
    assert cv2.PSNR(ours, truth) > cv2.PSNR(plain, truth) + 0.3


def test_a_matrix_is_the_same_as_its_factor():
    by_matrix = panosmith.zoom(SCENE, matrix=[[2j, 0], [0, 1j]], yaw=20).pixels
    assert cv2.PSNR(by_matrix, panosmith.zoom(SCENE, 2, yaw=20).pixels) > 60


def test_a_tilted_panorama_is_levelled_and_loses_its_heading():
    smooth = cv2.GaussianBlur(SCENE, (0, 0), 2)
    tilted = Panorama(panosmith.rotate(smooth, pitch=15, roll=-20).pixels, pose=Pose(100, 15, -20))
    result = panosmith.zoom(tilted, 2, model="none")
    assert result.pose == Pose(None, 0, 0)
    assert cv2.PSNR(result.pixels, panosmith.zoom(smooth, 2, model="none").pixels) > 38


def test_a_partial_panorama_becomes_a_whole_one_that_is_empty_elsewhere():
    part = Panorama(SCENE[44:84, 108:148], crop=Crop(256, 128, 108, 44))
    result, whole = panosmith.zoom(part, 2), panosmith.zoom(SCENE, 2).pixels
    assert result.crop is None
    assert not result.pixels[:20].any()
    assert cv2.PSNR(result.pixels[44:84, 108:148], whole[44:84, 108:148]) > 45


@pytest.mark.parametrize("interpolation", ["nearest", "linear", "cubic", "lanczos", "slerp"])
def test_alpha_and_16_bits_pass_through(interpolation):
    pixels = np.dstack([SCENE, np.full((128, 256), 255, np.uint8)]).astype(np.uint16) * 257
    pixels[54:74, 118:138, 3] = 0
    result = panosmith.zoom(pixels, 2, interpolation=interpolation).pixels
    assert (result.dtype, result[64, 145, 3], result[64, 152, 3]) == (np.uint16, 0, 65535)
    assert abs(result[:40, :, :3] / 257 - panosmith.zoom(SCENE, 2).pixels[:40]).mean() < 4


def test_interpolating_a_tensor_gives_gradients():
    images = (torch.from_numpy(SCENE).permute(2, 0, 1)[None] / 255).requires_grad_()
    result = panosmith.zoom(images, 2, yaw=30, model="none")
    result.sum().backward()
    expected = panosmith.zoom(SCENE, 2, yaw=30, model="none").pixels / 255
    assert abs(result[0].permute(1, 2, 0).detach().numpy() - expected)[40:90, 90:170].max() < 0.02
    assert images.grad.any()
    with pytest.raises(PanosmithError, match="gradients"):
        panosmith.zoom(images, 2)


def test_interpolating_never_imports_torch():
    script = (
        "import sys, numpy, panosmith; panosmith.zoom(numpy.zeros((8, 16)), 2, model='none'); "
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "how far"),
        ({"factor": 0}, "between"),
        ({"factor": float("nan")}, "between"),
        ({"factor": 2, "width": 301}, "even"),
        ({"factor": 2, "width": 10**6}, "limit"),
        ({"factor": 2, "interpolation": "best"}, "Unknown"),
        ({"matrix": [[1, 2], [2, 4]]}, "invertible"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.zoom(SCENE, **options)
