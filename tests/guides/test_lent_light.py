"""An ordinary photo, expanded with a guide that has true high range."""

import numpy as np
import pytest
from sunny import clear_day, degrees_off, shot
from synthetic import town

import panosmith
from panosmith.files import colour
from panosmith.lighting import main_light


def sunny_town(yaw):
    light, blocks = clear_day(512, yaw, 22, power=3), town(512, 1)
    built = (abs(blocks.astype(int) - blocks[:, :1]).sum(2) > 60) & (light.max(2) < 1)
    light[built] = colour.to_light(blocks, None, False)[built]
    return light


def expanded(scene, guide, tmp_path):
    photo = panosmith.view(shot(scene), fov=80, size=(400, 300))
    path = panosmith.load(7 * guide).save(tmp_path / "guide.exr")
    return panosmith.expand(photo, fov=80, pitch=0, seed=0, width=512, guide=path, light=True)


def test_the_guides_own_sun_is_used_at_the_photos_exposure(own_home, tmp_path):
    scene = sunny_town(150)
    main = main_light(expanded(scene, scene, tmp_path))
    assert main.is_sun and abs(main.yaw) > 100 and main.pitch == pytest.approx(22, abs=5)
    assert abs(np.log2(main.irradiance / (3 * 4 * np.pi))) < 0.7  # an estimate is far weaker


def test_a_sun_in_the_photo_outranks_the_guides(own_home, tmp_path):
    made = expanded(sunny_town(0), sunny_town(150), tmp_path)
    assert degrees_off(main_light(made), 0, 22) < 3
    assert np.delete(made.pixels, np.s_[236:276], 1).max() < 200
