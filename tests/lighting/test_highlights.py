"""The one rule for highlights, and what follows it."""

import numpy as np
import pytest
from sunny import clear_day

import panosmith
from panosmith.files import colour
from panosmith.lighting.irradiance import powers

LIGHT = np.geomspace(1e-4, 1e5, 999, dtype=np.float32)


def test_what_is_shown_and_the_excess_add_up_to_the_light():
    again = colour.srgb_to_linear(colour.tone_map(LIGHT)) + colour.excess(LIGHT)
    np.testing.assert_allclose(again, LIGHT, rtol=1e-5)
    assert not colour.excess(LIGHT[LIGHT <= colour.KNEE]).any()


def test_packing_returns_and_is_what_is_shown_up_to_the_knee():
    np.testing.assert_allclose(colour.unpack(colour.pack(LIGHT)), LIGHT, rtol=1e-5)
    low = LIGHT[LIGHT <= colour.KNEE]
    np.testing.assert_array_equal(colour.pack(low), colour.tone_map(low))


@pytest.mark.parametrize("exposure", [1e-3, 300])
def test_upscaling_keeps_the_suns_power_at_any_exposure(exposure):
    day = clear_day(128) * np.float32(exposure)
    larger = panosmith.upscale(panosmith.load(day, linear=True)).pixels
    assert powers(larger).sum() == pytest.approx(powers(day).sum(), rel=0.02)
    assert larger.min() >= 0
