import shutil
import subprocess
from functools import partial

import numpy as np
import pytest
import torch
from synthetic import angle_deg, direction, directions, noise, street

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.completion.placing import place
from panosmith.files import Crop, Pose

RAYS = directions(256)


def test_rotate_brings_the_direction_to_the_centre():
    turned = panosmith.rotate(RAYS, yaw=40, pitch=25, roll=10).pixels
    assert angle_deg(turned[63:65, 127:129].mean((0, 1)), direction(40, 25)) < 0.1


def test_a_yaw_turns_both_eyes_and_a_tip_needs_one():
    pair = panosmith.load(np.vstack([RAYS, -RAYS]), layout="over-under")
    turned = panosmith.rotate(pair, yaw=90)
    np.testing.assert_array_equal(turned.pixels, np.roll(pair.pixels, -64, 1))
    assert turned.layout == "over-under"
    for verb in partial(panosmith.rotate, pitch=5), panosmith.level:
        with pytest.raises(PanosmithError, match="--eye"):
            verb(pair)
    tipped = panosmith.rotate(pair, pitch=5, eye="right")
    np.testing.assert_array_equal(tipped.pixels, panosmith.rotate(-RAYS, pitch=5).pixels)


def test_tensors_go_through_the_verbs_in_batches():
    batch = torch.from_numpy(RAYS).permute(2, 0, 1).expand(2, 3, -1, -1).clone().requires_grad_()
    for verb, options in [
        (panosmith.rotate, {"pitch": 30}),
        (panosmith.view, {"yaw": 20, "size": (64, 48)}),
        (panosmith.convert, {"to": "eac"}),
    ]:
        result = verb(batch, **options)
        assert result.requires_grad
        expected = verb(RAYS, **options).pixels
        assert angle_deg(result[1].detach().permute(1, 2, 0), expected).max() < 0.35


def test_the_pose_follows_a_rotation():
    turned = panosmith.rotate(Panorama(RAYS, pose=Pose(350, 0, 10)), yaw=90)
    assert (turned.pose.heading, turned.pose.pitch, turned.pose.roll) == pytest.approx((80, -10, 0))
    assert panosmith.rotate(RAYS, pitch=5).pose == Pose()


def test_rotating_a_crop_moves_its_bounds_and_loses_nothing():
    part = Panorama(noise(30, 100), crop=Crop(360, 180, 20, 70))
    turned = panosmith.rotate(part, yaw=50)
    assert turned.crop == Crop(360, 180, 330, 70)
    np.testing.assert_array_equal(turned.pixels, part.pixels)
    tilted = panosmith.rotate(part, roll=30)
    whole = panosmith.rotate(panosmith.convert(part, to="equirect"), roll=30)
    assert tilted.pixels.sum() == pytest.approx(whole.pixels.sum(), rel=0.02)


def test_a_photos_tilt_is_found_from_its_upright_edges():
    placed = place(panosmith.view(street(), pitch=14, roll=-4, fov=80, size=(480, 360)))
    assert (placed.pitch, placed.roll) == pytest.approx((14, -4), abs=1.5)


@pytest.mark.parametrize(
    ("layout", "size", "seen_deg"),
    [
        ("cube-dice", (256, 192), 180), ("cube-strip", (384, 64), 180), ("eac", (192, 128), 180),
        ("dual-fisheye", (256, 128), 180), ("fisheye", (128, 128), 88),
        ("cylindrical", (256, 141), 58),
    ],
)  # fmt: skip
def test_every_layout_converts_both_ways(layout, size, seen_deg):
    there = panosmith.convert(RAYS, to=layout)
    assert (there.width, there.height) == size
    back = panosmith.convert(there, source=layout, to="equirect").pixels
    assert (
        angle_deg(back, RAYS)[angle_deg(RAYS, direction(0, 0)) <= seen_deg].max() < 0.7
    )  # ½ pixel


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
@pytest.mark.parametrize(
    ("layout", "name"), [("eac", "eac"), ("cube-strip", "c6x1"), ("fisheye", "fisheye")]
)
def test_layouts_agree_with_ffmpeg(tmp_path, layout, name):
    source = panosmith.load((directions(512) * 127 + 128).astype(np.uint8))
    ours = panosmith.convert(source, to=layout)
    script = f"format=gbrp,v360=e:{name}:w={ours.width}:h={ours.height}:h_fov=180:v_fov=180"
    command = [
        "ffmpeg",
        "-i",
        source.save(tmp_path / "in.png"),
        "-vf",
        script,
        tmp_path / "out.png",
    ]
    subprocess.run(command, check=True, capture_output=True)
    difference = abs(panosmith.load(tmp_path / "out.png").pixels.astype(int) - ours.pixels)
    assert difference[ours.pixels.any(2)].mean() < 2


@pytest.mark.parametrize("naming", ["opengl", "unity"])
def test_a_folder_of_faces_comes_back(tmp_path, naming):
    scene = (RAYS * 127 + 128).astype(np.uint8)
    folder = panosmith.convert(scene, to="cube-faces", naming=naming).save(tmp_path / "sky")
    plus_x = panosmith.load(folder / ("px.png" if naming == "opengl" else "left.png"))
    assert plus_x.pixels[32, 32, 0] > 250
    assert abs(panosmith.convert(folder, to="equirect").pixels.astype(int) - scene).max() <= 2


def test_faces_named_by_other_tools_are_understood(tmp_path):
    scene = (RAYS * 127 + 128).astype(np.uint8)
    faces = panosmith.convert(scene, to="cube-faces").faces.values()
    for name, face in zip(["Right", "Left", "Top", "Bottom", "Front", "Back"], faces, strict=True):
        panosmith.load(face).save(tmp_path / f"backyard{name}.png")
    assert abs(panosmith.convert(tmp_path, to="equirect").pixels.astype(int) - scene).max() <= 2
    (tmp_path / "backyardTop.png").unlink()
    with pytest.raises(PanosmithError, match="no py face"):
        panosmith.convert(tmp_path, to="equirect")


def test_a_photo_is_not_taken_for_a_sphere():
    with pytest.raises(PanosmithError, match="2:1"):
        panosmith.rotate(noise(300, 400))
    with pytest.raises(PanosmithError, match="--from"):
        panosmith.convert(noise(300, 400), to="equirect")
