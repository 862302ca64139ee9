from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from synthetic import directions, landscape, noise

from panosmith import Panorama, PanosmithError, Picture, load
from panosmith.files import emptiness, load_panorama, load_whole_sphere

FORMATS = ["jpg", "png", "tif", "webp", "avif", "hdr", "exr"]


def padded(width=256):
    empty = directions(width) @ np.float32([0.3, 0.9, 0.1]) > 0.5
    return Panorama(landscape(width) * ~empty[..., None], empty=empty)


def edited_elsewhere(picture, path, edit):
    """As a program that copies XMP leaves it."""
    packet = load(picture.save(path)).metadata.xmp
    Image.fromarray(edit(picture.pixels.copy())).save(path, xmp=packet, quality=90)
    return load(path)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("quality", [None, 10])
def test_what_is_empty_survives_every_format(tmp_path, format, quality):
    picture = padded()
    once = load(picture.save(tmp_path / f"a.{format}", quality=quality, strip_metadata=True))
    twice = load_panorama(once.save(tmp_path / f"b.{format}"))
    np.testing.assert_array_equal(twice.empty, picture.empty)
    assert load(replace(twice, empty=None).save(tmp_path / f"c.{format}")).empty is None


@pytest.mark.parametrize("format", FORMATS)
def test_black_is_not_empty_and_empty_need_not_be_black(tmp_path, format):
    picture, path = padded(), tmp_path / f"a.{format}"
    assert load(replace(picture, empty=None).save(path)).empty is None
    coloured = replace(picture, pixels=landscape(256))
    np.testing.assert_array_equal(load(coloured.save(path)).empty, picture.empty)


def test_what_was_clear_is_empty_in_a_format_without_alpha(tmp_path):
    empty = padded().empty
    clear = Picture(np.dstack([landscape(256), np.uint8(255) * ~empty]))
    np.testing.assert_array_equal(load(clear.save(tmp_path / "a.jpg")).empty, empty)


def test_an_intricate_mask_fits_a_jpeg_by_growing(tmp_path):
    empty = noise(501, 1003, 1)[..., 0] < 40
    back = load(Picture(noise(501, 1003) * ~empty[..., None], empty=empty).save(tmp_path / "a.jpg"))
    assert back.empty[empty].all()
    assert back.empty.mean() < 0.6


def test_a_large_smooth_mask_is_exact():
    empty = cv2.resize(directions(512) @ np.float32([0.5, 0.8, 0.1]), (8192, 4096)) > 0.5
    pixels = np.zeros((*empty.shape, 1), np.uint8)
    text = emptiness.describe(empty, pixels, False)
    assert np.array_equal(emptiness.recognise(text, pixels, False), empty)


def test_it_is_forgotten_once_another_program_paints_crops_or_turns(tmp_path):
    def sign(pixels):
        pixels[4:14, 100:120] = (200, 0, 0)
        return pixels

    for edit in sign, lambda p: p[:100], lambda p: np.roll(p, 128, 1):
        assert edited_elsewhere(padded(), tmp_path / "a.jpg", edit).empty is None


def test_it_follows_another_programs_resize(tmp_path):
    def halve(pixels):
        return cv2.resize(pixels, (128, 64), interpolation=cv2.INTER_AREA)

    back = edited_elsewhere(padded(), tmp_path / "a.jpg", halve)
    np.testing.assert_array_equal(back.empty, padded().empty.reshape(64, 2, 128, 2).any((1, 3)))


def test_a_padded_sphere_is_no_scene_to_learn_from(tmp_path):
    with pytest.raises(PanosmithError, match="never shot"):
        load_whole_sphere(padded().save(tmp_path / "a.jpg"))


@given(st.lists(st.integers(-2, 70), min_size=2, max_size=4), st.integers(0, 60))
def test_any_text_gives_a_mask_that_fits_or_none(numbers, length):
    picture = padded(64)
    data = emptiness.describe(picture.empty, picture.pixels, False).split()[-1]
    for text in " ".join([*map(str, numbers), data]), f"64 32 1 {data[:length]}":
        found = emptiness.recognise(text, picture.pixels, False)
        assert found is None or found.shape == (32, 64)
