"""The studio as a photographer uses it, in Chromium."""

import re
from itertools import pairwise

import cv2
import numpy as np
from driving import (
    ONLY_THE_PICTURE,
    blotches,
    commands,
    current_step,
    difference,
    download,
    drag,
    drop,
    expect,
    library_view,
    look,
    ray_under,
    screen,
    set_fields,
    settle,
    stage_size,
    tool,
)
from synthetic import angle_deg, directions, landscape

import panosmith
from panosmith.files import Crop, Panorama, Pose


def test_photos_become_the_panorama_of_the_chosen_sketch(page, studio, tmp_path, replay):
    front, back = (
        panosmith.view(landscape(1024), yaw=yaw, fov=60, size=(200, 150)).save(tmp_path / name)
        for yaw, name in ((0, "front.png"), (180, "back.png"))
    )
    page.goto(studio.address)
    expect(page.get_by_text("Drop a photo or a panorama")).to_be_visible()
    for count, file in enumerate((front, back), 1):
        drop(page, file)
        expect(page.locator("#photos img")).to_have_count(count)
    heading = page.get_by_role("spinbutton", name="Direction, exactly")
    expect(heading).to_have_value("180")
    drag(page, (0, 0), (-40, 0))
    assert 160 < float(heading.input_value()) < 175
    set_fields(page, Roll=5)

    page.get_by_role("button", name="Draw four sketches").click()
    expect(page.locator("#sketches button")).to_have_count(4)
    page.locator("#sketches button").nth(2).click()
    page.get_by_role("button", name="Make the panorama").click()
    seed = studio.project["sketches"][2]["edit"]["seed"]
    expect(current_step(page)).to_contain_text(f"Expand, seed {seed}")
    tool(page, "Export")
    made = panosmith.load(download(page, page.locator("#export"), tmp_path))
    download(page, page.get_by_role("link", name="Save back-roll5.tif"), tmp_path)
    repeated = panosmith.load(replay(commands(page, "--with back")))
    assert (made.width, made.height) == (2048, 1024)
    np.testing.assert_array_equal(made.pixels, repeated.pixels)


