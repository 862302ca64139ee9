"""`tag`: exiftool reads the new tags, and finds the same coded picture and all else under them."""

import json
import shutil
import struct
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import OpenEXR
import pytest
import pyvips
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from synthetic import landscape, noise, town

import panosmith
from panosmith import PanosmithError, load
from panosmith.files import Crop, Panorama, Picture, Pose, Stereo, retagging, xmp

SCENE = town(128)
FILES = {
    "a.jpg": {"progressive": True},
    "b.png": {},
    "c.webp": {},
    "d.avif": {"speed": 10},
    "e.tif": {},
}
needs_exiftool = pytest.mark.skipif(not shutil.which("exiftool"), reason="needs exiftool")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()


def exiftool(*arguments):
    return subprocess.run(["exiftool", *arguments], capture_output=True, check=True).stdout


def judged(names):
    asked = "-j", "-n", "-all", "-validate", "-warning"
    return json.loads(exiftool(*asked, *names))


@pytest.fixture
def from_a_camera():
    """Files that Pillow coded and exiftool tagged, and a stretch of the coded picture of each."""
    coded = []
    for name, options in FILES.items():
        Image.fromarray(SCENE).save(name, **options)
        coded.append((file := Path(name).read_bytes())[len(file) // 2 : -16])
    exiftool(
        "-overwrite_original", "-Artist=Ann", "-SerialNumber=SECRET1", "-XMP:City=SECRET2",
        "-GPSLatitude=51.5", "-GPSImgDirection=100", "-GPSImgDirectionRef=M", "-Comment=SECRET3",
        "-XMP-GPano:InitialViewHeadingDegrees=20", "-XMP-dc:Rights=Mine", *FILES,
    )  # fmt: skip
    return list(zip(judged(FILES), coded, strict=True))


@needs_exiftool
def test_tags_change_and_all_else_stays(from_a_camera):
    made = [panosmith.tag(name, heading=-90).save(f"out/{name}") for name in FILES]
    moved = {"GPSImgDirection": 270, "GPSImgDirectionRef": "T", "InitialViewHeadingDegrees": 290}
    added = {"ProjectionType": "equirectangular", "FullPanoWidthPixels": 128}
    for (before, coded), after, path in zip(from_a_camera, judged(made), made, strict=True):
        assert coded in path.read_bytes()
        about_the_file = ("File", "Source", "Directory", "MediaData", "XMPToolkit")
        kept = {
            name: value for name, value in before.items() if not name.startswith(about_the_file)
        }
        wanted = kept | moved | added | {"PoseHeadingDegrees": 270}
        assert {name: after.get(name) for name in wanted} == wanted
        np.testing.assert_array_equal(*(Image.open(tags["SourceFile"]) for tags in (before, after)))


@needs_exiftool
def test_stripping_leaves_no_private_byte(from_a_camera):
    made = [panosmith.tag(name, strip_metadata=True).save(f"out/{name}") for name in FILES]
    for (before, coded), after, path in zip(from_a_camera, judged(made), made, strict=True):
        assert coded in path.read_bytes()
        assert b"SECRET" not in path.read_bytes() and "GPSLatitude" not in after
        for name in "Artist", "Rights", "InitialViewHeadingDegrees":
            assert after[name] == before[name]
        np.testing.assert_array_equal(load(path), load(path.name))


@needs_exiftool
def test_the_first_view_is_a_compass_bearing():
    tagged = panosmith.tag(Panorama(SCENE, pose=Pose(350, 1, 2)), first_view=(30, -10.2, 75.5))
    (tags,) = judged([tagged.save("a.jpg")])
    names = "InitialViewHeading", "InitialViewPitch", "InitialHorizontalFOV", "PoseRoll"
    assert [tags[f"{name}Degrees"] for name in names] == [20, -10, 75.5, 2]


def turned_exif():
    tags = Image.Exif()
    tags[Base.Orientation] = 6
    tags.get_ifd(IFD.GPSInfo)[GPS.GPSAreaInformation] = b"SECRET"
    return tags


def write_exr(name):
    header = {"comments": "SECRET", "owner": "Ann"}
    light = noise(64, 128, dtype=np.float16)
    parts = [OpenEXR.Part(dict(header), {"RGB": light}, part) for part in ("one", "two")]
    OpenEXR.File(parts if "parts" in name else parts[:1]).write(name)


def write_radiance(name):
    coded = Picture(noise(64, 128, dtype=np.float32)).save(name).read_bytes()
    Path(name).write_bytes(coded.replace(b"FORMAT", b"# SECRET\nEXPOSURE=2\nFORMAT"))


SIDEWAYS, CLEAR = Image.fromarray(np.rot90(SCENE)), Image.fromarray(noise(64, 128, 4))
ODD_FILES = {
    "turned.jpg": lambda name: SIDEWAYS.save(name, exif=turned_exif()),
    "turned.png": lambda name: SIDEWAYS.save(name, exif=turned_exif()),
    "turned.avif": lambda name: SIDEWAYS.save(name, exif=turned_exif(), speed=10),
    "cmyk.jpg": lambda name: Image.fromarray(SCENE).convert("CMYK").save(name),
    "palette.png": lambda name: Image.fromarray(SCENE).quantize(16).save(name, transparency=0),
    "simple.webp": lambda name: Image.fromarray(SCENE).save(name),
    "lossless.webp": lambda name: CLEAR.save(name, lossless=True),
    "clear.avif": lambda name: CLEAR.save(name, speed=10),
    "big.tif": lambda name: pyvips.Image.new_from_array(SCENE).tiffsave(
        name, bigtiff=True, tile=True, compression="jpeg"
    ),
    "high-first.tif": lambda name: Image.frombytes(
        "I;16B", (128, 64), noise(64, 256, 1).tobytes()
    ).save(name),
    "one.exr": write_exr,
    "parts.exr": write_exr,
    "light.hdr": write_radiance,
}


@pytest.mark.parametrize("name", ODD_FILES)
def test_files_of_every_build_show_the_same_pixels_however_often_they_are_tagged(name):
    ODD_FILES[name](name)
    before = load(name, layout="equirect")
    for heading, strip in (10, False), (20, False), (30, True):
        sphere = load(name, layout="equirect")  # some are noise
        sphere = retagging.keeping(sphere, Path(name))
        after = load(panosmith.tag(sphere, heading=heading, strip_metadata=strip).save(name))
        assert after.pose.heading == heading
        np.testing.assert_array_equal(after, before)
    assert b"SECRET" not in Path(name).read_bytes()


def test_a_jpegs_other_pictures_stay_where_its_index_says():
    gain_map = Image.fromarray(noise(16, 32))
    packet = xmp.rewrite(None, {xmp.GPANO: {"Hint": "1"}}, 1e9).replace(
        xmp.GPANO.encode(), b"http://ns.adobe.com/hdr-gain-map/1.0/"
    )
    Image.fromarray(SCENE).save("a.jpg", "MPO", save_all=True, append_images=[gain_map], xmp=packet)
    made = panosmith.tag("a.jpg", heading=1).save("b.jpg")
    assert b"hdr-gain-map" in made.read_bytes()
    with Image.open("a.jpg") as before, Image.open(made) as after:
        first, second = after.mpinfo[0xB002]
        assert first["Size"] + second["Size"] == made.stat().st_size
        before.seek(1), after.seek(1)
        np.testing.assert_array_equal(after, before)


@pytest.mark.parametrize("layout", ["over-under", "side-by-side", "vr180", "cardboard"])
def test_both_eyes_stay_as_they_were_coded(layout):
    pair = load(np.vstack([town(256), town(256, seed=1)]), layout="over-under").laid_out(layout)
    before = load(pair.save("a.jpg", quality=60))
    after = load(panosmith.tag("a.jpg", heading=45, first_view=(10, 0)).save("b.jpg"))
    assert isinstance(after, Stereo) and after.layout == layout
    for old, new in (before.left, after.left), (before.right, after.right):
        np.testing.assert_array_equal(new, old)
        assert new.pose.heading == 45
        assert xmp.read(new.metadata.xmp, xmp.GPANO)["InitialViewHeadingDegrees"] == "55"
    one = load(panosmith.tag("a.jpg", eye="left").save("c.jpg"))
    assert isinstance(one, Panorama) and not one.metadata.left_out


def test_a_part_keeps_its_place_and_a_photo_is_never_tagged_as_a_sphere():
    crop = Crop(128, 64, 100, 10)
    Panorama(SCENE[10:50, :90], crop=crop).save("part.webp")
    assert load(panosmith.tag("part.webp", heading=3).save("b.webp")).crop == crop
    with pytest.raises(PanosmithError, match="2:1"):
        panosmith.tag(Picture(SCENE[:, :90]).save("photo.jpg"))


def test_pixels_that_changed_since_are_what_is_saved():
    tagged = panosmith.tag(Picture(landscape(128)).save("a.png"), heading=1)
    assert not load(replace(tagged, pixels=0 * tagged.pixels).save("b.png")).pixels.any()
    tagged.pixels[:5] = 0
    np.testing.assert_array_equal(load(tagged.save("c.png")), tagged)


@settings(max_examples=60)
@given(st.sampled_from([*FILES, "f.exr", "g.hdr"]), st.integers(0, 700), st.integers(0, 255))
def test_a_damaged_container_is_refused_or_retagged_but_never_crashes(name, place, value):
    if not Path(name).exists():
        Panorama(SCENE).save(name)
    tagged = panosmith.tag(name, strip_metadata=bool(value % 2))
    data = bytearray(tagged.metadata.kept.data)
    struct.pack_into("B", data, -place if name == "e.tif" else place, value)
    kept = replace(tagged.metadata.kept, data=bytes(data))
    try:
        saved = replace(tagged, metadata=replace(tagged.metadata, kept=kept)).save(f"out/{name}")
        assert saved.stat().st_size < 2 * len(data)
    except PanosmithError as error:
        assert "without recoding" in str(error)
