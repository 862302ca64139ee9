import zipfile

import cv2
import numpy as np
import pytest
from synthetic import landscape

import panosmith
from panosmith.files import Crop, Panorama, Pose
from panosmith.studio import jobs, workspace
from panosmith.studio.models import options_for


@pytest.fixture
def field(tmp_path):
    return Panorama(landscape(256), pose=Pose(40, 3, -2)).save(tmp_path / "field.png")


def commands(studio, **request):
    return studio.send("POST", "/api/commands", request).json


def decoded(answer):
    return cv2.imdecode(np.frombuffer(answer.body, np.uint8), cv2.IMREAD_UNCHANGED)


def test_the_commands_repeat_a_chain_of_edits_exactly(studio, field, tmp_path, replay):
    awkward = field.rename(tmp_path / "-it's a $field.png")
    mask = np.zeros((32, 64), np.uint8)
    mask[20:24, :5] = 255
    mask = studio.upload(panosmith.load(mask).save(tmp_path / "mask.png"))
    studio.open(awkward)
    studio.run("edits", verb="level")
    studio.run("edits", verb="fill", nadir=15, spot=[[-30.5, -20, 8]], mask=mask)
    studio.run("edits", verb="rotate", yaw=-20.125, roll=2, mark_level=True)
    studio.run("edits", verb="zoom", factor=1.5, pitch=-10)
    studio.run("edits", verb="upscale", scale=2)
    made = studio.panorama(tmp_path)
    lines = commands(studio, kind="panorama", format="png")
    assert [line.split()[1] for line in lines] == ["level", "fill", "rotate", "zoom", "upscale"]
    repeated = panosmith.load(replay(lines))
    assert made.width == 512
    assert repeated.pose == made.pose
    np.testing.assert_array_equal(repeated.pixels, made.pixels)


def test_exports_match_their_commands(studio, field, tmp_path, replay):
    studio.open(field)
    for request in (
        {"kind": "panorama", "format": "png"},
        {"kind": "view", "yaw": -170.5, "pitch": 20, "fov": 65, "size": [60, 40], "quality": 70},
        {"kind": "planet", "size": [50, 50], "format": "tif", "strip_metadata": True},
    ):
        made = panosmith.load(studio.export(tmp_path / "made", **request))
        repeated = panosmith.load(replay(commands(studio, **request)))
        np.testing.assert_array_equal(made.pixels, repeated.pixels)
    planet = panosmith.view(field, projection="stereographic", pitch=-90, size=(50, 50))
    np.testing.assert_array_equal(made.pixels, planet.pixels)

    request = {"kind": "cube", "naming": "unity", "format": "png"}
    faces = sorted(replay(commands(studio, **request)).iterdir())
    with zipfile.ZipFile(studio.export(tmp_path / "cube.zip", **request)) as archive:
        assert len(archive.namelist()) == len(faces) == 6
        assert all(archive.read(face.name) == face.read_bytes() for face in faces)


def test_undo_redo_and_editing_an_earlier_step(studio, field, tmp_path):
    studio.open(field)
    studio.run("edits", verb="rotate", yaw=90)
    studio.run("edits", verb="rotate", yaw=45)
    first, second, third = studio.project["steps"]
    studio.send("PUT", "/api/position", {"step": first["id"]})
    np.testing.assert_array_equal(studio.panorama(tmp_path).pixels, landscape(256))
    studio.send("PUT", "/api/position", {"step": second["id"]})
    studio.run("edits", verb="rotate", yaw=10, source=first["id"])
    assert studio.labels == ["Original", "Turn 90°", "Turn 10°"]
    assert len(commands(studio, kind="panorama")) == 1
    assert studio.send("GET", third["panorama"]["preview"]).status == 404
    assert studio.send("PUT", "/api/position", {"step": third["id"]}).status == 404


def test_a_long_history_keeps_its_first_step_and_all_its_commands(studio, field, monkeypatch):
    monkeypatch.setattr(workspace, "MOST_STEPS", 3)
    studio.open(field)
    for yaw in range(1, 5):
        studio.run("edits", verb="rotate", yaw=yaw)
    assert studio.labels == ["Original", "Turn 3°", "Turn 4°"]
    assert len(commands(studio, kind="panorama")) == 4


def test_the_queue_is_limited_and_jobs_cancel(studio, field, endless_upscale):
    studio.open(field)
    answers = [
        studio.send("POST", "/api/edits", {"verb": "upscale", "scale": 2})
        for _ in range(jobs.MOST_UNFINISHED + 1)
    ]
    assert [answer.status for answer in answers] == [202] * jobs.MOST_UNFINISHED + [429]
    assert endless_upscale.wait(60)
    running = studio.send("GET", f"/api/jobs/{answers[0].json['id']}").json
    assert (running["state"], running["task"], running["done"]) == ("running", "Going on", 0.25)
    step = studio.project["steps"][0]["id"]
    assert studio.send("GET", f"/api/steps/{step}/view?width=8&height=8&fov=60").status == 200
    assert studio.send("PUT", "/api/position", {"step": step}).status == 429
    for answer in answers[-2::-1]:
        job = studio.send("DELETE", f"/api/jobs/{answer.json['id']}").json
        assert studio.finish(job)["state"] == "cancelled"
    studio.run("edits", verb="rotate", yaw=5)
    assert studio.labels == ["Original", "Turn 5°"]


