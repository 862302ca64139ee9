"""`fill --seam`: each fault is mended by the gentlest means, and a sound sphere is left alone."""

import logging

import cv2
import numpy as np
import pytest
from drawn_scenes import discs
from synthetic import landscape, noise

import panosmith
from panosmith import Panorama
from panosmith.evaluation.seams import wrap_step
from panosmith.files import Crop, colour

GRAIN = cv2.GaussianBlur(noise(256, 1024).astype(np.float32) - 128, None, 0.8)[:, 256:768]
SCENE = landscape(512)
SCENE[100:130] = discs(512)[100:130]
SCENE = np.roll(SCENE, 100, 1)
BESIDE = np.r_[-12:12]


def mended(pixels, **options):
    return panosmith.fill(pixels, seam=True, seed=0, **options)


def step(pixels):
    return wrap_step(colour.to_float(pixels))


def detail(pixels):
    return abs(np.diff(pixels[140:230, BESIDE].astype(float), axis=0)).mean()


def drifting(scene, by=0.12):
    values = colour.to_float(scene) * (0.9 + np.linspace(-by, by, scene.shape[1])[:, None])
    return colour.from_float(values, scene.dtype)


def test_a_sound_sphere_is_left_exactly_as_it_is(caplog):
    with caplog.at_level(logging.INFO):
        np.testing.assert_array_equal(mended(SCENE).pixels, SCENE)
    assert "wraps already" in caplog.text and "no hole" not in caplog.text


@pytest.mark.parametrize("kind", ["8-bit", "16-bit grey", "HDR"])
def test_a_step_in_exposure_is_spread_widely_and_nothing_is_redrawn(kind):
    scene = {
        "8-bit": SCENE,
        "16-bit grey": SCENE[..., 1:2] * np.uint16(257),
        "HDR": (SCENE / np.float32(60)) ** 2,
    }[kind]
    broken = drifting(scene)
    result = mended(broken)
    assert step(broken) > 3 and step(result.pixels) < 1.3
    assert not result.metadata.generated and result.pixels.dtype == scene.dtype
    assert detail(result.pixels) == pytest.approx(detail(broken), rel=0.05)
    sky = np.log(result.pixels[50:90].mean((0, 2)) / scene[50:90].mean((0, 2)))
    assert abs(sky - np.roll(sky, 8)).max() < 0.03  # of the 0.27 that there was
    np.testing.assert_array_equal(result.pixels[50:200, 120:390], broken[50:200, 120:390])


@pytest.mark.parametrize("paint", [0, 255])
def test_a_thin_line_goes_without_a_smudge(paint):
    lined = SCENE.copy()
    lined[:, :2] = paint
    result = mended(lined).pixels
    assert step(result) < 1.3 and abs(result.astype(int) - SCENE)[:, :2].mean() < 8
    np.testing.assert_array_equal(result[:, 14:-14], SCENE[:, 14:-14])


def test_a_wire_that_ends_at_the_wrap_casts_no_shadow():
    clean = drifting(SCENE, 0.05)
    wired = clean.copy()
    wired[60, :40] = 0
    difference = abs(mended(wired).pixels.astype(int) - mended(clean).pixels)
    assert difference[np.r_[30:54, 67:95]].max() <= 2 and difference[:, -60:-6].max() <= 2


def test_a_skyline_that_slips_is_brought_into_line():
    rows, columns = np.indices((256, 512), np.float32)
    rows += 6 * np.sin(np.pi * rows / 256) ** 2 * (columns / 512 - 0.5)
    broken = cv2.remap(SCENE, columns, rows, cv2.INTER_LANCZOS4, None, cv2.BORDER_REPLICATE)
    result = mended(broken)
    assert step(broken) > 2 and step(result.pixels) < 1.3
    assert abs(result.pixels[90:140, BESIDE].astype(int) - SCENE[90:140, BESIDE]).mean() < 6
    assert not result.metadata.generated
    assert detail(result.pixels) == pytest.approx(detail(broken), rel=0.1)


def test_what_an_overlap_shows_twice_is_shown_once():
    scene = SCENE.copy()
    scene[60:80, 2:5] = 0
    broken = np.hstack([scene[:, :504], scene[:, :8]])
    broken[:, 404:504] = scene[:, -100:]
    dark = mended(broken).pixels[70, np.r_[-30:30], 2] < 100
    assert np.sum(np.diff(dark.astype(int)) == 1) == 1


def test_only_what_disagrees_is_redrawn():
    broken = SCENE.copy()
    broken[170:200, :20] = 250, 40, 200
    result = mended(broken)
    assert result.metadata.generated
    assert abs(result.pixels[175:195, 0].astype(int) - result.pixels[175:195, -1]).mean() < 30
    assert abs(result.pixels.astype(int) - broken)[np.r_[:150, 220:256], 3:-3].max() <= 4


def test_pinched_poles_become_points():
    flat = cv2.resize(SCENE[64:192], (512, 256))
    flat[:128] = flat[:128] * (0.85 + 0.15 * np.cos(np.arange(512) * np.pi / 64))[:, None]
    flat[200:] = (flat[200:] + GRAIN[200:]).clip(0, 255)
    result = mended(flat).pixels
    assert result[0].std(0).mean() < flat[0].std(0).mean() / 5
    before, after = (abs(np.diff(p[-1].astype(int), 1, 0)).mean() for p in (flat, result))
    assert after < before / 3
    np.testing.assert_array_equal(result[50:200, 120:390], flat[50:200, 120:390])


def test_a_strip_is_mended_at_its_own_edges_before_it_grows():
    strip = drifting(SCENE)[8:]
    result = mended(Panorama(strip, crop=Crop(512, 256, 100, 8))).pixels
    assert step(np.roll(result, -100, 1)[8:]) < 1.3


def test_the_given_picture_that_does_not_wrap(shared):
    assert step(mended(shared / "faults/no-wrap.png").pixels) < 1.3
