"""What a file is, by its tags, its shape and its content."""

from functools import partial

import cv2
import numpy as np
import pytest
from imitations import Lens, marble, stereo_frame, theta_frame, two_circles, two_eyes
from PIL import Image
from PIL.ExifTags import IFD, Base
from synthetic import directions, landscape, town

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.files import Metadata, Picture, load, load_mono, load_whole_sphere

SCENE = marble()
EYES = two_eyes(SCENE, nearest_m=1)
CIRCLES = two_circles(SCENE, 256)


def photo(width, height):
    seen = panosmith.view(SCENE, size=(width, height), fov=80).pixels
    return (seen + np.random.default_rng(0).normal(0, 4, (height, width, 1))).astype(np.uint8)


def cube(layout):
    return panosmith.convert(SCENE, to=layout).pixels


@pytest.fixture
def untagged(tmp_path):
    def save(pixels, name="a.jpg"):
        Image.fromarray(pixels).save(tmp_path / name, "JPEG", quality=90)
        return tmp_path / name

    return save


NOT_SPHERES = {
    "two circles": ("dual-fisheye", lambda: CIRCLES),
    "small circles": ("dual-fisheye", lambda: two_circles(SCENE, 256, Lens(radius=0.92))),
    "cut circles": ("dual-fisheye", lambda: two_circles(SCENE, 256, Lens(radius=1.06))),
    "flared circles": ("dual-fisheye", lambda: np.maximum(CIRCLES, 22)),
    "circles without a surround": ("dual-fisheye", lambda: two_circles(SCENE, 256, Lens(mask=2))),
    "a Theta's video": ("dual-fisheye", lambda: theta_frame(CIRCLES)),
    "stacked circles": ("dual-fisheye", lambda: np.vstack(np.hsplit(CIRCLES, 2))),
    "one circle": ("fisheye", lambda: np.pad(CIRCLES[:, :256], ((4, 9), (70, 60), (0, 0)))),
    "over-under": ("over-under", lambda: np.vstack(EYES)),
    "squeezed over-under": ("over-under", lambda: np.vstack(EYES)[::2]),
    "side-by-side": ("side-by-side", lambda: np.hstack(EYES)),
    "vr180": ("vr180", lambda: stereo_frame(EYES, "vr180")),
    "a 16:9 eac": ("eac", lambda: cv2.resize(cube("eac"), (512, 288))),
    "a 2:1 cube": ("cube-3x2", lambda: cv2.resize(cube("cube-3x2"), (512, 256))),
    **{
        layout: (layout, lambda layout=layout: cube(layout))
        for layout in (
            "cube-dice", "cube-cross", "cube-strip", "cube-column", "cube-exr", "cube-3x2", "eac"
        )
    },
}  # fmt: skip


@pytest.mark.parametrize("case", NOT_SPHERES)
def test_what_is_no_sphere_is_named_and_never_taken_for_one(case, untagged):
    layout, make = NOT_SPHERES[case]
    path = untagged(make())
    assert panosmith.info(path)["layout"] == layout
    with pytest.raises(PanosmithError, match=rf"\({layout}\)"):
        panosmith.rotate(path, pitch=5)
    with pytest.raises(PanosmithError):
        load_whole_sphere(path)


def symmetric_room():
    """Its far half nearly repeats its near one."""
    return (0.3 * SCENE + 0.35 * SCENE + 0.35 * np.roll(SCENE, 256, 1)).astype(np.uint8)


def with_a_seam():
    return (SCENE * np.linspace(0.6, 1.1, 512)[:, None]).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize(
    "pixels",
    [
        SCENE, town(512), landscape(512), np.zeros_like(SCENE), symmetric_room(), with_a_seam(),
        np.pad(SCENE[80:170], ((80, 86), (0, 0), (0, 0))), np.tile(SCENE[128], (256, 1, 1)),
        np.tile(SCENE[:, :128], (1, 4, 1)), SCENE // 16,
    ],
    ids="plain town field black symmetric seam band streaks fourfold night".split(),  # noqa: SIM905
)  # fmt: skip
def test_a_panorama_is_not_refused(pixels, untagged):
    assert panosmith.info(untagged(pixels))["kind"] == "panorama"


