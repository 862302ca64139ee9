import csv
import json
import re
import shutil
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import pytest
import pyvips
from hypothesis import given
from hypothesis import strategies as st
from synthetic import landscape, noise

import panosmith
from panosmith import Panorama, load
from panosmith.files import Crop, Metadata, Pose, colour, exif, gpano, load_panorama, xmp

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
@pytest.mark.parametrize("format", ["jpg", "png"])
def test_stripping_keeps_credits_and_what_a_viewer_needs(camera_file, tmp_path, format):
    made = load(camera_file)
    filled = replace(made, metadata=made.metadata.completed(["Moor (CC0)"]))
    for picture in filled, load(filled.save(tmp_path / "filled.png")):
        tags = tags_of(picture.save(tmp_path / f"a.{format}", strip_metadata=True))
        assert not [name for name in tags if re.search("GPS|Exposure|Title|Thumbnail", name)]
        expected = {
            "IFD0:Artist": "Zoë Ångström", "IFD0:Copyright": "© 2024",
            "XMP-GPano:InitialViewHeadingDegrees": 33, "XMP-GPano:PoseRollDegrees": 3,
            "XMP-iptcExt:DigitalSourceType": xmp.COMPOSITE, "XMP-panosmith:Guides": "Moor (CC0)",
        }  # fmt: skip
        assert {name: tags.get(name) for name in expected} == expected
        assert "ICC_Profile:ProfileDescription" in tags


@pytest.fixture
def tagged(tmp_path):
    def with_tags(*arguments):
        path = load(landscape(128)).save(tmp_path / "tagged.jpg")
        exiftool(path, *arguments)
        return load(path)

    return with_tags


@needs_exiftool
def test_credits_stay_wherever_they_were_written(tagged, tmp_path):
    picture = tagged("-IPTC:CopyrightNotice=Ours", "-IPTC:By-line=Ann", "-XMP-dc:Creator=Bo")
    tags = tags_of(picture.save(tmp_path / "a.jpg", strip_metadata=True))
    names = "IFD0:Copyright", "IFD0:Artist", "XMP-dc:Creator"
    assert [tags[name] for name in names] == ["Ours", "Ann", "Bo"]


@needs_exiftool
def test_regions_and_names_go_with_a_fill(tagged, tmp_path):
    picture = tagged(
        "-XMP-mwg-rs:RegionInfo={RegionList=[{Name=Ann,Type=Face,Area={X=0.6,Y=0.5}}]}",
        "-XMP-MP:RegionInfoMP={Regions=[{PersonDisplayName=Bodil}]}", "-PersonInImage=Cyril",
        "-XMP-dc:Subject=Ann", "-XMP-dc:Subject=park", "-HierarchicalSubject=People|Bodil",
        "-XPKeywords=Cyril;lake",
    )  # fmt: skip
    assert "Ann" in exiftool(picture.save(tmp_path / "kept.jpg"))
    filled = replace(picture, metadata=picture.metadata.completed([])).save(tmp_path / "a.jpg")
    assert not re.search("Ann|Bodil|Cyril|Region", exiftool(filled))
    tags = tags_of(filled)
    assert (tags["XMP-dc:Subject"], tags["IFD0:XPKeywords"]) == ("park", "lake")


@needs_exiftool
@pytest.mark.parametrize("place", ["-GPS:GPSLatitude=48", "-XMP:GPSLatitude=48", "-XMP:City=Ulm"])
def test_an_invented_scene_has_no_place_and_no_serial_numbers(tagged, tmp_path, place):
    picture = tagged(
        place, "-EXIF:SerialNumber=1", "-EXIF:LensSerialNumber=2", "-EXIF:OwnerName=Ann",
        "-EXIF:ImageUniqueID=3", "-XMP-aux:SerialNumber=1", "-XMP-drone-dji:AbsoluteAltitude=5",
        "-EXIF:Model=Phone", "-XMP-dc:Rights=Ours",
    )  # fmt: skip
    assert panosmith.info(picture.save(tmp_path / "kept.jpg"))["location"]
    path = replace(picture, metadata=picture.metadata.invented()).save(tmp_path / "a.jpg")
    tags = tags_of(path)
    assert not [name for name in tags if re.search("GPS|City|Serial|Owner|Unique|Altitude", name)]
    assert (tags["IFD0:Model"], tags["XMP-dc:Rights"]) == ("Phone", "Ours")
    assert not panosmith.info(path)["location"]


@pytest.mark.parametrize("format", ["exr", "hdr"])
def test_a_partial_panorama_keeps_its_place_in_hdr_formats(tmp_path, format):
    metadata = Metadata(linear=True).completed(["Café 100% (CC0)"])
    part = Panorama(noise(20, 60, dtype="f4"), metadata, "", Pose(10, 2, 3), Crop(80, 40, 5, 12))
    path = part.save(tmp_path / f"a.{format}")
    back = load(path)
    assert (back.crop, back.pose, back.metadata.credits) == (part.crop, part.pose, metadata.credits)
    assert panosmith.info(back)["generated"]
    if format == "hdr":  # other readers pass over the tags
        others = cv2.imread(str(path), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB)
        np.testing.assert_array_equal(others, back.pixels)


@pytest.mark.parametrize(("width", "height"), [(512, 257), (640, 322), (640, 318)])
def test_a_sphere_may_be_a_row_or_two_off(tmp_path, width, height):
    back = load(load_panorama(noise(height, width)).save(tmp_path / "a.png"))
    assert isinstance(back, Panorama)
    assert back.crop is None
    assert not gpano.is_sphere_shaped(width, round(height * 1.03))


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
    return Panorama.from_tags(load(picture), xmp.read(packet, xmp.GPANO))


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


@given(st.fixed_dictionaries(dict.fromkeys((*gpano._SIZES, *gpano.POSE), numbers)))
def test_any_gpano_values_give_a_consistent_panorama_or_none(tags):
    if panorama := Panorama.from_tags(load(noise(10, 40)), tags):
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
