"""`level`: by the tags, by upright edges and by the horizon."""

from dataclasses import replace
from io import BytesIO
from itertools import product

import cv2
import numpy as np
import pytest
from PIL import Image
from synthetic import angle_deg, directions, fog, landscape, street

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.files import Crop, Pose
from panosmith.operations.level import measure_tilt

RAYS = directions(256)


def bay(width=1024):
    """Sea over half the compass, and a hill that rises to 9° over the other half."""
    rays, pixels = directions(width), landscape(width)
    sky, land = pixels[: width // 4], pixels[width // 4 :]
    sea = land[..., 1:2] / 115 * np.array([50, 95, 130])
    pixels = np.where(rays[..., :1] > 0, np.vstack([sky, sea]), pixels)
    hill = (rays[..., 1] > 0) & (rays[..., 1] < 0.16 * rays[..., 0].clip(None, 0) ** 2)
    return np.where(hill[..., None], np.vstack([land, land]), pixels).astype(np.uint8)


def test_level_obeys_the_pose_and_a_second_run_changes_nothing():
    tilted = replace(panosmith.rotate(RAYS, pitch=8, roll=-5), pose=Pose(120, 8, -5))
    once = panosmith.level(tilted)
    assert angle_deg(once.pixels, RAYS).max() < 0.4
    assert once.pose == Pose(120, 0, 0)
    np.testing.assert_array_equal(panosmith.level(once).pixels, once.pixels)


@pytest.mark.parametrize(("pitch", "roll"), [(2, 0), (-9, 11)])
def test_level_finds_the_vertical_in_the_picture(pitch, roll):
    upright = street()
    levelled = panosmith.level(panosmith.rotate(upright, pitch=pitch, roll=roll).pixels)
    assert abs(levelled.pixels[..., 0].astype(int) - upright).mean() < 1.5


def test_level_leaves_a_level_picture_and_admits_when_unsure():
    np.testing.assert_array_equal(panosmith.level(street()).pixels[..., 0], street())
    with pytest.raises(PanosmithError, match="Unsure"):
        panosmith.level(fog(512))
    assert panosmith.level(Panorama(fog(512), pose=Pose(40))).pose == Pose(40, 0, 0)


def test_level_leaves_a_wood_whose_trees_lean_a_little_together():
    rng, wood = np.random.default_rng(0), np.full((768, 1536), 220, np.uint8)
    for top, x in product((230, 320, 410), range(8, 1536, 14)):
        tip = (
            round(x + 80 * np.tan(np.radians(rng.normal(1.6 * np.cos(x * np.pi / 768), 2.6)))),
            top,
        )
        cv2.line(wood, (x, top + 80), tip, int(rng.integers(90)), 4, cv2.LINE_AA)
    assert measure_tilt(Panorama(wood[..., None])) == (0, 0)
    assert measure_tilt(panosmith.rotate(wood, roll=9)) == pytest.approx((0, 9), abs=1.6)


@pytest.mark.parametrize(
    ("scene", "pitch", "roll"), [(landscape, -3, 1), (landscape, 20, -18), (bay, 6, 9)]
)
def test_a_plain_and_a_sea_are_levelled_by_their_horizon(scene, pitch, roll):
    tilted = panosmith.rotate(scene(1024), pitch=pitch, roll=roll)
    assert measure_tilt(tilted) == pytest.approx((pitch, roll), abs=0.4)


def test_a_level_sea_is_left_alone_though_a_hill_stands_behind_it():
    assert measure_tilt(Panorama(bay())) == (0, 0)


def test_a_hillside_is_not_taken_for_a_tilt(shared):
    with pytest.raises(PanosmithError, match="may only slope"):
        panosmith.level(shared / "panoramas/train/sunny_country_road.webp")


def test_the_blocks_of_a_coarse_jpeg_are_not_taken_for_the_horizon():
    Image.fromarray(panosmith.rotate(landscape(1024), roll=2).pixels).save(
        file := BytesIO(), "JPEG", quality=15
    )
    assert measure_tilt(Panorama(np.array(Image.open(file)))) == pytest.approx((0, 2), abs=0.4)


def test_the_border_of_a_part_is_neither_a_horizon_nor_upright():
    tilted = panosmith.rotate(landscape(1024), pitch=3, roll=-4).pixels
    part = Panorama(tilted[150:330, 100:900], crop=Crop(1024, 512, 100, 150))
    assert measure_tilt(part) == pytest.approx((3, -4), abs=0.4)
    with pytest.raises(PanosmithError, match="Unsure"):
        measure_tilt(Panorama(fog(1024)[:256], crop=Crop(1024, 512)))
