import copy

import torch
from torch import nn

from panosmith.training.loop.optimisers import Muon, orthogonalise, warm_hold_fall


def test_orthogonalising_evens_the_singular_values():
    torch.manual_seed(0)
    stack = torch.randn(3, 96, 32) * torch.logspace(0, -1, 32)
    values = torch.linalg.svdvals(orthogonalise(stack, torch.float32))
    assert 0.6 < values.min() <= values.max() < 1.3


def test_thin_layers_move_exactly_as_under_adam():
    torch.manual_seed(0)
    ours, x = nn.Linear(4, 3), torch.randn(8, 4)
    theirs = copy.deepcopy(ours)
    adam = torch.optim.Adam(theirs.parameters(), 0.01, (0.9, 0.99))
    for module, optimiser in (ours, Muon(ours, 0.01)), (theirs, adam):
        for _ in range(5):
            optimiser.zero_grad()
            module(x).square().mean().backward()
            optimiser.step()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


def test_even_a_short_run_warms_up_to_the_full_rate_and_falls():
    factors = [warm_hold_fall(step, step / 50) for step in range(50)]
    assert factors[0] < 0.01
    assert max(factors) == 1
    assert factors[-1] < 0.1
