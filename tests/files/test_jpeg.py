from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, JpegImagePlugin
from synthetic import landscape, noise

from panosmith import load
from panosmith.files import Pose, exif, load_panorama


def coding(path):
    with Image.open(path) as image:
        tables = np.array([image.quantization[layer[3]] for layer in image.layer])
        return tables, JpegImagePlugin.get_sampling(image)


def moved(picture):
    pixels = np.roll(picture.pixels, 3, 1)
    return replace(picture, pixels=pixels, metadata=picture.metadata.resampled())


@pytest.mark.parametrize(("quality", "subsampling"), [(100, 0), (98, 2), (90, 1), (50, 0), (50, 2)])
def test_a_jpeg_is_never_coarser_than_its_input(tmp_path, quality, subsampling):
    Image.fromarray(landscape(64)).save(
        tmp_path / "a.jpg", quality=quality, subsampling=subsampling
    )
    tables, sampling = coding(moved(load(tmp_path / "a.jpg")).save(tmp_path / "b.jpg"))
    usual = coding(load(landscape(64)).save(tmp_path / "usual.jpg"))[0]
    np.testing.assert_array_equal(tables, np.minimum(coding(tmp_path / "a.jpg")[0], usual))
    assert sampling == subsampling


def test_a_jpeg_on_its_side_keeps_its_quality(tmp_path):
    tags = Image.Exif()
    tags[0x0112] = 6
    Image.fromarray(noise(16, 32)).save(tmp_path / "a.jpg", quality=100, subsampling=1, exif=tags)
    tables, sampling = coding(load(tmp_path / "a.jpg").save(tmp_path / "b.jpg"))
    assert (tables.max(), sampling) == (1, 0)


def test_a_quality_that_is_asked_for_is_obeyed(tmp_path):
    Image.fromarray(landscape(64)).save(tmp_path / "a.jpg", quality=100)
    assert coding(load(tmp_path / "a.jpg").save(tmp_path / "b.jpg", quality=50))[0][0, 0] == 16


@pytest.mark.parametrize(
    "options", [{}, {"progressive": True}, {"keep_rgb": True}, {"restart_marker_rows": 1}]
)
@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_the_same_pixels_are_not_coded_again(tmp_path, mode, options):
    path, tags = tmp_path / "a.jpg", exif.with_lens(None, 64, 32, 90)
    Image.fromarray(noise(32, 64)).convert(mode).save(path, comment="secret", exif=tags, **options)
    first = path.read_bytes()
    path.write_bytes(first + b"a secret video")
    opened = load_panorama(path)
    replace(opened, pixels=opened.pixels.copy(), pose=Pose(45)).save(path, strip_metadata=True)
    back, written = load(path), path.read_bytes()
    np.testing.assert_array_equal(back.pixels, opened.pixels)
    assert written.endswith(first[first.index(b"\xff\xda") :])
    assert (back.pose, back.metadata.exif) == (Pose(45), None)
    assert b"secret" not in written


def test_pixels_changed_in_place_are_written(tmp_path):
    picture = load(load(landscape(64)).save(tmp_path / "a.jpg"))
    picture.pixels[:16, :16] = 0
    assert load(picture.save(tmp_path / "b.jpg")).pixels[:8, :8].max() < 4


def test_cmyk_is_written_as_the_rgb_that_was_read(tmp_path):
    Image.new("CMYK", (8, 8), (0, 200, 200, 0)).save(tmp_path / "a.jpg")
    with Image.open(load(tmp_path / "a.jpg").save(tmp_path / "b.jpg")) as image:
        assert image.mode == "RGB"


def test_a_lossless_webp_stays_lossless(tmp_path):
    turned = moved(load(load(noise(16, 32)).save(tmp_path / "a.webp", quality=100)))
    np.testing.assert_array_equal(load(turned.save(tmp_path / "b.webp")).pixels, turned.pixels)
    assert not load(turned.save(tmp_path / "c.webp", quality=90)).metadata.lossless
