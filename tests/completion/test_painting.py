"""A flat inpainting model draws, and the sphere stays ours."""

import json
import string

import cv2
import numpy as np
import pytest
import torch
from drawn_scenes import discs
from synthetic import angle_deg, direction, directions

import panosmith
from panosmith import PanosmithError
from panosmith.completion.canvas import Canvas
from panosmith.completion.options import Options
from panosmith.completion.painting import pipelines
from panosmith.completion.painting.painter import Painter
from panosmith.completion.painting.views import repaint
from panosmith.completion.working_space import WorkingSpace
from panosmith.evaluation.seams import wrap_step
from panosmith.files import Metadata

TRUTH = np.roll(cv2.GaussianBlur(discs(256), None, 0.8), 50, 1)
SPOT = (170, -30, 15)
FROM_SPOT = angle_deg(directions(256), direction(*SPOT[:2]))
HOLE = FROM_SPOT < 15


def oracle(picture, mask, camera):
    return panosmith.view(TRUTH, **camera._asdict(), size=mask.shape).pixels


def error(panorama):
    return abs(panorama.pixels.astype(float) - TRUTH)


def test_true_views_give_back_the_truth_from_the_photo_outwards():
    calls = []

    def noting(picture, mask, camera):
        calls.append((camera, mask.mean(), abs(picture - 1.0 * oracle(picture, mask, camera))))
        assert abs(calls[-1][2][~mask]).mean() < 4  # all that it is told is known, is true
        return oracle(picture, mask, camera)

    photo = panosmith.view(TRUTH, yaw=100, fov=70, size=(200, 150))
    made = panosmith.expand(photo, fov=70, yaw=100, pitch=0, width=256, seed=0, painter=noting)
    assert error(made).mean() < 3 and error(made)[12:-12].max() < 40
    assert calls[0][0].yaw == pytest.approx(100, abs=1) and len(calls) == 12
    assert max(share for _, share, _ in calls) < 0.9


@pytest.mark.parametrize("spot", [SPOT, (0, -90, 20), (60, 40, 45)], ids=str)
def test_holes_get_the_truth_even_from_a_painter_whose_colours_drift(spot):
    def drifting(picture, mask, camera):
        return np.where(mask[..., None], oracle(picture, mask, camera) + 20, picture)

    hole = angle_deg(directions(256), direction(*spot[:2])) < spot[2]
    painted = repainted(drifting, hole=hole)
    assert abs(painted.astype(float) - TRUTH)[hole].mean() < 4
    assert wrap_step(painted / 255) < 1.3 * wrap_step(TRUTH / 255)


