"""Reading, streaming, splitting and preparing folders of scenes."""

import csv
from pathlib import Path

import cv2
import numpy as np
import pytest
from drawn_scenes import discs, write_discs

from panosmith.errors import PanosmithError
from panosmith.training.datasets import splits
from panosmith.training.datasets.prepare import prepare
from panosmith.training.datasets.scenes import Scenes, read_scene


@pytest.fixture
def messy(tmp_path):
    folder = write_discs(tmp_path / "messy", 3, 256)
    (folder / "trip").mkdir()
    for name, pixels in {
        "trip/a.jpg": discs(512, 7),
        "trip/small-turned-copy.jpg": np.roll(cv2.resize(discs(256, 0), (128, 64)), 40, axis=1),
        "sunny.hdr": (discs(128, 8) / 100).astype(np.float32) ** 2,
        "deep.tif": discs(128, 9)[..., 0].astype(np.uint16) * 257,
        "photo.jpg": discs(128)[:, :80],
        "holed.png": np.dstack([discs(128, 10), np.tri(64, 128, dtype=np.uint8) * 255]),
        ".hidden.png": discs(128, 11),
    }.items():
        cv2.imwrite(str(folder / name), pixels)
    (folder / "notes.txt").write_text("a stray")
    (folder / "cut.png").write_bytes((folder / "b.png").read_bytes()[:900])
    return folder


def test_prepare_keeps_each_panorama_once_and_says_why_it_left_the_rest(messy, tmp_path):
    result = prepare(messy, out := tmp_path / "set", width=256)
    reasons = {path.name: why for path, why in result.skipped.items()}
    assert reasons == {
        "small-turned-copy.jpg": "is a copy of a.png.",
        "photo.jpg": "is 80x64, not a whole sphere.",
        "holed.png": "has transparent holes.",
        "notes.txt": "is not a picture.",
        "cut.png": "is cut off or damaged, and cannot be decoded.",
    }
    widths = {path.stem: cv2.imread(str(path)).shape[1] for path in out.glob("*/*.png")}
    assert widths == {"a": 256, "a-2": 256, "b": 256, "c": 256, "sunny": 128, "deep": 128}
    assert len(list(csv.DictReader((out / "manifest.csv").read_text().splitlines()))) == 11
    train, held = splits.for_training(out)
    assert {path.parent.name for path in train + held} == {"train"}
    assert splits.for_evaluation(out) == tuple((out / "val").iterdir())


def test_prepare_refuses_to_write_over_or_into_data(messy, tmp_path):
    (tmp_path / "set/train").mkdir(parents=True)
    for out, message in (messy / "set", "inside"), (tmp_path / "set", "already holds"):
        with pytest.raises(PanosmithError, match=message):
            prepare(messy, out)


def test_an_unprepared_folder_trains_without_its_strays(messy):
    train, held = splits.for_training(messy)
    assert len(train) + len(held) == 7
    assert held
    assert all(read_scene(path, 64).shape == (32, 64, 3) for path in train + held)


def test_two_scenes_are_enough_prepared_or_not(tmp_path):
    prepare(write_discs(tmp_path / "two", 2), tmp_path / "set")
    for folder in ("two", "set"):
        (first,), (second,) = splits.for_training(tmp_path / folder)
        assert first != second


@pytest.mark.parametrize(("count", "message"), [(0, "no whole"), (1, "needs a second")])
def test_too_few_scenes_are_refused(tmp_path, count, message):
    with pytest.raises(PanosmithError, match=message):
        splits.for_training(write_discs(tmp_path, count))


def test_a_location_is_never_on_both_sides_of_a_split():
    ends = "", "2", "_03_4k", "_puresky"
    paths = [Path(f"{place}{end}.jpg") for place in "abcdefgh" for end in ends]
    train, held = splits.hold_out(paths, 6)
    assert len(held) == 8
    assert not {path.name[0] for path in train} & {path.name[0] for path in held}


def test_numbered_files_are_split_one_by_one():
    assert len(splits.hold_out([Path(f"pano_{n}.jpg") for n in range(40)], 4)[1]) == 4


def test_a_set_larger_than_memory_streams_with_few_decodes():
    loads, paths = [], [Path(str(number)) for number in range(100)]
    scenes = Scenes(paths, 64, memory_bytes=8, scene_bytes=1, load=loads.append)
    for step in range(400):
        for index in scenes.draw(step, np.random.default_rng(step), 8):
            scenes[index]
    assert set(loads) == set(paths)
    assert len(loads) < 3200 / 20
