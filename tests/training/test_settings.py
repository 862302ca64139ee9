import pytest

from panosmith.errors import PanosmithError
from panosmith.training.loop.settings import parse_assignment
from panosmith.training.recipes.zoom import ZoomSettings


def test_typed_beats_the_file_which_beats_the_preset(tmp_path):
    (config := tmp_path / "run.toml").write_text('preset = "rcan"\nbatch = 2\nreal-share = 1')
    settings = ZoomSettings.gather(config, {"batch": 3, "rate": None})
    assert (settings.batch, settings.real_share, settings.rate, settings.scale) == (3, 1, 1e-4, 8)


def test_written_settings_read_back(tmp_path):
    settings = ZoomSettings.gather(None, {"start_from": 'my "è" run', "sizes": [1, 2, 3]})
    (config := tmp_path / "run.toml").write_text(settings.to_toml(), encoding="utf-8")
    assert ZoomSettings.gather(config, {}) == settings


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("bach=4", "Did you mean batch"),
        ("batch=many", "batch must be int"),
        ("batch=0", "above zero"),
        ("minutes=nan", "above zero"),
        ("scale=3", r"one of \[2, 4, 8, 16\]"),
        ("sizes=[1, 2]", "sizes must be"),
        ("preset=huge", "compact, edsr-baseline, rcan"),
        ("batch", "KEY=VALUE"),
    ],
)
def test_bad_settings_are_named(assignment, message):
    with pytest.raises(PanosmithError, match=message):
        ZoomSettings.gather(None, dict([parse_assignment(assignment)]))


def test_a_broken_file_is_named(tmp_path):
    (config := tmp_path / "run.toml").write_text("batch = = 2")
    with pytest.raises(PanosmithError, match=r"run\.toml"):
        ZoomSettings.gather(config, {})
