import numpy as np
import pytest
import torch
from sunny import clear_day
from synthetic import directions

import panosmith
from panosmith import PanosmithError
from panosmith.lighting.irradiance import light_error

SIZE, RADIUS, MIDDLE = (408, 170), 40, 76  # the balls' centres lie at columns 84, 204 and 324


def balls(light, **options):
    sphere = panosmith.load(light.astype(np.float32), linear=True, layout="equirect")
    return panosmith.view(sphere, projection="balls", size=SIZE, **options).pixels


def test_even_light_gives_the_grey_cards_albedo_and_a_mirror_of_itself():
    pixels = balls(np.full((128, 256, 3), 2.0))
    np.testing.assert_allclose(pixels[[MIDDLE, 2], [84, 2]], 0.36, rtol=0.03)
    np.testing.assert_allclose(pixels[MIDDLE, 324], 2, rtol=0.01)
    assert pixels[MIDDLE + RADIUS + 1, 84, 0] < 0.25  # the ball shades its own foot


def test_the_mirror_shows_what_is_behind_the_camera_and_each_side_on_its_own_side():
    pixels = balls(directions(256) + 1) - 1
    np.testing.assert_allclose(pixels[MIDDLE, 324], [0, 0.42, -0.91], atol=0.04)
    assert pixels[MIDDLE, 324 + 28, 0] > 0.95


def test_a_sun_on_the_right_casts_a_sharp_shadow_to_the_left_and_a_yaw_turns_it():
    day, row = clear_day(yaw=90, pitch=45, power=2), MIDDLE + round(RADIUS * 0.906)
    ground = balls(day)[row, :, 1]
    tip = round(324 - RADIUS * (1 + np.sqrt(2)))  # of the last ball's shadow
    assert ground[tip + 3] < 0.35 * ground[tip - 3] and ground[380] > 3 * ground[30]
    turned = balls(day, yaw=180)[row, :, 1]
    assert turned[30] > 3 * turned[380]


def test_light_error_is_in_stops():
    day = clear_day(128)
    assert light_error(4 * day, day) == pytest.approx(2)
    assert light_error(np.roll(day, 64, 1), day) > 1


def test_options_and_inputs_that_the_balls_cannot_take_are_refused():
    with pytest.raises(PanosmithError, match="Only a yaw"):
        balls(clear_day(64), pitch=10)
    with pytest.raises(PanosmithError, match="not Tensor"):
        panosmith.view(torch.zeros(3, 8, 16), projection="balls")
