import json

import pytest
from drawn_scenes import write_discs

from panosmith.errors import PanosmithError
from panosmith.evaluation.zoom import evaluate_zoom
from panosmith.networks.weights import save_network
from panosmith.networks.zoom.presets import build


@pytest.fixture
def untrained(tmp_path):
    save_network(build("compact", 4, decoder_blocks=3), tmp_path / "new/zoom-x4.safetensors")
    return str(tmp_path / "new")


def test_the_report_tells_a_trained_model_from_an_untrained_one(tmp_path, untrained):
    data, out = write_discs(tmp_path / "data", 2, 200), tmp_path / "report"
    results = evaluate_zoom(data, out, models=["compact", untrained], scales=[4, 8])
    for task in ("upscale", "jpeg", "zoom"):
        ours, theirs = (results[task]["×4"][model] for model in ("compact", untrained))
        assert ours["gain_db"] > theirs["gain_db"] + 0.1
    assert untrained not in results["zoom"]["×8"]
    ablations = results["ablations"]["×8"]
    assert ablations["features, cubic"] == results["zoom"]["×8"]["compact"]
    assert ablations["image, nearest"]["ws_psnr"] < ablations["image, slerp"]["ws_psnr"]
    assert json.loads((out / "results.json").read_text())["costs"]["width"] == 192
    assert "few scenes" in (out / "index.html").read_text(encoding="utf-8")


def test_nearest_targets_are_harder_to_match(tmp_path):
    data, options = write_discs(tmp_path / "data", 1), {"scales": [2], "with_costs": False}
    smooth, blocky = (
        evaluate_zoom(data, tmp_path / kind, targets=kind, **options)["zoom"]["×2"]["compact"]
        for kind in ("antialiased", "nearest")
    )
    assert blocky["ws_psnr"] < smooth["ws_psnr"] - 1


def test_a_scale_that_the_model_lacks_is_refused(tmp_path, untrained):
    with pytest.raises(PanosmithError, match="no ×2 network; it has ×4"):
        evaluate_zoom(tmp_path, tmp_path / "report", models=[untrained], scales=[2])
