"""`resize`: every pixel keeps its direction, and both eyes stay."""

from dataclasses import astuple

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from synthetic import angle_deg, directions, town

import panosmith
from panosmith.files import Crop, Panorama, Picture, Pose, Stereo, load
from panosmith.files.reading import load_shrunk

RAYS = directions(360)


def part(values, crop, width, height):
    return np.roll(values, -crop.left, 1)[crop.top : crop.top + height, :width]


@given(
    st.integers(0, 359), st.integers(0, 90), st.integers(60, 360), st.integers(20, 90),
    st.integers(24, 500),
)  # fmt: skip
def test_a_part_keeps_its_place_to_a_pixel_and_gains_no_empty_edge(left, top, across, down, width):
    crop = Crop(360, 180, left, top)
    given = Panorama(part(RAYS, crop, across, down), pose=Pose(10, 4, 3), crop=crop)
    made = panosmith.resize(given, width)
    canvas = made.canvas
    assert (made.width, made.pose, made.empty) == (width, given.pose, None)
    assert canvas.full_height == canvas.full_width // 2
    truth = part(directions(canvas.full_width), canvas, made.width, made.height)
    assert angle_deg(made.pixels, truth).max() < 2 * 360 / min(canvas.full_width, 360)


def test_a_whole_sphere_is_filtered_across_its_seam_and_fine_stripes_leave_no_pattern():
    scene = town(1024)
    turned = panosmith.resize(np.roll(scene, 512, 1), 256).pixels
    assert abs(np.roll(turned, 128, 1).astype(int) - panosmith.resize(scene, 256).pixels).max() <= 1
    stripes = np.tile(np.uint8([0, 255, 255, 0]), (512, 256))
    assert np.ptp(panosmith.resize(stripes, 300).pixels) < 20


@pytest.mark.parametrize("channels", [3, 4])
def test_the_sun_keeps_its_energy_and_gets_no_dark_ring(channels):
    light = np.full((256, 512, channels), 0.2, np.float32)
    light[100:102, 301:303, :3] = 20_000
    for width in 64, 128, 200, 333:
        small = panosmith.resize(light, width).pixels
        assert small.min() > 0.199 and small.mean() == pytest.approx(light.mean(), rel=0.001)


def test_what_was_never_shot_stays_so():
    empty = np.zeros((128, 256), bool)
    empty[:32] = True
    made = panosmith.resize(Panorama(town(256) * ~empty[..., None], empty=empty), 128)
    assert made.empty[:16].all() and not made.empty[19:].any()


@pytest.mark.parametrize("layout", ["over-under", "side-by-side", "vr180", "cardboard"])
@pytest.mark.parametrize("width", [128, 150])
def test_both_eyes_stay_and_do_not_bleed(layout, width, tmp_path):
    eyes = np.vstack([np.full((128, 256, 3), level, np.uint8) for level in (40, 200)])
    pair = load(Picture(eyes), layout="over-under").laid_out(layout)
    back = load(panosmith.resize(pair.save(tmp_path / "a.jpg"), width).save(tmp_path / "b.jpg"))
    assert isinstance(back, Stereo) and (back.layout, back.width) == (layout, width)
    assert abs(back.left.pixels - 40.0).max() < 3 and abs(back.right.pixels - 200.0).max() < 3
    assert panosmith.resize(pair, 64, eye="right").pixels.min() == 200


def test_a_tensor_gives_a_tensor():
    made = panosmith.resize(torch.from_numpy(RAYS).permute(2, 0, 1)[None], 90)
    assert angle_deg(made[0].permute(1, 2, 0), directions(90)).max() < 0.5


@pytest.fixture(scope="module")
def large():
    return cv2.resize(town(1024), (2048, 1024), interpolation=cv2.INTER_CUBIC)


def as_a_whole_and_shrunk(path, width, **options):
    return [panosmith.resize(each, width, **options) for each in (load(path), path)]


@pytest.mark.parametrize("width", [1024, 700])
@pytest.mark.parametrize(
    "kind", ["sphere", "two rows short", "part", "on its side", "over-under", "vr180", "cardboard"]
)
def test_a_jpeg_that_is_shrunk_while_it_is_decoded_comes_out_alike(kind, width, large, tmp_path):
    path, crop = tmp_path / "a.jpg", Crop(2722, 1361, 301, 77)
    if kind == "on its side":
        tags = Image.Exif()
        tags[0x0112] = 6
        Image.fromarray(np.rot90(large)).save(path, exif=tags, quality=95)
    elif kind in ("sphere", "two rows short", "part"):
        rows = 1022 if kind == "two rows short" else None
        Panorama(large[:rows], pose=Pose(10, 4, 3), crop=crop if kind == "part" else None).save(
            path
        )
    else:
        load(np.vstack([large, 255 - large]), layout="over-under").laid_out(kind).save(path)
    assert load_shrunk(path, width).metadata.shrunk == (1 if kind == "cardboard" else 2)
    whole, quick = as_a_whole_and_shrunk(path, width)
    assert (quick.layout, quick.metadata.shrunk) == (whole.layout, 1)
    if isinstance(whole, Stereo):
        whole, quick = whole.right, quick.right
    assert (quick.pose, quick.canvas.full_width) == (whole.pose, 2 * quick.canvas.full_height)
    assert np.allclose(astuple(quick.canvas), astuple(whole.canvas), 0, 2 * (kind == "part"))
    assert abs(quick.pixels.astype(int) - whole.pixels).mean() < 2


def test_a_jpeg_is_decoded_whole_where_averaging_would_show(large, tmp_path):
    path = Panorama(large).save(tmp_path / "a.jpg")
    for options in {"interpolation": "nearest"}, {"interpolation": "lanczos"}, {"antialias": False}:
        assert np.array_equal(*as_a_whole_and_shrunk(path, 1024, **options))
    odd = Panorama(large[:-1, :-2]).save(tmp_path / "odd.jpg")
    assert np.array_equal(*as_a_whole_and_shrunk(odd, 1000))
    with pytest.raises(panosmith.PanosmithError, match="2048x600"):
        panosmith.resize(Picture(large[:600]).save(tmp_path / "sweep.jpg"), 512)


@given(
    st.integers(0, 359), st.sampled_from([360, 359, 100]), st.integers(8, 99), st.integers(1, 180)
)
def test_whole_numbers_are_shrunk_to_the_same_places_as_floats(left, across, width, down):
    crop = Crop(360, 180, left, (180 - down) // 3)
    values = part(RAYS / 2 + 0.5, crop, across, down)
    floats, whole = (
        panosmith.resize(Panorama(pixels, crop=crop), width)
        for pixels in (values, np.uint16(values * 65535))
    )
    assert whole.crop == floats.crop
    assert (
        abs(whole.pixels / 65535 - floats.pixels)[2:-2].max(initial=0) < 0.15 * across / width / 115
    )
