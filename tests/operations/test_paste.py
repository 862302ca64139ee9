"""A view goes back where it came from, and only what was edited changes."""

import logging
from dataclasses import replace
from io import BytesIO

import cv2
import numpy as np
import pytest
from drawn_scenes import discs
from PIL import Image, ImageCms
from synthetic import angle_deg, direction, directions, landscape, noise

import panosmith
from panosmith import Panorama, PanosmithError
from panosmith.files import Crop, Metadata, Picture, Pose, viewpoint, xmp
from panosmith.pasting.placing import place

SCENE = (0.8 * discs(1024) + 0.2 * cv2.GaussianBlur(noise(512, 1024), None, 0.6)).astype(np.uint8)
SIZE, RED = (320, 240), (255, 0, 0)
DOT_DEG = np.degrees(np.arctan(24 / 160))  # at the centre of a view 90° wide


def look(scene=SCENE, yaw=40, pitch=-20, **options):
    return panosmith.view(scene, yaw=yaw, pitch=pitch, size=SIZE, **options)


def dotted(view, centre=(160, 120), paint=RED):
    return replace(view, pixels=cv2.circle(view.pixels.copy(), centre, 24, paint, -1))


def away_from(yaw=40, pitch=-20):
    return angle_deg(directions(1024), direction(yaw, pitch))


def assert_only_the_dot(pixels, away, margin_deg=4.5):
    assert abs(pixels[away < DOT_DEG - 1.5].astype(int) - RED).mean() < 4
    outside = away > DOT_DEG + margin_deg
    np.testing.assert_array_equal(pixels[outside], SCENE[outside])


@pytest.mark.parametrize("aim", [(40, -20), (180, 5), (30, -90), (-100, 86)], ids=str)
@pytest.mark.parametrize("name", ["view.png", "view.jpg"])
def test_only_the_edit_goes_back_anywhere_on_the_sphere(aim, name, tmp_path):
    path = dotted(look(SCENE, *aim, roll=20)).save(tmp_path / name, quality=80)
    assert_only_the_dot(panosmith.paste(SCENE, path).pixels, away_from(*aim))


def test_an_edit_off_centre_lands_on_its_own_side():
    pasted = panosmith.paste(SCENE, dotted(look(yaw=0, pitch=0), (253, 120))).pixels
    assert tuple(pasted[256, 512 + 85]) == RED  # 30° to the right
    np.testing.assert_array_equal(pasted[:, :540], SCENE[:, :540])


@pytest.mark.parametrize("name", ["view.png", "view.jpg", "view.webp"])
def test_an_unedited_view_changes_nothing_and_says_so(name, tmp_path, caplog):
    pasted = panosmith.paste(SCENE, look().save(tmp_path / name, quality=75))
    np.testing.assert_array_equal(pasted.pixels, SCENE)
    assert "Nothing in" in caplog.text


def test_a_little_planet_goes_back_too():
    planet = look(pitch=-90, projection="stereographic", fov=200)
    pasted, away = panosmith.paste(SCENE, dotted(planet)).pixels, away_from(0, -90)
    assert (pasted[away < 17] == RED).all()
    np.testing.assert_array_equal(pasted[away > 30], SCENE[away > 30])


def test_tags_follow_a_tilt_and_survive_levelling():
    tilted = Panorama(SCENE, pose=Pose(0, 10, 5))
    view = dotted(look(tilted))
    for scene in (tilted, panosmith.level(tilted)):
        assert tuple(look(panosmith.paste(scene, view)).pixels[120, 160]) == RED
    as_stored = dotted(look(tilted, ignore_pose=True))
    assert_only_the_dot(panosmith.paste(tilted, as_stored).pixels, away_from())


@pytest.mark.parametrize("given", [{"yaw": 40, "pitch": -20}, {}, {"yaw": 42}], ids=str)
def test_without_tags_the_options_or_the_picture_tell(given):
    pasted = panosmith.paste(SCENE, dotted(look()).pixels, **given)
    assert_only_the_dot(pasted.pixels, away_from())


