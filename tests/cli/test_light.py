import json
from pathlib import Path

import pytest
from sunny import clear_day, degrees_off, shot

import panosmith
from panosmith.lighting import main_light


@pytest.fixture
def sunny(run):
    Path("shots").mkdir()
    return shot(clear_day()).save("shots/day.jpg")


def test_light_reports_the_main_light_and_a_batch_writes_openexr(run, sunny):
    status, output = run("light shots -o lit --sun -30,20 --strength 1")
    assert status == 0 and "yaw -30.0°, pitch 20.0°" in output
    assert degrees_off(main_light("lit/day.exr"), -30, 20) < 0.5
    assert run("view lit/day.exr -o balls.png --projection balls --size 120x50")[0] == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [("-o out.jpg", "clip the light again"), ("-o out.exr --sun 30", "YAW,PITCH")],
)
def test_light_refuses_before_any_work(run, line, words):
    status, output = run(f"light pano.png {line}")
    assert status == 1 and words in output and not list(Path().glob("out.*"))


def test_convert_stays_exact_and_mentions_light_only_where_it_would_help(run, sunny):
    assert "panosmith light" in run(f"convert {sunny} -o flat.exr")[1]
    assert panosmith.load("flat.exr").pixels.max() == 1
    for line in (f"{sunny} -o same.png", "pano.png -o dull.exr", "flat.exr -o again.hdr"):
        status, output = run(f"convert {line}")
        assert status == 0 and "panosmith light" not in output


def test_expand_to_a_high_range_format_restores_the_photos_sun(run):
    panosmith.view(shot(clear_day(1024, 10, 15)), fov=90, size=(400, 300)).save("photo.png")
    line = "expand photo.png --fov 90 --pitch 0 --width 256 --seed 1"
    assert "main light" in run(f"{line} -o sky.hdr")[1]
    main = main_light("sky.hdr")
    assert main.is_sun and degrees_off(main, 10, 15) < 3
    assert run(f"{line} -o flat.exr --no-light")[0] == 0
    assert panosmith.load("flat.exr").pixels.max() == 1


def test_a_trained_light_is_a_model_that_evaluate_scores(run):
    for index, pitch in enumerate((20, 40, 60)):
        Path("scenes").mkdir(exist_ok=True)
        panosmith.load(clear_day(256, 70 * index, pitch)).save(f"scenes/{'abc'[index]}.exr")
    assert run("train light scenes -o run --steps 2 --batch 2")[0] == 0
    scores = {}
    for model in ("run", "compact"):
        assert (
            run(f"evaluate light scenes -o {model}-report --model {model} --yaws 1 --limit 1")[0]
            == 0
        )
        scores[model] = json.loads(Path(f"{model}-report/results.json").read_text())
    errors = scores["compact"]["light_error"]
    assert errors["restored"] < errors["clipped"]
    assert errors["restored"] != scores["run"]["light_error"]["restored"]
    assert scores["compact"]["suns"]["in the truth"] == 1
