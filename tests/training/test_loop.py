"""The loop, on a two-optimiser recipe small enough to check by hand."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from drawn_scenes import write_discs
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch import nn

from panosmith.errors import PanosmithError
from panosmith.progress import listening
from panosmith.training.loop.optimisers import Muon
from panosmith.training.loop.recipe import Recipe, Validation
from panosmith.training.run import train


class Rivals(Recipe):
    """Learns to negate, against a critic, with dropout and state of its own."""

    scores = None

    def __init__(self, run):
        super().__init__(run)
        maker = nn.Sequential(nn.Linear(32, 32), nn.Dropout(0.1), nn.Linear(32, 32))
        critic = nn.Linear(32, 1)
        self.maker = run.learner("maker", maker, Muon(maker, 0.02), clip=1.0, average=0.9)
        self.critic = run.learner("critic", critic, torch.optim.AdamW(critic.parameters()))
        self.weight = 0.1

    def batch(self, step, rng):
        return torch.from_numpy(rng.normal(size=(64, 32)).astype(np.float32))

    def step(self, batch, step, progress):
        self.weight *= 0.9
        with self.run.autocast():
            made = self.maker.module(batch + 0.01 * torch.randn_like(batch))
            fooled = self.critic.module.requires_grad_(False)(made).mean()
        self.maker.update(loss := (made + batch).square().mean() - self.weight * fooled)
        self.critic.update(self.critic.module.requires_grad_()(made.detach().float()).mean())
        return {"loss": loss}

    def validate(self):
        assert not self.maker.module.training
        x = torch.randn(64, 32)
        loss = next(self.scores) if self.scores else (self.maker.average(x) + x).square().mean()
        return Validation(float(loss), pictures={"grey": np.full((4, 4, 3), 128, np.uint8)})

    def save(self, folder):
        torch.save((self.maker.updates, self.maker.average.state_dict()), folder / "best.pt")

    def state_dict(self):
        return {"weight": self.weight}

    def load_state_dict(self, state):
        self.weight = state["weight"]


def install(modules, recipe=Rivals):
    modules["panosmith.training.recipes.coarse"] = SimpleNamespace(RECIPE=recipe)


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "panosmith.training.recipes.coarse", None)
    install(sys.modules)
    return write_discs(tmp_path / "data", 2, 64)


def learners(run):
    return torch.load(run / "training/coarse/checkpoint.pt")["learners"]


@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_the_loss_falls_and_tensorboard_shows_it(data, tmp_path, precision):
    position = train("coarse", data, tmp_path / "run", steps=80, precision=precision)
    board = EventAccumulator(str(tmp_path / "run/training/coarse")).Reload()
    losses = [event.value for event in board.Scalars("val/loss")]
    assert position.step == 80
    assert len(losses) == 10
    assert losses[-1] < losses[0] / 4
    assert {"train/loss", "rate/maker", "rate/critic"} <= set(board.Tags()["scalars"])
    assert board.Tags()["images"] == ["grey"]


@pytest.mark.parametrize("workers", [0, 2])
def test_a_killed_run_resumes_exactly(data, tmp_path, workers):
    def kill(task, done):
        if task.startswith("Training") and done > 0.55:
            raise KeyboardInterrupt

    train("coarse", data, tmp_path / "whole", steps=30)
    with listening(kill), pytest.raises(KeyboardInterrupt):
        train("coarse", data, tmp_path / "broken", steps=30, workers=workers)
    assert 0 < learners(tmp_path / "broken")["maker"]["updates"] < 17
    train("coarse", data, tmp_path / "broken", steps=30, workers=workers)
    for name in ("maker", "critic"):
        whole, broken = (learners(tmp_path / run)[name] for run in ("whole", "broken"))
        for part in ("module", "average"):
            torch.testing.assert_close(broken[part], whole[part], rtol=0, atol=0)


def test_the_best_checkpoint_is_kept_not_the_last(data, tmp_path, monkeypatch):
    monkeypatch.setattr(Rivals, "scores", iter([3.0, 1.0, float("nan"), 2.0]))
    position = train("coarse", data, tmp_path / "run", steps=8, validate_every=0.25)
    assert (position.best_step, position.best_loss) == (4, 1.0)
    assert torch.load(tmp_path / "run/best.pt")[0] == 4


def test_a_run_that_never_scores_says_so(data, tmp_path, monkeypatch):
    monkeypatch.setattr(Rivals, "scores", iter([float("nan")]))
    with pytest.raises(PanosmithError, match="never finite"):
        train("coarse", data, tmp_path / "run", steps=1)


def test_minutes_end_a_run_that_has_trained(data, tmp_path):
    position = train("coarse", data, tmp_path / "run", minutes=1e-6, steps=10**6)
    assert position.step == position.best_step == 1


def test_a_finished_run_goes_on_only_if_given_more_steps(data, tmp_path):
    assert train("coarse", data, tmp_path / "run", steps=3).step == 3
    assert train("coarse", data, tmp_path / "run", steps=3).step == 3
    assert train("coarse", data, tmp_path / "run", steps=5).step == 5
    assert learners(tmp_path / "run")["maker"]["updates"] == 5


def test_resuming_with_other_settings_or_a_broken_checkpoint_is_refused(data, tmp_path):
    train("coarse", data, tmp_path / "run", steps=1)
    with pytest.raises(PanosmithError, match="seed = 0, not 1"):
        train("coarse", data, tmp_path / "run", steps=2, seed=1)
    (tmp_path / "run/training/coarse/checkpoint.pt").write_bytes(b"half a file")
    with pytest.raises(PanosmithError, match="damaged"):
        train("coarse", data, tmp_path / "run", steps=2)


class Shared(Rivals):
    """Each process writes down its last batch and its weights."""

    def step(self, batch, step, progress):
        figures = super().step(batch, step, progress)
        state = batch, self.maker.module.state_dict(), step, progress
        torch.save(state, self.run.folder.parent / f"{self.run.accelerator.process_index}.pt")
        return figures


def test_two_processes_see_different_data_and_keep_the_same_weights(data, tmp_path):
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    local = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    script = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r}); import runpy; "
    script += f"runpy.run_path({__file__!r}, run_name='__main__')"
    command = [*launch, *local, "--no-python", sys.executable, "-c", script, data, tmp_path / "run"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, check=False)
    assert done.returncode == 0, done.stderr
    first, second = (torch.load(tmp_path / f"{index}.pt") for index in range(2))
    assert not torch.equal(first[0], second[0])
    torch.testing.assert_close(first[1], second[1], rtol=0, atol=0)
    assert first[2:] == second[2:]
    assert (tmp_path / "run/best.pt").exists()


if __name__ == "__main__":
    install(sys.modules, Shared)
    train("coarse", *sys.argv[1:], steps=12, minutes=2, device="cpu")
