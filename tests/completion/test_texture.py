"""The texture pass alone, on a flat guide in place of a network's."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from synthetic import directions, landscape, noise

import panosmith
from panosmith.completion.holes import add_spot
from panosmith.completion.joining.gradient_domain import Integrator, Membrane
from panosmith.completion.masks import shrink_mask
from panosmith.completion.texture.finish import finish
from panosmith.completion.texture.windows import plan_windows
from panosmith.sphere import Warp, projections

spots = st.tuples(st.floats(-180, 180), st.floats(-90, 90), st.floats(1, 120))


def holes(width, circles):
    mask = np.zeros((width // 2, width), bool)
    for circle in circles:
        add_spot(mask, *circle)
    return mask


@given(st.lists(spots, min_size=1, max_size=3))
def test_windows_cover_every_hole(circles):
    hole, sphere = holes(256, circles), projections.equirect(256)
    for window in plan_windows(hole):
        whole = np.ones((window.projection.height, window.projection.width), np.uint8)
        hole &= Warp(window.projection, sphere, window.turn.T, interpolation="nearest")(whole) == 0
    assert not hole.any()


def test_a_lone_pixel_survives_shrinking():
    mask = np.zeros((6000, 12000), bool)
    mask[3000, 7] = True
    assert shrink_mask(mask).sum() == 1


@settings(max_examples=8)
@given(st.integers(10, 200), st.lists(spots, min_size=1, max_size=2), st.sampled_from("BHf"))
def test_real_pixels_never_change(half_width, circles, dtype):
    before, real = noise(half_width, 2 * half_width, 3, dtype), ~holes(2 * half_width, circles)
    canvas = before.copy()
    finish(canvas, ~real, seed=0)
    np.testing.assert_array_equal(canvas[real], before[real])
    assert np.isfinite(canvas).all()


def test_a_wide_area_gets_grain_on_the_ground_and_none_in_the_sky():
    scene, real = landscape(1024), holes(1024, [(0, 0, 40)])
    canvas = np.where(real[..., None], scene, scene.mean(1, keepdims=True).astype(np.uint8))
    finish(canvas, ~real, seed=0)
    grain = canvas - cv2.GaussianBlur(canvas.astype(np.float32), None, 2)
    assert grain[280:380, :200].std() > 0.7 * grain[280:330, 470:550].std()
    assert grain[:230].std() < 1


def test_tiles_larger_than_a_patch_keep_their_grid():
    x, y, z = np.moveaxis(directions(2048), 2, 0)
    joints = np.minimum(
        *(abs((axis / np.maximum(-y, 0.1) / 0.37 + 0.2) % 1 - 0.5) for axis in (x, z))
    )
    floor = (160 - 90 * np.exp(-((joints / 0.02) ** 2))).astype(np.uint8)[..., None].repeat(3, 2)
    real = ~holes(2048, [(0, -90, 25)])
    canvas = np.where(real[..., None], floor, np.uint8(155))
    finish(canvas, ~real, seed=0)
    seen, truth = (
        panosmith.view(p, pitch=-90, fov=36, size=(200, 200)).pixels for p in (canvas, floor)
    )
    assert np.corrcoef(seen.ravel(), truth.ravel())[0, 1] > 0.85


def test_integration_returns_a_plane_from_its_own_gradients():
    plane = noise(40, 50, 1, np.float32)[..., 0]
    across, down = (np.diff(plane, axis=axis, append=0).astype(np.float32) for axis in (1, 0))
    np.testing.assert_allclose(
        Integrator(plane.shape, 2).integrate(across, down, plane), plane, atol=0.05
    )


def test_the_membrane_takes_up_a_step_and_keeps_the_texture():
    real = np.ones((80, 80), bool)
    real[20:60, 20:60] = False
    plane = np.where(real, 10, 30).astype(np.float32)
    plane[40, 40] += 5
    closed = plane - Membrane(real).gap(plane)
    assert abs(closed[20, 22:58] - 10).max() < 1
    assert closed[40, 40] - closed[40, 39] == pytest.approx(5, abs=0.2)
