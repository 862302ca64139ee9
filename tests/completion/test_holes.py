"""Masks as people paint them, and what was never shot."""

import logging

import cv2
import numpy as np
import pytest
from synthetic import angle_deg, direction, directions, landscape, noise, town

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.completion.holes import place_on_sphere, read_mask
from panosmith.files import Crop

TARGET = np.zeros((256, 512), bool)
TARGET[140:180, 300:330] = True
SCENE = town(512)
SCENE[145:175, 305:325] = 255, 0, 255
WHITE = TARGET[..., None] * np.uint8(255)


def as_jpeg(pixels):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 80])[1], 1)


def on_the_photo(paint, scene=SCENE):
    return np.where(TARGET[..., None], np.uint8(paint), scene)


WAYS = {
    "white on black": WHITE,
    "black on white": ~WHITE,
    "black on white, opaque": np.dstack([~WHITE, np.full_like(WHITE, 255)]),
    "white on black, as a JPEG": as_jpeg(WHITE),
    "labels": WHITE // 255,
    "16-bit labels": (WHITE // 255).astype(np.uint16) * 3,
    "dark red on black": WHITE // 2 * np.uint8([1, 0, 0]),
    "black on clear": np.dstack([0 * SCENE, WHITE]),
    "faint red on clear": np.dstack([WHITE * np.uint8([1, 0, 0]), WHITE // 5 * 2]),
    "erased from a plain layer": np.dstack([0 * SCENE, ~WHITE]),
    "erased photo": np.dstack([on_the_photo(0), ~WHITE]),
    "red on the photo": on_the_photo((255, 0, 0)),
    "white on the photo, as a JPEG": as_jpeg(on_the_photo(255)),
    "black on a smaller photo": cv2.resize(on_the_photo(0), (256, 128), None, 0, 0, cv2.INTER_AREA),
    "a ring on the photo": cv2.rectangle(SCENE.copy(), (301, 141), (328, 178), (255, 0, 0), 2),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_painting_marks_the_target_alone(way):
    hole = read_mask(WAYS[way], Panorama(SCENE))
    assert hole[TARGET].all() and hole.sum() < 1.7 * TARGET.sum()


def test_a_black_mask_is_not_taken_for_a_copy_of_a_night():
    np.testing.assert_array_equal(read_mask(WHITE, Panorama(SCENE // 30)), TARGET)


def test_inverting_leaves_nothing_to_guess_and_a_large_mask_is_announced(caplog):
    np.testing.assert_array_equal(read_mask(~WHITE, Panorama(SCENE), True), TARGET)
    assert not caplog.text
    for mask, invert in ((WHITE, True), (~TARGET, False)):
        np.testing.assert_array_equal(read_mask(mask, Panorama(SCENE), invert), ~TARGET)
    assert caplog.text.count("covers 99%") == 2


def test_another_picture_is_no_mask():
    with pytest.raises(PanosmithError, match="neither a mask"):
        read_mask(noise(16, 32).repeat(16, 0).repeat(16, 1), Panorama(SCENE))


def test_a_tagged_mask_is_of_the_whole_sphere_whatever_its_size():
    part = Panorama(SCENE, crop=Crop(1024, 512, 40, 100))
    assert read_mask(Panorama(WHITE), part)[282:358, 602:658].all()
    assert read_mask(WHITE, part)[240:280, 340:370].all()


def test_a_black_cap_that_touches_the_hole_joins_it_and_one_apart_stays():
    from_nadir = angle_deg(directions(512), direction(0, -90))
    capped = landscape(512) * ((from_nadir > 30) & (from_nadir < 160))[..., None]
    filled = panosmith.fill(capped, nadir=22, seed=0)
    assert np.percentile(filled.pixels[from_nadir < 31][:, 1], 1) > 50
    np.testing.assert_array_equal(filled.pixels[:200], capped[:200])


def test_a_black_sliver_at_a_sweeps_edge_is_filled_and_not_smeared():
    sweep = np.full((100, 300, 3), 170, np.uint8)
    for column in range(4, 26):
        sweep[96 + column // 9 :, column] = 0
    sweep[-1, 4:26], sweep[30:60, :2] = 11, 9  # as a JPEG rings
    assert panosmith.fill(as_jpeg(sweep), fov=180, seed=0).pixels[95:205, 145:455].min() > 110


def test_a_huge_sphere_is_announced_before_the_work(caplog):
    with caplog.at_level(logging.WARNING):
        place_on_sphere(panosmith.load(np.zeros((1000, 4000), np.uint8)), 60)
    assert "24000 pixels wide" in caplog.text and "GB" in caplog.text
