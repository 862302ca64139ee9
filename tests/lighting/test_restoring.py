"""`light`, on drawn scenes whose true light is known."""

import logging
import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
from sunny import clear_day, degrees_off, overcast, shot
from synthetic import landscape

import panosmith
from panosmith import PanosmithError
from panosmith.files import Crop, Metadata, Panorama, Pose, colour
from panosmith.lighting import main_light
from panosmith.lighting.irradiance import areas, light_error, powers
from panosmith.operations.light import preview

DAY = clear_day()


def linear(picture):
    return colour.to_light(picture.pixels, None, False)


def added(lit, picture):
    return powers(lit.pixels - linear(picture)).sum()


@pytest.mark.parametrize(("yaw", "pitch"), [(40, 35), (180, 20), (-100, 88)])
def test_a_clipped_sun_comes_back_small_and_in_its_place(yaw, pitch, caplog):
    truth = clear_day(1024, yaw, pitch)
    with caplog.at_level(logging.INFO):
        lit = panosmith.light(picture := shot(truth))
    main = main_light(lit)
    assert main.is_sun and degrees_off(main, yaw, pitch) < 3
    assert float(re.search(r"pitch (\S+)°", caplog.text)[1]) == pytest.approx(main.pitch, abs=0.5)
    assert light_error(lit.pixels, truth) < 0.7 * light_error(linear(picture), truth)
    disc = lit.pixels[..., 1] > 1000
    assert 0 < (disc * areas(1024)).sum() < np.radians(1.2) ** 2 / 4
    assert lit.pixels.max() < 65_504 and lit.metadata.linear


def test_what_was_not_clipped_keeps_its_linear_value_and_the_rest_only_gains():
    picture = shot(DAY)
    lit, kept = panosmith.light(picture).pixels, picture.pixels < 255
    np.testing.assert_array_equal(lit[kept], linear(picture)[kept])
    assert lit[~kept].min() >= 1


def test_an_overcast_sky_is_brightened_with_no_sun_no_step_and_no_seam():
    truth = overcast(2048)
    lit = panosmith.light(shot(truth))
    assert not main_light(lit).is_sun and 1.15 < lit.pixels.max() < 8
    assert light_error(lit.pixels, truth) < 0.5
    sky = np.log(lit.pixels[:480])
    assert abs(np.diff(sky, axis=0)).max() < np.ptp(sky) / 20  # a step would be the whole rise
    assert abs(sky - np.roll(sky, 1, 1)).max() < 0.01
    assert np.ptp(sky[0, :, 1]) < 0.15  # the zenith is one point


def test_a_window_is_bright_up_to_its_frame_and_the_wall_gets_no_halo():
    room = np.full((512, 1024, 3), 110, np.uint8)
    room[300:] = landscape(1024)[300:]
    room[180:260, 400:520] = 255
    lit = panosmith.light(Panorama(room)).pixels[..., 1]
    assert lit[220, 460] > 2 and lit[220, 400] > 0.4 * lit[220, 460]
    assert lit[220, 399] == lit[220, 100]


def test_size_depth_and_jpeg_hardly_change_the_light(tmp_path):
    truth = clear_day(2048)
    picture = shot(truth)
    expected = panosmith.light(picture).pixels
    deep = colour.from_float(colour.linear_to_srgb(truth.clip(0, 1)), np.uint16)
    odd = cv2.resize(picture.pixels, (750, 375), interpolation=cv2.INTER_AREA)
    others = [Panorama(deep), Panorama(odd), picture.save(tmp_path / "é.jpg", quality=85)]
    for other in [*others, picture.save(tmp_path / "flat.exr")]:
        assert light_error(panosmith.light(other).pixels, expected) < 0.35


def test_a_cameras_ragged_ceiling_counts_as_clipped_and_gives_no_false_colours():
    rng, pixels = np.random.default_rng(0), shot(overcast()).pixels
    ragged = np.minimum(pixels, rng.integers(250, 255, pixels.shape)).astype(np.uint8)
    sky = panosmith.light(Panorama(ragged)).pixels[:120]
    assert sky[:40].min() > 1.1 and (sky.max(2) / sky.min(2)).max() < 1.4


def test_light_that_clips_above_white_is_restored_in_its_own_units():
    plain = panosmith.light(shot(DAY)).pixels
    brighter = panosmith.light(Panorama(5 * DAY.clip(0, 1), Metadata(linear=True))).pixels
    assert light_error(brighter, 5 * plain) < 0.05


