"""Files as cameras, editors and renderers write them are obeyed, or refused by name."""

import shutil
import struct
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import numpy as np
import OpenEXR
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin, features
from synthetic import landscape, noise

import panosmith
from panosmith import PanosmithError, load
from panosmith.files import cicp, colour, formats, heif_boxes, primaries, tiff_tags, xmp
from panosmith.files.tiff_tags import BYTE, LONG, SHORT, Field

RGB, LIGHT = noise(8, 16), noise(8, 16, dtype=np.float32) * 4
ACES = (0.7347, 0.2653, 0.0, 1.0, 0.0001, -0.077, 0.32168, 0.33767)
# Published matrices from linear Rec. 709, by rows.
TO_ACES = np.array([[0.4397, 0.383, 0.1773], [0.0898, 0.8134, 0.0968], [0.0175, 0.1115, 0.8707]])
TO_2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])
ORANGE, ORANGE_IN_P3 = (213, 115, 42), (200, 120, 60)


def shown(picture):
    return colour.to_srgb(picture.pixels, picture.metadata.icc, picture.metadata.linear) * 255


def ffmpeg(*arguments, needs):
    listing = ["ffmpeg", "-hide_banner", "-encoders"]
    if not shutil.which("ffmpeg") or needs.encode() not in subprocess.check_output(listing):
        pytest.skip(f"needs ffmpeg with {needs}")
    return subprocess.check_output(["ffmpeg", "-v", "error", "-y", *map(str, arguments)])


def tiff(path, pixels, more=()):
    """One uncompressed strip, under any tags."""
    height, width, channels = pixels.shape
    shorts = {256: [width], 257: [height], 258: [8 * pixels.itemsize] * channels, 259: [1]}
    shorts |= {262: [2 if channels > 2 else 1], 277: [channels], 278: [height]}
    tags = {tag: Field.of(SHORT, *values) for tag, values in shorts.items()}
    tags |= {273: Field.of(LONG, 8), 279: Field.of(LONG, pixels.nbytes)} | dict(more)
    head = b"II*\0" + struct.pack("<I", 8 + pixels.nbytes) + pixels.tobytes()
    path.write_bytes(head + tiff_tags.directories({0: tags}, len(head), "<"))
    return path


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    ("colours", "extras", "kept"),
    [(3, [0], [0, 1, 2]), (3, [2, 0], [0, 1, 2, 3]), (3, [0, 2], [0, 1, 2, 4]), (1, [0, 0], [0])],
)
def test_a_spare_channel_is_not_alpha(tmp_path, dtype, colours, extras, kept):
    pixels = noise(8, 16, colours + len(extras), dtype)
    tags = {338: Field.of(SHORT, *extras), 262: Field.of(SHORT, 1 + (colours == 3))}
    picture = load(tiff(tmp_path / "a.tif", pixels, tags))
    np.testing.assert_array_equal(picture.pixels, pixels[..., kept])
    assert "more channel" in picture.metadata.left_out


def test_premultiplied_alpha_beside_a_spare_channel(tmp_path):
    pixels = np.full((8, 16, 5), (100, 50, 20, 128, 7), np.uint8)
    picture = load(tiff(tmp_path / "a.tif", pixels, {338: Field.of(SHORT, 1, 0)}))
    assert picture.pixels[0, 0] == pytest.approx((200, 100, 40, 128), abs=1)


