"""What every geometric verb does alike: the pose, what is empty, and the tags."""

import logging
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from synthetic import directions, fog, landscape, noise, town

import panosmith
from panosmith import Panorama, Warp, projections, transforms
from panosmith.files import Crop, Metadata, Pose, xmp

RAYS = directions(256)
TILTED = Panorama(panosmith.rotate(RAYS, pitch=12, roll=-7).pixels, pose=Pose(30, 12, -7))
PART = Panorama(landscape(512)[80:176, 100:400], crop=Crop(512, 256, 100, 80))
VIEW = {"fov": 60, "size": (64, 48)}


def as_viewers_show(panorama):
    sphere = projections.equirect(panorama.canvas.full_width)
    return Warp(panorama.projection, sphere, panorama.pose.levelling())(panorama.pixels)


@pytest.mark.parametrize(
    ("verb", "options"),
    [
        ("view", {"yaw": 40, **VIEW}),
        ("convert", {"to": "cube-faces"}),
        ("convert", {"to": "cylindrical"}),
        ("zoom", {"factor": 2, "model": "none"}),
    ],
)
def test_what_cannot_carry_a_tilt_is_levelled_first(verb, options):
    def made(source, **more):
        return getattr(panosmith, verb)(source, **options, **more).pixels

    assert abs(made(TILTED) - made(RAYS)).mean() < 0.002
    np.testing.assert_array_equal(made(TILTED, ignore_pose=True), made(TILTED.pixels))


def test_what_can_carry_a_tilt_does():
    smaller = panosmith.convert(TILTED, to="equirect", width=128)
    for made in (smaller, panosmith.upscale(TILTED, model="none")):
        assert made.pose == TILTED.pose
        assert abs(as_viewers_show(made) - directions(made.width)).mean() < 0.002


@pytest.mark.parametrize("pose", [Pose(30, 12, -7), Pose(30, 0, 0), Pose(30), Pose()])
def test_viewers_do_not_undo_a_turn_by_hand(pose):
    turned = panosmith.rotate(Panorama(RAYS, pose=pose), pitch=9, roll=4)
    np.testing.assert_array_equal(turned.pixels, panosmith.rotate(RAYS, pitch=9, roll=4).pixels)
    assert abs(as_viewers_show(turned) - turned.pixels).max() < 1e-4
    assert (turned.pose.heading is None) == (pose.heading is None)


@pytest.mark.parametrize("pose", [Pose(30), Pose(30, 0, 0)])
def test_level_says_when_it_takes_the_tags_word(pose, caplog):
    with caplog.at_level(logging.INFO):
        panosmith.level(Panorama(fog(512), pose=pose))
    assert "tags' word" in caplog.text


@pytest.mark.parametrize("format", [None, "jpg", "png"])
@pytest.mark.parametrize(
    "move",
    [
        lambda part: panosmith.rotate(part, pitch=10, roll=12),
        lambda part: panosmith.level(replace(part, pose=Pose(0, 10, 12))),
        lambda part: panosmith.zoom(part, 1.5, model="none"),
        lambda part: panosmith.convert(part, to="equirect", width=400),
        lambda part: panosmith.upscale(panosmith.rotate(part, roll=12), model="none"),
    ],
    ids=["rotate", "level", "zoom", "convert", "upscale"],
)
def test_padding_stays_empty_until_it_is_filled(move, format, tmp_path):
    moved = move(PART)
    assert moved.empty[moved.pixels.max(2) == 0].all()
    assert (moved.pixels[moved.empty] == 0).mean() > 0.5 and not moved.empty.all()
    filled = panosmith.fill(moved.save(tmp_path / f"a.{format}") if format else moved, seed=0)
    assert filled.empty is None
    assert filled.pixels[: filled.height // 3].max(2).min() > 60


def test_empty_goes_through_other_layouts_and_a_whole_sphere_has_none():
    dice = panosmith.convert(PART, to="cube-dice")
    back = panosmith.convert(dice, to="equirect", source="cube-dice")
    assert back.empty[:70].all() and not back.empty[90:166, 110:390].any()
    assert panosmith.view(PART, pitch=30, **VIEW).empty[0].all()
    cylinder = panosmith.convert(RAYS, to="cylindrical")
    assert cylinder.empty is None
    assert panosmith.convert(cylinder, to="equirect", source="cylindrical").empty[0].all()


def test_a_view_past_the_edge_is_expanded_over_its_padding():
    photo = panosmith.view(PART, pitch=30, fov=70, size=(120, 90))
    assert panosmith.expand(photo, pitch=30, width=256, seed=0).pixels[:60].max(2).min() > 60


def test_pixels_that_do_not_move_are_not_coded_again(tmp_path):
    first = Panorama(town(256), pose=Pose(0, 0, 0)).save(tmp_path / "a.jpg", quality=70)
    for same in (panosmith.level(first), panosmith.convert(first, to="equirect")):
        again = panosmith.load(same.save(tmp_path / "b.jpg"))
        np.testing.assert_array_equal(again.pixels, panosmith.load(first).pixels)


@pytest.fixture
def with_compass():
    tags = Image.Exif()
    tags[IFD.GPSInfo] = {GPS.GPSImgDirectionRef: "T", GPS.GPSImgDirection: 100.0}
    tags[IFD.Exif] = {Base.FocalLength: 1.3, Base.FocalLengthIn35mmFilm: 7}
    packet = xmp.rewrite(None, {xmp.GPANO: {"InitialViewHeadingDegrees": "20"}}, 1e9)
    return Panorama(noise(64, 128), Metadata(tags.tobytes(), packet))


def direction_of(path):
    return Image.open(path).getexif().get_ifd(IFD.GPSInfo).get(GPS.GPSImgDirection)


def test_direction_and_lens_tags_stay_true(with_compass, tmp_path):
    turned = panosmith.rotate(with_compass, yaw=90).save(tmp_path / "turned.jpg")
    assert direction_of(turned) == 190
    first_view = xmp.read(panosmith.load(turned).metadata.xmp, xmp.GPANO)
    assert first_view["InitialViewHeadingDegrees"] == "290"
    flat = panosmith.view(with_compass, yaw=-130, pitch=20, **VIEW).save(tmp_path / "flat.jpg")
    assert direction_of(flat) == 330 and panosmith.info(flat)["fov"] == 60
    faces = panosmith.convert(with_compass, to="cube-faces").save(tmp_path / "faces", format="jpg")
    for face in faces.iterdir():
        assert direction_of(face) is None and panosmith.info(face)["fov"] == 90
    zoomed = panosmith.zoom(with_compass, 2, yaw=50, model="none").save(tmp_path / "zoomed.jpg")
    assert direction_of(zoomed) is None


@pytest.mark.parametrize("channels", [2, 4])
def test_a_tensors_channels_are_independent(channels):
    values = torch.rand(2, channels, 32, 64, generator=torch.Generator().manual_seed(0))
    values[:, -1, :16] = 0
    warp = Warp(projections.equirect(64), None, transforms.rotation(10, 20))
    for move in (warp, lambda x: panosmith.rotate(x, pitch=20), panosmith.upscale):
        alone = torch.cat([move(values[:, [channel]]) for channel in range(channels)], 1)
        torch.testing.assert_close(move(values), alone)
