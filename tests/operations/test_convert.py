"""Cubes, cylinders and circles as other programs write them."""

import shutil
import subprocess

import cv2
import numpy as np
import pytest
from imitations import Lens, Room, along, circle, decibels, marble, two_eyes
from PIL import Image
from synthetic import directions

import panosmith
from panosmith import PanosmithError
from panosmith.files import Metadata, Picture, load, xmp

SCENE = marble()


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def back(picture, **options):
    return panosmith.convert(picture, width=512, **options).pixels


def by_ffmpeg(folder, script, pixels=SCENE):
    paths = load(pixels).save(folder / "in.png"), folder / "out.png"
    command = ["ffmpeg", "-i", paths[0], "-vf", f"format=gbrp,v360=e:{script}", paths[1]]
    subprocess.run(command, check=True, capture_output=True)
    return paths[1]


@needs("ffmpeg")
@pytest.mark.parametrize(
    ("script", "layout"),
    [
        ("c3x2:w=576:h=384", "cube-3x2"),
        ("c3x2:w=768:h=384", "cube-3x2"),
        ("c1x6:w=192:h=1152", "cube-column"),
        ("c6x1:w=1152:h=192", "cube-strip"),
        ("eac:w=576:h=384", "eac"),
        ("eac:w=640:h=360", "eac"),
    ],
)
def test_ffmpegs_cubes_come_back_with_no_options(script, layout, tmp_path):
    path = by_ffmpeg(tmp_path, script)
    assert panosmith.info(path)["layout"] == layout
    assert decibels(back(path), SCENE) > 36


@needs("ffmpeg")
@pytest.mark.parametrize("fov", [180, 200])
def test_ffmpegs_two_circles_come_back_with_the_first_in_front(fov, tmp_path):
    path = by_ffmpeg(tmp_path, f"dfisheye:w=768:h=384:h_fov={fov}:v_fov={fov}")
    assert decibels(back(path), np.roll(SCENE, 256, 1)) > 33


@needs("ffmpeg")
@pytest.mark.parametrize(
    ("script", "layout"),
    [
        ("e:out_stereo=tb", "over-under"),
        ("e:out_stereo=sbs", "side-by-side"),
        ("he:out_stereo=sbs:w=256:h=256", "vr180"),
    ],
)
def test_ffmpegs_stereo_has_the_left_eye_first(script, layout, tmp_path):
    eyes = two_eyes(SCENE, nearest_m=0.5)
    path = by_ffmpeg(tmp_path, f"{script}:in_stereo=tb", np.vstack(eyes))
    assert panosmith.info(path)["layout"] == layout
    ahead = directions(512)[..., 2] > 0.1
    assert decibels(back(path, eye="right"), eyes[1], ahead) > 38


@needs("exrenvmap")
def test_openexrs_own_tool_agrees_both_ways(tmp_path):
    def exrenvmap(kind, width, source, name):
        command = ["exrenvmap", kind, "-w", str(width), "-f", "0.5", "2", source, tmp_path / name]
        subprocess.run(command, check=True, capture_output=True)
        return tmp_path / name

    light = load(SCENE / np.float32(255), linear=True)
    theirs = exrenvmap("-c", 160, light.save(tmp_path / "in.exr"), "theirs.exr")
    assert load(theirs).layout == "cube-exr"
    assert decibels(255 * back(theirs), SCENE) > 33
    ours = panosmith.convert(light, to="cube-exr").save(tmp_path / "ours.exr")
    assert decibels(255 * load(exrenvmap("-l", 512, ours, "flat.exr")).pixels, SCENE) > 33


def test_a_sphere_that_a_video_stretched_gets_its_shape_back():
    assert decibels(back(cv2.resize(SCENE, (640, 360)), source="equirect"), SCENE) > 40


def test_an_upright_cross_is_a_dice_with_its_back_hung_below():
    dice, cross = (panosmith.convert(SCENE, to=to).pixels for to in ("cube-dice", "cube-cross"))
    np.testing.assert_allclose(cross[:384], dice[:, :384], atol=1)
    np.testing.assert_allclose(cross[384:, 128:256], dice[128:256, 384:][::-1, ::-1], atol=1)
    assert decibels(back(cross), SCENE) > 40


@pytest.mark.parametrize("overlap", [8, 16], ids=["3K", "5.6K"])
def test_gopros_overlaps_are_joined(overlap):
    """A quarter of 4096x2688, whose outer faces are 1376 wide with 64 in both lenses."""
    left, middle, right = np.hsplit(panosmith.convert(SCENE, to="eac", face_size=336).pixels, 3)

    def doubled(face):
        face = cv2.resize(face, (344 - overlap, 672), interpolation=cv2.INTER_CUBIC)
        return np.hstack([face[:, :172], face[:, -172:]])

    frame = np.hstack([doubled(left), middle, doubled(right)])
    assert panosmith.info(frame)["layout"] == "gopro-eac"
    assert decibels(back(frame), SCENE) > 42


