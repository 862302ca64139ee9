"""`expand` and `fill` with guides. The photo is cut from one of them, so the truth is known."""

import logging
import subprocess
import sys

import cv2
import numpy as np
import pytest
from drawn_scenes import discs
from synthetic import landscape, noise, town

import panosmith
from panosmith import PanosmithError
from panosmith.completion import completer
from panosmith.evaluation.seams import wrap_step
from panosmith.files import Pose, colour
from panosmith.operations.expand import sketch

LEVEL = {"fov": 70, "pitch": 0, "seed": 0}
CREDITED = "market (Ünïcode & <Sons>, CC0)"
TRUTH = np.roll(town(1024, 1)[:, ::-1], 300, 1)


def photo_of(scene, yaw=0):
    return panosmith.view(scene, yaw=yaw, fov=70, size=(400, 300))


def behind(pixels):
    """Blurred, so that a degree out of place is no error."""
    small = cv2.resize(colour.to_float(pixels), (64, 32), interpolation=cv2.INTER_AREA)
    return np.roll(small, 32, 1)[:, 12:52]


def guides_of(panorama):
    return [credited.split()[0] for credited in panorama.metadata.guides]


def test_the_same_place_is_found_turned_and_mirrored_and_credited(towns, tmp_path, caplog):
    with caplog.at_level(logging.INFO):
        made = panosmith.expand(photo_of(TRUTH), **LEVEL, width=1024)
    assert abs(behind(made.pixels) - behind(TRUTH)).mean() < 0.04
    assert wrap_step(colour.to_float(made.pixels)) < 1.6
    assert CREDITED in caplog.text
    alone = panosmith.expand(photo_of(TRUTH), **LEVEL, width=1024, guide="none")
    np.testing.assert_array_equal(made.pixels[190:320, 420:600], alone.pixels[190:320, 420:600])
    assert panosmith.info(alone.save(tmp_path / "alone.jpg"))["guides"] is None
    turned = panosmith.rotate(made.save(tmp_path / "made.jpg"), yaw=9).save(tmp_path / "turned.png")
    assert panosmith.info(turned)["guides"] == CREDITED
    refilled = panosmith.fill(turned, zenith=60, guide="suburb").save(tmp_path / "again.jpg")
    assert panosmith.info(refilled)["guides"].startswith(f"{CREDITED}; suburb")


def test_seeds_take_different_guides_and_the_same_ones_at_any_width(towns):
    variants = panosmith.expand(photo_of(TRUTH), **LEVEL, width=128, count=4)
    assert len({guide for variant in variants for guide in guides_of(variant)}) == 4
    rough = sketch(photo_of(TRUTH), **LEVEL | {"seed": 2})
    assert guides_of(rough) == guides_of(variants[2])
    assert abs(behind(rough.pixels) - behind(variants[2].pixels)).mean() < 0.02


def test_a_name_a_file_or_words_choose_the_guide(towns):
    for choice in (
        {"guide": "Old_Forest_Road"},
        {"guide": towns / "old_forest_road.png"},
        {"like": "forest"},
    ):
        made = panosmith.expand(photo_of(TRUTH), **LEVEL, width=128, **choice)
        assert guides_of(made) == ["old_forest_road"]


def test_raw_and_none_are_as_with_no_guides(towns, tmp_path, monkeypatch, caplog):
    def made(**options):
        return panosmith.expand(photo_of(TRUTH), **LEVEL, width=128, **options).pixels

    raw, none = made(raw=True), made(guide="none")
    with pytest.raises(PanosmithError, match="takes no guide"):
        made(raw=True, guide="market")
    monkeypatch.setenv("PANOSMITH_HOME", str(tmp_path / "unused"))
    completer._suggest_guides.cache_clear()
    with caplog.at_level(logging.INFO):
        np.testing.assert_array_equal(raw, made(raw=True))
        np.testing.assert_array_equal(none, made())
        made()
    assert caplog.text.count("panosmith guides fetch") == 1
    assert not (tmp_path / "unused").exists()