@pytest.mark.parametrize("harm", ["cropped", "cropped to its shape", "enlarged"])
def test_tags_that_are_no_longer_true_are_not_obeyed(harm):
    view = dotted(look())
    pixels = {
        "cropped": view.pixels[10:, 70:].copy(),
        "cropped to its shape": view.pixels[30:, 40:].copy(),
        "enlarged": cv2.resize(view.pixels, (512, 392), interpolation=cv2.INTER_LANCZOS4),
    }[harm]
    assert_only_the_dot(panosmith.paste(SCENE, replace(view, pixels=pixels)).pixels, away_from())


def test_a_panorama_that_was_turned_since_is_searched():
    pasted = panosmith.paste(np.roll(SCENE, 300, 1), dotted(look())).pixels
    assert_only_the_dot(np.roll(pasted, -300, 1), away_from())


def test_a_view_of_another_place_is_refused():
    for view in (look(), look().pixels):
        with pytest.raises(PanosmithError, match=r"nothing in .* matches it.*--yaw"):
            panosmith.paste(landscape(256), view)
    with pytest.raises(PanosmithError, match="Name the panorama first"):
        panosmith.paste(SCENE, Panorama(SCENE))


def test_a_wholly_repainted_view_and_a_poster_keep_their_edges():
    small, poster = discs(256), np.full((240, 320, 3), RED, np.uint8)
    by_tags = panosmith.paste(small, replace(look(small), pixels=poster))
    by_options = panosmith.paste(small, poster, yaw=40, pitch=-20, roll=0, fov=90)
    for pasted in (by_tags, by_options):
        assert abs(look(pasted).pixels[8:-8, 8:-8].astype(int) - RED).mean() < 1


def test_a_clear_layer_shows_the_panorama_through():
    layer = cv2.circle(np.zeros((240, 320, 4), np.uint8), (160, 120), 24, (*RED, 255), -1)
    assert_only_the_dot(panosmith.paste(SCENE, layer, yaw=40, pitch=-20).pixels, away_from())


