import json
import logging
import subprocess
import sys

import numpy as np
import pytest
from synthetic import landscape, noise

import panosmith
from panosmith.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in a folder that holds pano.png; gives its status and its output."""
    monkeypatch.chdir(tmp_path)
    for name in ("handlers", "propagate", "level"):
        log = logging.getLogger("panosmith")
        monkeypatch.setattr(log, name, getattr(log, name))
    panosmith.load(landscape(128)).save("pano.png")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, "".join(capsys.readouterr())

    return run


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
