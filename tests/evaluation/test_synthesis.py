"""Whole evaluations, which download DINOv2-small."""

import json
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from PIL import Image
from synthetic import landscape

import panosmith
from panosmith.cli.main import main
from panosmith.errors import PanosmithError
from panosmith.evaluation import paper_metrics, reconstruction, synthesis
from panosmith.evaluation.candidates import generated, load_model
from panosmith.evaluation.report import to_uint8


@pytest.fixture(scope="module")
def data(dino, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    for seed in range(3):
        Image.fromarray(landscape(512, seed)).save(folder / f"scene{seed}.png")
    return folder


def test_the_truth_scores_better_than_the_unfilled_input(data, tmp_path):
    synthesis.write_inputs(synthesis.Protocol.of(data, ["ground"]), tmp_path / "inputs")
    for path in (tmp_path / "inputs" / "ground").iterdir():
        given = np.asarray(Image.open(path))
        assert not given[-200:].any() and given[:700, :, 3].all()
        Image.fromarray(given[::4, ::4, :3]).save(path)
    true, black = (
        synthesis.evaluate(
            data, tmp_path / "report", tasks=["ground"], predictions=folder, with_baselines=False
        )["tasks"]["ground"]["predictions"]
        for folder in (data, tmp_path / "inputs")
    )
    assert true["kernel_distance"] == pytest.approx(0, abs=1e-3) and black["kernel_distance"] > 5
    assert true["perceptual_distance"] < 1e-3 < 0.3 < black["perceptual_distance"]
    assert true["detail"] == pytest.approx(1) and true["frechet_distance"] is None


def test_the_command_reports_a_model_beside_baselines(data, tmp_path):
    options = "--task ground --limit 1 --seeds 2 --coarse-only --set coarse.steps=3"
    with pytest.raises(SystemExit, match="0"):
        main(["evaluate", "synthesis", str(data), "-o", str(tmp_path), *options.split()])
    results = json.loads((tmp_path / "results.json").read_text())
    raw, telea = (results["tasks"]["ground"][name] for name in ("raw", "telea"))
    assert raw["diversity"] > 0 and raw["kernel_distance"] is None and telea["detail"] < 0.5
    assert results["model"]["options"]["coarse"]["steps"] == 3
    assert any("too few" in note for note in results["notes"])
    assert "ground after each stage" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize("task", ["photo", "ground"])
def test_finished_results_are_what_the_verbs_make(data, task):
    _, _, (case,) = next(synthesis.Protocol.of(data, [task]).inputs(task))
    scored = generated(load_model("compact", None), finished=True)(case)
    if case.photos:
        made = panosmith.expand(case.photos[0].picture, fov=70, pitch=0, seed=case.seed)
    else:
        made = panosmith.fill(to_uint8(case.pixels), mask=~case.known, seed=case.seed)
    np.testing.assert_array_equal(to_uint8(scored), made.pixels)


def test_views_reconstruct_the_ground_better_than_the_sketch(data, tmp_path):
    tables = reconstruction.evaluate(data, tmp_path, limit=1)["tables"]
    assert all(min(bands.values()) > 15 for bands in tables["psnr"].values())
    apart = tables["perceptual_distance"]
    assert apart["through views"]["-75°"] < apart["direct, sketch size"]["-75°"]


def test_mistakes_are_explained_before_any_work(data, tmp_path):
    with pytest.raises(PanosmithError, match="lacks 3 of 3"):
        synthesis.evaluate(data, tmp_path / "report", predictions=tmp_path)
    with pytest.raises(PanosmithError, match="The tasks are"):
        synthesis.evaluate(data, tmp_path / "report", tasks=["sky"])
    for changes in ({"coarse.stepz": 3}, {"sharpness": "high"}, {"coarse": 1}):
        with pytest.raises(PanosmithError, match="Cannot set"):
            load_model("compact", None, changes=changes)
    with pytest.raises(PanosmithError, match="not a training checkpoint"):
        load_model("compact", None, data / "scene0.png")
    assert not (tmp_path / "report").exists()


def test_the_paper_metrics_hand_each_library_the_right_pictures(tmp_path, monkeypatch):
    """With stand-ins for the libraries, whose networks would have to be downloaded."""
    for folder, greys in (("results", (0, 255, 0)), ("truths", (51, 51, 51))):
        (tmp_path / folder).mkdir()
        for index, grey in enumerate(greys):
            Image.new("RGB", (8, 4), (grey,) * 3).save(tmp_path / folder / f"{index}.png")

    def folder_features(folder, model, **options):
        paths = (tmp_path / folder).iterdir()
        return np.array([np.asarray(Image.open(path))[0, 0, :2] / 255 for path in paths])

    libraries = {
        "lpips": SimpleNamespace(LPIPS=lambda **options: torch.nn.L1Loss()),
        "torch_fidelity": SimpleNamespace(
            calculate_metrics=lambda input1, **o: {"inception_score_mean": "results" in input1}
        ),
        "cleanfid": SimpleNamespace(
            inception_torchscript=SimpleNamespace(InceptionV3W=torch.nn.Identity),
            fid=SimpleNamespace(get_folder_features=folder_features),
        ),
    }
    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    for name, library in libraries.items():
        monkeypatch.setitem(sys.modules, name, library)
    figures = paper_metrics.paper_metrics(
        tmp_path / "results", tmp_path / "truths", torch.device("cpu")
    )
    assert figures == pytest.approx({"is": 1, "lpips": 2, "fid": 2 * ((1 / 3 - 0.2) ** 2 + 1 / 3)})