def test_a_picture_of_no_place_gets_no_guide(towns):
    for picture in (discs(400, 1)[:, :260], noise(90, 120)):
        assert not guides_of(panosmith.expand(picture, **LEVEL, width=128))


def test_the_guide_takes_the_photos_light_and_season_and_keeps_its_blacks(towns):
    truth = colour.to_float(TRUTH)
    grass = (truth[..., 1] > truth[..., 2]) & (np.arange(512)[:, None] > 255)
    truth[grass] *= np.array([1.5, 0.95, 0.9], np.float32)
    truth = colour.from_float(0.75 * truth, np.uint8)
    made = panosmith.expand(photo_of(truth), **LEVEL, width=1024, guide="market").pixels
    before, after = (abs(behind(pixels) - behind(truth)) for pixels in (TRUTH, made))
    assert after.mean() < 0.35 * before.mean()
    assert (behind(made)[:8, :, 2] > behind(made)[:8, :, 0] + 0.15).all()  # the sky is not browned
    assert np.percentile(made[200:260, :300].max(2), 3) < 12


def test_the_guide_takes_the_photos_grain(towns):
    def grain(photo):
        made = panosmith.expand(photo, **LEVEL, width=1024, guide="market").pixels[100:150, :200]
        return (made - cv2.blur(made.astype(np.float32), (5, 5))).std()

    clean = panosmith.view(TRUTH, fov=70, size=(228, 171)).pixels
    grainy = (clean + np.random.default_rng(0).normal(0, 5, (171, 228, 1))).clip(0, 255)
    assert grain(clean) < 1 and 2.5 < grain(grainy.astype(np.uint8)) < 6


@pytest.mark.parametrize("kind", ["16-bit", "grey", "two photos", "wide"])
def test_any_photo_and_width_gets_the_same_place(towns, kind):
    truth = TRUTH[..., 1:2] if kind == "grey" else TRUTH
    truth = truth * np.uint16(257) if kind == "16-bit" else truth
    others = [(photo_of(truth, 90), 90, 0, 70)] * (kind == "two photos")
    width = 2302 if kind == "wide" else 512
    made = panosmith.expand(photo_of(truth), **LEVEL, width=width, with_=others, guide="market")
    assert made.pixels.dtype == truth.dtype and made.pixels.shape[1:] == (width, truth.shape[2])
    assert abs(behind(made.pixels) - behind(truth)).mean() < 0.04
    assert kind != "16-bit" or len(np.unique(made.pixels[:, :50])) > 1000


def test_an_hdr_photo_gets_an_hdr_guides_sun_at_its_own_exposure(own_home, tmp_path):
    light = colour.srgb_to_linear(colour.to_float(TRUTH))
    light[100:108, 100:108] = 3000
    guide = panosmith.load(light).save(tmp_path / "sunny.exr")
    made = panosmith.expand(photo_of(40 * light), **LEVEL, width=1024, guide=guide).pixels
    assert np.median(made[:, :300] / light[:, :300].clip(1e-4)) == pytest.approx(40, rel=0.2)
    assert made[90:120, 80:130].max() > 40 * 1500


def test_a_hill_runs_on_into_a_flat_guide(own_home, tmp_path):
    flat = landscape(1024)
    hill = np.vstack([flat[:236], flat[256:276], flat[256:]])  # 7° high
    guide = panosmith.load(flat).save(tmp_path / "flat.png")
    made = panosmith.expand(photo_of(hill), **LEVEL, width=1024, guide=guide).pixels.astype(int)
    skyline = (made[..., 2] > made[..., 1]).sum(0)
    assert abs(skyline[612:640] - 236).max() <= 3 and abs(skyline[0] - 256) <= 12
    assert abs(np.diff(skyline[::8])).max() <= 4


