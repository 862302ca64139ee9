import numpy as np
import pytest
from drawn_scenes import discs

from panosmith.evaluation.spherical_scores import ws_psnr, ws_ssim

SCENE = discs(128)


def test_an_even_error_scores_as_plain_psnr_of_video_luma():
    assert ws_psnr(SCENE + 10, SCENE) == pytest.approx(
        20 * np.log10(255 / (10 * 219 / 255)), abs=1e-4
    )


def test_an_error_counts_by_the_area_of_its_row():
    at_equator, at_sixty = SCENE[:60].copy(), SCENE[:60].copy()
    at_equator[29:31] += 9
    at_sixty[9:11] += 9
    gap = ws_psnr(at_sixty, SCENE[:60]) - ws_psnr(at_equator, SCENE[:60])
    assert gap == pytest.approx(10 * np.log10(2), abs=1e-3)


def test_ssim_is_one_for_a_copy_and_falls_less_for_damage_at_a_pole():
    at_pole, at_equator = SCENE.copy(), SCENE.copy()
    at_pole[:8] = at_equator[28:36] = 0
    assert ws_ssim(SCENE, SCENE) == pytest.approx(1, abs=1e-4)
    assert ws_ssim(at_equator, SCENE) < ws_ssim(at_pole, SCENE) < 0.99


def test_ssim_of_two_flat_greys_is_its_brightness_term():
    dark, light = (np.full((256, 512, 3), level, np.uint8) for level in (51, 102))
    assert ws_ssim(dark, light) == pytest.approx(0.8, abs=0.005)
