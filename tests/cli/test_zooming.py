"""zoom, upscale, animate, train, data and import, as typed."""

import shutil

import av
import cv2
import pytest
import torch
from drawn_scenes import write_discs

from panosmith.cli.main import main
from panosmith.networks.zoom.presets import build


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Gives the exit status and stderr of a command, in a folder that holds `in/a.png` to `c`."""
    monkeypatch.chdir(write_discs(tmp_path / "in", 3).parent)

    def command(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, capsys.readouterr().err

    return command


def test_zoom_and_upscale_write_what_was_asked(run):
    assert run("zoom in/a.png -o near.jpg --factor 2 --yaw -30 --width 200")[0] == 0
    assert cv2.imread("near.jpg").shape == (100, 200, 3)
    assert run("upscale in -o large --scale 4")[0] == 0
    assert cv2.imread("large/c.png").shape == (256, 512, 3)


def test_animate_takes_views(run):
    line = "animate in/a.png -o tour.mp4 --view -20,0 --view 40,10,2 --seconds 0.2 --size 64x36"
    assert run(line)[0] == 0
    with av.open("tour.mp4") as file:
        assert file.streams.video[0].frames == 6


def test_prepare_then_fine_tune_then_use(run, tmp_path):
    (tmp_path / "in/notes.txt").write_text("a stray")
    (tmp_path / "run.toml").write_text("crop = 12\nbatch = 9")
    status, said = run("data in -o set")
    assert status == 0
    assert "Skipped notes.txt" in said
    line = "train zoom set -o run --start-from compact --minutes 0.001 --scale 4 --config run.toml"
    assert run(f"{line} --degradation bicubic --batch 2 --set validation_batches=1")[0] == 0
    settings = (tmp_path / "run/training/zoom-x4/settings.toml").read_text().splitlines()
    assert {"crop = 12", "batch = 2", 'degradation = "bicubic"'} <= set(settings)
    assert len(list(tmp_path.glob("run/zoom-x*"))) == 4
    for scale in (8, 16):
        (tmp_path / f"run/zoom-x{scale}.safetensors").unlink()
    status, said = run("upscale in/a.png -o large.png --scale 8 --model run")
    assert (status, cv2.imread("large.png").shape[1]) == (0, 1024)
    assert "up to ×4" in said


def test_evaluate_sums_up_and_writes_a_report(run, tmp_path):
    status, said = run("evaluate zoom in -o report --scale 2 --limit 1 --no-costs")
    assert (status, said[:5]) == (0, "×2: +")
    assert (tmp_path / "report/index.html").exists()


def test_an_imported_checkpoint_zooms(run):
    tensors = {f"encoder.{k}": v for k, v in build("edsr-baseline", 2).state_dict().items()}
    spec = {"name": "edsr-baseline", "args": {"scale": 2}}
    torch.save(
        {"model": {"name": "mobius", "args": {"encoder_spec": spec}, "sd": tensors}}, "a.pth"
    )
    assert run("import a.pth -o theirs")[0] == 0
    assert "--overwrite" in run("import a.pth -o theirs")[1]
    assert run("import a.pth -o theirs --overwrite")[0] == 0
    assert run("zoom in/a.png -o near.png --factor 2 --model theirs")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("upscale in/a.png -o out.png --scale 3", "2, 4, 8 or 16"),
        ("zoom in/a.png -o out.png --factor 2 --model rcan", "without weights"),
        ("animate in/a.png -o out.mp4 --view left", "YAW,PITCH"),
        ("train zoom absent -o out", "does not exist"),
        ("train zoom in -o in/a.png", "not a folder"),
        ("train zoom in -o out --set data=x", "not a setting"),
        ("train zoom in -o out --start-from sharpest", "no model"),
        ("data prepare in -o in/out", "inside"),
        ("import in/a.png -o out", "cannot be read"),
    ],
)
def test_mistakes_end_in_one_message_and_no_output(run, tmp_path, line, message):
    status, said = run(line)
    assert (status, message in said) == (1, True), said
    assert not list(tmp_path.glob("out*"))


TRAIN = "train zoom in -o run --steps 1 --batch 1 --set crop=12 --set validation_batches=1"


def test_training_spares_a_finished_model_whose_records_were_deleted(run, tmp_path):
    assert run(TRAIN)[0] == 0
    (weights,) = tmp_path.glob("run/*.safetensors")
    good = weights.read_bytes()
    shutil.rmtree("run/training")
    status, said = run(f"{TRAIN} --seed 1")
    assert (status, "--overwrite" in said) == (1, True)
    assert run(f"{TRAIN} --seed 1 --start-from run")[0] == 1
    assert weights.read_bytes() == good
    assert run(f"{TRAIN} --seed 1 --overwrite")[0] == 0
    assert weights.read_bytes() != good


def test_a_later_stage_replaces_the_copy_that_an_earlier_one_left(run):
    assert run(f"{TRAIN} --scale 2 --start-from compact")[0] == 0
    assert run(f"{TRAIN} --scale 4 --start-from compact")[0] == 0


def test_a_report_spares_a_page_that_is_there(run, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for command in ("zoom", "synthesis", "reconstruction"):
        status, said = run(f"evaluate {command} in -o .")
        assert (status, "--overwrite" in said) == (1, True)
    assert (tmp_path / "index.html").read_text() == "mine"
