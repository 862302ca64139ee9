import json

import numpy as np
import pytest
from PIL import Image
from synthetic import landscape, noise

from panosmith.evaluation import baselines, seams
from panosmith.evaluation.distributions import frechet_distance, kernel_distance
from panosmith.evaluation.perceptual import detail, views_showing
from panosmith.evaluation.report import Report
from panosmith.evaluation.tasks import TASKS
from panosmith.files import Panorama


def test_the_masks_have_their_stated_extents():
    known = TASKS["outpainting"](720)
    assert (known[360].sum() / 4, known[:, 720].sum() / 4) == pytest.approx(
        (126.87, 112.62), abs=0.3
    )
    assert TASKS["two-photos"](720).mean() == pytest.approx(2 * known.mean(), abs=1e-4)
    assert TASKS["ground"](512).mean() == 0.75
    assert views_showing(~TASKS["ground"](64)) == [9, 10, 11, 12]
    assert views_showing(~TASKS["inpainting"](64))


def test_the_frechet_distance_of_known_gaussians():
    first, second = np.random.default_rng(0).normal(size=(2, 50_000, 4))
    assert frechet_distance(first, 3 * second + 1) == pytest.approx(4 * (1 + 2**2), rel=0.02)


def test_the_kernel_distance_is_unbiased_when_a_scenes_samples_are_alike():
    def draw(seed, shift):
        rng = np.random.default_rng(seed)
        first, second = rng.normal(size=(2, 12, 1, 16)) + rng.normal(0, 0.1, (2, 12, 5, 16))
        return kernel_distance(first + shift, second)

    same, shifted = (np.array([draw(seed, shift) for seed in range(200)]) for shift in (0, 1))
    assert abs(same[:, 0].mean()) < 0.05 and shifted[:, 0].mean() > 4
    assert shifted[:, 1].mean() == pytest.approx(shifted[:, 0].std(), rel=0.35)


def test_steps_find_a_join_and_pass_unbroken_grain():
    grain, known = noise(128, 256, dtype=np.float32) / 20, TASKS["photo"](128)
    assert seams.wrap_step(grain) == pytest.approx(1, abs=0.15)
    assert seams.border_step(grain, known) == pytest.approx(1, abs=0.15)
    assert seams.wrap_step(grain + np.linspace(0, 0.2, 256)[:, None]) > 5
    assert seams.border_step(grain + 0.2 * known[..., None], known) > 5


def test_detail_ignores_gradients():
    grain = np.random.default_rng(0).normal(0.5, 0.05, (64, 64, 3)).astype(np.float32)
    assert detail(grain) == pytest.approx(0.0485, abs=0.002)
    assert detail(np.linspace(0, 1, 200)[:, None, None] * np.ones((200, 50, 3))) < 0.001


def test_baselines_keep_what_is_known_and_fill_the_rest(tmp_path):
    scene, known = noise(32, 64).repeat(4, 0).repeat(4, 1), TASKS["outpainting"](128)
    for name, picture in (("a", landscape(256)), ("b", np.roll(scene, 40, 1))):
        Panorama(picture).save(tmp_path / f"{name}.png")
    truth, nearest = scene / np.float32(255), baselines.NearestScene(sorted(tmp_path.iterdir()))
    for fill in (baselines.mirror, baselines.telea, nearest):
        result = fill(truth * known[..., None], known)
        assert np.array_equal(result[known], truth[known]) and result[~known].mean() > 0.3
    assert np.array_equal(result, truth)
    edge, mirrored = known[64].argmax(), baselines.mirror(truth, known)[64]
    assert np.array_equal(mirrored[edge - 9 : edge], truth[64, edge : edge + 9][::-1])


def test_a_report_keeps_text_as_text_and_writes_strict_json(tmp_path):
    report = Report(tmp_path / "out", "<b>")
    report.table({"<script>": {"score": 0.123456, "missing": None}})
    report.picture(landscape(64), '"><i>')
    page = report.write({"big": np.float32("inf"), "where": tmp_path}).read_text()
    assert "0.1235" in page and not any(tag in page for tag in ("<b>", "<script>", "<i>"))
    assert json.loads((tmp_path / "out" / "results.json").read_text())["big"] == "inf"
    assert Image.open(tmp_path / "out" / "picture-1.jpg").size == (64, 32)
