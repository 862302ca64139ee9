"""In a browser: guides, retouching, the exports, other layouts, and the ways to look."""

import re

import numpy as np
import pytest
from driving import (
    blotches,
    button,
    choose_file,
    commands,
    current_step,
    difference,
    download,
    drag,
    drop,
    expect,
    field,
    look,
    screen,
    set_fields,
    stage_size,
    tool,
)
from PIL import Image
from PIL.ExifTags import Base
from synthetic import landscape, town

import panosmith
from panosmith.files import Metadata, Panorama, Stereo, xmp
from panosmith.guides import fetching, polyhaven
from panosmith.lighting import main_light
from panosmith.studio import api, state

VIEW_HEIGHT = "import('/page/js/view/camera.js').then(({ viewPlane }) => viewPlane().y)"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
<rect width="2" height="1" fill="#00f"/><rect y="1" width="2" height="1" fill="#0f0"/></svg>"""


def test_guides_are_fetched_dropped_searched_and_credited(
    show, page, studio, dino, tmp_path, monkeypatch
):
    monkeypatch.setenv("PANOSMITH_HOME", str(tmp_path / "home"))
    asked = []
    monkeypatch.setattr(fetching, "fetch", lambda **how: asked.append(how) or polyhaven.Fetched())
    show(panosmith.view(town(512), fov=70, size=(120, 90)).pixels)
    button(page, "Fetch 50 from Poly Haven").click()
    expect(page.locator("#expand-panel")).to_contain_text("Fetched")
    assert asked[0]["limit"] == 50

    tags = Image.Exif()
    tags[Base.Artist] = "<b>A & B"
    harbour = Panorama(town(512), Metadata(exif=tags.tobytes())).save(tmp_path / "harbour.jpg")
    drop(page, harbour, tmp_path / "scene.png", on="#guides")
    expect(page.get_by_role("alert")).to_have_text(re.compile(r"^scene.png is 120x90"))
    assert [path.name for path in tmp_path.glob("home/guides/dropped/*/*")] == ["harbour.jpg"]
    search = page.get_by_role("searchbox")
    search.fill("desert")
    search.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('No guide is like "desert". Try other words.')
    search.fill("harbours")
    search.press("Enter")
    expect(page.locator("#sketches button").first).to_have_text("harbour<b>A & B")
    page.keyboard.press("Escape")


def test_a_logo_lies_as_previewed_and_stays_upright_from_a_new_front(
    show, page, studio, tmp_path, replay
):
    (ground := np.full((128, 256, 4), [128, 128, 128, 255], np.uint8))[:9] = 0
    show(Panorama(ground))
    look(page, 150, 0)
    tool(page, "Fill")
    (logo := tmp_path / "mark.svg").write_text(SVG)
    button(page, "Tripod").click()
    set_fields(page, Radius=30)
    drag(page, (0, 0), (5, 0))
    choose_file(page, page.locator("#logo"), logo)
    expect(field(page, "Logo radius")).to_have_value("30")
    set_fields(page, **{"Logo radius": 25, "Logo turn": 30})
    button(page, "Clear").click()
    previewed = screen(page)
    assert previewed[120, 202, 2] > 240  # blue is on top
    button(page, "Lay the logo").click()
    expect(current_step(page)).to_have_text(re.compile("^Logo"))
    expect(page.locator("#refill")).to_be_hidden()
    assert difference(screen(page), previewed) < 4

    tool(page, "Level")
    set_fields(page, Heading=180)
    button(page, "Apply").click()
    expect(current_step(page)).to_contain_text("Turn")
    made = studio.panorama(tmp_path)
    assert not made.pixels[:7, :, 3].any()  # a logo fills nothing
    assert panosmith.view(made, pitch=-75, size=(1, 1), fov=1).pixels[0, 0, 2] > 240
    download(page, page.get_by_role("link", name="Save mark-roll30.tif"), tmp_path)
    np.testing.assert_array_equal(
        panosmith.load(replay(commands(page, "--logo-radius 32.5"))), made.pixels
    )


def test_fill_takes_an_edited_view_back_mends_the_seam_and_has_a_prompt(
    run_studio, page, quick, tmp_path
):
    file = Panorama(blotches(256)).save(tmp_path / "scene.png")
    with run_studio(file, network={"painter": "some/painter"}) as studio:
        page.goto(studio.address)
        tool(page, "Fill")
        view = panosmith.load(download(page, button(page, "Save this view"), tmp_path))
        view.pixels[300:600, 350:650] = 255, 0, 255
        drop(page, view.save(tmp_path / "edited.png"))
        commands(page, "paste scene.png edited.png -o")
        pasted = studio.panorama(tmp_path).pixels
        assert pasted[64, 128].tolist() == [255, 0, 255]
        np.testing.assert_array_equal(pasted[:, :110], blotches(256)[:, :110])

        page.get_by_role("textbox", name="Prompt").fill("a 'calm' sea")
        button(page, "Mend the seam and poles").click()
        expect(current_step(page)).to_contain_text("Mend the seam")
        assert (
            quick.calls[0].items()
            > {"seam": True, "prompt": "a 'calm' sea", "painter": "some/painter"}.items()
        )


def test_a_light_has_its_sun_where_it_was_dragged(show, page, tmp_path, replay):
    (light := np.full((64, 128, 3), 0.3, np.float32))[25, 80] = 3000
    show(light, "sky.exr")
    tool(page, "Export")
    page.get_by_role("radio", name="Light").check()
    expect(page.locator("#balls")).to_contain_text("The sun gives")
    before = page.locator("#balls img").get_attribute("src")
    assert abs(float(field(page, "Sun").input_value()) - 46) < 2
    drag(page, (0, -22), (-60, -80))
    expect(page.locator("#balls img")).not_to_have_attribute("src", before)
    aim = [float(field(page, name).input_value()) for name in ("Sun", "Height")]
    assert aim[0] < 35 and aim[1] > 25
    made = panosmith.load(download(page, page.locator("#export"), tmp_path))
    found = main_light(made)
    np.testing.assert_allclose([found.yaw, found.pitch], aim, atol=2)
    np.testing.assert_array_equal(panosmith.load(replay(commands(page, "--sun"))), made.pixels)


def test_a_panorama_leaves_at_a_web_size_with_north_and_a_first_view(show, page, tmp_path, replay):
    show(Panorama(blotches(2100)), "scene.jpg")
    look(page, 60, 10)
    tool(page, "Export")
    commands(page, "tag scene.jpg")
    page.get_by_text("North and first view").click()
    button(page, "This is north").click()
    button(page, "Open on this view").click()
    tool(page, "Level")
    set_fields(page, Heading=20)
    button(page, "Apply").click()
    expect(current_step(page)).to_contain_text("Turn")
    tool(page, "Export")
    page.get_by_role("combobox", name="Size").select_option("2048")
    file = download(page, page.locator("#export"), tmp_path)
    for path in (file.rename(tmp_path / "saved.jpg"), replay(commands(page, "--first-view 40,10"))):
        made = panosmith.load(path)
        tags = xmp.read(made.metadata.xmp, xmp.GPANO)
        assert (made.width, made.pose.heading) == (2048, 320)
        assert (tags["InitialViewHeadingDegrees"], tags["InitialViewPitchDegrees"]) == ("0", "10")


def test_impossible_sizes_are_not_offered(show, page, monkeypatch):
    small = state.Limits(pixels=10**5, side_by_format={"webp": 200})
    monkeypatch.setattr(api, "Limits", lambda: small)
    show(Panorama(blotches(128)), "scene.webp")
    tool(page, "Upscale")
    expect(page.get_by_role("radio", name="×4")).to_be_disabled()
    page.locator("#upscale").click()
    expect(page.locator("#steps li")).to_have_count(2)
    expect(page.locator("#upscale")).to_be_disabled()
    tool(page, "Export")
    expect(page.locator("#format")).to_have_value("jpg")
    page.get_by_label("Quality").fill("101")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 100")
    page.get_by_label("Quality").fill("90")
    expect(page.locator("#export")).to_be_enabled()
    page.get_by_role("radio", name="This view").check()
    page.get_by_role("spinbutton", name="Width").fill("")
    expect(page.get_by_role("alert")).to_contain_text("whole pixels")
    expect(page.locator("#export")).to_be_disabled()
    page.locator("#format").focus()
    page.keyboard.press("1")
    expect(page.locator("#look-panel")).to_be_visible()


def test_stereo_keeps_both_eyes_until_a_tool_says_that_it_cannot(
    show, page, studio, tmp_path, replay
):
    left = town(256)
    show(np.vstack([left, np.roll(left, 1, 1)]))
    expect(page.locator("#facts")).to_contain_text("over-under")
    seen = screen(page)
    button(page, "Show the right eye").click()
    assert difference(screen(page), seen) > 0.3
    tool(page, "Level")
    set_fields(page, Heading=90)
    expect(page.locator("#eyes")).to_contain_text("both eyes are kept")
    button(page, "Apply").click()
    expect(current_step(page)).to_contain_text("Turn")
    assert isinstance(studio.panorama(tmp_path), Stereo)
    set_fields(page, Roll=5)
    expect(page.locator("#eyes")).to_contain_text("only the right eye")
    button(page, "Apply").click()
    repeated = panosmith.load(replay(commands(page, "--eye right")))
    np.testing.assert_array_equal(repeated.pixels, studio.panorama(tmp_path).pixels)

    circles = panosmith.convert(town(512), to="dual-fisheye", fov=190).pixels
    drop(page, panosmith.load(circles).save(tmp_path / "lenses.png"), tmp_path / "scene.png")
    button(page, "Open the file").click()
    expect(page.locator("#status")).to_contain_text("scene.png was not opened")
    expect(current_step(page)).to_contain_text("From two fisheye circles")


def test_a_sweep_is_filled_as_it_was_placed_without_being_opened_again(show, page, quick, studio):
    show(landscape(256)[44:84, :160])
    project = studio.project["id"]
    page.keyboard.press("ArrowRight")
    page.get_by_role("slider", name="Width").press("End")
    for _ in range(6):
        page.keyboard.press("ArrowLeft")
    expect(field(page, "Width")).to_have_value("354")
    set_fields(page, Horizon=25, Width=200)
    expect(page.get_by_role("slider", name="Width")).to_have_value("200")
    button(page, "Fill the rest of the sphere").click()
    expect(current_step(page)).to_contain_text("Fill")
    assert (quick.calls[0]["fov"], quick.calls[0]["horizon"]) == (200, 10)
    button(page, "Undo").click()
    tool(page, "Look")
    set_fields(page, Width=180)
    expect(page.locator("#facts")).to_contain_text("180° × 45°")
    expect(page.locator("#bearing")).to_contain_text("Yaw 6°")
    assert studio.project["id"] == project


def test_each_way_of_looking_moves_only_itself(show, page, quick):
    show(Panorama(blotches(128)))
    bearing = page.locator("#bearing").text_content()
    tool(page, "Fill")
    button(page, "Flat").click()
    page.mouse.move(page.locator("#stage").bounding_box()["x"] + 303, 48 + 176)
    page.mouse.wheel(0, -462)  # twice as close, about a yaw of 90°
    expect(page.locator("#stage")).to_be_focused()
    screen(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Control+Enter")
    expect(current_step(page)).to_contain_text("Fill")
    np.testing.assert_allclose(quick.calls[0]["spot"], [[45, 0, 4]], atol=1)
    button(page, "Flat").click()
    tool(page, "Export")
    page.get_by_role("radio", name="Little planet").check()
    drag(page, (0, -50), (0, 50))
    page.mouse.wheel(0, -100)
    expect(field(page, "Field of view")).not_to_have_value("270")
    page.get_by_role("radio", name="Web page").check()
    expect(page.locator("#bearing")).to_have_text(bearing)
    expect(page.locator("#command-line")).to_be_hidden()

    page.set_viewport_size({"width": 768, "height": 1024})
    width, height = stage_size(page)
    assert width == 768
    tool(page, "Look")
    before = page.evaluate(VIEW_HEIGHT)
    fingers = page.context.new_cdp_session(page)
    for kind, reach in ("touchStart", 50), ("touchMove", 100), ("touchEnd", 0):
        points = [{"x": 384 + side * reach, "y": 300} for side in (-1, 1) if reach]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert before / page.evaluate(VIEW_HEIGHT) == pytest.approx(2, abs=0.01)
    button(page, "Panel").click()
    assert stage_size(page)[1] > 1.5 * height
