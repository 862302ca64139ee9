import numpy as np
import pytest
import torch
from synthetic import angle_deg, direction, directions

from panosmith.networks.synthesis.compact_stages import CompactFineConfig
from panosmith.networks.synthesis.view_layout import RINGS, ViewLayout
from panosmith.synthesis.blending import anchor, blend, views_touching
from panosmith.synthesis.sketching import smooth_poles, spread

PAPER, COMPACT = ViewLayout(RINGS, 60), CompactFineConfig().layout


@pytest.mark.parametrize(
    ("layout", "width", "options"),
    [(PAPER, 256, {}), (COMPACT, 250, {"sharpness": 16, "taper": True}), (COMPACT, 512, {})],
)
def test_views_of_a_sphere_blend_back_into_it(layout, width, options):
    sphere = torch.from_numpy(directions(512)).permute(2, 0, 1)[None] / 2 + 0.5
    views = layout.extract(sphere, 96)[0].permute(0, 2, 3, 1).contiguous().numpy()
    for view, (yaw, pitch) in zip(views, layout.directions, strict=True):
        assert angle_deg(view[47:49, 47:49].mean((0, 1)) - 0.5, direction(yaw, pitch)) < 0.1
    blended = blend(views, layout, width, **options)
    assert angle_deg(blended - 0.5, directions(width)).max() < 0.6


def test_the_weight_is_the_papers():
    views = np.zeros((26, 64, 64, 3), np.float32)
    views[10] = 1
    share = blend(views, PAPER, 720)[180, 360 + 40, 0]  # 20.25° right, in views 10 and 11
    first, second = 1 - np.tan(np.radians([20.25, 24.75])) / np.tan(np.radians(30)) / 2**0.5
    assert share == pytest.approx(first / (first + second), abs=0.005)


def test_a_taper_hides_the_edges_of_views_that_disagree():
    views = np.random.default_rng(0).random((26, 1, 1, 1), np.float32) * np.ones((64, 64, 3), "f")
    steps = [
        np.abs(np.diff(blend(views, PAPER, 1024, taper=taper), axis=0)).max()
        for taper in (False, True)
    ]
    assert steps[1] < steps[0] / 2


def test_a_nadir_needs_only_the_lower_views():
    chosen = views_touching(PAPER, directions(512)[..., 1] < -np.cos(np.radians(25)))
    assert chosen == list(range(1, 10))


def test_anchoring_takes_the_guides_colour_and_keeps_the_grain():
    views = 0.05 * torch.randn(1, 3, 64, 64, generator=torch.Generator().manual_seed(0))
    anchored = anchor(views, torch.full((1, 3, 32, 32), 0.4))
    assert (anchored - 0.4 - views).abs().max() < 0.01


def test_spreading_keeps_what_is_known_and_crosses_the_wrap():
    values, known = torch.zeros(2, 1, 1, 32, 64)
    values[..., :4], known[..., :4], known[..., 30:34] = 1, 1, 1
    filled = spread(values, known)
    assert torch.equal(filled * known, values)
    assert filled[..., -1].min() > 0.8 and filled[..., 35].max() < 0.2


def test_smoothing_calms_the_poles_and_spares_the_horizon():
    noise = torch.randn(1, 1, 256, 512, generator=torch.Generator().manual_seed(0))
    smooth = smooth_poles(noise)
    assert smooth[..., [0, -1], :].std(-1).max() < 0.05
    assert (smooth - noise)[..., 100:156, :].abs().max() < 0.05
