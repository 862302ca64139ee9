from dataclasses import replace

import cv2
import numpy as np
import pytest
from synthetic import angle_deg, direction, directions, landscape

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.completion.holes import add_spot, place_on_sphere, read_mask
from panosmith.completion.unshot import find_missing
from panosmith.files import Crop

SCENE = landscape(1024)
FROM_NADIR = angle_deg(directions(1024), direction(0, -90))


def look_down(picture, fov=30):
    return panosmith.view(picture, pitch=-90, fov=fov, size=(90, 90)).pixels.astype(np.float32)


def detail(pixels):
    return (pixels - cv2.GaussianBlur(pixels, None, 2)).std()


def as_jpeg(pixels):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 85])[1], 1)


def test_a_tripod_goes_without_trace_and_nothing_else_changes():
    marked = np.where(FROM_NADIR[..., None] < 24.9, np.uint8([255, 0, 255]), SCENE)
    filled, from_clean = (panosmith.fill(p, nadir=25, seed=2).pixels for p in (marked, SCENE))
    np.testing.assert_array_equal(filled, from_clean)
    np.testing.assert_array_equal(filled[FROM_NADIR > 25], SCENE[FROM_NADIR > 25])
    assert 0.7 < detail(look_down(filled)) / detail(look_down(SCENE)) < 1.5
    assert abs(look_down(filled).mean((0, 1)) - look_down(SCENE).mean((0, 1))).max() < 12


def test_stripes_on_the_floor_carry_on_under_the_camera():
    x, y, _ = np.moveaxis(directions(1024), 2, 0)
    boards = 120 + 60 * np.sin(45 * x / np.maximum(-y, 0.2))
    floor = np.where(y[..., None] < -0.3, boards[..., None], SCENE).astype(np.uint8)
    filled = look_down(panosmith.fill(floor, nadir=15, seed=0), 20)
    assert np.corrcoef(filled.ravel(), look_down(floor, 20).ravel())[0, 1] > 0.8


def test_a_spot_on_the_wrap_is_filled_on_both_sides():
    inside = angle_deg(directions(1024), direction(180, -30)) < 10
    filled = panosmith.fill(SCENE * ~inside[..., None], spot=[(180, -30, 10.2)], seed=0).pixels
    assert filled[inside][:, 1].min() > 40


@pytest.mark.parametrize("spot", [(0, -90, 20), (170, 10, 30), (33, 80, 25), (0, 0, 120)])
def test_a_spot_is_a_true_circle(spot):
    hole = np.zeros((128, 256), bool)
    add_spot(hole, *spot)
    distance = angle_deg(directions(256), direction(*spot[:2]))
    assert (hole == (distance < spot[2]))[abs(distance - spot[2]) > 1e-3].all()


def test_transparency_is_filled_and_depth_is_kept():
    scene = landscape(256).astype(np.uint16) * 257
    alpha = np.full((128, 256, 1), 65535, np.uint16)
    alpha[90:110, 40:70] = 0
    filled = panosmith.fill(np.dstack([scene * (alpha > 0), alpha]), seed=0).pixels
    assert filled.dtype == np.uint16
    assert filled[..., 3].min() == 65535
    assert filled[90:110, 40:70, 1].mean() == pytest.approx(scene[90:110, :, 1].mean(), rel=0.15)


def test_hdr_keeps_its_range():
    light = (landscape(256) / np.float32(255)) ** 2 * 30
    light[20, 20] = 5000
    filled = panosmith.fill(light, nadir=25, seed=0).pixels
    np.testing.assert_array_equal(filled[:100], light[:100])
    assert filled[115:].mean() == pytest.approx(light[115:].mean(), rel=0.25)


def test_a_crop_over_the_seam_grows_to_its_canvas():
    scene, columns = landscape(512), np.arange(400, 700) % 512
    part = Panorama(scene[70:200, columns], crop=Crop(512, 256, 400, 70))
    filled = panosmith.fill(part, seed=0)
    assert filled.crop is None
    np.testing.assert_array_equal(filled.pixels[70:200, columns], part.pixels)
    assert filled.pixels.max(2).min() > 20


def test_a_sweep_is_placed_by_a_stated_guess_or_by_its_field_of_view(caplog):
    sweep = panosmith.load(np.tile(np.arange(600, dtype=np.uint16)[:, None], (200, 1, 1)))
    assert place_on_sphere(sweep).crop == Crop(1200, 600, 300, 200)
    assert "180°" in caplog.text
    assert place_on_sphere(sweep, 270).crop == Crop(800, 400, 100, 100)
    with pytest.raises(PanosmithError, match="expand"):
        place_on_sphere(panosmith.load(SCENE[:300, :400]))