ROWS, COLUMNS = np.mgrid[:256, :512]
PATTERNS = {
    "a ramp": COLUMNS / 2,
    "a grid": 255 * ((COLUMNS % 32 == 0) | (ROWS % 32 == 0)),
    "a chequerboard": 255 * ((COLUMNS // 64 + ROWS // 64) % 2),
    "soft noise": cv2.GaussianBlur(np.random.default_rng(0).random((256, 512)), (0, 0), 2) * 255,
    "a bare room": 40 / abs(directions(512) / [3, 1.5, 4]).max(2),
}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_chart_or_a_plain_render_is_a_sphere_by_its_shape(name, untagged):
    assert panosmith.rotate(untagged(PATTERNS[name].astype(np.uint8)), yaw=5).width == 512


def test_a_generated_panorama_that_neither_wraps_nor_pinches_is_taken_with_a_note(untagged, caplog):
    path = untagged(cv2.resize(marble(768)[20:-20, :600], (512, 256)))
    assert panosmith.info(path)["kind"] == "panorama"
    for verb in panosmith.rotate, panosmith.convert, partial(panosmith.resize, width=128):
        caplog.clear()
        assert isinstance(verb(path), Panorama)
        assert caplog.text.count("sides do not meet") == 1
    assert load_whole_sphere(path).width == 512
    assert not isinstance(load_mono(path), Panorama)  # so `expand` can take it for a photo


@pytest.mark.parametrize("layout", ["cube-dice", "cube-cross", "cube-strip", "eac"])
def test_a_cube_of_six_plain_colours_is_converted_by_its_shape(layout, untagged):
    faces = np.uint8([[250, 0, 0], [0, 90, 0], [0, 0, 160], [250, 250, 0], [0, 200, 200], [99] * 3])
    strip = faces[None].repeat(64, 0).repeat(64, 1)
    pixels = panosmith.convert(strip, source="cube-strip", to=layout).pixels
    told = panosmith.convert(untagged(pixels)).pixels.astype(int)
    assert abs(told - panosmith.convert(pixels, source=layout).pixels).mean() < 4


@pytest.mark.parametrize("size", [(384, 256), (384, 288), (288, 384), (256, 256), (600, 100)])
def test_a_photo_in_the_shape_of_a_layout_is_flat(size, untagged):
    assert panosmith.info(untagged(photo(*size)))["kind"] == "flat"


def test_a_vignette_is_no_fisheye(untagged):
    out = np.hypot(*np.mgrid[-1:1:256j, -1:1:256j])[..., None]
    dimmed = (photo(256, 256) * np.exp(-((out / 0.8) ** 4))).astype(np.uint8)
    assert panosmith.info(untagged(dimmed))["kind"] == "flat"


def test_a_photo_that_is_two_to_one_needs_the_users_word(untagged):
    path = untagged(photo(512, 256))
    assert panosmith.info(path)["kind"] == "flat"
    with pytest.raises(PanosmithError, match="--from equirect"):
        panosmith.rotate(path, yaw=5)
    assert panosmith.rotate(load(path, layout="equirect"), yaw=5).width == 512
    assert panosmith.rotate(photo(512, 256), yaw=5).width == 512  # an array is its caller's own


def test_a_lens_in_the_tags_counts_against_a_picture_whose_sides_do_not_meet(tmp_path):
    tags = Image.Exif()
    tags.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] = 26
    for pixels, kind in (with_a_seam(), "flat"), (SCENE, "panorama"):
        path = Picture(pixels, Metadata(exif=tags.tobytes())).save(tmp_path / "a.jpg")
        assert panosmith.info(path)["kind"] == kind


@pytest.mark.parametrize(
    "make",
    [
        lambda: np.hstack([photo(256, 256)] * 2),
        lambda: np.vstack([photo(512, 128)] * 2),
        lambda: np.hstack(EYES)[:, ::2],
        lambda: np.hstack([CIRCLES[:, :256]] * 2),
    ],
    ids=["flat beside", "flat below", "squeezed beside", "stereo fisheyes"],
)
def test_where_it_is_unsure_it_asks(make, untagged):
    path = untagged(make())
    assert panosmith.info(path)["kind"] == "unsure"
    for verb in panosmith.rotate, panosmith.convert:
        with pytest.raises(PanosmithError, match="--from"):
            verb(path)


def test_content_overrules_tags_that_call_two_circles_a_sphere(tmp_path, caplog):
    path = Panorama(CIRCLES).save(tmp_path / "a.jpg")
    assert isinstance(load(path, layout="equirect"), Panorama) and not caplog.text
    assert load(path).layout == "dual-fisheye"
    assert "tagged as one sphere" in caplog.text


def test_an_insp_is_two_circles_however_dark(untagged):
    assert panosmith.info(untagged(CIRCLES // 64, "a.insp"))["layout"] == "dual-fisheye"


def test_a_saved_layout_is_labelled_until_its_shape_changes(tmp_path):
    made = panosmith.convert(np.zeros_like(SCENE), to="fisheye", fov=220)
    path = made.save(tmp_path / "a.jpg")
    assert (load(path).layout, load(path).fov) == ("fisheye", 220)
    with Image.open(path) as image:
        image.crop((0, 0, 200, 100)).save(tmp_path / "b.jpg", xmp=image.info["xmp"])
    assert load(tmp_path / "b.jpg").layout is None


@pytest.mark.parametrize("kind", ["linear", "deep", "grey", "clear"])
def test_any_kind_of_pixel_is_told(kind):
    pixels = {
        "linear": (CIRCLES / np.float32(40)) ** 2.2,
        "deep": CIRCLES * np.uint16(257),
        "grey": CIRCLES[..., 0],
        "clear": np.dstack([255 - CIRCLES, 255 * CIRCLES.any(2).astype(np.uint8)]),
    }[kind]
    assert panosmith.info(pixels)["layout"] == "dual-fisheye"


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.insv", b"\0\0\0\x18ftypavc1\0\0\0\0avc1isom"),
        ("a.jpg", b"\0\0\0\x14ftypqt  \0\0\0\0qt  "),
        ("a.webm", b"\x1a\x45\xdf\xa3"),
        ("a.mts", b"\0\0\0\0\x47"),
    ],
)
def test_a_video_is_refused_as_a_video(tmp_path, name, head):
    (tmp_path / name).write_bytes(head + bytes(64))
    with pytest.raises(PanosmithError, match=r"is a video.*panosmith split"):
        panosmith.rotate(tmp_path / name)
