import os
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps
from synthetic import landscape, noise

import panosmith
from panosmith import PanosmithError, load
from panosmith.files import colour

FORMATS = ["jpg", "png", "tif", "webp", "avif", "hdr", "exr"]


@pytest.mark.parametrize("format", ["png", "tif"])
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_lossless_formats_return_every_value(tmp_path, format, dtype, channels):
    pixels = noise(9, 13, channels, dtype)
    back = load(load(pixels).save(tmp_path / f"Été [1].{format.upper()}")).pixels
    assert back.dtype == dtype
    np.testing.assert_array_equal(back, pixels)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("scale", [np.uint8(1), np.uint16(257), np.float32(1 / 255)])
def test_every_format_shows_the_same_picture(tmp_path, format, scale):
    scene = landscape(128)
    back = load(load(scene * scale).save(tmp_path / f"a.{format}"))
    shown = load(back.save(tmp_path / "shown.png")).pixels
    assert abs(colour.to_float(shown) * 255 - scene).mean() < 4


@pytest.mark.parametrize("format", ["exr", "hdr", "tif"])
def test_hdr_keeps_its_range(tmp_path, format):
    light = np.exp(noise(8, 16, 1, np.float32) * 12 - 3).repeat(3, 2)
    back = load(load(light).save(tmp_path / f"a.{format}"))
    assert back.metadata.linear
    np.testing.assert_allclose(back.pixels, light, rtol=0.01)


def test_ordinary_pixels_are_linearised_and_hdr_is_tone_mapped(tmp_path):
    grey = load(load(np.full((4, 8, 3), 128, np.uint8)).save(tmp_path / "a.exr"))
    np.testing.assert_allclose(grey.pixels, 0.2159, atol=1e-3)
    shown = load(
        load(np.float32([[0.2159, 1, 2, 4, 6000]])).save(tmp_path / "a.png")
    ).pixels.ravel()
    assert shown[0] == 128
    assert (np.diff(shown.astype(int)) > 0).all()


def test_exr_alpha_is_straight_in_memory(tmp_path):
    pixels = np.full((4, 4, 4), (3, 2, 1, 0.25), np.float32)
    np.testing.assert_allclose(load(load(pixels).save(tmp_path / "a.exr")).pixels, pixels)


@pytest.mark.parametrize("format", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize("orientation", [2, 3, 5, 6, 8])
def test_orientation_is_applied_once(tmp_path, format, orientation):
    tags, path = Image.Exif(), tmp_path / f"a.{format}"
    tags[0x0112] = orientation
    Image.fromarray(noise(16, 24)).save(path, exif=tags)
    with Image.open(path) as image:
        from_pillow, expected = load(image).pixels, np.asarray(ImageOps.exif_transpose(image))
    np.testing.assert_array_equal(from_pillow, expected)
    np.testing.assert_array_equal(load(path).pixels, expected)
    np.testing.assert_array_equal(load(load(path).save(tmp_path / "again.png")).pixels, expected)


def test_palette_and_cmyk_become_rgb(tmp_path):
    red = Image.new("RGB", (8, 8), (230, 20, 20))
    red.quantize().save(tmp_path / "palette.png")
    red.convert("CMYK").save(tmp_path / "cmyk.jpg")
    assert load(tmp_path / "palette.png").pixels[0, 0].tolist() == [230, 20, 20]
    assert abs(load(tmp_path / "cmyk.jpg").pixels[0, 0] - np.array([230, 20, 20])).max() < 45


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def test_a_linear_png_is_shown_as_browsers_show_it(tmp_path):
    data = load(np.full((2, 2), 55, np.uint8)).save(tmp_path / "a.png").read_bytes()
    (tmp_path / "a.png").write_bytes(
        data[:33] + chunk(b"gAMA", struct.pack(">I", 100_000)) + data[33:]
    )
    assert load(tmp_path / "a.png").pixels[0, 0, 0] == 128


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize("format", FORMATS)
def test_a_folder_named_in_latin_1_works(tmp_path, format):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    folder.mkdir()
    assert load(load(noise(8, 12)).save(folder / f"a.{format}")).width == 12


def test_the_content_decides_the_format(tmp_path):
    path = load(noise(4, 8)).save(tmp_path / "a.png").rename(tmp_path / "a.jpg")
    assert panosmith.info(path)["format"] == "png"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("kept", [0.02, 0.7])
def test_a_cut_off_file_is_refused(tmp_path, format, kept):
    path = load(noise(200, 400)).save(tmp_path / f"a.{format}")
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(PanosmithError, match="cut off"):
        load(path)


def test_a_cut_off_heic_is_refused(tmp_path, shared):
    whole = next((shared / "files").glob("*.HEIC")).read_bytes()
    (tmp_path / "a.heic").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(PanosmithError, match="cut off"):
        load(tmp_path / "a.heic")


def test_the_size_limit_is_checked_from_the_header(tmp_path):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 40_000, 20_000, 8, 2, 0, 0, 0))
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"x"))
    (tmp_path / "a.hdr").write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 20000 +X 40000\n")
    for name in ("a.png", "a.hdr"):
        with pytest.raises(PanosmithError, match="540 megapixels"):
            load(tmp_path / name)


def test_a_jpeg_past_pillows_own_limit_opens_with_its_tables(tmp_path, monkeypatch):
    Image.fromarray(noise(40, 60)).save(tmp_path / "a.jpg", quality=50, subsampling=1)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    coding = load(tmp_path / "a.jpg").metadata.jpeg
    assert (coding.tables[0][:3], coding.subsampling) == ((16, 11, 10), 1)


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def fill_the_disk(pixels, metadata, path, *options):
        path.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    (tmp_path / "a.jpg").write_bytes(b"old")
    monkeypatch.setattr("panosmith.files.encoders.encode", fill_the_disk)
    with pytest.raises(PanosmithError, match="No space"):
        load(noise(4, 8)).save(tmp_path / "a.jpg")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