@pytest.mark.parametrize("paint", [0, 128, 255])
def test_flat_bands_at_the_poles_are_holes_even_after_jpeg(paint):
    banded = SCENE.copy()
    banded[:101], banded[-53:] = paint, paint
    missing = find_missing(Panorama(as_jpeg(banded)))
    assert missing[:101].all() and missing[-53:].all()
    assert not missing[108:-60].any()


def test_the_black_left_by_tilting_a_partial_panorama_is_a_hole():
    part = Panorama(SCENE[120:400], crop=Crop(1024, 512, 0, 120))
    tilted = replace(panosmith.rotate(part, pitch=8), empty=None)  # as another program saves it
    missing = find_missing(tilted)[tilted.crop.top :][: tilted.height]
    black = ~tilted.pixels.any(2)
    assert black.mean() > 0.1
    assert missing[black].all()
    assert missing.mean() < black.mean() + 0.03


@pytest.mark.parametrize("skyline", ["fading", "ragged", "horizon"])
def test_a_night_sky_is_no_hole(skyline):
    rows, rng = np.arange(512)[:, None], np.random.default_rng(0)
    lit = {
        "fading": ((rows - 150) / 100).clip(0, 1),
        "ragged": rows > rng.integers(150, 250, 256).repeat(4),
        "horizon": rows > 250,
    }[skyline]
    assert not find_missing(Panorama((SCENE * lit[..., None]).astype(np.uint8))).any()


def test_a_mask_of_any_scale_or_type_means_the_same():
    small, expected = np.zeros((32, 64), bool), np.zeros((512, 1024), bool)
    small[20:24, 8:12], expected[320:384, 128:192] = True, True
    painted = np.dstack([np.full((32, 64, 3), 255, np.uint8), small.astype(np.uint8) * 255])
    for mask in (small, small.astype(np.uint8), small.astype(np.uint16) * 65535, painted):
        np.testing.assert_array_equal(read_mask(mask, Panorama(SCENE)), expected)
    with pytest.raises(PanosmithError, match="shape"):
        read_mask(small[:, :32], Panorama(SCENE))


def test_a_whole_sphere_mask_fits_a_part_that_is_itself_two_to_one():
    part, mask = Panorama(SCENE[:128, :256], crop=Crop(1024, 512, 9, 9)), FROM_NADIR < 20
    np.testing.assert_array_equal(read_mask(mask, part), mask)


def test_a_logo_lies_flat_and_reads_the_right_way():
    logo = np.zeros((80, 80, 4), np.uint8)
    logo[:40, :40], logo[40:, 40:] = (255, 0, 0, 255), (0, 0, 255, 255)
    seen = look_down(panosmith.fill(SCENE, logo=logo), 40)
    assert abs(seen[4:41, 4:41] - (255, 0, 0)).max() < 3
    assert abs(seen[49:86, 49:86] - (0, 0, 255)).max() < 3
    assert abs(seen - look_down(SCENE, 40))[4:41, 49:86].max() < 3


def test_a_jpeg_keeps_its_quality_outside_the_hole(tmp_path):
    cv2.imwrite(tmp_path / "in.jpg", SCENE, [cv2.IMWRITE_JPEG_QUALITY, 70])
    panosmith.fill(tmp_path / "in.jpg", nadir=10, seed=0).save(tmp_path / "out.jpg")
    before, after = (cv2.imread(tmp_path / name)[:460] for name in ("in.jpg", "out.jpg"))
    assert cv2.PSNR(before, after) > 50


@pytest.mark.parametrize("width", [4, 34])
def test_tiny_panoramas_work(width):
    assert panosmith.fill(landscape(width), nadir=50, seed=0).pixels.shape == (width // 2, width, 3)


@pytest.mark.parametrize(
    "options",
    [{"nadir": 0}, {"nadir": np.nan}, {"zenith": 200}, {"spot": [(0, 100, 5)]}, {"fov": 500},
     {"nadir": 100, "zenith": 100}],
    ids=str,
)  # fmt: skip
def test_impossible_holes_are_refused(options):
    with pytest.raises(PanosmithError):
        panosmith.fill(SCENE, **options)
