"""`tools/retrain.py` from end to end, tiny, on a machine that lacks libvips and a network."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from drawn_scenes import write_bright_discs, write_discs
from tiny_model import write_tiny_model

from panosmith.errors import PanosmithError
from panosmith.networks.store import download
from panosmith.networks.weights import read_metadata
from panosmith.training.recipes.features import RESNET

TOOL = Path(__file__).parents[2] / "tools" / "retrain.py"
PATIENCE_SECONDS = 600


def start(*arguments, environment=None):
    command = [sys.executable, TOOL, *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment)


def finish(process):
    """Its messages end only when its workers have ended too."""
    messages = process.communicate(timeout=PATIENCE_SECONDS)[1]
    return process.returncode, messages


@pytest.fixture
def packed(dino, tmp_path, monkeypatch):
    try:
        download(RESNET, "model.safetensors")
    except PanosmithError as error:
        pytest.skip(str(error))
    monkeypatch.syspath_prepend(TOOL.parent)
    from retraining.prepared_set import pack

    scenes, light = write_discs(tmp_path / "scenes", 12), write_bright_discs(tmp_path / "light", 6)
    return pack(scenes, light, tmp_path / "pieces", held_out=6, piece_bytes=10**7)


@pytest.fixture
def bare_machine(tmp_path):
    (site := tmp_path / "site").mkdir()
    shutil.copy(Path(__file__).with_name("bare_machine.py"), site / "sitecustomize.py")
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "no-cache")}
    return os.environ | offline | {"PYTHONPATH": str(site), "OMP_NUM_THREADS": "1"}


def test_a_killed_run_resumes_and_keeps_only_what_scores_better(packed, bare_machine, tmp_path):
    assert len(packed) > 1 and all(piece.stat().st_size <= 10**7 for piece in packed)
    model, run, sent = write_tiny_model(tmp_path / "start"), tmp_path / "run", tmp_path / "sent"
    lengths = {"tokenizer": 2, "coarse": 2, "fine": 2, "zoom-x2": 20, "light": 2}
    command = [
        *("run", packed[0].parent, "-o", run, "--start-from", model, "--send-to", sent),
        *("--minutes", 600, "--round", 600, "--size", "tiny", "--device", "cpu", "--workers", 1),
        *(f"--set={name}.steps={steps}" for name, steps in lengths.items()),
        "--set=zoom-x2.rate=5e-3",
    ]
    killed, deadline = start(*command, environment=bare_machine), time.time() + PATIENCE_SECONDS
    while not list(run.glob("jobs/*/training/*/checkpoint.pt")) and time.time() < deadline:
        assert killed.poll() is None, finish(killed)
        time.sleep(0.05)
    killed.kill()
    finish(killed)
    assert [path.name for path in run.glob("kept-*")] == ["kept-0"]

    command[3] = run = run.rename(tmp_path / "moved")
    status, messages = finish(start(*command, environment=bare_machine))
    assert status == 0 and "Resuming after step" in messages, messages
    assert not list(run.rglob("*.part"))
    assert finish(start("unpack", sent, "-o", tmp_path / "back"))[0] == 0
    report = json.loads((tmp_path / "back" / "report.json").read_text())
    (outcome,) = report["rounds"]
    assert outcome["steps"] == lengths and "zoom-x2" in outcome["kept"]
    assert report["best"]["zoom-x2"]["clean"] < report["start"]["zoom-x2"]["clean"]
    assert report["best"]["generator"]["behind"] <= report["start"]["generator"]["behind"]
    assert 0 < report["best"]["light"]["stops"] <= report["start"]["light"]["stops"]
    assert any(int(tried["options"].get("fine.steps", 1)) > 1 for tried in outcome["tuning"])
    for name in lengths:
        before, after = (folder / f"{name}.safetensors" for folder in (model, tmp_path / "back"))
        assert (before.read_bytes() != after.read_bytes()) == (name in outcome["kept"])
        assert read_metadata(after)["licence"] == "CC0-1.0"
