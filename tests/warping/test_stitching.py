"""Two lenses to one sphere, with no options."""

from dataclasses import replace

import numpy as np
import pytest
from imitations import Lens, Room, as_jpeg, decibels, joins, marble, theta_frame, two_circles
from PIL import Image
from PIL.ExifTags import Base
from synthetic import angle_deg, direction, directions

import panosmith
from panosmith.files import Metadata, Panorama, Picture, Pose, load
from panosmith.warping.stitching import drawing
from panosmith.warping.stitching.joining import cheapest_loop

SCENE, JOINS = marble(), joins(512)
FRONT = Lens(197, shift=(-0.007, 0.007), radius=0.99)
BACK = replace(FRONT, turn=(1.2, -1.2, 1.0), shift=(0.01, 0))
FRAME = two_circles(SCENE, 256, FRONT, BACK)


def stitched(frame, **options):
    return panosmith.convert(frame, **options).pixels


@pytest.mark.parametrize(
    ("fov", "turn"),
    [(189, (2, 0, 0)), (195, (0, -2, 0)), (204, (0, 0, 2)), (224, (-2.2, 2.2, -2.2))],
)
def test_misaligned_lenses_join(fov, turn):
    frame = two_circles(SCENE, 256, replace(FRONT, fov=fov), replace(BACK, fov=fov, turn=turn))
    sphere = stitched(as_jpeg(frame))
    assert min(decibels(sphere, SCENE, JOINS), decibels(sphere, SCENE)) > 36


def test_a_picture_that_lies_off_its_circle_is_found():
    frame = two_circles(SCENE, 256, FRONT, replace(BACK, mask_shift=(-0.007, 0.007)))
    assert decibels(stitched(frame), SCENE) > 38


def test_exposure_colour_and_dark_rims_are_matched():
    lenses = replace(FRONT, falloff=0.3), replace(BACK, falloff=0.3, gains=(0.75, 0.8, 0.87))
    assert decibels(stitched(two_circles(SCENE, 256, *lenses)), SCENE) > 35


def test_clipped_white_stays_white_in_the_lens_that_is_dimmed():
    scene = SCENE.copy()
    scene[100:140, :30] = 255
    sphere = stitched(two_circles(scene, 256, FRONT, replace(BACK, gains=(1.15,) * 3)))
    assert sphere[105:135, 5:25].min() > 250


def test_a_near_thing_on_a_join_has_no_ghost():
    room = Room(SCENE, 5, (((0.6, 0, 0), 0.13),))
    frame = two_circles(room, 256, FRONT, BACK, apart_m=0.025)
    ball = np.zeros_like(JOINS)
    ball[116:140, 378:390] = True
    assert decibels(stitched(frame), room.truth(), ball) > 29
    assert decibels(stitched(frame), room.truth(), JOINS) > 32


def test_the_cut_goes_round_what_only_one_lens_sees():
    spot = np.exp(-((angle_deg(directions(512), direction(90, 0))[..., None] / 1.5) ** 2))
    marked = (SCENE + spot * (255 - SCENE)).astype(np.uint8)
    frame = np.hstack([two_circles(marked, 256, FRONT)[:, :256], FRAME[:, 256:]])
    sphere, place = stitched(frame), spot[..., 0] > 0.05
    assert max(decibels(sphere, whole_or_gone, place) for whole_or_gone in (marked, SCENE)) > 35


@pytest.mark.parametrize(
    "arranged",
    [
        theta_frame,
        lambda frame: np.vstack(np.hsplit(frame, 2)),
        lambda frame: np.hstack([frame[:, :256], np.rot90(frame[:, 256:], 2)]),
        lambda frame: np.hstack([frame[:, :256], np.rot90(frame[:, 256:])]),
    ],
    ids=["a Theta's video", "stacked", "back upside down", "back on its side"],
)
def test_other_arrangements_come_out_upright(arranged):
    assert decibels(stitched(arranged(FRAME)), SCENE) > 36


def test_the_first_gear_360s_cut_and_curved_circles_are_straightened():
    lens = Lens(194, radius=1.05, alpha=0.56, falloff=0.4)
    frame = two_circles(SCENE, 256, lens, replace(lens, turn=(0.5, 0.5, -0.5), shift=(0.008, 0)))
    tags = Image.Exif()
    tags[Base.Model] = "SM-C200"
    assert decibels(stitched(Picture(frame, Metadata(exif=tags.tobytes()))), SCENE) > 29
    assert decibels(stitched(frame), SCENE) < 22


@pytest.mark.parametrize("kind", ["linear", "half", "deep", "grey", "grey and alpha", "alpha"])
def test_the_kind_of_pixel_is_kept(kind):
    def made(pixels):
        opaque = np.full_like(pixels[..., :1], 255)
        return {
            "linear": pixels / np.float32(8),
            "half": (pixels / 255).astype(np.float16),
            "deep": pixels * np.uint16(257),
            "grey": pixels[..., :1],
            "grey and alpha": np.dstack([pixels[..., :1], opaque]),
            "alpha": np.dstack([pixels, opaque]),
        }[kind]

    sphere, truth = stitched(made(FRAME)), made(SCENE)
    assert (sphere.shape, sphere.dtype) == (truth.shape, truth.dtype)
    assert abs(sphere.astype(float) - truth).mean() < 0.01 * truth.max()


def test_a_large_frames_coarser_nodes_change_nothing(monkeypatch):
    fine = stitched(FRAME)
    monkeypatch.setattr(drawing, "_NODES_DOWN", 85)
    monkeypatch.setattr(drawing, "_TILE_PX", 100)
    assert decibels(stitched(FRAME), fine) > 46


def test_circles_without_an_overlap_are_taken_as_hemispheres_and_it_says_so(caplog):
    assert decibels(stitched(two_circles(SCENE, 256, Lens(180))), SCENE, ~JOINS) > 38
    assert "180° wide" in caplog.text


def test_a_stated_width_serves_where_the_overlap_is_blank():
    scene = SCENE.copy()
    scene[joins(512, 20)] = 128
    assert decibels(stitched(two_circles(scene, 256, Lens(200)), fov=200, width=512), scene) > 32


def test_the_result_is_tagged_with_the_cameras_pose(tmp_path):
    path = Panorama(FRAME, pose=Pose(40, 2, 1)).save(tmp_path / "a.insp", format="jpg")
    assert load(panosmith.convert(path).save(tmp_path / "a.jpg")).pose == Pose(40, 2, 1)


@pytest.mark.parametrize("shape", [(1, 2), (3, 5), (32, 64), (33, 79), (67, 34)])
def test_a_tiny_or_odd_frame_gives_a_sphere(shape):
    frame = np.ascontiguousarray(SCENE[: shape[0], : shape[1]])
    assert isinstance(panosmith.convert(frame, source="dual-fisheye"), Panorama)


def test_the_cheapest_loop_closes_and_follows_a_valley():
    valley = np.round(10 + 6 * np.sin(np.arange(80) * 2 * np.pi / 80)).astype(int)
    cost = abs(np.arange(20)[:, None] - valley).astype(np.float32)
    np.testing.assert_array_equal(cheapest_loop(cost, turning=0.01), valley)
