import csv
import json
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
import pyvips
from hypothesis import given
from hypothesis import strategies as st
from synthetic import landscape, noise

import panosmith
from panosmith import Panorama, load
from panosmith.files import Crop, Metadata, Pose, colour, exif, gpano, xmp

needs_exiftool = pytest.mark.skipif(not shutil.which("exiftool"), reason="needs exiftool")
P3 = (
    pyvips.Image.black(1, 1, bands=3)
    .copy(interpretation="srgb")
    .icc_transform("p3")
    .get("icc-profile-data")
)


def exiftool(path, *arguments):
    command = ["exiftool", "-overwrite_original", "-n", *arguments, path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def tags_of(path):
    return json.loads(exiftool(path, "-j", "-G1", "-a"))[0]


@pytest.fixture(scope="module")
def camera_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("camera")
    thumbnail = load(noise(8, 16)).save(folder / "thumbnail.jpg")
    path = Panorama(landscape(128), Metadata(icc=P3), pose=Pose(100, 2, 3)).save(folder / "a.jpg")
    exiftool(
        path, "-Artist=Zoë Ångström", "-Copyright=© 2024", "-GPSLatitude=48.5", "-GPSLatitudeRef=N",
        "-ExposureCompensation=0.7", "-XMP-dc:Title=<b>Café & co</b>",
        "-InitialViewHeadingDegrees=33",
        f"-ThumbnailImage<={thumbnail}", f"-XMP-xmp:ThumbnailImage<={thumbnail}",
        f"-XMP-GImage:ImageData<={thumbnail}",
    )  # fmt: skip
    assert {"IFD1:ThumbnailImage", "XMP-xmp:ThumbnailImage"} <= set(tags_of(path))
    return path


@needs_exiftool
@pytest.mark.parametrize("format", ["jpg", "png", "tif", "webp", "avif"])
def test_tags_survive_two_edits_and_previews_do_not(camera_file, tmp_path, format):
    once = panosmith.rotate(camera_file, yaw=10).save(tmp_path / f"once.{format}")
    tags = tags_of(panosmith.level(once).save(tmp_path / f"twice.{format}"))
    expected = {
        "IFD0:Artist": "Zoë Ångström", "IFD0:Copyright": "© 2024", "GPS:GPSLatitude": 48.5,
        "ExifIFD:ExposureCompensation": 0.7, "XMP-dc:Title": "<b>Café & co</b>",
        "XMP-GPano:InitialViewHeadingDegrees": 33, "XMP-GPano:PosePitchDegrees": 0,
        "XMP-GPano:FullPanoWidthPixels": 128, "XMP-GPano:ProjectionType": "equirectangular",
    }  # fmt: skip
    assert {name: tags.get(name) for name in expected} == expected
    assert tags["XMP-GPano:PoseHeadingDegrees"] == pytest.approx(110, abs=0.1)
    assert "P3" in tags["ICC_Profile:ProfileDescription"]
    assert not [name for name in tags if re.search("Thumbnail|GImage|Warning", name)]


@needs_exiftool
def test_stripping_keeps_only_what_a_viewer_needs(camera_file, tmp_path):
    tags = tags_of(load(camera_file).save(tmp_path / "a.jpg", strip_metadata=True))
    assert not [name for name in tags if name.startswith(("IFD0", "GPS", "ExifIFD", "XMP-dc"))]
    assert tags["XMP-GPano:PoseRollDegrees"] == 3
    assert "ICC_Profile:ProfileDescription" in tags


@needs_exiftool
def test_a_flat_view_has_no_gpano_and_generated_content_says_so(camera_file, tmp_path):
    made = load(camera_file)
    made = replace(made, metadata=replace(made.metadata, generated=True))
    tags = tags_of(panosmith.view(made, size=(40, 30)).save(tmp_path / "a.jpg"))
    assert not [name for name in tags if "GPano" in name]
    assert tags["XMP-iptcExt:DigitalSourceType"].endswith("/compositeWithTrainedAlgorithmicMedia")


def test_a_profile_is_converted_where_the_format_has_none(tmp_path):
    orange = panosmith.Picture(np.full((2, 2, 3), (200, 120, 60), np.uint8), Metadata(icc=P3))
    light = load(orange.save(tmp_path / "a.exr")).pixels
    assert colour.linear_to_srgb(light)[0, 0] * 255 == pytest.approx((213, 115, 42), abs=2)


def stale(picture, packet):
    """Tags as an editor that resizes or crops leaves them."""
    return gpano.recognise(load(picture), xmp.read(packet, xmp.GPANO))


def test_stale_sizes_are_rescaled_or_distrusted(tmp_path):
    part = Panorama(noise(100, 300), crop=Crop(400, 200, 40, 60))
    packet = load(part.save(tmp_path / "a.png")).metadata.xmp
    assert stale(noise(50, 150), packet).crop == Crop(200, 100, 20, 30)
    assert stale(noise(100, 150), packet) is None


def test_gpano_is_read_from_elements_under_any_prefix():
    packet = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><r:RDF xmlns:r="{xmp.RDF}">
    <r:Description xmlns:g="{xmp.GPANO}"><g:PoseRollDegrees> -3,5 </g:PoseRollDegrees>
    </r:Description></r:RDF></x:xmpmeta>\0""".encode()
    assert stale(noise(4, 8), packet).pose == Pose(roll=-3.5)


def test_xmp_too_long_for_a_jpeg_loses_only_its_bulk(tmp_path):
    packet = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{xmp.RDF}">
    <rdf:Description xmlns:a="urn:a" a:small="1" a:history="{"x" * 90_000}"/>
    </rdf:RDF></x:xmpmeta>"""
    back = load(Panorama(noise(4, 8), Metadata(xmp=packet.encode())).save(tmp_path / "a.jpg"))
    assert isinstance(back, Panorama)
    assert xmp.read(back.metadata.xmp, "urn:a") == {"small": "1"}


numbers = st.one_of(st.integers(-10, 10**4).map(str), st.floats().map(str), st.text(max_size=3))


@given(st.fixed_dictionaries(dict.fromkeys((*gpano._SIZES, *gpano._POSE), numbers)))
def test_any_gpano_values_give_a_consistent_panorama_or_none(tags):
    if panorama := gpano.recognise(load(noise(10, 40)), tags):
        assert 0 <= panorama.canvas.top <= panorama.canvas.full_height - 10


@given(
    st.lists(st.tuples(st.integers(0, 139), st.integers(0, 255)), max_size=12), st.integers(0, 140)
)
def test_damaged_exif_never_stops_a_save(damage, length):
    block = bytearray(exif.with_lens(None, 40, 30, 70).ljust(140, b"\0"))
    for place, value in damage:
        block[place] = value
    cleaned = exif.for_pixels(bytes(block[:length]), 20, 15)
    assert exif.for_pixels(cleaned, 20, 15) == cleaned
    assert 0 < (exif.field_of_view(cleaned, 20, 15) or 1) < 140


def test_real_files_give_what_their_manifest_says(shared):
    with (shared / "files/manifest.csv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest):
            facts, expect = panosmith.info(shared / "files" / row["file"]), row["expect"]
            assert (facts["width"], facts["height"]) == (int(row["width"]), int(row["height"]))
            fov = re.search(r"field of view ([\d.]+) from", expect)
            assert facts.get("fov") == (fov and float(fov[1])), row["file"]
            assert facts["gpano"] == bool(re.search("(full|cropped) GPano", expect))
            assert (facts["type"] == "uint16") == ("16-bit" in expect)
            assert facts["alpha"] == bool(re.search("alpha|transparency", expect))
            for name, value in re.findall(r"(heading|pitch|roll|top) (\d+\.?\d*)", expect):
                assert (facts["pose"] | facts["canvas"])[name] == float(value)
