import math
from types import SimpleNamespace

import pytest
import torch

from panosmith.errors import PanosmithError
from panosmith.synthesis import Sampling
from panosmith.synthesis.sampler import unmask


class Fixed:
    """A stage whose logits are its context, and which notes what is masked at each call."""

    config = SimpleNamespace(codes=4)

    def __init__(self):
        self.masked = []

    def features(self, codes, context):
        self.masked.append(codes == 4)
        return context

    def head(self, features):
        return features


def sample(sampling, odds=(0.6, 0.3, 0.09, 0.01), stage=None, **options):
    context = torch.as_tensor(odds).log().expand(1, 26, 16, 16, 4)
    return unmask(stage or Fixed(), context, sampling, torch.Generator().manual_seed(0), **options)


def shares(codes):
    return (codes.flatten().bincount(minlength=4) / codes.numel()).tolist()


def test_the_schedule_is_the_papers_cosine_over_all_views():
    stage = Fixed()
    assert sample(Sampling(), stage=stage).max() < 4
    expected = [math.floor(6656 * math.cos(math.pi * t / 32)) for t in range(16)]
    assert [mask.sum() for mask in stage.masked] == expected
    assert len(stage.masked[8].sum((2, 3)).unique()) > 1  # not ranked view by view


def test_confident_codes_are_fixed_first():
    odds, stage = torch.full((26, 1, 1, 4), 0.25), Fixed()
    odds[:13] = torch.tensor([1.0, 0, 0, 0])
    sample(Sampling(steps=2, disorder=0), odds, stage)
    assert stage.masked[1][0, 13:].all() and not stage.masked[1][0, :13].all()


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (0.6, 0.3, 0.09, 0.01)),
        ({"temperature": 0.5}, (0.786, 0.196, 0.018, 0)),
        ({"cutoff": 0.2}, (2 / 3, 1 / 3, 0, 0)),
        ({"guidance": 1.0}, (0.786, 0.196, 0.018, 0)),
    ],
)
def test_a_random_order_draws_from_the_adjusted_odds(changes, expected):
    codes = sample(Sampling(3, disorder=math.inf, **changes), blank=torch.zeros(1, 26, 16, 16, 4))
    assert shares(codes) == pytest.approx(expected, abs=0.02)


def test_given_codes_stay_and_a_bias_steers_the_rest():
    start = torch.full((1, 26, 16, 16), 4)
    start[0, 0] = 3
    codes = sample(Sampling(4), start=start, bias=torch.tensor([0, 0, 50.0, 0]).expand(6656, 4))
    assert (codes[0, 0] == 3).all() and (codes[0, 1:] == 2).all()


@pytest.mark.parametrize("bad", [{"steps": 0}, {"temperature": 0}, {"cutoff": math.nan}])
def test_impossible_sampling_is_refused(bad):
    with pytest.raises(PanosmithError):
        Sampling(**bad)