def cylinder(left_deg, fov, top_px, rows):
    """At 512 pixels a turn, with its top so far above the horizon."""
    step = 2 * np.pi / 512
    yaw = np.radians(left_deg) + (np.arange(round(fov / 360 * 512)) + 0.5) * step
    yaw, up = np.meshgrid(yaw, (top_px - 0.5 - np.arange(rows)) * step)
    return along(SCENE, np.dstack([np.sin(yaw), up, np.cos(yaw)]) / np.hypot(1, up)[..., None])


def assert_fills(sphere, left_deg, right_deg, top_px, bottom_px):
    rows, columns = (~sphere.empty).nonzero()
    top, bottom = 128 - np.arctan(np.array([top_px, -bottom_px]) * 2 * np.pi / 512) * 256 / np.pi
    wanted = 256 + left_deg / 360 * 512, 256 + right_deg / 360 * 512, top, bottom
    found = columns.min(), columns.max() + 1, rows.min(), rows.max() + 1
    assert found == pytest.approx(wanted, abs=3)
    assert decibels(sphere.pixels, SCENE, ~sphere.empty) > 38


def test_a_partial_cylinder_spans_the_degrees_that_it_is_given():
    sphere = panosmith.convert(cylinder(-90, 180, 50, 100), source="cylindrical", fov=180)
    assert_fills(sphere, -90, 90, 50, 50)


@pytest.mark.parametrize("top", [-70, 128 - 70], ids=["from the horizon", "from the canvas's top"])
def test_a_tagged_cylinder_lies_where_its_tags_say_for_any_verb(top, tmp_path):
    sizes = {
        "CroppedAreaImageWidth": 256, "CroppedAreaImageHeight": 100, "FullPanoWidth": 512,
        "FullPanoHeight": 256, "CroppedAreaLeft": 64, "CroppedAreaTop": top,
    }  # fmt: skip
    tags = {f"{name}Pixels": str(3 * size) for name, size in sizes.items()}  # since resized
    packet = xmp.rewrite(None, {xmp.GPANO: tags | {"ProjectionType": "cylindrical"}}, np.inf)
    path = tmp_path / "a.webp"
    Image.fromarray(cylinder(-135, 180, 70, 100)).save(path, xmp=packet, lossless=True)
    assert panosmith.info(path)["fov"] == 180
    assert_fills(panosmith.convert(path), -135, 45, 70, 30)
    assert_fills(panosmith.convert(panosmith.rotate(path)), -135, 45, 70, 30)
    again = panosmith.convert(path, to="cylindrical", fov=90)
    assert decibels(back(again), SCENE, directions(512)[..., 2] > 0.96) > 36


@pytest.mark.parametrize(
    ("to", "fov"), [("cylindrical", 120), ("fisheye", 250), ("dual-fisheye", 190)]
)
def test_a_saved_field_of_view_need_not_be_given_again(to, fov, tmp_path):
    path = panosmith.convert(SCENE, to=to, fov=fov).save(tmp_path / "a.png")
    ahead = directions(512)[..., 2] > np.cos(np.radians(55))
    assert decibels(back(path), SCENE, ahead) > 38
    assert decibels(back(path, fov=fov + 30), SCENE, ahead) < 25


def test_a_fisheyes_circle_is_found_off_centre():
    frame = np.pad(circle(Room(SCENE), 300, Lens(180)), ((3, 12), (60, 75), (0, 0)))
    sphere = panosmith.convert(Picture(frame, Metadata()), width=512)
    assert decibels(sphere.pixels, SCENE, directions(512)[..., 2] > 0.05) > 36
    assert sphere.empty[:, :120].all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"to": "gopro-eac"}, "not written"),
        ({"source": "gopro-eac"}, "4096x2688"),
        ({"source": "cube-cross"}, "3:4"),
        ({"source": "cylindrical", "fov": 0}, "field of view"),
        ({"source": "cylindrical", "fov": 400}, "field of view"),
        ({"source": "dual-fisheye", "fov": 170}, "at least 180"),
        ({"source": "fisheye", "fov": float("nan")}, "field of view"),
        ({"source": "globe"}, "layout"),
    ],
)
def test_impossible_requests_are_refused(options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.convert(SCENE, **options)


def test_a_square_cannot_be_two_circles():
    with pytest.raises(PanosmithError, match="about 2:1"):
        panosmith.convert(SCENE[:, :256], source="dual-fisheye")


@pytest.mark.parametrize(
    "name",
    [
        "IMG_0001.insp", "theta-16x9.jpg", "gopro-eac-overlap.jpg", "vertical-cross.jpg",
        "vertical-strip.jpg", "ffmpeg-3x2.jpg", "over-under.jpg", "cylindrical-tags.jpg",
    ],
)  # fmt: skip
def test_outside_files_give_the_sphere_that_they_came_from(name, shared):
    sphere = panosmith.convert(shared / "faults" / name, eye="left", width=512)
    truth = load(shared / "faults" / f"truth-{'hill' if 'cyl' in name else 'square'}.jpg")
    assert (
        decibels(sphere.pixels, truth.pixels, None if sphere.empty is None else ~sphere.empty) > 26
    )
