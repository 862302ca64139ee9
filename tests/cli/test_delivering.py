"""`tag` and `resize` as commands: batches, and what they say."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from synthetic import landscape

import panosmith
from panosmith.files import Pose


def test_a_batch_is_tagged_in_its_own_formats_and_a_bitmap_is_refused_by_name(run):
    Path("in").mkdir()
    for name in "a.jpg", "b.webp", "c.avif", "d.bmp":
        Image.fromarray(landscape(128)).save(f"in/{name}")
    Image.fromarray(landscape(128)[:50]).save("in/e.insp", "JPEG")
    status, said = run("tag in -o out --heading −90° --first-view 10,-5,70")
    assert status == 1 and "is a BMP, which holds no tags" in said and "3 of 5" in said
    for name in "a.jpg", "b.webp", "c.avif":
        tagged = panosmith.load(f"out/{name}")
        assert tagged.pose == Pose(270)
        np.testing.assert_array_equal(tagged, panosmith.load(f"in/{name}"))
    status, said = run("tag in/d.bmp -o d.png")
    assert status == 0 and "coded anew" in said


def test_pages_stay_in_place_unless_stripping_would_lose_them(run):
    page = Image.fromarray(landscape(128))
    page.save("two.tif", save_all=True, append_images=[page.rotate(180)])
    assert run("tag two.tif -o two.tif --heading 5")[0] == 1
    assert run("tag two.tif -o two.tif --heading 5 --in-place") == (0, "")
    with Image.open("two.tif") as pages:
        pages.seek(1)
        np.testing.assert_array_equal(pages, page.rotate(180))
    status, said = run("tag two.tif -o two.tif --in-place --strip-metadata")
    assert status == 1 and "would lose 1 more page" in said


def test_a_heic_is_tagged_though_none_is_ever_coded(run, shared):
    pytest.importorskip("pi_heif")
    Path("a.heic").write_bytes((shared / "faults/park.heic").read_bytes())
    assert run("tag a.heic -o out/ --heading 12") == (0, "")
    assert panosmith.load("out/a.heic").pose.heading == 12
    np.testing.assert_array_equal(panosmith.load("out/a.heic"), panosmith.load("a.heic"))


def test_a_batch_enlarges_nothing_and_a_single_picture_says_that_it_does(run):
    Image.fromarray(landscape(512)).save("large.jpg")
    status, said = run("resize large.jpg pano.png -o out --width 256")
    assert status == 0 and "Written unchanged: pano.png" in said
    assert Path("out/pano.png").read_bytes() == Path("pano.png").read_bytes()
    assert panosmith.load("out/large.jpg").width == 256
    status, said = run("resize pano.png -o larger.png --width 256")
    assert status == 0 and "upscale" in said and panosmith.load("larger.png").width == 256


def test_a_jpeg_that_its_decoder_shrinks_to_the_very_width_is_not_passed_on_whole(run):
    Image.fromarray(landscape(2048)).save("large.jpg")
    Path("broken.jpg").write_bytes(Path("large.jpg").read_bytes()[:500])
    status, said = run("resize broken.jpg large.jpg pano.png -o out --width 1024")
    assert status == 1 and "Written unchanged: pano.png. Failed: broken.jpg." in said
    assert panosmith.load("out/large.jpg").width == 1024


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tag pano.png -o out.png --first-view 10", "YAW,PITCH[,FOV]"),
        ("tag pano.png -o out.png --first-view 0,91", "pitch"),
        ("tag pano.png -o out.png --first-view 0,0,0", "wide"),
        ("tag pano.png -o out.png --heading nan", "heading"),
        ("tag pano.png -o out.heic", "heic"),
        ("tag pano.png -o out.png --from dual-fisheye", "two fisheye circles"),
        ("resize pano.png -o out.png --width 0", "width"),
        ("resize pano.png -o out.png --width 60000", "megapixels"),
    ],
)
def test_bad_requests_are_refused_and_write_nothing(run, line, message):
    status, said = run(line)
    assert (status, message in said) == (1, True), said
    assert [path.name for path in Path().iterdir()] == ["pano.png"]


@pytest.mark.parametrize("options", ["resize --width 3", "tag --first-view 0,91"])
def test_a_batch_refuses_a_bad_option_once(run, options):
    Path("copy.png").write_bytes(Path("pano.png").read_bytes())
    status, said = run(f"{options} pano.png copy.png -o out")
    assert (status, said.count("must be")) == (1, 1)
