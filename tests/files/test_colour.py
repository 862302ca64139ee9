import numpy as np
import pytest

from panosmith.files import Metadata, cicp, colour, recolouring
from panosmith.files.primaries import REC_2020

WIDE = cicp.profile(REC_2020)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.float32])
@pytest.mark.parametrize("pixel", [(0.4, 0.2), (0.4, 0.4, 0.4, 0.2)])
def test_any_depth_and_channels_are_displayed_alike(dtype, pixel):
    pixels = colour.from_float(np.tile(np.float32(pixel), (2, 2, 1)), dtype)
    shown = colour.to_display(pixels, None, False)
    assert shown.dtype == np.uint8 and shown.shape == (2, 2, 3) and (shown == 102).all()
    assert (colour.to_display(pixels, None, False, over_black=True) == 20).all()


def test_a_display_obeys_a_profile_and_tone_maps_light():
    red = np.uint8([[[150, 100, 100]]])
    assert colour.to_display(red, WIDE, False)[0, 0, 0] > 165
    light = colour.to_display(np.float32([[[0.216, 1, 4]]]), None, True)[0, 0]
    assert light[0] == 128 and light[1] < light[2] < 255


@pytest.mark.parametrize("shoulder", [False, True])
@pytest.mark.parametrize("other", [Metadata(icc=WIDE), Metadata(linear=True)])
def test_colours_come_back_from_another_pictures(other, shoulder):
    values = np.float32([[[0.9, 0.5, 0.3]]])
    there = recolouring.convert(values, Metadata(), other, shoulder)
    assert abs(there - values).max() > 0.05
    assert recolouring.convert(there, other, Metadata(), shoulder) == pytest.approx(
        values, abs=0.01
    )
