"""`split`: its views and masks, its rig as COLMAP reads it, and videos."""

import json
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from synthetic import angle_deg, direction, directions, landscape, noise, town

import panosmith
from panosmith import PanosmithError
from panosmith.files import Crop, Panorama, Pose, exif

COMPASS = ((directions(512) + 1) * 32767.5).round().astype(np.uint16)
SMALL = {"views": 3, "size": (24, 16)}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listed(folder="out"):
    return json.loads(Path(folder, "cameras.json").read_text())


def shown(pixels):
    return pixels / 32767.5 - 1


def write_video(path, frames, fps=10, key_every=10, **codec):
    with av.open(path, "w") as file:
        stream = file.add_stream("libx264", fps, {"crf": "12", "g": str(key_every)})
        stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
        for name, value in codec.items():
            setattr(stream.codec_context, name, value)
        for pixels in frames:
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            matrix = "ITU709" if codec.get("colorspace") == 1 else "ITU601"
            file.mux(stream.encode(frame.reformat(format="yuv420p", dst_colorspace=matrix)))
        file.mux(stream.encode())


def test_colmap_reads_the_rig_and_it_gives_the_direction_of_every_pixel():
    pycolmap = pytest.importorskip("pycolmap")
    panosmith.split([COMPASS, COMPASS], fov=80, size=(64, 48)).save("out", format="png")
    mode = pycolmap.CameraMode.PER_FOLDER
    pycolmap.Database.open("db").close()
    pycolmap.import_images("db", "out/images", camera_mode=mode)
    with pycolmap.Database.open("db") as database:
        pycolmap.apply_rig_config(pycolmap.read_rig_config("out/rig_config.json"), database)
        (rig,), images = database.read_all_rigs(), database.read_all_images()
        assert (rig.num_sensors(), database.num_frames(), len(images)) == (12, 2, 24)
        for image in images:
            camera = database.read_camera(image.camera_id)
            centres = np.dstack(np.meshgrid(np.arange(64), np.arange(48))).reshape(-1, 2) + 0.5
            rays = np.c_[camera.cam_from_img(centres), np.ones(len(centres))]
            if not rig.is_ref_sensor(camera.sensor_id):
                rays = rays @ rig.sensor_from_rig(camera.sensor_id).rotation.matrix()
            seen = shown(panosmith.load(f"out/images/{image.name}").pixels).reshape(-1, 3)
            assert angle_deg(rays * [1, -1, 1], seen).max() < 0.1  # a pixel is over 1°


def test_each_entry_names_the_view_that_its_angles_give_with_a_true_lens():
    Panorama(town(256), pose=Pose(20, 4, -3)).save("a.png")
    panosmith.split("a.png", views=10, fov=70, size=(40, 30)).save("out", format="png")
    assert [entry["pitch"] for entry in listed()] == [0] * 4 + [35] * 3 + [-35] * 3
    for entry in listed():
        angles = {name: entry[name] for name in ("yaw", "pitch", "roll", "fov")}
        view = panosmith.load(Path("out", entry["file"]))
        assert np.array_equal(view.pixels, panosmith.view("a.png", **angles, size=(40, 30)).pixels)
        assert exif.field_of_view(view.metadata.exif, 40, 30) == pytest.approx(70, abs=0.01)
        assert entry["fx"] == pytest.approx(20 / np.tan(np.radians(35)))
        assert entry["mask"] == entry["file"].replace("images", "masks") + ".png"


def test_the_default_views_keep_the_resolution_and_see_all_but_the_poles():
    views = list(panosmith.split(COMPASS[::2, ::2]))
    assert {view.picture.pixels.shape for view in views} == {(64, 64, 3)}
    seen = np.concatenate([shown(view.picture.pixels).reshape(-1, 3) for view in views])
    wanted = directions(36)[2:-2].reshape(-1, 3)
    assert (wanted.astype(float) @ seen.T).max(1).min() > np.cos(np.radians(1.5))


@pytest.mark.parametrize("pose", [Pose(), Pose(0, 20, -15)])
def test_masks_leave_out_the_operator_who_leans_with_the_camera_and_what_is_marked(pose):
    marks = (angle_deg(directions(256), direction(100, 10)) < 15) * np.uint8(255)
    views = panosmith.split(Panorama(COMPASS, pose=pose), nadir=35, mask=marks, size=(96, 96))
    left_out = 0
    for view in views:
        rays = shown(view.picture.pixels)
        clear = np.minimum(
            angle_deg(rays, direction(0, -90)) - 35, angle_deg(rays, direction(100, 10)) - 15
        )
        assert not view.mask[clear < -0.7].any() and view.mask[clear > 4].all()
        left_out += (~view.mask).sum()
    assert left_out > 3000


def test_masks_leave_out_what_is_clear_or_was_never_shot_in_each_panorama():
    white = np.full((64, 128, 4), 255, np.uint8)
    holed = white.copy()
    holed[20:40, 50:70] = 0
    part = Panorama(white[10:50, :100, :3], crop=Crop(128, 64, 100, 10))
    views = list(panosmith.split([white, holed, part], views=4, nadir=0, size=(48, 48)))
    assert [all(v.mask.all() for v in views[at : at + 4]) for at in (0, 4, 8)] == [1, 0, 0]
    assert all((view.picture.pixels[view.mask] > 250).all() for view in views)


