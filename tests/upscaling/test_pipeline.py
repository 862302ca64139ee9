"""Tiles, seams and poles, against each network run in one piece."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from drawn_scenes import discs

from panosmith.errors import PanosmithError
from panosmith.networks.store import find_weights
from panosmith.networks.weights import load_network
from panosmith.networks.zoom import presets
from panosmith.sphere import Warp, projections, transforms
from panosmith.upscaling import features as features_module
from panosmith.upscaling import magnify as magnify_module
from panosmith.upscaling.enlarge import enlarge
from panosmith.upscaling.features import Features
from panosmith.upscaling.magnify import magnify
from panosmith.upscaling.reach import greatest_magnification, network_share

SPHERE = projections.equirect(64)
PIXELS = discs(64).astype(np.float32) / 255


def make(name):
    if name.startswith("zoom"):
        return load_network(find_weights("compact", name), presets.KINDS)
    torch.manual_seed(0)
    small = {"width": 16, "features": 8, "blocks": 2, "decoder_blocks": 1}
    return presets.build(name, 4, **small, groups=2 * (name == "rcan")).requires_grad_(False)


@pytest.mark.parametrize("name", ["zoom-x2", "zoom-x16", "edsr-baseline"])
def test_tiles_equal_one_pass_over_the_continued_sphere(name):
    network, far = make(name), np.roll(PIXELS, 32, axis=1)[::-1]
    scale = network.config.scale
    around = np.pad(np.vstack([far[-20:], PIXELS, far[:20]]), ((0, 0), (20, 20), (0, 0)), "wrap")
    whole = network(torch.from_numpy(around).permute(2, 0, 1)[None] * 2 - 1)[0].permute(1, 2, 0)
    expected = (whole[20 * scale : -20 * scale, 20 * scale : -20 * scale] / 2 + 0.5).clamp(0, 1)
    np.testing.assert_allclose(enlarge(Features(PIXELS, SPHERE, network, 13)), expected, atol=2e-5)


def test_rcan_has_no_seam_and_no_tiles_though_it_pools():
    network = make("rcan")
    turned = enlarge(Features(np.roll(PIXELS, 9, axis=1), SPHERE, network, 7))
    direct = enlarge(Features(PIXELS, SPHERE, network))
    np.testing.assert_allclose(np.roll(turned, -36, axis=1), direct, atol=1e-5)


def test_rcan_refuses_more_than_it_can_hold():
    with pytest.raises(PanosmithError, match="2048x1024"):
        Features(np.zeros((1025, 2050, 3), np.uint8), projections.equirect(2050), make("rcan"))


@pytest.mark.parametrize("name", ["zoom-x4", "edsr-baseline", "rcan"])
def test_warping_by_nothing_is_upscaling(name):
    features = Features(PIXELS, SPHERE, make(name), 16)
    warped = magnify(features, projections.equirect(256), np.eye(4))
    # Past a pole a warp mirrors the features, where upscaling computes them afresh.
    np.testing.assert_allclose(warped[3:-3], enlarge(features)[3:-3], atol=2e-3)


@pytest.mark.parametrize("name", ["zoom-x4", "edsr-baseline"])
@pytest.mark.parametrize(("yaw", "pitch"), [(180, 0), (20, 90)])
def test_a_zoom_shows_no_blocks_even_with_a_tiny_cache(name, yaw, pitch, monkeypatch):
    network, transform = make(name), transforms.zoom(2, yaw, pitch)
    job = projections.equirect(128), transform, "linear", False
    whole = magnify(Features(PIXELS, SPHERE, network), *job)
    monkeypatch.setattr(magnify_module, "BLOCK_PX", 40)
    monkeypatch.setattr(features_module, "CACHE_BYTES", 1)
    pieces = magnify(Features(PIXELS, SPHERE, network, 20), *job)
    np.testing.assert_allclose(pieces, whole, atol=4e-3)


def test_the_network_runs_only_where_the_warp_magnifies(monkeypatch):
    sphere, transform, asked = projections.equirect(512), transforms.zoom(2), []
    features = Features(pixels := discs(512), sphere, make("zoom-x2"), 32)
    compute = features.compute
    monkeypatch.setattr(magnify_module, "BLOCK_PX", 64)
    monkeypatch.setattr(features, "compute", lambda box: asked.append(box) or compute(box))
    result, plain = magnify(features, sphere, transform), Warp(sphere, sphere, transform)(pixels)
    assert 0 < len(asked) < 0.6 * len(features.boxes)
    np.testing.assert_array_equal(result[64:192, :60], plain[64:192, :60])
    assert abs(result[96:160, 224:288].astype(int) - plain[96:160, 224:288]).max() > 10


def test_the_share_follows_the_magnification():
    chart, transform = SPHERE.chart, transforms.zoom(3, 40, 10)
    share = network_share(chart, chart, transform, (0, 0, 64, 32))
    assert (share[16, 32], share[16, 0]) == (1, 0)
    assert greatest_magnification(
        chart, projections.equirect(128).chart, transform
    ) == pytest.approx(6)


def test_threads_change_neither_the_result_nor_pytorchs_settings():
    network, before, results = make("zoom-x2"), torch.get_num_threads(), []
    try:
        for threads in (1, 3):
            torch.set_num_threads(threads)
            results.append(enlarge(Features(PIXELS, SPHERE, network, 8)))
        with ThreadPoolExecutor(1) as fresh:
            assert fresh.submit(torch.get_num_threads).result() == torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(before)
    np.testing.assert_allclose(*results, atol=1e-6)


def test_an_extreme_zoom_enlarges_only_the_speck_that_it_shows(monkeypatch):
    sphere, windows = projections.equirect(1024), []
    features = Features(discs(1024), sphere, make("zoom-x2"))
    window = features.window
    monkeypatch.setattr(features, "window", lambda box: windows.append(box) or window(box))
    magnify(features, sphere, transforms.zoom(1000))
    assert 0 < max(right - left for left, _, right, _ in windows) < features.chart.width / 10