def test_a_change_of_tone_keeps_detail_that_the_view_never_had_and_fades_at_the_frame():
    scene = (noise(512, 1024) // 3 + discs(1024) // 2).astype(np.uint8)
    view = panosmith.view(scene, size=(120, 120))
    pasted = panosmith.paste(scene, replace(view, pixels=view.pixels + 12)).pixels
    gained = pasted.astype(float) - scene
    assert abs(gained[200:312, 450:574] - 12).mean() < 1
    assert gained[256, 636:].max() < 2


def test_overlapping_views_keep_each_others_edits(caplog):
    first, second = dotted(look()), dotted(look(yaw=65), paint=(0, 0, 255))
    together = panosmith.paste(SCENE, [first, second]).pixels
    in_turn = panosmith.paste(panosmith.paste(SCENE, first), second).pixels
    for pixels in (together, in_turn):
        assert (pixels[away_from() < 6] == RED).all()
        assert (pixels[away_from(65) < 6] == (0, 0, 255)).all()
    with caplog.at_level(logging.WARNING):
        panosmith.paste(together, dotted(look(), paint=(255, 255, 255)))
    assert "also changed since" in caplog.text


def test_hdr_edited_as_eight_bits_keeps_its_sun_unless_that_is_painted_out(tmp_path):
    light = (SCENE / np.float32(255)) ** 2
    light[away_from() < 2] = 5000
    shown = panosmith.load(look(light).save(tmp_path / "view.png"))
    beside = panosmith.paste(light, dotted(shown, (230, 120))).pixels
    np.testing.assert_array_equal(beside[away_from() < 8], light[away_from() < 8])
    gone = panosmith.paste(light, dotted(shown, paint=(128, 128, 128))).pixels
    assert gone[away_from() < 6] == pytest.approx(0.216, abs=0.01)


def test_depth_and_grey_are_the_panoramas():
    deep = SCENE[..., :1] * np.uint16(256) + noise(512, 1024, 1)
    view = look(deep)
    shallow = replace(view, pixels=(view.pixels / 257).round().astype(np.uint8).repeat(3, 2))
    pasted = panosmith.paste(deep, dotted(shallow, paint=(255, 255, 255))).pixels
    assert pasted.shape == deep.shape and pasted[away_from() < 6].min() > 65_000
    np.testing.assert_array_equal(pasted[away_from() > 13], deep[away_from() > 13])


@pytest.mark.parametrize("converted", [True, False])
def test_an_editor_may_convert_a_profile_or_only_drop_it(converted):
    import pyvips

    wide = pyvips.Image.black(1, 1, bands=3).icc_transform("p3", input_profile="srgb")
    icc = wide.get("icc-profile-data")
    scene = Panorama(SCENE, Metadata(icc=icc))
    view = look(scene)
    image = Image.fromarray(view.pixels)
    if converted:
        image = ImageCms.profileToProfile(image, BytesIO(icc), ImageCms.createProfile("sRGB"))
    plain = replace(view, pixels=np.array(image), metadata=replace(view.metadata, icc=None))
    changed = (panosmith.paste(scene, dotted(plain)).pixels != SCENE).any(2)
    assert changed[away_from() < 6].all() and not changed[away_from() > 13].any()


def test_paint_fills_what_was_clear_or_empty_and_a_part_stays_a_part(caplog):
    hole = away_from() < 5
    clear = np.dstack([SCENE, ~hole * np.uint8(255)])
    pasted = panosmith.paste(clear, dotted(look(clear), paint=(*RED, 255)))
    assert pasted.pixels[..., 3].min() == 255
    unshot = Panorama(SCENE * ~hole[..., None], empty=hole)
    assert panosmith.paste(unshot, dotted(look(unshot))).empty is None

    columns = np.arange(900, 1300) % 1024
    part = Panorama(SCENE[100:260, columns], crop=Crop(1024, 512, 900, 100))
    pasted = panosmith.paste(part, dotted(look(part, 180, 0)))
    assert pasted.crop == part.crop and "partial" in caplog.text
    assert (pasted.pixels[away_from(180, 0)[100:260, columns] < 6] == RED).all()


def test_a_generative_editors_label_carries_over():
    view = dotted(look())
    label = {xmp.IPTC: {"DigitalSourceType": xmp.COMPOSITE}}
    labelled = replace(view.metadata, xmp=xmp.rewrite(view.metadata.xmp, label, 1e9))
    assert panosmith.paste(SCENE, replace(view, metadata=labelled)).metadata.generated
    assert not panosmith.paste(SCENE, view).metadata.generated


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"{", b""), (b"90.0", b"NaN"), (b"320", b"1e30"), (b"cubic", b"x"), (b"40,", b"[1, 2],")],
)
def test_a_damaged_tag_is_no_tag(old, new):
    view = look()
    assert viewpoint.read(view).yaw == 40
    damaged = replace(view.metadata, xmp=view.metadata.xmp.replace(old, new))
    assert viewpoint.read(replace(view, metadata=damaged)) is None


def test_a_poster_far_finer_than_the_panorama_is_shrunk_before_it_is_compared():
    poster = Picture(
        cv2.circle(np.zeros((1500, 2000, 4), np.uint8), (1000, 750), 900, (*RED, 255), -1)
    )
    aim = {"yaw": 40, "pitch": -20, "roll": 0, "fov": 30}
    assert place(Panorama(SCENE), poster, aim).view.width == 800
    pixels, away = panosmith.paste(SCENE, poster, **aim).pixels, away_from()
    assert abs(pixels[away < 10].astype(int) - RED).max() < 3
    np.testing.assert_array_equal(pixels[away > 16], SCENE[away > 16])


@pytest.mark.parametrize("side", [120, 400])
def test_a_round_logo_that_touches_its_frame_is_not_faded_there(side):
    out = np.hypot(*np.mgrid[:side, :side] - (side - 1) / 2)
    logo = np.dstack([np.full((side, side, 3), RED), 255 * (side / 2 - out + 0.5).clip(0, 1)])
    pixels = panosmith.paste(SCENE, np.uint8(logo), yaw=0, pitch=-90, roll=0, fov=50).pixels
    assert abs(pixels[away_from(0, -90) < 24].astype(int) - RED).max() < 12