def test_a_folder_gives_one_rig_and_a_bad_file_fails_after_the_rest(caplog):
    Path("in").mkdir()
    for name, width in ("a b.jpg", 128), ("é.png", 256), ("é.tif", 64):
        panosmith.load(landscape(width)).save(f"in/{name}")
    panosmith.load(noise(30, 40)).save("in/a.png")
    Path("in/clip.mp4").write_bytes(b"nothing")
    with pytest.raises(PanosmithError, match=r"3 of 5 .* in.a\.png, in.clip\.mp4"):
        panosmith.split("in", views=2).save("out")
    names = {path.name for path in Path("out/images/view01").iterdir()}
    assert names == {"a_b.jpg", "in_é_png.jpg", "in_é_tif.jpg"}
    assert {panosmith.load(Path("out", entry["file"])).width for entry in listed()} == {32}
    assert "does not read" not in caplog.text  # a video is an input like any other


def test_a_run_is_never_replaced_unasked_and_resumes_only_with_the_same_rig(caplog):
    for name in "ab":
        panosmith.load(landscape(64)).save(f"{name}.jpg")
    panosmith.split("a.jpg", **SMALL).save("out")
    before = Path("out/images/view00/a.jpg").stat()
    with pytest.raises(PanosmithError, match="--overwrite"):
        panosmith.split("b.jpg", **SMALL).save("out")
    with pytest.raises(PanosmithError, match="another --views"):
        panosmith.split("b.jpg", **SMALL, fov=60).save("out", skip_existing=True)
    assert not Path("out/images/view00/b.jpg").exists()
    panosmith.split("b.jpg", **SMALL).save("out", skip_existing=True)
    assert [entry["source"] for entry in listed()] == ["a.jpg"] * 3 + ["b.jpg"] * 3
    panosmith.split(["a.jpg", "b.jpg"], **SMALL).save("out", skip_existing=True)
    assert Path("out/images/view00/a.jpg").stat().st_ino == before.st_ino
    panosmith.split("a.jpg", **SMALL).save("out", overwrite=True)
    assert len(listed()) == 3 and "also holds 3 files" in caplog.text


@pytest.mark.parametrize("ending", ["mp4", "mkv", "ts"])
def test_a_video_gives_the_sharpest_frame_near_each_mark(ending):
    scene = town(128)
    blurred = cv2.GaussianBlur(scene, None, 1.5)
    frames = [scene if n in (2, 5, 9, 22, 30, 118) else blurred for n in range(125)]
    frames[11] = cv2.convertScaleAbs(blurred, alpha=1.3)  # brighter, but no sharper
    write_video(f"walk.{ending}", frames)
    panosmith.split(f"walk.{ending}", views=1).save("out")
    assert [entry["time"] for entry in listed()][:4] == [0.2, 0.9, 2.2, 3.0]
    assert len(listed()) == 13 and listed()[1]["file"] == "images/view00/walk_00001.jpg"
    panosmith.split(f"walk.{ending}", views=1, every=12).save("far")  # which seeks
    assert [entry["time"] for entry in listed("far")][1:] == [11.8]


def test_an_interval_under_a_frame_gives_each_frame_once():
    write_video("a.mp4", [landscape(64)] * 5)
    assert len(list(panosmith.split("a.mp4", views=1, every=0.03))) == 5


@pytest.mark.parametrize("tags", [{}, {"colorspace": 1}])
def test_a_videos_colours_are_those_that_it_was_made_of(tags):
    write_video("a.mp4", [np.full((32, 64, 3), (200, 40, 90), np.uint8)], **tags)
    (view,) = panosmith.split("a.mp4", views=1)
    assert abs(view.picture.pixels - np.array([200, 40, 90])).max() <= 3


def test_a_stereo_video_needs_an_eye_and_a_flat_one_is_refused():
    write_video("pair.mp4", [np.vstack([town(256), town(256) // 2])])
    with pytest.raises(PanosmithError, match="--eye"):
        panosmith.split("pair.mp4", source="over-under").save("out")
    (view,) = panosmith.split("pair.mp4", views=1, source="over-under", eye="right")
    assert view.picture.pixels.max() < 150
    write_video("flat.mp4", [noise(36, 64)])
    with pytest.raises(PanosmithError, match="64x36 video"):
        panosmith.split("flat.mp4").save("out")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"views": 0}, "1 to 200 views"),
        ({"fov": 180}, "field of view"),
        ({"size": (0, 5)}, "at least 1x1"),
        ({"nadir": float("nan")}, "radius"),
        ({"every": 0}, "seconds apart"),
        ({"mask": np.zeros((5, 5), bool)}, "not the shape"),
    ],
)
def test_bad_options_are_refused_and_write_nothing(options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.split(landscape(64), **options).save("out")
    assert not Path("out").exists()