@pytest.mark.parametrize(
    ("name", "options", "left_out"),
    [
        ("a.tif", {}, "2 more pages"),
        ("a.tif", {"big_tiff": True}, "2 more pages"),
        ("a.webp", {"lossless": True}, "2 more frames"),
        ("a.png", {}, "2 more frames"),
        ("a.avif", {}, "its other frames"),
    ],
)
def test_pages_and_frames_are_said_to_be_left_out(tmp_path, name, options, left_out):
    first, *others = (Image.fromarray(landscape(64) // n) for n in (1, 2, 3))
    first.save(tmp_path / name, save_all=True, append_images=others, **options)
    picture = load(tmp_path / name)
    assert panosmith.info(picture)["left_out"] == left_out
    assert abs(shown(picture) - landscape(64)).mean() < 6
    assert load(picture.save(tmp_path / name)).metadata.left_out is None


def test_layers_and_a_second_eye_are_said_to_be_left_out(tmp_path):
    layered = tiff(tmp_path / "a.tif", RGB, {37724: Field(7, np.zeros(100_000, np.uint8))})
    assert load(layered).metadata.left_out == "its layers"
    packet = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{xmp.RDF}">
    <rdf:Description xmlns:GImage="{xmp.GOOGLE}image/" GImage:Mime="image/jpeg"/>
    </rdf:RDF></x:xmpmeta>"""
    Image.fromarray(RGB).save(tmp_path / "a.vr.jpg", xmp=packet.encode())
    assert load(tmp_path / "a.vr.jpg").metadata.left_out == "its second eye"


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("a.dng", {}),
        ("a.tif", {50706: Field.of(BYTE, 1, 4, 0, 0)}),
        ("a.tif", {254: Field.of(LONG, 1), 330: Field.of(LONG, 0)}),
    ],
)
def test_a_raw_file_is_not_taken_for_its_preview(tmp_path, name, tags):
    with pytest.raises(PanosmithError, match="raw file"):
        load(tiff(tmp_path / name, RGB, tags))


def test_lab_and_zstandard_tiffs_and_bmp_are_read(tmp_path):
    image = Image.fromarray(landscape(64))
    image.convert("LAB").save(tmp_path / "lab.tif")
    image.save(tmp_path / "a.bmp")
    with suppress(OSError):  # not every build of Pillow writes it
        if features.check("libtiff"):
            image.save(tmp_path / "zstd.tif", compression="zstd")
    for path in formats.pictures_in(tmp_path):
        assert abs(shown(load(path)) - landscape(64)).mean() < 1.5
        path.write_bytes(path.read_bytes()[:2000])
        with pytest.raises(PanosmithError, match="cut off"):
            load(path)
    assert tmp_path / "a.bmp" in formats.pictures_in(tmp_path)


def test_sound_files_that_cannot_be_read_are_named(tmp_path):
    jpeg = load(RGB).save(tmp_path / "a.jpg").read_bytes()
    mp4 = b"\0\0\0\x18ftypisom\0\0\2\0isommp41\0\0\0\x10mdat" + bytes(8)
    lerc = tiff(tmp_path / "a.tif", RGB.astype(np.uint16), {259: Field.of(SHORT, 34887)})
    files = {
        "12-bit": ("a.jpg", jpeg.replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c")),
        "JPEG XL": ("a.jxl", b"\xff\x0a" + bytes(40)),
        "a video": ("a.mp4", mp4),
        "LERC": ("a.tif", lerc.read_bytes()),
    }
    for kind, (name, data) in files.items():
        (tmp_path / name).write_bytes(data)
        with pytest.raises(PanosmithError, match=f"{kind}.*does not read"):
            load(tmp_path / name)
    assert {"dng", "mp4", "jxl"} <= formats.UNREAD_PICTURES - formats.READABLE


def exr(path, channels, **header):
    header = {"type": OpenEXR.scanlineimage, **header}
    OpenEXR.File(header, {k: np.ascontiguousarray(v) for k, v in channels.items()}).write(str(path))
    return path


def window(left, top, right, bottom):
    return np.int32([left, top]), np.int32([right, bottom])


@pytest.mark.parametrize("rows", [8, 3])
def test_light_under_an_alpha_of_zero_shows(tmp_path, rows):
    alpha = np.float32(np.arange(8) >= rows)[:, None].repeat(16, 1)
    picture = load(exr(tmp_path / "a.exr", {"RGBA": np.dstack([LIGHT, alpha])}))
    np.testing.assert_array_equal(picture.pixels, LIGHT)


def test_a_true_hole_in_an_exr_stays(tmp_path):
    pixels = np.dstack([LIGHT, np.ones((8, 16), np.float32)])
    pixels[:3] = 0
    np.testing.assert_array_equal(load(exr(tmp_path / "a.exr", {"RGBA": pixels})).pixels, pixels)


def test_the_display_window_is_what_is_read(tmp_path):
    path, data = tmp_path / "a.exr", window(-2, -1, 13, 6)
    over = load(exr(path, {"RGB": LIGHT}, dataWindow=data, displayWindow=window(0, 0, 11, 5)))
    np.testing.assert_array_equal(over.pixels, LIGHT[1:-1, 2:-2])
    assert over.empty is None
    part = load(exr(path, {"RGB": LIGHT}, dataWindow=data, displayWindow=window(-6, 0, 25, 15)))
    np.testing.assert_array_equal(part.pixels[:7, 4:20], LIGHT[1:])
    np.testing.assert_array_equal(part.empty, ~part.pixels.any(2))
    away = load(exr(path, {"RGB": LIGHT}, dataWindow=data, displayWindow=window(-40, 9, -9, 24)))
    assert away.empty.all()


def test_the_finished_layer_of_a_render_is_read(tmp_path):
    channels = {f"View.Combined.{name}": LIGHT[..., n] for n, name in enumerate("RGB")}
    channels |= {f"View.{name}": LIGHT[..., 0] for name in ("AO.R", "AO.G", "AO.B", "Normal.Y")}
    picture = load(exr(tmp_path / "a.exr", channels))
    np.testing.assert_array_equal(picture.pixels, LIGHT)
    assert picture.metadata.left_out == "4 more channels"
    parts = [OpenEXR.Part({}, {"Z": LIGHT[..., 0].copy()}, "depth")]
    OpenEXR.File([*parts, OpenEXR.Part({}, {"RGB": LIGHT}, "rgb")]).write(str(tmp_path / "b.exr"))
    np.testing.assert_array_equal(load(tmp_path / "b.exr").pixels, LIGHT)


def test_an_aces_exr_has_the_right_colours_and_stays_aces(tmp_path):
    aces = np.float32(LIGHT @ TO_ACES.T)
    picture = load(exr(tmp_path / "a.exr", {"RGB": aces}, chromaticities=ACES, owner="© Ann"))
    np.testing.assert_allclose(picture.pixels, LIGHT, atol=0.01)
    again = OpenEXR.File(str(picture.save(tmp_path / "b.exr")))
    np.testing.assert_allclose(again.channels()["RGB"].pixels, aces, atol=1e-4)
    assert again.header()["chromaticities"] == pytest.approx(ACES)
    assert again.header()["owner"] == "© Ann"


@pytest.mark.parametrize(("gamut", "matrix"), [(primaries.REC_2020, TO_2020), (None, np.eye(3))])
def test_a_float_tiffs_profile_gives_its_primaries(tmp_path, gamut, matrix):
    icc = np.frombuffer(cicp.profile(gamut or primaries.REC_709, 1), np.uint8)
    tags = {339: Field.of(SHORT, 3, 3, 3), 34675: Field(7, icc)}
    picture = load(tiff(tmp_path / "a.tif", np.float32(LIGHT @ matrix.T), tags))
    np.testing.assert_allclose(picture.pixels, LIGHT, atol=0.01 if gamut else 0)


@pytest.mark.parametrize(
    ("lines", "size", "expected"),
    [
        (b"", b"-Y 8 +X 16", lambda light: light),
        (b"FORMAT=32-bit_rle_rgbe\n", b"+Y 8 +X 16", lambda light: light[::-1]),
        (b"", b"-Y 8 -X 16", lambda light: light[:, ::-1]),
        (b"", b"+X 8 +Y 16", np.rot90),
        (b"EXPOSURE=2\n\tEXPOSURE=9\nEXPOSURE= 4e0\n", b"-Y 8 +X 16", lambda light: light / 8),
        (b"COLORCORR=1 2 4\n", b"-Y 8 +X 16", lambda light: light / [1, 2, 4]),
        (b"EXPOSURE=0\nPRIMARIES=0 0 0 0 0 0 0 0\n", b"-Y 8 +X 16", lambda light: light),
        (
            b"PRIMARIES=.708 .292 .17 .797 .131 .046 .3127 .329\n",
            b"-Y 8 +X 16",
            lambda light: light @ np.linalg.inv(TO_2020).T,
        ),
    ],
)
def test_a_radiance_header_is_obeyed(tmp_path, lines, size, expected):
    path = load(LIGHT).save(tmp_path / "a.hdr")
    plain, body = load(path).pixels, path.read_bytes().partition(b"+X 16")[2]
    path.write_bytes(b"#?RGBE\n" + lines + b"\n" + size + body)
    np.testing.assert_allclose(load(path).pixels, expected(plain), atol=2e-3)


def box(kind, *content):
    return struct.pack(">I", 8 + sum(map(len, content))) + kind + b"".join(content)


def heic(folder, pixel, primaries_code, curve_code):
    """One flat 10-bit frame of HEVC, moved from a video into a picture's boxes."""
    pytest.importorskip("pi_heif")
    flat = load(np.full((64, 128, 3), pixel, np.uint16)).save(folder / "flat.png")
    ffmpeg(
        "-i", flat, "-vf", "scale=out_range=full", "-pix_fmt", "yuv444p10le", "-color_range", "pc",
        "-c:v", "libx265", "-x265-params", "lossless=1:log-level=none", "-tag:v", "hvc1",
        folder / "a.mp4", needs="libx265",
    )  # fmt: skip
    video = (folder / "a.mp4").read_bytes()
    start, frame = video.rindex(b"hvcC") - 4, heif_boxes.find(video, b"mdat")
    setup = video[start : start + int.from_bytes(video[start : start + 4])]
    coded, plain = video[frame.content : frame.end], bytes(4)

    def head(offset):
        decoy = box(b"colr", b"nclx", struct.pack(">3HB", 9, 8, 6, 128))  # as a gain map has
        codes = box(b"colr", b"nclx", struct.pack(">3HB", primaries_code, curve_code, 6, 128))
        properties = box(b"ipco", setup, box(b"ispe", struct.pack(">4xII", 128, 64)), decoy, codes)
        return box(b"ftyp", b"heix", plain, b"mif1heix") + box(
            b"meta", plain, box(b"hdlr", bytes(8), b"pict", bytes(13)),
            box(b"pitm", plain, b"\0\1"),
            box(b"iloc", plain, struct.pack(">BxHHHHII", 0x44, 1, 1, 0, 1, offset, len(coded))),
            box(b"iinf", plain, b"\0\1", box(b"infe", b"\2\0\0\0\0\1\0\0hvc1\0")),
            box(b"iprp", properties, box(b"ipma", plain, b"\0\0\0\1\0\1\3\x81\2\4")),
        )  # fmt: skip

    (folder / "a.heic").write_bytes(head(len(head(0)) + 8) + box(b"mdat", coded))
    return folder / "a.heic"


def test_a_heic_in_display_p3_keeps_its_colours(tmp_path):
    picture = load(heic(tmp_path, np.multiply(ORANGE_IN_P3, 257), 12, 13))
    for each in picture, load(picture.save(tmp_path / "a.jpg")):
        assert shown(each)[9, 9] == pytest.approx(ORANGE, abs=3)


@pytest.mark.parametrize(("curve", "white"), [(cicp.PQ, 0.5807), (cicp.HLG, 0.75)])
def test_the_white_of_an_hdr_heic_is_1(tmp_path, curve, white):
    picture = load(heic(tmp_path, white * 65535, cicp.BT_2020, curve))
    assert picture.metadata.linear
    assert picture.pixels[9, 9] == pytest.approx([1, 1, 1], abs=0.03)


def test_without_pi_heif_only_heic_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    (tmp_path / "a.heic").write_bytes(box(b"ftyp", b"heic", bytes(4)) + box(b"mdat", bytes(9)))
    with pytest.raises(PanosmithError, match="pip install pi-heif"):
        load(tmp_path / "a.heic")
    assert load(load(RGB).save(tmp_path / "a.avif")).width == 16


def test_an_hdr10_avif_has_the_right_colours_and_stays_hdr10(tmp_path):
    light, path = np.float32([4, 1, 0.25]), tmp_path / "a.avif"
    power = (TO_2020 @ light * 203 / 10_000) ** 0.1593017578
    signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    flat = load(np.full((64, 128, 3), signal * 65535, np.uint16)).save(tmp_path / "flat.png")
    ffmpeg(
        "-i", flat, "-vf", "scale=out_color_matrix=bt2020", "-pix_fmt", "yuv444p10le", "-crf", 0,
        "-color_primaries", "bt2020", "-color_trc", "smpte2084", "-colorspace", "bt2020nc",
        "-cpu-used", 8, path, needs="libaom-av1",
    )  # fmt: skip
    picture = load(path)
    assert picture.pixels[9, 9] == pytest.approx(light, rel=0.05)
    again = panosmith.rotate(picture, yaw=90).save(tmp_path / "b.avif")
    assert b"nclx\0\x09\0\x10" in again.read_bytes()
    assert load(again).pixels[9, 9] == pytest.approx(light, rel=0.06)
    with Image.open(again) as by_libavif:
        assert np.asarray(by_libavif)[9, 9] / 255 == pytest.approx(signal, abs=0.01)
    assert isinstance(load(again), panosmith.Panorama)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (b"cICP", bytes([12, 13, 0, 1])),
        (b"cHRM", struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)),
    ],
)
def test_a_pngs_primaries_are_obeyed(tmp_path, kind, data):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(kind, data)
    Image.new("RGB", (2, 2), ORANGE_IN_P3).save(tmp_path / "a.png", pnginfo=chunks)
    assert shown(load(tmp_path / "a.png"))[0, 0] == pytest.approx(ORANGE, abs=2)


def test_the_caller_can_say_that_dim_light_is_linear(tmp_path):
    dim = np.full((8, 16, 3), 0.2159, np.float32)
    turned = panosmith.rotate(load(dim, linear=True), yaw=10)
    np.testing.assert_allclose(load(turned.save(tmp_path / "a.exr")).pixels, dim, rtol=1e-4)
    assert load(turned.save(tmp_path / "a.png")).pixels[0, 0, 0] == 128
    assert not load(dim).metadata.linear
    assert not load(dim * 9, linear=False).metadata.linear


@pytest.mark.parametrize("format", ["jpg", "png", "tif", "webp", "avif", "hdr"])
@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(-300, 400), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_header_gives_a_picture_or_a_message(tmp_path_factory, format, damage):
    path = tmp_path_factory.mktemp("damaged") / f"a.{format}"
    light = load(noise(16, 32), linear=True)
    light = replace(light, metadata=replace(light.metadata, hdr10=True))
    data = bytearray(light.save(path).read_bytes())
    for place, value in damage:
        data[place % len(data)] = value
    path.write_bytes(data)
    with suppress(PanosmithError):
        assert load(path).pixels.ndim == 3
