import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from synthetic import fog, landscape, noise

import panosmith
from panosmith.files import Crop, Pose


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_command_gives_what_the_library_gives(run):
    assert run("view pano.png -o v.png --yaw -30 --pitch 5 --size 40x30 --no-antialias")[0] == 0
    expected = panosmith.view("pano.png", yaw=-30, pitch=5, size=(40, 30), antialias=False)
    np.testing.assert_array_equal(panosmith.load("v.png").pixels, expected.pixels)


def test_expand_numbers_its_variants_and_tags_them(run, tmp_path):
    panosmith.view("pano.png", size=(80, 60)).save("me@home.jpg")
    status, said = run(
        "expand me@home.jpg --with me@home.jpg@180,0 -o out.jpg --count 2 --width 128"
    )
    assert status == 0
    assert "Seed" in said
    facts = json.loads(run("info out-2.jpg --json")[1])
    assert facts["gpano"] and facts["generated"]
    assert names(tmp_path) == ["me@home.jpg", "out-1.jpg", "out-2.jpg", "pano.png"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expand missing.jpg -o out.jpg", "No such file"),
        ("expand empty.jpg -o out.jpg", "is empty"),
        ("expand notes.jpg -o out.jpg", "not a picture"),
        ("expand pano.png -o out.bmp", "Cannot write the format"),
        ("expand pano.png -o nowhere/out.jpg", "no folder"),
        ("expand pano.png -o .", "a folder"),
        ("expand pano.png -o out.jpg --fov 200", "field of view"),
        ("expand pano.png -o out.jpg --with pano.png", "@YAW"),
        ("expand pano.png -o out.webp --width 16384", "16,383"),
        ("expand pano.png -o out.jpg --quality 0", "quality"),
        ("fill pano.png -o out.jpg --spot 1,2", "YAW,PITCH,RADIUS"),
        ("fill pano.png -o notes.jpg --mask notes.jpg", "--in-place"),
        ("rotate pano.png -o ./pano.png", "--in-place"),
        ("rotate pano.png -o out.jpg --format png", "another format"),
        ("view pano.png -o out.jpg --size 0x5", "at least 1x1"),
        ("view pano.png -o out.jpg --size 60000x60000", "540 megapixels"),
        ("convert pano.png -o out.jpg --to eac --from cube-dice", "4:3"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing(run, tmp_path, monkeypatch, line, message):
    monkeypatch.delattr("panosmith.completion.completer.Completer.load")  # no slow work
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "notes.jpg").write_text("not a picture")
    status, said = run(line)
    assert status == 1
    assert message in said and said.count("\n") == 1
    assert names(tmp_path) == ["empty.jpg", "notes.jpg", "pano.png"]


def test_a_batch_goes_on_past_a_bad_file_and_keeps_outputs_apart(run, tmp_path):
    for seed, name in enumerate(["a/x.png", "b/X.png", "b/y.jpg"]):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        panosmith.load(noise(8, 16, seed=seed)).save(name)
    (tmp_path / "a/broken.jpg").write_text("no")
    (tmp_path / "a/notes.txt").write_text("not a picture, so not an input")
    status, said = run("rotate a b -o out --format png")
    assert status == 1
    assert "3 of 4" in said and "broken.jpg" in said.splitlines()[-1]
    assert names(tmp_path / "out") == ["X_2.png", "x.png", "y.png"]
    np.testing.assert_array_equal(panosmith.load("out/X_2.png").pixels, noise(8, 16, seed=1))


def test_in_place_never_replaces_another_input(run):
    panosmith.load(noise(8, 16)).save("pano.jpg")
    assert "would replace" in run("rotate pano.jpg pano.png -o . --format png --in-place")[1]
    assert run("rotate pano.png -o pano.png --yaw 180 --in-place")[0] == 0
    np.testing.assert_array_equal(panosmith.load("pano.png").pixels, np.roll(landscape(128), 64, 1))


def test_skip_existing_leaves_the_file(run, tmp_path):
    (tmp_path / "out.jpg").write_text("mine")
    assert run("rotate pano.png -o out.jpg --skip-existing")[0] == 0
    assert (tmp_path / "out.jpg").read_text() == "mine"


def test_a_folder_of_faces_is_one_input(run, tmp_path):
    assert run("convert pano.png --to cube-faces -o sky --face-size 16")[0] == 0
    assert names(tmp_path / "sky") == ["nx.png", "ny.png", "nz.png", "px.png", "py.png", "pz.png"]
    assert run("convert sky --to equirect -o back.jpg")[0] == 0
    assert panosmith.load("back.jpg").width == 64


def test_geometry_never_imports_pytorch(run):
    script = """
import sys
from panosmith.cli.main import app
assert "numpy" not in sys.modules
zoom = "zoom --factor 2 --model none"
for line in ["rotate --mark-level", "level", "view", "convert --to eac", zoom]:
    source = "pano.png" if line.startswith("rotate") else "rotate.jpg"
    app([*line.split(), source, "-o", line.split()[0] + ".jpg"], standalone_mode=False)
app(["info", "zoom.jpg"], standalone_mode=False)
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_numbers_are_taken_as_people_write_them(run):
    assert run("zoom pano.png -o z.png --factor 1,5 --yaw −30 --pitch 25° --model none")[0] == 0
    expected = panosmith.zoom("pano.png", 1.5, yaw=-30, pitch=25, model="none")
    np.testing.assert_array_equal(panosmith.load("z.png").pixels, expected.pixels)
    assert run("fill pano.png -o f.png --nadir 25°")[0] == 0
    status, said = run("rotate pano.png -o r.png --yaw left")
    assert (status, "not a number" in said) == (2, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("view pano.png -o out.png --yaw 0 --yaw=45", "panosmith split"),
        ("rotate pano.png -o out.png --yaw 0 --yaw 45", "panosmith split"),
        ("view pano.png -o out.png --fov 50 --fov 60", "Keep one of them"),
        ("rotate pano.png -o out.png --output out2.png", "--output takes one value"),
        ("data prepare . -o out --width 64 --width 128", "--width takes one value"),
    ],
)
def test_a_second_value_is_refused_rather_than_preferred(run, tmp_path, line, message):
    status, said = run(line)
    assert (status, message in " ".join(said.replace("│", "").split())) == (2, True), said
    assert names(tmp_path) == ["pano.png"]


def test_a_slash_sends_one_input_into_a_folder(run, tmp_path):
    assert run("rotate pano.png -o out/")[0] == 0
    assert run("convert pano.png --to cube-faces -o out/")[0] == 0
    assert run("animate pano.png -o out/ --seconds 0.1 --size 32x18 --model none")[0] == 0
    assert {"pano.png", "pano.mp4", "px.png"} < set(names(tmp_path / "out"))


def test_a_result_too_large_for_its_format_is_refused_before_the_work(run, monkeypatch):
    monkeypatch.setattr(panosmith, "upscale", lambda *_, **__: pytest.fail("the work began"))
    panosmith.load(landscape(1024)).save("wide.jpg")
    status, said = run("upscale wide.jpg --scale 16 -o x.webp")
    assert (status, "16,383" in said) == (1, True)


def test_a_batchs_notes_name_their_files(run):
    for name, pitch in ("a.jpg", 2), ("b.jpg", 3):
        panosmith.Panorama(landscape(64), pose=Pose(0, pitch, 0)).save(name)
    first, second, _ = run("level a.jpg b.jpg -o out")[1].splitlines()
    assert "a.jpg" in first and "2.0°" in first
    assert "b.jpg" in second and "3.0°" in second


def test_a_scene_that_cannot_be_levelled_is_passed_on_and_named(run, tmp_path):
    (tmp_path / "in").mkdir()
    beach = panosmith.load(fog(256)).save("in/beach.jpg", quality=70).read_bytes()
    panosmith.Panorama(landscape(64), pose=Pose(0, 2, 3)).save("in/room.jpg")
    status, said = run("level in -o out")
    assert status == 0
    assert "2 of 2" in said and "beach.jpg" in said.splitlines()[-1]
    assert (tmp_path / "out/beach.jpg").read_bytes() == beach
    assert run("level in -o out --format png")[0] == 0
    np.testing.assert_array_equal(panosmith.load("out/beach.png"), panosmith.load("in/beach.jpg"))
    assert run("level in -o in --in-place")[0] == 0
    assert (tmp_path / "in/beach.jpg").read_bytes() == beach
    assert run("level in/beach.jpg -o alone.jpg")[0] == 1


def test_a_folders_unread_pictures_are_counted_and_named(run, tmp_path):
    for name in ("a.DNG", "b.jxl", "notes.txt", ".hidden.dng"):
        (tmp_path / name).write_text("x")
    Image.fromarray(noise(8, 16)).save("c.bmp")
    summary = run("rotate . -o out")[1].splitlines()[-1]
    np.testing.assert_array_equal(panosmith.load("out/c.png"), noise(8, 16))
    assert "2 of 4" in summary and "a.DNG" in summary and "b.jxl" in summary


def test_the_pose_can_be_ignored(run):
    panosmith.Panorama(landscape(128), pose=Pose(0, 20, 0)).save("tilted.png")
    for verb in ("view --size 32x18", "convert --to eac", "zoom --factor 2 --model none"):
        assert run(f"{verb} tilted.png -o ignored.png --ignore-pose")[0] == 0
        assert run(f"{verb} pano.png -o plain.png")[0] == 0
        np.testing.assert_array_equal(panosmith.load("ignored.png"), panosmith.load("plain.png"))


def test_what_was_never_shot_stays_so_through_a_folder_of_faces(run):
    panosmith.Panorama(landscape(128)[16:48], crop=Crop(128, 64, 0, 16)).save("band.png")
    assert run("convert band.png --to cube-faces -o sky")[0] == 0
    empty = panosmith.convert("sky", to="equirect").empty
    assert empty[:12].all() and not empty[24:40].any()


def test_help_survives_a_code_page_that_lacks_its_signs():
    line = [sys.executable, "-m", "panosmith", "expand", "--help"]
    narrow = os.environ | {"PYTHONIOENCODING": "cp437", "COLUMNS": "40"}  # cells end in "…"
    assert b"Usage" in subprocess.run(line, env=narrow, check=True, capture_output=True).stdout
