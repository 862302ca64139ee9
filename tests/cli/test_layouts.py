"""--from and --eye, and cameras' files on the command line."""

from pathlib import Path

import numpy as np
from imitations import decibels, marble, two_circles, two_eyes
from PIL import Image

from panosmith.files import load

SCENE = marble()


def test_a_cameras_folder_is_stitched_and_its_videos_are_named(run):
    Path("card").mkdir()
    Image.fromarray(two_circles(SCENE, 256)).save("card/IMG_1.insp", "JPEG", quality=95)
    Path("card/VID_2.insv").write_bytes(b"\0\0\0\x10ftypavc1" + bytes(20))
    assert "two fisheyes" in run("info card/IMG_1.insp")[1]
    status, said = run("level card/IMG_1.insp -o a.jpg")
    assert status == 1 and "panosmith convert" in said and not Path("a.jpg").exists()
    status, said = run("convert card -o out")
    assert status == 0 and "VID_2.insv" in said and "195.0° wide" in said
    assert decibels(load("out/IMG_1.jpg").pixels, SCENE) > 36


def test_any_command_takes_an_eye_and_none_drops_one_in_place(run):
    eyes = two_eyes(SCENE)
    Image.fromarray(np.vstack(eyes)).save("pair.png")
    status, said = run("view pair.png -o a.png")
    assert status == 1 and "--eye" in said
    assert run("rotate pair.png -o a.png --eye right")[0] == 0
    np.testing.assert_array_equal(load("a.png").pixels, eyes[1])
    status, said = run("rotate pair.png -o pair.png --in-place --eye left")
    assert status == 1 and "other eye" in said
    assert run("convert pair.png -o b.png --to side-by-side --width 512")[0] == 0
    assert load("b.png").pixels.shape == (128, 512, 3)


def test_from_overrules_what_is_told(run):
    Image.fromarray(two_circles(SCENE, 128)).save("art.png")
    assert run("rotate art.png -o a.png --yaw 90")[0] == 1
    assert run("rotate art.png -o a.png --yaw 90 --from equirect")[0] == 0
    assert run("rotate a.png -o b.png --yaw 90 --from globe")[0] == 2