def test_paint_lands_under_the_brush_across_the_seam_and_the_pole(page, show, studio, tmp_path):
    original = landscape(512)
    show(original)
    look(page, 180, 70)
    tool(page, "Fill")
    page.get_by_role("radio", name="Brush").check()
    set_fields(page, Radius=5)
    stroke = [(-80, 30), (80, 30), (0, -20), (0, -130)]  # over the seam, then over the zenith
    drag(page, *stroke)
    page.get_by_role("radio", name="Erase").check()
    drag(page, (-40, 30))
    page.reload()  # which loses neither the paint nor the view

    shown, (width, height) = screen(page), stage_size(page)
    reddened = shown[..., 0] > shown[..., 2]
    assert all(reddened[height // 2 + y, width // 2 + x] for x, y in stroke)
    assert not reddened[height // 2 + 30, width // 2 - 40]
    assert not reddened[height // 2 - 80, width // 2 + 80]

    page.get_by_role("button", name="Fill what is marked").click()
    mask = download(page, page.get_by_role("link", name=re.compile("Save .*mask")), tmp_path)
    mask = panosmith.load(mask).pixels[::4, ::4, 0] > 127
    line = np.vstack([np.linspace(a, b, 40) for a, b in pairwise(stroke)])
    rays = directions(2048)[::4, ::4]
    to_line = np.min([angle_deg(rays[:100], ray_under(page, at, 180, 70)) for at in line], axis=0)
    to_eraser = angle_deg(rays[:100], ray_under(page, (-40, 30), 180, 70))
    assert mask[:100][(to_line < 4.7) & (to_eraser > 5.3)].all()
    assert not mask[:100][(to_line > 5.3) | (to_eraser < 4.7)].any()
    assert not mask[100:].any()
    assert mask[0].all()  # the pole
    assert (mask[20:, 0] & mask[20:, -1]).any()  # the seam

    changed = (studio.panorama(tmp_path).pixels != original).any(2)
    assert changed[mask].mean() > 0.3
    assert not changed[:100][to_line > 9].any()


def test_a_circle_is_filled_tried_again_compared_and_undone(page, show, studio, tmp_path):
    original = blotches(512)
    show(original)
    tool(page, "Fill")
    page.get_by_role("button", name="Tripod").click()
    page.keyboard.press("Control+z")
    expect(page.locator("#fill")).to_have_text("Fill what is missing")
    page.keyboard.press("Control+Shift+z")
    page.keyboard.press("0")
    drag(page, (40, 0), (40, -70))
    drag(page, (40, 0), (0, 0))  # from inside, which moves it
    page.keyboard.press("Control+Enter")
    (line,) = commands(page, "--nadir 20 --spot")
    spot = [float(part) for part in re.search(r"--spot (\S+)", line)[1].split(",")]
    radius = angle_deg(ray_under(page, (40, 0), 0, 0), ray_under(page, (40, -70), 0, 0))
    np.testing.assert_allclose(spot, [0, 0, radius], atol=0.3)

    first = studio.panorama(tmp_path).pixels
    page.get_by_role("button", name="Try another seed").click()
    expect(page.locator("#steps li")).to_have_count(3)
    second = studio.panorama(tmp_path).pixels
    assert (first != second).any()

    page.get_by_role("button", name="Compare").click()
    shown, middle = screen(page), stage_size(page)[0] // 2
    before, after = library_view(page, original), library_view(page, second)
    assert difference(shown, np.hstack([before[:, :middle], after[:, middle:]])) < 3
    assert min(difference(shown, before), difference(shown, after)) > 3

    for position in (1, 0):
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#steps button").nth(position)).to_have_attribute(
            "aria-current", "true"
        )
    tool(page, "Look")  # in Fill the marks are back
    page.reload()
    assert difference(screen(page), before) < 3
    page.get_by_role("button", name="Redo").click()
    expect(current_step(page)).to_contain_text("Fill")
    np.testing.assert_array_equal(studio.panorama(tmp_path).pixels, first)


def test_the_live_zoom_agrees_with_the_library(page, show):
    file = show(Panorama(blotches(512), pose=Pose(10, 8, -12)))
    look(page, -140, 25)
    set_fields(page, Factor=2.5)
    live = screen(page)
    for factor, agrees in ((2.5, True), (2.4, False)):
        zoomed = panosmith.zoom(file, factor, yaw=-140, pitch=25, model="none")
        assert (difference(live, library_view(page, zoomed)) < 2.5) == agrees
    page.get_by_role("button", name="Render it sharp").click()
    commands(page, "--factor 2.5 --yaw -140 --pitch 25")
    assert difference(screen(page), live) < 3


def test_levelling_by_hand_gives_what_it_showed(page, show, studio, tmp_path):
    show(Panorama(blotches(512), pose=Pose(10, 1, 1)))
    tool(page, "Level")
    set_fields(page, Heading=50, Roll=-7)
    page.get_by_role("radio", name="Drag the horizon").check()
    grabbed = screen(page)[stage_size(page)[1] // 2 + 20, stage_size(page)[0] // 2 + 60]
    drag(page, (60, 20), (60, -20))
    live = screen(page)
    dropped = live[stage_size(page)[1] // 2 - 21, stage_size(page)[0] // 2 + 60]
    np.testing.assert_allclose(dropped, grabbed, atol=20)
    page.get_by_role("button", name="Apply").click()
    expect(current_step(page)).to_contain_text("Level by hand")
    assert difference(screen(page), live) < 3
    pose = studio.panorama(tmp_path).pose
    assert (pose.pitch, pose.roll) == (0, 0)  # or a viewer would tilt it back


def test_a_saved_view_and_planet_match_the_screen_and_the_command(page, show, tmp_path, replay):
    show(blotches(512))
    drag(page, (100, 0), (80, 10), (-60, 70))
    expect(page.locator("#bearing")).not_to_contain_text("Yaw 0°")
    tool(page, "Export")
    page.get_by_role("radio", name="This view").check()
    page.get_by_role("spinbutton", name="Width").fill("240")
    page.get_by_role("spinbutton", name="Height").fill("320")
    for kind, last in (("This view", "240x320"), ("Little planet", "300x300")):
        page.get_by_role("radio", name=kind).check()
        if kind == "Little planet":
            page.get_by_label("Side in pixels").fill("300")
        saved = panosmith.load(download(page, page.locator("#export"), tmp_path)).pixels
        np.testing.assert_array_equal(saved, panosmith.load(replay(commands(page, last))))
        settle(page)
        clip = page.locator("#frame").bounding_box()
        shot = page.screenshot(clip=clip, style=ONLY_THE_PICTURE)
        shown = cv2.imdecode(np.frombuffer(shot, np.uint8), cv2.IMREAD_COLOR_RGB)
        assert difference(cv2.resize(shown, saved.shape[1::-1]), saved) < 6


def test_a_partial_panorama_shows_its_extent_here_and_in_the_exported_page(page, show, tmp_path):
    part = Panorama(np.full((40, 80, 3), [0, 200, 0], np.uint8), crop=Crop(360, 180, 330, 60))
    show(part, "<img src=x onerror=alert(1)> & $x.png")
    expect(page.locator("#file-name")).to_have_text("<img src=x onerror=alert(1)> & $x.png")
    expect(page.locator("#facts")).to_contain_text("80° × 40°")
    look(page, -150, 0)
    tool(page, "Export")
    green = library_view(page, part, yaw=-150)[..., 1] > 100
    assert 0.1 < green.mean() < 0.6
    assert ((screen(page)[..., 1] > 100) == green)[:240].mean() > 0.98

    page.get_by_role("radio", name="Web page").check()
    file = download(page, page.locator("#export"), tmp_path)
    page.goto("about:blank")  # so that the studio's own last requests are not counted
    requests = []
    page.on("request", lambda request: requests.append(request.url[:4]))
    page.goto(file.as_uri())
    expect(page.locator(".psv-canvas-container")).to_have_css("opacity", "1")
    expect(page.locator(".psv-loader-container")).to_be_hidden()
    assert page.title() == "<img src=x onerror=alert(1)> & $x"
    assert "http" not in requests
    shown = cv2.imdecode(np.frombuffer(page.screenshot(), np.uint8), cv2.IMREAD_COLOR_RGB)
    assert shown[180, 540, 1] > 180  # the picture ends 20° right of the centre, in a view of 82°
    assert shown[180, 565, 1] < 40


def test_a_12000_pixel_panorama_shows_every_pixel_under_a_texture_limit(page, show):
    page.add_init_script(
        """
        const webgl = WebGL2RenderingContext.prototype;
        const { getParameter, texStorage2D } = webgl;
        window.largestTexture = 0;
        webgl.getParameter = function (name) {
            return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
        };
        webgl.texStorage2D = function (...values) {
            largestTexture = Math.max(largestTexture, ...values.slice(3));
            texStorage2D.apply(this, values);
        };
        """
    )
    stripes = np.tile(np.array([30, 30, 220], np.uint8), (6000, 4000))  # grey at 4096 pixels
    show(stripes, "large.jpg")
    page.mouse.move(250, 200)
    page.mouse.wheel(0, -3000)
    expect(page.locator("#bearing")).to_contain_text("View 5°")
    row = screen(page)[100, :, 0]
    assert row.std() > 50
    assert page.evaluate("largestTexture") == 4096


def test_work_shows_progress_cancels_and_explains_errors(page, show, endless_upscale, tmp_path):
    page.on("filechooser", lambda _: None)  # interception starts late, and must beat the key
    show(np.full((64, 128, 3), 128, np.uint8))
    tool(page, "Upscale")
    page.locator("#upscale").click()
    expect(page.locator("#task")).to_have_text("Going on…")
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    settle(page)
    page.evaluate(
        "window.draws = 0; WebGL2RenderingContext.prototype.drawElements = () => draws++; 0"
    )
    for _ in range(3):
        page.wait_for_event("response")
    assert page.evaluate("draws") == 0  # progress alone redraws nothing
    page.keyboard.press("ArrowRight")
    expect(page.locator("#bearing")).to_contain_text("Yaw 6°")
    settle(page)
    assert page.evaluate("draws") > 0
    page.keyboard.press("Escape")
    expect(page.locator("#upscale-panel")).to_contain_text("Cancelled")

    tool(page, "Level")
    page.get_by_role("button", name="Level automatically").click()
    expect(page.locator("#level-panel [role=alert]")).to_contain_text("Level it by hand")
    (text := tmp_path / "<b>notes.jpg").write_text("no picture")
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("o")
    chooser.value.set_files(text)
    expect(page.get_by_role("alert")).to_contain_text("<b>notes.jpg is not a picture")
    expect(page.locator("#steps li")).to_have_count(1)


def test_the_keyboard_alone_works_in_a_narrow_window(page, show):
    page.set_viewport_size({"width": 360, "height": 560})
    show(landscape(256))
    for key in "134567":
        page.keyboard.press(key)
        assert page.evaluate(
            """[...document.querySelectorAll("header, nav, aside")].every(
                (part) => part.scrollWidth <= part.clientWidth && part.clientWidth <= 360)"""
        )
    assert stage_size(page)[1] > 200

    page.keyboard.press("3")
    for _ in range(8):
        if page.evaluate("document.activeElement.id") != "stage":
            page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowLeft", "Enter", "]", "Control+Enter"):
        page.keyboard.press(key)
    commands(page, "--spot -5.77,-5.77,4.8")
    for key in ("6", "Control+Enter"):
        page.keyboard.press(key)
    expect(current_step(page)).to_contain_text("512 × 256")
