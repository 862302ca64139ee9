"""Two eyes: each layout in and out, and what keeps or breaks the depth."""

import shutil
import subprocess
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from imitations import decibels, marble, stereo_frame, two_eyes
from PIL import Image

import panosmith
from panosmith import PanosmithError
from panosmith.files import Crop, Panorama, Pose, Stereo, load

EYES = two_eyes(marble(256), nearest_m=0.5)
FRAMES = "over-under", "side-by-side", "vr180"


def pair(layout):
    both = load(np.vstack(EYES), layout="over-under")
    return panosmith.convert(both, to=layout)


@pytest.mark.parametrize("layout", FRAMES)
def test_the_left_eye_comes_first(layout):
    frame = stereo_frame(EYES, layout)
    np.testing.assert_array_equal(pair(layout).pixels, frame)
    for side, truth in zip(("left", "right"), EYES, strict=True):
        one = panosmith.convert(frame, eye=side)
        np.testing.assert_array_equal(one.pixels[:, 64:192], truth[:, 64:192])
        assert (one.empty is not None) == (layout == "vr180")


@pytest.mark.parametrize("layout", [*FRAMES, "cardboard"])
def test_a_yaw_and_an_upscale_keep_both_eyes_through_a_file(layout, tmp_path):
    turned = panosmith.rotate(pair(layout).save(tmp_path / "a.jpg"), yaw=45)
    back = load(turned.save(tmp_path / "b.jpg"))
    assert isinstance(back, Stereo) and back.layout == layout
    for side, own, other in ("left", *EYES), ("right", *EYES[::-1]):
        seen, ahead = panosmith.convert(back, eye=side).pixels, np.arange(256)[None] // 64 == 1
        own, other = (decibels(seen, np.roll(eye, -32, 1), ahead) for eye in (own, other))
        assert own > 36 and own > other + 3
    larger = panosmith.upscale(back, model="none")
    assert (larger.layout, larger.width, larger.height) == (layout, 2 * back.width, 2 * back.height)


@pytest.mark.parametrize(
    "verb",
    [
        lambda x, **eye: panosmith.zoom(x, 2, model="none", **eye),
        lambda x, **eye: panosmith.view(x, size=(32, 32), **eye),
        lambda x, **eye: panosmith.convert(x, to="eac", **eye),
        lambda x, **eye: panosmith.level(x, **eye),
    ],
)
def test_what_would_break_the_depth_needs_an_eye(verb):
    with pytest.raises(PanosmithError, match=r"over-under.*depth.*--eye"):
        verb(pair("over-under"))
    tilted = pair("over-under").each(lambda eye: replace(eye, pose=Pose(0, 3, 0)))
    alone = verb(Panorama(EYES[1], pose=Pose(0, 3, 0)))
    np.testing.assert_array_equal(verb(tilted, eye="right").pixels, alone.pixels)


def test_a_squeezed_frame_keeps_its_shape_and_its_eyes_get_theirs_back():
    frame = np.vstack(EYES)[::2]
    assert panosmith.rotate(frame, yaw=10).pixels.shape == frame.shape
    assert decibels(panosmith.convert(frame, eye="right").pixels, EYES[1]) > 26


def test_a_frame_keeps_its_pose_but_never_calls_itself_one_sphere(tmp_path):
    posed = pair("vr180").each(lambda eye: replace(eye, pose=Pose(30, 2, -1)))
    path = posed.save(tmp_path / "a.jpg")
    assert b"equirectangular" not in path.read_bytes()
    assert load(path).right.pose == Pose(30, 2, -1)


def test_a_cardboard_photo_keeps_its_place_and_its_sound(tmp_path, caplog):
    crop, sound = Crop(256, 128, 0, 40), ("audio/mp4", bytes(range(256)) * 600)
    band = pair("cardboard").each(lambda eye: replace(eye, pixels=eye.pixels[40:90], crop=crop))
    path = replace(band, sound=sound).save(tmp_path / "a.vr.jpg")
    back = load(panosmith.rotate(path, yaw=90).save(tmp_path / "b.vr.jpg"))
    assert (back.right.crop, back.sound) == (crop, sound)
    assert load(back.save(tmp_path / "c.jpg", strip_metadata=True)).sound is None
    assert load(back.save(tmp_path / "d.png")).layout == "over-under"
    assert "leaves out the sound" in caplog.text
    one = back.eye("left").save(tmp_path / "e.jpg")
    assert load(one).layout is None and b"GImage" not in one.read_bytes()


@pytest.mark.skipif(not shutil.which("exiftool"), reason="needs exiftool")
def test_exiftool_finds_the_right_eye_of_a_cardboard_photo(tmp_path):
    path = pair("cardboard").save(tmp_path / "a.jpg")
    held = subprocess.run(["exiftool", "-b", "-ImageData", path], capture_output=True, check=True)
    assert decibels(np.asarray(Image.open(BytesIO(held.stdout))), EYES[1]) > 38


def test_a_cardboard_photo_with_a_damaged_eye_is_refused(tmp_path):
    path = pair("cardboard").save(tmp_path / "a.jpg")
    path.write_bytes(path.read_bytes().replace(b'Data="/9j/', b'Data="AAAA'))
    with pytest.raises(PanosmithError, match="right eye"):
        load(path)


def test_one_eye_cannot_become_two():
    with pytest.raises(PanosmithError, match="needs two"):
        panosmith.convert(EYES[0], to="over-under")
    with pytest.raises(PanosmithError, match="no second eye"):
        load(EYES[0], layout="cardboard")
