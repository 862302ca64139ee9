"""The shipped model, on a drawn landscape."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from synthetic import directions, landscape

from panosmith.errors import PanosmithError
from panosmith.evaluation.seams import wrap_step
from panosmith.networks.store import SHIPPED
from panosmith.networks.weights import read_metadata
from panosmith.progress import listening
from panosmith.synthesis import Synthesiser
from panosmith.synthesis.blending import resize_panorama

SCENE, RAYS = landscape(512).astype(np.float32) / 255, directions(512)
PHOTO = (abs(RAYS[..., 0]) < 0.7 * RAYS[..., 2]) & (abs(RAYS[..., 1]) < 0.5 * RAYS[..., 2])
NADIR = RAYS[..., 1] < -0.9


@pytest.fixture(scope="module")
def model():
    return Synthesiser.load(device="cpu")


@pytest.fixture(scope="module")
def expanded(model):
    return model.complete(SCENE, PHOTO, 1, width=1024)


def test_the_photos_sky_and_ground_go_all_round(expanded):
    assert expanded.shape == (512, 1024, 3) and expanded.dtype == np.float32
    assert expanded.min() >= 0 and expanded.max() <= 1
    small = cv2.resize(expanded, (512, 256))
    for rows in (slice(90, 115), slice(140, 166)):
        around = small[rows][~PHOTO[rows]].mean(0)
        assert np.abs(around - SCENE[rows].mean((0, 1))).max() < 0.15
    zenith, nadir = expanded[:60].mean((0, 1)), expanded[-60:].mean((0, 1))
    assert zenith[2] > zenith[0] and nadir[1] > nadir[2]


def test_the_wrap_and_the_poles_are_closed(model, expanded):
    assert wrap_step(expanded) < 1.6
    assert wrap_step(model.sketch(SCENE, PHOTO, 1)) < 2
    assert expanded[0].std(0).max() < 0.02


def test_the_result_refines_the_sketch_of_the_same_seed(model, expanded):
    def gap(sketch):
        small = (cv2.resize(x, (32, 16), interpolation=cv2.INTER_AREA) for x in (expanded, sketch))
        return np.abs(np.subtract(*small)).mean()

    assert gap(model.sketch(SCENE, PHOTO, 1)) < gap(model.sketch(SCENE, PHOTO, 2)) / 2


def test_a_seed_repeats_across_threads_whatever_lies_in_the_hole(model):
    state = torch.get_rng_state()
    scenes = SCENE, np.where(NADIR[..., None], np.nan, SCENE)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda pixels: model.sketch(pixels, ~NADIR, 5), scenes)
    assert np.array_equal(first, second)
    assert not np.array_equal(first, model.sketch(SCENE, ~NADIR, 5 + 2**32))
    assert torch.equal(state, torch.get_rng_state())


def test_only_wanted_views_are_drawn(model):
    reports = []
    with listening(lambda task, done: reports.append((task, done))):
        filled = model.complete(SCENE, ~NADIR, 3, width=1024, wanted=NADIR)
    difference = np.abs(filled - resize_panorama(model.sketch(SCENE, ~NADIR, 3), 1024).clip(0, 1))
    assert difference[:256].max() < 1e-5 < 1e-3 < difference[-70:].mean()
    assert np.abs(filled[-70:].mean((0, 1)) - SCENE[-35:].mean((0, 1))).max() < 0.08
    for name in ("Sketching", "Painting"):
        done = [share for task, share in reports if task == name]
        assert done == sorted(done) and done[-1] == 1


@pytest.mark.parametrize("known", [False, True])
def test_nothing_or_everything_may_be_known(model, known):
    sketch = model.sketch(SCENE, np.full(PHOTO.shape, known), 0)
    assert np.isfinite(sketch).all() and sketch.std() > 0.02


def test_bad_input_is_explained(model):
    with pytest.raises(PanosmithError, match="takes"):
        model.sketch(SCENE[:100], PHOTO[:100], 0)
    with pytest.raises(PanosmithError, match="finite"):
        model.sketch(SCENE * np.nan, PHOTO, 0)
    with pytest.raises(PanosmithError, match="even"):
        model.complete(SCENE, PHOTO, 0, width=1001)
    with pytest.raises(PanosmithError, match="seed"):
        model.sketch(SCENE, PHOTO, -1)


def test_stages_refuse_another_tokenizers_codes(model):
    other = type(model.tokenizer)(replace(model.tokenizer.config, codebook="other", width=16))
    with pytest.raises(PanosmithError, match="another tokenizer"):
        replace(model, tokenizer=other)


def test_the_shipped_model_loads_once_and_describes_itself(model):
    assert Synthesiser.load(device="cpu") is model
    metadata = read_metadata(SHIPPED / "compact" / "fine.safetensors")
    assert metadata["licence"] == "Apache-2.0" and "directions" in metadata["config"]
