"""No command replaces a file that was not named, and resuming claims no work that was not done."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from synthetic import noise

import panosmith
from panosmith.files.cube_faces import NAMES

FILM = "--seconds 0.1 --size 32x18 --model none"


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def write(*names, size=(8, 16)):
    for seed, name in enumerate(names):
        Path(name).parent.mkdir(exist_ok=True)
        panosmith.load(noise(*size, seed=seed)).save(name)


@pytest.fixture
def refused(run):
    """Gives the message of a command that must fail and change nothing."""

    def refused(line):
        before = contents()
        status, said = run(line)
        assert status == 1, said
        assert contents() == before
        return said

    return refused


@pytest.mark.parametrize(
    "line",
    [
        "convert sky/front.png --to cube-faces --naming unity -o sky",
        "convert sky --to equirect -o sky/up.png",
        "expand pano.png --with sky/up.png@180 -o sky/up.png",
        "expand pano.png --guide sky -o sky/up.png",
        "fill pano.png --nadir 20 --logo sky/up.png -o sky/up.png",
        "expand out-2.png -o out.png --count 2",
        "rotate pano.png -o link.png",
        "rotate pano.png -o ./",
        "animate pano.png -o link.mp4",
    ],
)
def test_no_input_is_replaced_even_with_overwrite(refused, line):
    write("out-2.png", *(f"sky/{name}.png" for name in NAMES["unity"]), size=(8, 8))
    for name in ("link.png", "link.mp4"):
        Path(name).hardlink_to("pano.png")
    assert "is an input" in refused(f"{line} --overwrite")


def test_in_place_spares_a_logo_that_the_rest_of_the_batch_needs(refused):
    write("logo.png")
    assert "would replace" in refused("fill . -o . --nadir 20 --logo logo.png --in-place")


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("rotate c/a.png c/park.png -o c --format jpg", "c/park.jpg"),
        ("rotate c -o out", "out/park.png"),
        ("rotate pano.png -o out/", "out/pano.png"),
        ("convert pano.png --to cube-faces -o out", "out/nz.png"),
        ("convert c --to cube-faces -o out", "out/park/nz.png"),
        ("expand pano.png --fov 90 --width 128 --raw --count 2 -o v.png", "v-2.png"),
        (f"animate pano.png -o out/ {FILM}", "out/pano.mp4"),
    ],
)
def test_a_derived_name_is_replaced_only_with_overwrite(run, refused, line, taken):
    write("c/a.png", "c/park.png")
    Path(taken).parent.mkdir(parents=True, exist_ok=True)
    Path(taken).write_bytes(b"mine")
    said = refused(line)
    assert str(Path(taken)) in said and "--overwrite" in said and "--skip-existing" in said
    assert run(f"{line} --overwrite")[0] == 0
    assert Path(taken).read_bytes() != b"mine"


@pytest.mark.parametrize("line", ["rotate pano.png -o a.png", f"animate {FILM} pano.png -o a.mp4"])
def test_a_typed_name_is_replaced_unless_it_is_read_only(run, refused, line):
    (output := Path(line.split()[-1])).write_bytes(b"old")
    output.chmod(0o444)
    assert "read-only" in refused(line)
    output.chmod(0o644)
    assert run(line)[0] == 0
    assert output.read_bytes() != b"old"


def test_a_file_that_appears_during_the_work_is_spared(run, monkeypatch):
    def overtaken(picture, **options):
        write("out/pano.png")
        return picture

    monkeypatch.setattr(panosmith, "rotate", overtaken)
    assert run("rotate pano.png -o out/")[0] == 1
    np.testing.assert_array_equal(panosmith.load("out/pano.png"), noise(8, 16))


def test_resuming_does_the_rest_and_counts_only_that(run):
    write("c/a.png", "c/b.png", "out/a.png")
    status, said = run("rotate c -o out --yaw 180 --skip-existing")
    assert status == 0
    assert "Finished 1 of 2" in said and "Skipped 1" in said
    np.testing.assert_array_equal(panosmith.load("out/a.png"), noise(8, 16, seed=2))
    np.testing.assert_array_equal(panosmith.load("out/b.png"), np.roll(noise(8, 16, seed=1), 8, 1))


def test_resuming_in_place_cannot_tell(refused):
    assert "cannot tell" in refused("rotate . -o . --yaw 90 --in-place --skip-existing")


def test_resuming_looks_at_the_faces_not_their_folder(run, refused):
    line = "convert pano.png --to cube-faces -o sky --skip-existing"
    Path("sky").mkdir()
    assert run(line) == (0, "")
    assert len(list(Path("sky").iterdir())) == 6
    assert "Skipped" in run(line)[1]
    Path("sky/py.png").unlink()
    assert "cannot tell" in refused(line)


@pytest.mark.parametrize("added", ["c/a.jpg", "c/a.tif"])
def test_resuming_cannot_tell_a_new_namesake_from_the_old(run, refused, added):
    line = "rotate c -o out --format png"
    write("c/a.png")
    assert run(line)[0] == 0
    write(added)
    assert "cannot tell" in refused(f"{line} --skip-existing")
    assert run(f"{line} --overwrite")[0] == 0
    assert "Skipped 2" in run(f"{line} --skip-existing")[1]


@pytest.mark.parametrize("name", ["pages.tif", "moving.webp"])
def test_further_pages_are_never_lost_in_place_and_are_noted_elsewhere(run, refused, name):
    first, second = (Image.fromarray(noise(8, 16, seed=seed)) for seed in range(2))
    first.save(name, save_all=True, append_images=[second])
    shutil.copy(name, f"other-{name}")
    assert "would lose" in refused(f"rotate {name} -o {name} --yaw 90 --in-place --overwrite")
    assert "0 of 2" in refused(f"rotate {name} other-{name} -o . --yaw 90 --in-place")
    status, said = run(f"rotate {name} -o out.png --yaw 90")
    assert (status, f"{name} leaves out" in said) == (0, True)
