"""Plain sense in a wide drawing. Scenes come labelled, so the parser is not tried."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from synthetic import directions, landscape, town

from panosmith.completion.holes import add_spot
from panosmith.completion.layout import backdrop
from panosmith.completion.layout.clouds import cloud_layer
from panosmith.completion.layout.layout import Layout
from panosmith.completion.layout.paths import find_path
from panosmith.completion.layout.scene import Scene
from panosmith.completion.montage.laying import lay_montage
from panosmith.parsing.kinds import Kind
from panosmith.sphere import grids

ONE_HOT = np.eye(len(Kind), dtype=np.float32)
LATITUDES = grids.latitudes(128)[:, None]


def photo_mask(width):
    mask = np.zeros((width // 2, width), bool)
    add_spot(mask, 0, 0, 36)
    return mask


def kinds_of(above):
    return ONE_HOT[np.where(LATITUDES > 0, above, Kind.GROUND).repeat(256, 1)]


def scene_of(pixels, above=Kind.SKY, indoor_odds=-9.0):
    colours = grids.resized(pixels.astype(np.float32) / 255, 256)
    return Scene(colours, photo_mask(256), kinds_of(above), indoor_odds)


def with_road(yaw_deg, left, right):
    """Its edges are this many eye heights to the side."""
    (x, y, z), yaw = np.moveaxis(directions(1024), 2, 0), np.radians(yaw_deg)
    aside = (x * np.cos(yaw) - z * np.sin(yaw)) / np.maximum(-y, 1e-6)
    road = (y < 0) & (left < aside) & (aside < right)
    return np.where(road[..., None], np.uint8(170), landscape(1024)), road


@pytest.mark.parametrize(("yaw", "left", "right"), [(0, -0.6, 0.9), (14, -1.2, 0.4)])
def test_a_road_runs_on_under_the_feet_and_behind(yaw, left, right):
    pixels, road = with_road(yaw, left, right)
    path = find_path(scene_of(pixels), (pixels / np.float32(255), photo_mask(1024)))
    assert np.degrees(path.yaw) == pytest.approx(yaw, abs=1)
    drawn = path.profile[path.banks(1024)][..., 0] > 0.5
    assert (drawn == road[256:]).mean() > 0.97


def test_a_lawn_has_no_path():
    pixels = landscape(1024)
    assert find_path(scene_of(pixels), (pixels / np.float32(255), photo_mask(1024))) is None


def test_outdoors_a_photo_with_no_sky_is_given_one_overhead():
    scene, known = scene_of(np.full((128, 256, 3), 110), Kind.BUILT), photo_mask(512)
    condition = np.zeros((256, 512, 3), np.float32), known
    pixels, hinted = backdrop.with_hints(condition, scene)
    assert hinted[:20].all() and (hinted[112:] == known[112:]).all()
    assert hinted[100, 0]  # and the walls stay as high behind
    assert pixels[0, 0, 2] > pixels[0, 0, 0] + 0.2
    assert backdrop.with_hints(condition, replace(scene, indoor_odds=9.0)) is condition


def test_indoors_a_drawn_sky_gives_way_to_a_ceiling():
    scene = scene_of(np.full((128, 256, 3), (200, 180, 150)), Kind.BUILT, indoor_odds=9.0)
    doubt = backdrop.doubt(scene, scene.colours, kinds_of(Kind.SKY))
    assert doubt[:56, :80].min() > 0.99
    np.testing.assert_allclose(backdrop.backdrop(scene)[0] * 255, (200, 180, 150), atol=2)


def test_outdoors_only_what_floats_is_doubted():
    scene, kinds = scene_of(landscape(256)), kinds_of(Kind.SKY)
    kinds[30:42, 20:40] = kinds[44:64, 200:230] = ONE_HOT[Kind.BUILT]
    doubt = backdrop.doubt(scene, scene.colours, kinds)
    assert doubt[36, 30] > 0.99 and doubt[50:64, 200:230].max() < 0.01


def test_clouds_are_spread_all_round_and_a_clear_sky_stays_clear():
    pixels, rng = landscape(1024), np.random.default_rng(0)
    assert cloud_layer((pixels, photo_mask(1024)), rng) is None
    puffs = np.zeros((512, 1024), np.float32)
    for column, row in (480, 200), (530, 215), (550, 190):
        cv2.ellipse(puffs, (column, row), (12, 6), 0, 0, 360, 1, cv2.FILLED)
    puffs = cv2.GaussianBlur(puffs, None, 2)[..., None]
    cloudy = (pixels + puffs * (245 - pixels)).astype(np.uint8)
    opacity = cloud_layer((cloudy, photo_mask(1024)), rng)[..., 3]
    for quarter in np.split(opacity, 4, axis=1):
        assert 0.005 < (quarter > 0.3).mean() < 0.4


def montage(pixels, kinds):
    """Over a drawing of the same landscape with nothing in it."""
    real, none = photo_mask(1024), np.zeros((128, 256), np.float32)
    canvas, pending = np.where(real[..., None], pixels, landscape(1024)), ~real
    layout = Layout(kinds, none, none)
    lay_montage(canvas, ~real, ~real, None, layout, pending, np.random.default_rng(0))
    np.testing.assert_array_equal(canvas[real], pixels[real])
    return canvas, real, pending


def test_a_montage_keeps_the_horizon_straight_and_copies_no_figure():
    pixels, kinds = landscape(1024, seed=1), kinds_of(Kind.SKY)
    for column in (440, 500, 560):
        pixels[244:264, column : column + 8] = 255, 0, 0
        kinds[60:67, column // 4 - 1 : column // 4 + 3] = ONE_HOT[Kind.FIGURE]
    canvas, real, pending = montage(pixels, kinds)
    assert pending[276:286].mean() < 0.3
    assert (canvas[~real][:, 0].astype(int) - canvas[~real][:, 1]).max() < 30
    assert abs((canvas[..., 2] > 140).sum(0)[:380] - 256).max() <= 1
    # The same figure is copied if nothing says what it is.
    unwarned = montage(pixels, kinds_of(Kind.SKY))[0]
    assert (unwarned[~real][:, 0].astype(int) - unwarned[~real][:, 1]).max() > 100


def test_a_montage_has_no_step_at_the_wrap():
    pixels = landscape(1024)
    pixels[256:] = np.where(np.arange(256)[:, None, None] % 8 < 4, 60, 120)  # level stripes
    canvas = montage(pixels, kinds_of(Kind.SKY))[0].astype(int)
    assert abs(canvas[260:280, 0] - canvas[260:280, -1]).mean() < 1.5


def test_a_montage_puts_no_building_in_the_sky():
    pixels, kinds = town(1024), kinds_of(Kind.SKY)
    built = grids.resized((pixels != landscape(1024)).any(2).astype(np.float32), 256) > 0.3
    kinds[built & photo_mask(256)] = ONE_HOT[Kind.BUILT]
    canvas = montage(pixels, kinds)[0]
    assert abs(canvas[:130].astype(int) - landscape(1024)[:130]).max() <= 2
