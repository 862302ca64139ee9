"""Where a strip lies on the sphere, and padding that was never shot."""

import cv2
import numpy as np
import pytest
from synthetic import landscape, town

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.completion.holes import place_on_sphere
from panosmith.completion.unshot import find_missing
from panosmith.files import Crop

SCENE = town(720)  # two rows a degree


def top_of(pixels, **options):
    return place_on_sphere(panosmith.load(pixels), **options).crop.top


def as_jpeg(pixels):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 85])[1], 1)


def streaked(scene, top, foot):
    return np.pad(scene[top:foot], [(top, len(scene) - foot), (0, 0), (0, 0)], "edge")


@pytest.mark.parametrize(
    ("top", "columns", "fov"), [(85, 720, 360), (150, 720, 360), (95, 400, 200)]
)
def test_a_strip_is_placed_by_its_horizon(top, columns, fov):
    assert top_of(SCENE[top : top + 120, :columns], fov=fov) == pytest.approx(top, abs=8)


def test_a_strip_that_shows_no_horizon_is_centred():
    assert top_of(np.full((120, 400, 3), 20, np.uint8), fov=200) == 120


def test_a_bottom_edge_that_is_the_nadir_goes_to_the_pole():
    assert top_of(as_jpeg(SCENE[130:])) == 130


def test_a_row_overrides_the_picture_and_the_tags():
    assert top_of(SCENE[150:270], horizon=100) == 80
    tagged = Panorama(SCENE[150:270], crop=Crop(720, 360, 30, 10))
    assert place_on_sphere(tagged).crop == tagged.crop
    assert place_on_sphere(tagged, horizon=30).crop == Crop(720, 360, 30, 150)
    assert place_on_sphere(tagged, horizon="auto").crop.top == pytest.approx(150, abs=8)


@pytest.mark.parametrize("horizon", [182, -80, np.nan, "middle"])
def test_an_impossible_horizon_is_refused(horizon):
    with pytest.raises(PanosmithError, match="horizon"):
        top_of(SCENE[150:260], fov=360, horizon=horizon)


@pytest.mark.parametrize("save", [np.copy, as_jpeg])
def test_streaked_padding_is_unshot(save):
    missing = find_missing(Panorama(save(streaked(SCENE, 163, 251))))
    assert missing[:163].all() and missing[251:].all() and not missing[170:244].any()


def test_a_sky_that_barely_changes_is_not_padding():
    glow = 1 - 0.1 * np.cos(np.linspace(0, 2 * np.pi, 720))[:, None]
    part = Panorama(
        (landscape(720)[100:260] * glow * 0.9).astype(np.uint8), crop=Crop(720, 360, 0, 100)
    )
    assert not find_missing(part).any() and not find_missing(Panorama(SCENE)).any()


def test_the_given_drone_strip_and_padding(shared):
    assert place_on_sphere(panosmith.load(shared / "faults/drone-no-sky.jpg")).crop.top == 76
    missing = find_missing(Panorama(panosmith.load(shared / "faults/streaked-padding.jpg").pixels))
    assert missing[:96].all() and missing[176:].all() and not missing[102:170].any()
