"""The pieces that sets travel in, and the rules by which networks are kept."""

import importlib
import json
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from synthetic import noise
from tiny_model import write_tiny_model

from panosmith.errors import PanosmithError
from panosmith.networks.store import SHIPPED
from panosmith.networks.synthesis.kinds import STAGES
from panosmith.networks.weights import load_network
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.options import PRESETS, options_of


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    return lambda name: importlib.import_module(f"retraining.{name}")


def test_pieces_rejoin_and_a_missing_or_damaged_one_is_named(part, tmp_path):
    pieces, data = part("pieces"), noise(30, 30).tobytes()
    (tmp_path / "in" / "é").mkdir(parents=True)
    pieces.cut(tmp_path / "in", "set", tmp_path / "home", 1000)  # an older series
    (tmp_path / "in" / "é" / "file").write_bytes(data)
    paths = pieces.cut(tmp_path / "in", "set", tmp_path / "home", 1000)
    assert len(paths) == 3 and sorted((tmp_path / "home").iterdir()) == paths
    pieces.join(tmp_path / "home", "set", tmp_path / "out")
    assert (tmp_path / "out" / "é" / "file").read_bytes() == data
    with pytest.raises(PanosmithError, match="already exists"):
        pieces.join(tmp_path / "home", "set", tmp_path / "out")
    paths[1].write_bytes(b"short")
    with pytest.raises(PanosmithError, match="damaged"):
        pieces.join(tmp_path / "home", "set", tmp_path / "again")
    paths[1].unlink()
    with pytest.raises(PanosmithError, match="lacks piece 2 of 3"):
        pieces.join(tmp_path / "home", "set", tmp_path / "again")
    assert not (tmp_path / "again").exists()


def test_a_run_takes_only_a_folder_of_its_own(part, tmp_path, monkeypatch):
    pieces = part("pieces")
    monkeypatch.setattr(pieces, "PATIENCE_SECONDS", 0)
    with pieces.claiming(tmp_path / "run"), ThreadPoolExecutor() as pool:
        other = pool.submit(pieces.claiming(tmp_path / "run").__enter__)
        assert "Another command" in str(other.exception())
    with pytest.raises(PanosmithError, match="other files"), pieces.claiming(tmp_path):
        pass


def test_every_job_has_shipped_weights_and_valid_settings_at_every_size(part):
    jobs = part("jobs")
    for name, job in jobs.JOBS.items():
        recipe = importlib.import_module(f"panosmith.training.recipes.{job.stage}").RECIPE
        sizes = [(True, 0), (False, 24e9), (False, 85e9), (False, 150e9)]
        given = [jobs.settings_of(name, tiny=tiny, card_bytes=card) for tiny, card in sizes]
        batches = [recipe.settings_type.gather(None, each).batch for each in given]
        assert batches[0] < batches[1] < batches[2] == batches[3]
    assert {path.stem for path in SHIPPED.glob("compact/*.safetensors")} <= set(jobs.JOBS)
    assert part("kept_set").spare_bytes(SHIPPED / "compact") > 0


def test_training_gets_the_minutes_that_judging_leaves(part):
    plan = part("rounds").Plan(24, 8, "full", "compact", [], [])
    guessed, quick, endless = map(plan.training_minutes, ([], [45, 45], [6000]))
    assert plan.rounds == 3 and (guessed, quick) == (18, 21) and 12 < endless < guessed


def test_only_clear_gains_without_losses_elsewhere_are_kept(part):
    judging = part("judging")

    def score(behind, border, lucky=0):
        return part("scores").Score(behind, border, [behind - 3, behind + lucky, behind + 3])

    start, kept = score(14, 0.5), score(10, 0.504)
    assert judging.generator_wins(score(9, 0.5), kept, start)
    for loser in (score(9.9, 0.4), score(9, 0.5, lucky=2), score(5, 0.508), score(math.nan, 0.4)):
        assert not judging.generator_wins(loser, kept, start)
    errors = {"clean": 4.0, "camera": 6.0}
    assert judging.network_wins({"clean": 4.0, "camera": 5.9}, errors, errors)
    for loser in (errors, {"clean": 4.1, "camera": 5.0}):
        assert not judging.network_wins(loser, errors, errors)


def test_tuning_finds_the_best_sampling_and_drops_a_network_that_got_worse(part, monkeypatch):
    judging, scores, old, new = part("judging"), part("scores"), Path("old"), Path("new")

    def score(generator, trial, device):
        fine = generator["fine"].changes
        behind = 10 - (generator["tokenizer"].model == new) + (generator["coarse"].model == new)
        behind -= fine.get("fine.steps", 0) / 4 + fine.get("fine.temperature", 0)
        return scores.Score(behind, 0.9 if fine.get("fine.disorder") == 4.5 else 0.5), None

    monkeypatch.setattr(judging, "score_generator", score)
    kept = dict.fromkeys(("tokenizer", "coarse", "fine"), scores.Choice(old))
    with ThreadPoolExecutor() as pool:
        best, _ = judging.tune(pool, kept, new, list(kept), None, "cpu")
    assert [choice.model for choice in best.values()] == [new, old, new]
    assert [best["fine"].changes[f"fine.{name}"] for name in ("steps", "temperature")] == [12, 0.85]


def test_tuned_sampling_travels_with_a_stage_and_others_keep_their_preset(part, tmp_path):
    model, changes = write_tiny_model(tmp_path), part("judging").SAMPLINGS["fine"][0]

    assert Synthesiser.load(model, "cpu").options == PRESETS["compact"]
    path = model / "fine.safetensors"
    part("kept_set").store_like(path, path, path, changes)
    options = Synthesiser.load(model, "cpu").options
    assert (options.fine.steps, options.fine.disorder) == (8, math.inf)
    assert options.coarse == PRESETS["compact"].coarse and options.anchor
    fine = load_network(path, STAGES["fine"])
    for damaged in ("{", "[1]", json.dumps({"fine.steps": 0}), json.dumps({"novelty": 1})):
        fine.notes = {"options": damaged}
        with pytest.raises(PanosmithError, match="sampling options"):
            options_of(fine)
