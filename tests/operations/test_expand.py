import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from synthetic import angle_deg, direction, directions, landscape

import panosmith
from panosmith import PanosmithError
from panosmith.completion.placing import place
from panosmith.operations.expand import sketch

LEVEL = {"fov": 70, "pitch": 0}


@pytest.fixture(scope="module")
def photo():
    return panosmith.view(landscape(1024), fov=70, size=(400, 300)).pixels


@pytest.fixture(scope="module")
def panorama(photo):
    return panosmith.expand(photo, **LEVEL, width=1024, seed=1)


def detail(pixels):
    pixels = pixels.astype(np.float32)
    return (pixels - cv2.GaussianBlur(pixels, None, 2)).std()


def test_the_photo_is_kept_sharp_up_to_its_border(photo, panorama):
    camera, sphere = panosmith.projections.view(400, 300, 70), panosmith.projections.equirect(1024)
    laid = panosmith.Warp(camera, sphere)(photo)
    inside = laid.any(2)
    assert inside.mean() > 0.05
    np.testing.assert_array_equal(panorama.pixels[inside], laid[inside])


def test_sky_is_above_and_textured_ground_below_all_round(photo, panorama):
    red, green, blue = np.moveaxis(panorama.pixels.astype(int), 2, 0)
    assert (blue[:150] >= red[:150]).mean() > 0.95
    assert (green[330:] > blue[330:]).mean() > 0.9
    for pitch in (-40, -90):
        ground = panosmith.view(panorama, yaw=180, pitch=pitch, fov=35, size=(100, 100)).pixels
        assert detail(ground) > 0.4 * detail(panorama.pixels[270:310, 450:570])


def test_no_step_shows_at_the_border_or_the_wrap(panorama):
    steps = abs(
        np.diff(panorama.pixels[200:312].astype(int), axis=1, append=panorama.pixels[200:312, :1])
    )
    steps = steps.mean((0, 2))
    for column in (412, 611, 1023):
        nearby = np.take(steps, range(column - 12, column + 13), mode="wrap")
        assert nearby[11:14].max() < 1.6 * np.median(nearby)


def test_a_seed_repeats_and_variants_count_up_from_it(photo):
    first, second = panosmith.expand(photo, **LEVEL, width=128, seed=4, count=2)
    again = panosmith.expand(photo, **LEVEL, width=128, seed=5)
    np.testing.assert_array_equal(second.pixels, again.pixels)
    assert (first.pixels != second.pixels).mean() > 0.3


def test_raw_pastes_nothing_back(photo, panorama):
    raw = panosmith.expand(photo, **LEVEL, width=1024, seed=1, raw=True)
    assert (raw.pixels != panorama.pixels)[230:290, 450:570].mean() > 0.5


def test_photos_land_where_they_are_aimed():
    red, blue = (np.full((30, 40, 3), colour, np.uint8) for colour in ((250, 0, 0), (0, 0, 250)))
    made = sketch(
        red, fov=40, yaw=50, pitch=20, with_=[(blue.astype(np.uint16) * 257, -170, -30, 40)], seed=0
    )
    for colour, aim in ((red[0, 0], (50, 20)), (blue[0, 0], (-170, -30))):
        near = angle_deg(directions(512), direction(*aim)) < 12
        assert (made.pixels[near] == colour).all()


@pytest.mark.parametrize(
    ("convert", "shape", "dtype"),
    [
        (lambda p: p.astype(np.uint16) * 257, 3, np.uint16),
        (lambda p: (p / 255) ** 2 * np.float32(40), 3, np.float64),
        (lambda p: p[..., 1], 1, np.uint8),
        (lambda p: np.dstack([p, np.tri(300, 400, 100, np.uint8) * 255]), 3, np.uint8),
    ],
    ids=["16-bit", "hdr", "grey", "alpha"],
)
def test_other_pixel_types_keep_their_type_and_light(photo, convert, shape, dtype):
    given = convert(photo)
    made = panosmith.expand(given, **LEVEL, width=256, seed=0).pixels
    assert (made.shape, made.dtype) == ((128, 256, shape), dtype)
    assert 0.5 < made.mean() / np.atleast_3d(given)[..., :shape].mean() < 2


def test_a_narrow_photo_works_and_says_what_to_do(photo, caplog):
    made = panosmith.expand(photo, fov=7, pitch=0, width=256, seed=0)
    sky, ground = made.pixels[:50].mean((0, 1)), made.pixels[80:].mean((0, 1))
    assert sky[2] > 150 and ground[1] > ground[2]
    assert "--fov" in caplog.text


def test_a_saved_view_tells_its_field_of_view(tmp_path, caplog):
    path = panosmith.view(landscape(256), fov=83, size=(300, 400)).save(tmp_path / "view.jpg")
    assert place(path).fov == pytest.approx(83, abs=0.05)
    assert place(panosmith.load(path).pixels).fov == pytest.approx(53.1, abs=0.1)
    assert "Guessing" in caplog.text


@pytest.mark.parametrize(
    "options",
    [{"fov": 0}, {"fov": 180}, {"fov": np.nan}, {"pitch": 91}, {"yaw": np.inf}, {"width": 0},
     {"width": 1001}, {"width": 10**6}, {"count": 0}, {"seed": -1}, {"with_": [("a.jpg",)]}],
    ids=str,
)  # fmt: skip
def test_impossible_options_are_refused(photo, options):
    with pytest.raises(PanosmithError):
        panosmith.expand(photo, **options)


def test_a_grey_first_photo_leaves_another_its_colour(photo):
    made = panosmith.expand(photo[..., 1], **LEVEL, with_=[(photo, 180, 0, 70)], width=256, seed=0)
    red, _, blue = made.pixels[50, 0].astype(int)
    assert blue > red + 30


def test_an_invented_place_has_no_location(photo, tmp_path):
    tags = Image.Exif()
    tags[IFD.GPSInfo], tags[Base.Artist] = {GPS.GPSLatitude: (1.0, 2.0, 3.0)}, "Me"
    Image.fromarray(photo).save(tmp_path / "a.jpg", exif=tags)
    made = panosmith.expand(tmp_path / "a.jpg", **LEVEL, width=64, seed=0).save(tmp_path / "b.jpg")
    kept = Image.open(made).getexif()
    assert kept[Base.Artist] == "Me" and not kept.get_ifd(IFD.GPSInfo)