def test_fill_borrows_for_large_holes_only_and_keeps_the_rest(towns):
    small = panosmith.fill(TRUTH, nadir=25, seed=0)
    np.testing.assert_array_equal(
        small.pixels, panosmith.fill(TRUTH, nadir=25, seed=0, guide="none").pixels
    )
    assert not guides_of(small)
    large = panosmith.fill(TRUTH, spot=(180, 0, 70), nadir=10, seed=0)
    assert guides_of(large) == ["market"]
    assert abs(behind(large.pixels) - behind(TRUTH))[:, 13:27].mean() < 0.03
    np.testing.assert_array_equal(large.pixels[:470, 210:810], TRUTH[:470, 210:810])


def test_what_a_hole_hides_has_no_effect(towns):
    hole = np.zeros(TRUTH.shape[:2], bool)
    hole[:150], hole[170:176, 300:306] = True, True
    spoilt = np.where(hole[..., None], noise(512, 1024), TRUTH)
    first, second = (panosmith.fill(scene, mask=hole, seed=0) for scene in (TRUTH, spoilt))
    assert guides_of(first)
    np.testing.assert_array_equal(first.pixels, second.pixels)


def test_plain_ground_that_no_guide_has_is_left_to_the_networks(towns):
    rows = np.arange(256)[:, None]
    waves = np.sin(rows**1.3 / 4 + 3.0 * cv2.resize(noise(40, 60, 1), (1024, 256)) / 255)
    sea = np.vstack([TRUTH[:256], (waves[..., None] * 25 + [30, 80, 150]).astype(np.uint8)])
    made = panosmith.expand(photo_of(sea), **LEVEL, width=1024)
    _, green, blue = np.moveaxis(behind(made.pixels)[19:], 2, 0)
    assert guides_of(made) and (blue > green).mean() > 0.9


@pytest.mark.parametrize("size", [(1025, 512), (640, 322), (40, 20)])
def test_a_sphere_of_any_size_is_filled_from_a_guide(towns, size):
    scene = cv2.resize(TRUTH, size, interpolation=cv2.INTER_AREA)
    made = panosmith.fill(scene, zenith=60, guide="market", seed=0)
    assert guides_of(made) and abs(made.pixels.astype(int) - scene).mean() < 4


def test_a_tagged_tilt_is_obeyed_in_a_guide_and_in_a_picture(own_home, tmp_path):
    pixels = panosmith.rotate(TRUTH, pitch=14, roll=-9).pixels
    tilted = panosmith.Panorama(pixels, pose=Pose(0, 14, -9))
    guide = tilted.save(tmp_path / "tilted.png")
    made = panosmith.expand(photo_of(TRUTH), **LEVEL, width=512, guide=guide)
    assert abs(behind(made.pixels) - behind(TRUTH)).mean() < 0.04
    filled = panosmith.fill(tilted, spot=(180, 0, 70), guide=guide, seed=0)
    assert abs(behind(filled.pixels) - behind(pixels))[:, 13:27].mean() < 0.03


def test_a_sweep_gets_sky_and_ground(towns):
    made = panosmith.fill(TRUTH[170:342], fov=360, seed=0)
    assert guides_of(made)
    assert abs(behind(made.pixels) - behind(TRUTH)).mean() < 0.02


def test_the_command_needs_neither_the_hub_nor_transformers(towns, tmp_path):
    photo_of(TRUTH).save(tmp_path / "photo.png")
    script = (
        "import sys; sys.modules.update(transformers=None, huggingface_hub=None);"
        "from panosmith.cli.main import main; main()"
    )
    options = [
        "expand",
        "photo.png",
        "-o",
        "out.jpg",
        "--fov",
        "70",
        "--like",
        "market",
        "--width",
        "128",
    ]
    ran = subprocess.run(
        [sys.executable, "-c", script, *options], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.returncode == 0 and CREDITED in ran.stderr
