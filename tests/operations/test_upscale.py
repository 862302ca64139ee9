import cv2
import numpy as np
import pytest
import torch
from drawn_scenes import discs
from PIL import Image

import panosmith
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Pose
from panosmith.files.colour import srgb_to_linear, to_float

SMALL = discs(96)


def resized(pixels, width, method=Image.Resampling.BICUBIC):
    return np.asarray(Image.fromarray(pixels).resize((width, width // 2), method))


@pytest.mark.parametrize(("scale", "gain_db"), [(2, 1.0), (4, 0.8), (8, 0.5), (16, 0.3)])
def test_it_beats_bicubic(scale, gain_db):
    small = resized(truth := discs(512), 512 // scale)
    ours = cv2.PSNR(panosmith.upscale(small, scale).pixels, truth)
    assert ours > cv2.PSNR(resized(small, 512), truth) + gain_db


def test_jpeg_blocks_are_softened_not_sharpened():
    smooth = cv2.GaussianBlur(discs(512), (0, 0), 4)
    jpeg = cv2.imdecode(cv2.imencode(".jpg", smooth, [cv2.IMWRITE_JPEG_QUALITY, 60])[1], 1)

    def block_edges(pixels):
        return abs(np.diff(pixels.astype(float) - resized(smooth, 1024), axis=1))[:, 15::16].mean()

    lanczos = resized(jpeg, 1024, Image.Resampling.LANCZOS)
    assert block_edges(panosmith.upscale(jpeg).pixels) < 0.9 * block_edges(lanczos)


@pytest.mark.parametrize("scale", [2, 8])
def test_a_half_turn_changes_nothing(scale):
    pixels = discs(1200 // scale)
    half = pixels.shape[1] // 2
    turned = panosmith.upscale(np.roll(pixels, half, axis=1), scale).pixels
    direct = panosmith.upscale(pixels, scale).pixels
    np.testing.assert_array_equal(np.roll(turned, half * scale, axis=1), direct)


def test_a_flat_colour_stays_exact_in_16_bits():
    flat = np.full((16, 32, 3), (1234, 40_001, 65_535), np.uint16)
    assert (panosmith.upscale(flat, 4).pixels == flat[0, 0]).all()


@pytest.mark.parametrize("dtype", [np.uint16, np.float16, np.float32, np.float64])
@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_every_kind_of_pixel_comes_back_as_it_went(dtype, channels):
    white, grey = 65535 if dtype == np.uint16 else 1, SMALL[..., :1]
    pixels = np.dstack([grey] * (3 if channels > 2 else 1) + [grey * 0 + 200] * (1 - channels % 2))
    result = panosmith.upscale((pixels / 255 * white).astype(dtype)).pixels
    assert (result.shape, result.dtype) == ((96, 192, channels), dtype)
    expected = panosmith.upscale(pixels).pixels / 255
    assert abs(result / white - expected).mean() < 0.003


def test_colours_hidden_under_transparency_do_not_leak():
    pixels = np.full((32, 64, 4), (90, 120, 90, 255), np.uint8)
    pixels[10:20, :9] = 255, 0, 255, 0
    result = panosmith.upscale(pixels).pixels
    assert (result[24:36, 4:12, 3] == 0).all()
    assert abs(result[result[..., 3] > 0][:, :3].astype(int) - (90, 120, 90)).max() <= 2


@pytest.mark.parametrize("exposure", [1, 300])
def test_hdr_keeps_its_sun_and_is_still_sharpened(exposure):
    small = resized(large := discs(256), 128)
    truth, small = (exposure * srgb_to_linear(to_float(pixels)) for pixels in (large, small))
    small[8, 0] = 50_000
    ours, plain = (panosmith.upscale(small, model=name).pixels for name in ("compact", "none"))
    assert ours.mean(dtype=float) == pytest.approx(small.mean(dtype=float), rel=0.01)
    assert ours.min() >= 0
    assert (ours - truth)[32:].std() < 0.95 * (plain - truth)[32:].std()


def test_a_cropped_panorama_keeps_its_place_and_pose():
    part = Panorama(SMALL[10:30, :50], pose=Pose(12, 1, 2), crop=Crop(96, 48, 70, 10))
    result = panosmith.upscale(part, 4)
    assert (result.crop, result.pose) == (Crop(384, 192, 280, 40), part.pose)
    inner = panosmith.upscale(SMALL, 4).pixels[40:120, :200]
    assert cv2.PSNR(result.pixels[24:-24, 24:-24], inner[24:-24, 24:-24]) > 45


@pytest.mark.parametrize("shape", [(1, 2), (3, 6), (17, 35)])
def test_tiny_and_odd_sizes_work(shape):
    result = panosmith.upscale(SMALL[: shape[0], : shape[1]])
    assert result.pixels.shape == (2 * shape[0], 2 * shape[1], 3)


def test_tensors_come_back_as_tensors():
    images = torch.from_numpy(np.stack([SMALL, SMALL[::-1]])).permute(0, 3, 1, 2)
    result = panosmith.upscale(images)
    np.testing.assert_array_equal(result[1].permute(1, 2, 0), panosmith.upscale(SMALL[::-1]).pixels)


def test_impossible_requests_are_refused():
    with pytest.raises(PanosmithError, match="2, 4, 8 or 16"):
        panosmith.upscale(SMALL, 3)
    with pytest.raises(PanosmithError, match="past the limit"):
        panosmith.upscale(np.zeros((2048, 4096), np.uint8), 16)
    with pytest.raises(PanosmithError, match="no model"):
        panosmith.upscale(SMALL, model="sharpest")