def test_a_painter_starts_from_our_own_result_and_changes_only_the_hole():
    light = (TRUTH / np.float32(100)) ** 2
    own = panosmith.fill(light, spot=SPOT, seed=0).pixels
    same = panosmith.fill(light, spot=SPOT, seed=0, painter=lambda picture, mask: picture).pixels
    assert np.median(abs(same / own - 1)[FROM_SPOT < 14]) < 0.04
    np.testing.assert_array_equal(same[FROM_SPOT > 15], light[FROM_SPOT > 15])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"prompt": "a lake"}, "--painter"),
        ({"painter": oracle, "prompt": "a lake"}, "cannot follow"),
        ({"painter": 3}, "not int"),
        ({"painter": "no/such/folder"}, "no painter"),
        ({"painter": lambda picture, mask: None}, "did not return a picture"),
        ({"painter": lambda picture, mask: picture[9:]}, "a square"),
    ],
)
def test_a_wrong_painter_is_refused(options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.fill(TRUTH[::4, ::4], spot=SPOT, **options)


def repainted(painter, prompt=None, hole=HOLE):
    space = WorkingSpace.of(TRUTH, Metadata())
    canvas = Canvas.of_panorama(TRUTH * ~hole[..., None], hole, space)
    repaint(Painter.load(Options(painter=painter, prompt=prompt)), canvas, 0, "cpu")
    return canvas.pixels


def tiny_pipeline(folder, cells, channels):
    """Stable Diffusion's parts with random weights. Nine channels make it an inpainting model."""
    diffusers, transformers = map(pytest.importorskip, ("diffusers", "transformers"))
    torch.manual_seed(0)
    letters = [letter + end for letter in string.ascii_lowercase for end in ("", "</w>")]
    words = ["<|startoftext|>", "<|endoftext|>", *letters]
    (folder / "vocab.json").write_text(json.dumps({word: i for i, word in enumerate(words)}))
    (folder / "merges.txt").write_text("#version: 0.2\n")
    tokenizer = transformers.CLIPTokenizer.from_pretrained(folder, model_max_length=16)
    text = transformers.CLIPTextConfig(
        vocab_size=len(words), hidden_size=8, intermediate_size=8, num_hidden_layers=1,
        num_attention_heads=1, max_position_embeddings=16, bos_token_id=0, eos_token_id=1,
    )  # fmt: skip
    small = {"block_out_channels": (8, 8), "layers_per_block": 1, "norm_num_groups": 2}
    unet = diffusers.UNet2DConditionModel(
        cells, channels, cross_attention_dim=8, attention_head_dim=1, **small,
        down_block_types=("DownBlock2D",) * 2, up_block_types=("UpBlock2D",) * 2,
    )  # fmt: skip
    vae = diffusers.AutoencoderKL(
        down_block_types=("DownEncoderBlock2D",) * 2,
        up_block_types=("UpDecoderBlock2D",) * 2,
        **small,
    )
    kind = (
        diffusers.StableDiffusionInpaintPipeline
        if channels == 9
        else diffusers.StableDiffusionPipeline
    )
    scheduler = diffusers.DDIMScheduler(steps_offset=1, clip_sample=False)
    return kind(
        vae, transformers.CLIPTextModel(text), tokenizer, unet, scheduler, None, None, None, False
    )


@pytest.mark.parametrize(("cells", "channels", "variant"), [(16, 9, "fp16"), (12, 4, None)])
def test_a_pipeline_in_a_folder_paints_at_its_own_size(
    tmp_path, monkeypatch, cells, channels, variant
):
    for name in ("STRENGTH", "PROMPTED_STRENGTH"):
        monkeypatch.setattr(pipelines, name, 0.05)  # two steps
    tiny_pipeline(tmp_path, cells, channels).save_pretrained(tmp_path / "model", variant=variant)
    assert (
        pipelines.Inpainting(pipelines.load_pipeline(tmp_path / "model", "cpu")).size == 2 * cells
    )
    lake, again, other = (
        repainted(tmp_path / "model", prompt) for prompt in ("a lake", "a lake", "snow")
    )
    np.testing.assert_array_equal(lake, again)
    assert (lake != other).any()
    np.testing.assert_array_equal(lake[FROM_SPOT > 15], TRUTH[FROM_SPOT > 15])


@pytest.mark.parametrize("fault", ["pickles", "pickled shards", "code", "no index"])
def test_pickles_and_a_models_own_code_are_never_loaded(tmp_path, monkeypatch, fault):
    model = tmp_path / "model"
    tiny_pipeline(tmp_path, 8, 9).save_pretrained(model)
    monkeypatch.setattr(torch, "load", lambda *_, **__: pytest.fail("a pickle was read"))
    weights = model / "unet/diffusion_pytorch_model.safetensors"
    if fault == "pickles":
        weights.rename(weights.with_suffix(".bin"))
    elif fault == "pickled shards":
        weights.with_suffix(".safetensors.index.json").write_text('{"weight_map": {"a": "a.pt"}}')
    elif fault == "code":
        (model / "unet/diffusers.py").write_text("raise SystemExit")
    else:
        (model / "model_index.json").unlink()
    cause = {"code": "code of its own", "no index": "model_index.json"}.get(fault, "pickles")
    with pytest.raises(PanosmithError, match=f"Cannot load the painter.*{cause}"):
        panosmith.fill(TRUTH, spot=SPOT, painter=model)


@pytest.mark.parametrize("variant", ["fp16", None])
def test_a_hub_id_fetches_only_safetensors_of_whichever_precision(tmp_path, monkeypatch, variant):
    pipeline = tiny_pipeline(tmp_path, 8, 9)
    pipeline.save_pretrained(tmp_path / "model", variant=variant)
    base, load_config = pytest.importorskip("diffusers").DiffusionPipeline, pipeline.load_config

    def download(name, use_safetensors, **options):
        assert use_safetensors
        if options.get("variant") != variant:
            raise OSError("no such weights")
        return tmp_path / "model"

    monkeypatch.setattr(base, "download", download)
    monkeypatch.setattr(base, "load_config", lambda *_, **__: load_config(tmp_path / "model"))
    assert pipelines.load_pipeline(f"someone/{variant}", "cpu").unet.config.sample_size == 8