def test_grey_and_alpha_are_kept_and_what_is_clear_gives_no_light():
    pixels = shot(DAY).pixels
    assert panosmith.light(Panorama(pixels[..., 1:2].copy())).pixels.shape == (256, 512, 1)
    hidden = np.dstack([pixels, np.where(pixels.max(2) == 255, 0, 255).astype(np.uint8)])
    lit = panosmith.light(Panorama(hidden)).pixels
    assert lit.max() == 1
    np.testing.assert_array_equal(lit[..., 3], hidden[..., 3] / 255)


@pytest.mark.parametrize("value", [0, 255])
@pytest.mark.parametrize("width", [4, 64])
def test_blank_and_tiny_panoramas_give_finite_light(value, width):
    blank = Panorama(np.full((width // 2, width, 3), value, np.uint8))
    for sun in (None, (0, 90)):
        lit = panosmith.light(blank, sun=sun)
        assert np.isfinite(lit.pixels).all() and np.isfinite(main_light(lit).yaw)


def test_a_sun_can_be_placed_moved_and_scaled():
    dull = Panorama(landscape(512))
    placed = panosmith.light(dull, sun=(-120, 15))
    main = main_light(placed)
    assert main.is_sun and degrees_off(main, -120, 15) < 0.5 and main.colour > "#ff"
    stronger = panosmith.light(dull, sun=(-120, 15), strength=1)
    assert added(stronger, dull) == pytest.approx(2 * added(placed, dull), rel=0.01)

    found, moved = (main_light(panosmith.light(shot(DAY), sun=sun)) for sun in (None, (-60, 50)))
    assert degrees_off(moved, -60, 50) < 0.5
    assert moved.irradiance == pytest.approx(found.irradiance, rel=0.05)
    assert not main_light(panosmith.light(shot(DAY), strength=-10)).is_sun


def test_with_no_sun_the_strength_scales_all_that_is_restored():
    picture = shot(overcast())
    usual, more = (added(panosmith.light(picture, strength=s), picture) for s in (0, 1))
    assert more == pytest.approx(2 * usual, rel=0.01)


def test_true_high_range_is_left_alone_unless_its_sun_is_to_change():
    given = DAY.copy()
    np.testing.assert_array_equal(panosmith.light(given).pixels, DAY)
    assert main_light(given).irradiance == pytest.approx(4 * np.pi, rel=0.02)
    changed = main_light(panosmith.light(given, sun=(0, 60), strength=-1))
    assert degrees_off(changed, 0, 60) < 0.5
    assert changed.irradiance == pytest.approx(2 * np.pi, rel=0.03)
    np.testing.assert_array_equal(given, DAY)


def test_directions_are_those_of_a_viewer_that_obeys_the_tilt(caplog):
    tilted = replace(panosmith.rotate(shot(DAY), pitch=20), pose=Pose(0, 20, 0))
    assert degrees_off(main_light(panosmith.light(tilted)), 40, 35) < 3
    assert "panosmith level" in caplog.text
    assert degrees_off(main_light(panosmith.light(tilted, sun=(10, 10))), 10, 10) < 0.5


def test_the_preview_tells_the_same_light_as_the_whole():
    picture = shot(clear_day(2048))
    balls, main = preview(picture, size=(120, 50))
    whole = main_light(panosmith.light(picture))
    assert balls.pixels.shape == (50, 120, 3) and degrees_off(main, whole.yaw, whole.pitch) < 0.5
    assert main.irradiance == pytest.approx(whole.irradiance, rel=0.1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sun": (0, 91)}, "pitch must be"),
        ({"sun": (np.nan, 0)}, "a yaw and a pitch"),
        ({"sun": 30}, "a yaw and a pitch"),
        ({"strength": np.inf}, "in stops"),
        ({"strength": 1000}, "in stops"),
    ],
)
def test_impossible_wishes_are_refused(options, words):
    with pytest.raises(PanosmithError, match=words):
        panosmith.light(landscape(64), **options)


def test_part_of_a_sphere_is_sent_to_fill():
    with pytest.raises(PanosmithError, match="panosmith fill"):
        panosmith.light(Panorama(landscape(64)[8:24], crop=Crop(64, 32, 0, 8)))
