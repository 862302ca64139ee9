import numpy as np
import pytest
import torch
from synthetic import angle_deg, direction, directions

from panosmith.training.batches import masks


def test_a_camera_mask_lies_where_the_camera_looks():
    known = masks.camera_mask(128, 20, 1.0, yaw_deg=100, pitch_deg=30)
    angles = angle_deg(directions(256), direction(100, 30))
    assert known[angles < 9.5].all() and not known[angles > 14.5].any()


def test_paper_masks_are_inverted_half_the_time():
    rng = np.random.default_rng(0)
    shares = np.array([masks.paper_mask(256, rng).mean() for _ in range(600)])
    assert shares.mean() == pytest.approx(0.5, abs=0.04)
    assert np.isin(shares, (0, 1)).mean() == pytest.approx(1 / 27, abs=0.02)  # no shape at all


def test_everyday_masks_range_from_nothing_to_nearly_all():
    rng = np.random.default_rng(0)
    shares = [masks.everyday_mask(32, rng).mean() for _ in range(200)]
    assert min(shares) == 0 and max(shares) > 0.9 and 0.05 < np.median(shares) < 0.3


def test_the_share_of_hidden_codes_is_a_cosine():
    hidden = masks.hide_codes(torch.Size((3, 1, 16, 32)), torch.tensor([0, 0.5, 0.9999]))
    assert hidden.sum((1, 2, 3)).tolist() == [512, 362, 1]