def test_errors_name_the_users_file_and_lose_nothing(studio, field, tmp_path):
    assert "Nothing is open" in studio.run("edits", "failed", verb="level")["error"]
    studio.open(field)
    (broken := tmp_path / "broken").write_bytes(field.read_bytes()[:300])
    error = studio.open(broken, "holiday.png", expect="failed")["error"]
    assert error.startswith("holiday.png is cut off")
    assert "factor" in studio.run("edits", "failed", verb="zoom", factor=0)["error"]
    assert "limit" in studio.run("exports", "failed", kind="view", size=[10**5, 10**5])["error"]
    for bad in ({"verb": "zoom", "factor": float("nan")}, {"verb": "level", "x": 1}, {"verb": "x"}):
        assert studio.send("POST", "/api/edits", bad).status == 422
    (note,) = studio.run("edits", verb="fill")["notes"]
    assert note["warning"]
    assert "--" not in note["text"]
    assert studio.project["file"]["name"] == "field.png"
    assert studio.labels == ["Original"]


def test_a_partial_panorama_reports_its_extent(studio, tmp_path):
    part = Panorama(landscape(256)[32:96, :64], crop=Crop(256, 128, 224, 32))
    studio.open(part.save(tmp_path / "part.jpg"))
    assert studio.project["steps"][0]["panorama"]["extent"] == [0.875, 0.25, 0.25, 0.5]


def test_a_sweep_is_filled_at_the_width_given(studio, tmp_path, replay):
    sweep = panosmith.load(landscape(256)[44:84, :160]).save(tmp_path / "sweep.png")
    assert "Guessing" in studio.open(sweep)["notes"][0]["text"]
    assert studio.project["possible_kinds"] == ["sweep", "photo"]
    studio.open(sweep, fov=225)
    assert "Fill the rest" in studio.run("edits", "failed", verb="level")["error"]
    studio.run("edits", verb="fill")
    made = studio.panorama(tmp_path)
    assert made.width == 256
    repeated = replay(commands(studio, kind="panorama", format="png"))
    np.testing.assert_array_equal(panosmith.load(repeated).pixels, made.pixels)


def test_deep_pixels_are_previewed_in_eight_bits_and_exported_whole(studio, tmp_path):
    light = np.full((32, 64, 4), [0.2, 0.2, 50, 1], np.float32)
    light[:8, :, 3] = 0
    studio.open(panosmith.load(light).save(tmp_path / "sky.exr"))
    preview = decoded(studio.send("GET", studio.project["steps"][0]["panorama"]["preview"]))
    np.testing.assert_allclose(preview[20, 0], [255, 124, 124, 255], atol=2)  # BGRA
    assert preview[0, 0, 3] == 0
    exported = studio.export(tmp_path / "out.exr", kind="panorama", format="exr")
    np.testing.assert_array_equal(panosmith.load(exported).pixels[8:], light[8:])


def test_paint_lands_where_it_was_painted_on_a_part_of_the_masks_size(studio, tmp_path):
    part = Panorama(landscape(512)[64:192, 128:384], crop=Crop(512, 256, 128, 64))
    studio.open(part.save(tmp_path / "part.png"))
    mask = np.zeros((128, 256), np.uint8)
    mask[72:80, 120:136] = 255
    upload = studio.upload(panosmith.load(mask).save(tmp_path / "mask.png"))
    studio.run("edits", verb="fill", mask=upload, seed=0)
    changed = (studio.panorama(tmp_path).pixels[64:192, 128:384] != part.pixels).any(2)
    assert changed[80:96, 112:144].mean() > 0.8 and not changed[:, :108].any()
    assert not changed[:77].any()


def test_an_exported_view_is_what_the_page_framed_whatever_the_pose(studio, tmp_path, replay):
    studio.open(Panorama(landscape(256), pose=Pose(0, 15, 5)).save(tmp_path / "tilted.png"))
    request = {"kind": "view", "size": [64, 48], "format": "png"}
    framed = panosmith.view(landscape(256), size=(64, 48)).pixels
    lines = commands(studio, **request)
    for file in (studio.export(tmp_path / "view.png", **request), replay(lines)):
        np.testing.assert_array_equal(panosmith.load(file).pixels, framed)


def test_a_model_overrides_only_the_networks_that_it_has(tmp_path):
    network = {"model": str(tmp_path), "device": "cpu"}
    assert options_for("zoom", network) == network  # to fail by name
    (tmp_path / "tokenizer.safetensors").touch()
    assert options_for("fill", network) == network
    assert options_for("upscale", network) == {"device": "cpu"}
    assert options_for("rotate", network) == {}
