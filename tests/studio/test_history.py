"""In a browser: nothing is lost unasked, and Undo takes back the last thing that was done."""

import numpy as np
import pytest
from driving import (
    blotches,
    button,
    current_step,
    download,
    draft_is_saved,
    drag,
    drop,
    expect,
    field,
    is_marked,
    look,
    screen,
    set_fields,
    tool,
)
from synthetic import noise

import panosmith
from panosmith.files import Crop, Panorama, Pose

GREY = Panorama(np.full((32, 64, 3), 100, np.uint8))
A, B, C = (-100, 0), (0, -60), (100, 0)


def undo(page):
    expect(page.locator("#undo")).to_be_enabled()
    page.keyboard.press("Control+z")


def redo(page):
    page.keyboard.press("Control+Shift+z")


def circle(page, at):
    drag(page, at, (at[0] + 25, at[1]))


def is_asked(page, file, words):
    drop(page, file)
    expect(page.locator("#replace")).to_contain_text(words)
    button(page, "Stay").click()


def test_opening_another_file_asks_about_all_work_but_not_after_an_export(
    show, page, quick, tmp_path
):
    show(noise(30, 40))
    other = GREY.save(tmp_path / "other.png")

    def is_asked_in_expand(words):
        drop(page, other)
        button(page, "Open it").click()  # since it is no photo
        expect(page.locator("#replace")).to_contain_text(words)
        button(page, "Stay").click()

    set_fields(page, Pitch=5)
    is_asked_in_expand("the placing of the photos")
    button(page, "Draw four sketches").click()
    is_asked_in_expand("the sketches")
    quick.go.clear()
    button(page, "Make the panorama").click()
    expect(page.locator("#task")).to_have_text("Waiting…")
    page.on("filechooser", lambda chooser: chooser.set_files(other))
    button(page, "Open").click()
    expect(page.locator("#replace")).to_contain_text("still running")
    button(page, "Stay").click()
    quick.go.set()
    expect(current_step(page)).to_contain_text("Expand")
    is_asked(page, other, "not exported")

    tool(page, "Level")
    set_fields(page, Roll=4)
    is_asked(page, other, "the levelling")
    tool(page, "Export")
    expect(page.locator("#unapplied")).to_contain_text("lacks the levelling")
    button(page, "Apply").click()
    expect(current_step(page)).to_contain_text("Level by hand")
    expect(page.locator("#unapplied")).to_be_hidden()
    download(page, page.locator("#export"), tmp_path)
    drop(page, other)
    expect(page.locator("#file-name")).to_have_text("other.png")
    button(page, "Kept work").click()
    button(page, "Discard").click()
    button(page, "Delete for good").click()
    expect(button(page, "Kept work")).to_be_hidden()


def test_the_next_studio_has_the_photos_sketches_and_undo_history(
    run_studio, page, quick, tmp_path
):
    plain = [panosmith.load(np.full((30, 40, 3), level, np.uint8)) for level in (0, 250, 120)]
    files = [one.save(tmp_path / f"{name}.png") for one, name in zip(plain, "abc", strict=True)]
    (text := tmp_path / "notes.txt").write_text("no picture")
    with run_studio() as studio:
        page.goto(studio.address)
        expect(page.locator("#welcome")).to_be_visible()
        drop(page, files[0], text, *files[1:])
        expect(page.get_by_role("alert")).to_contain_text("notes.txt is not a picture")
        expect(page.locator("#photos img")).to_have_count(3)
        set_fields(page, Direction=10)
        assert abs(int(screen(page)[150, 190, 0]) - 120) < 30  # the chosen one lies on top
        button(page, "Remove this photo").click()
        expect(page.locator("#bearing")).to_contain_text("Yaw 0°")
        expect(page.get_by_role("alert")).to_be_hidden()
        button(page, "b.png").click()
        quick.go.clear()
        button(page, "Draw four sketches").click()
        expect(button(page, "Remove this photo")).to_be_disabled()
        quick.go.set()
        page.locator("#sketches button").nth(2).click()
        draft_is_saved(page)
    with run_studio() as studio:
        page.goto(studio.address)
        button(page, "Resume").click()
        expect(page.locator("#sketches button").nth(2)).to_have_attribute("aria-pressed", "true")
        button(page, "b.png").click()
        expect(field(page, "Direction")).to_have_value("180")
        for _ in range(3):  # the pick, the first pick and the removal
            undo(page)
        expect(page.locator("#photos img")).to_have_count(3)


def test_sketches_add_up_outlast_a_move_and_give_way_to_the_panorama(show, page, quick, studio):
    show(np.zeros((30, 40, 3), np.uint8))
    sketches = page.locator("#sketches button")
    set_fields(page, **{"Field of view": 120})
    button(page, "Draw four sketches").click()
    sketches.nth(1).click()
    assert (screen(page) > 50).mean() > 0.3  # the view has turned from a photo that filled it
    button(page, "Draw four more").click()
    expect(sketches).to_have_count(8)
    quick.go.clear()
    button(page, "Draw four more").click()
    expect(page.locator("#task")).to_have_text("Sketch 1 of 4…")
    page.keyboard.press("Escape")
    expect(page.locator("#expand-panel")).to_contain_text("Cancelled")
    quick.go.set()

    page.keyboard.press("0")
    drag(page, (0, 0), (30, 0))
    expect(field(page, "Direction")).not_to_have_value("0")
    expect(page.locator("#moved")).to_be_visible()
    expect(sketches).to_have_count(8)
    expect(sketches.nth(1)).to_have_attribute("aria-pressed", "true")
    button(page, "Make the panorama").click()
    expect(current_step(page)).to_contain_text("Expand")
    seeds = [sketch["edit"]["seed"] for sketch in studio.project["sketches"]]
    assert len(set(seeds)) == 8 and quick.calls[-1]["seed"] == seeds[1]
    undo(page)
    assert screen(page)[150, 200].max() < 100
    redo(page)
    assert screen(page)[150, 200].min() > 200
    tool(page, "Expand")
    assert screen(page)[150, 200].min() > 200


def test_undo_takes_back_each_mark_clear_and_fill_in_order(show, page, quick):
    show(GREY)
    tool(page, "Fill")
    circle(page, A)
    circle(page, B)
    drag(page, A, C)
    assert is_marked(page, A, B, C) == [False, True, True]
    undo(page)
    drag(page, B)
    button(page, "Remove this circle").click()
    assert is_marked(page, A, B, C) == [True, False, False]
    undo(page)
    assert is_marked(page, A, B, C) == [True, True, False]

    quick.go.clear()
    button(page, "Fill what is marked").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#stage")).to_be_focused()
    button(page, "Clear").click()
    circle(page, C)
    quick.go.set()
    expect(current_step(page)).to_contain_text("Fill")
    page.keyboard.press("b")
    drag(page, A)
    drag(page, B)
    button(page, "Clear").click()
    undo(page)
    assert is_marked(page, A, B, C) == [True, True, True]
    expect(current_step(page)).to_contain_text("Fill")

    button(page, "Clear").click()
    page.keyboard.press("s")
    circle(page, A)
    page.keyboard.press("e")
    drag(page, A)
    page.mouse.move(0, 0)
    assert is_marked(page, A, (A[0], 20)) == [False, True]
    set_fields(page, Radius=30)
    drag(page, A)
    button(page, "Fill what is marked").click()
    expect(page.get_by_role("alert")).to_contain_text("rubbed out")
    undo(page)
    expect(page.get_by_role("alert")).to_be_hidden()

    page.keyboard.press("s")
    set_fields(page, Radius=1)
    page.locator("#stage").focus()
    page.evaluate(
        """() => {
            for (const key of Array(33).fill(["Enter", "ArrowRight"]).flat())
                stage.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }"""
    )
    button(page, "Fill what is marked").click()
    expect(page.locator("#steps li")).to_have_count(3)
    assert len(quick.calls[-1]["spot"]) == 32
    assert quick.calls[-1]["mask"].pixels[512, 1024].all()  # the first of the 33 stays, as paint


def test_undo_tells_a_drag_from_a_levelling_and_returns_a_zoom_to_its_aim(show, page, tmp_path):
    show(Panorama(blotches(128), pose=Pose(472.6, 4, 0)))
    expect(page.locator("#facts")).to_contain_text("112.6°")
    tool(page, "Level")
    set_fields(page, Heading=270)
    button(page, "Level automatically").click()
    expect(current_step(page)).to_contain_text("Level")
    expect(field(page, "Heading")).to_have_value("-90")
    page.get_by_role("radio", name="Drag the horizon").check()
    drag(page, (0, 0), (0, 20), (0, 40))
    expect(field(page, "Roll")).not_to_have_value("0")
    undo(page)
    expect(field(page, "Roll")).to_have_value("0")
    expect(current_step(page)).to_contain_text("Level")

    look(page, 20, 0)
    set_fields(page, Factor=8)
    subject = screen(page)[176, 202 + 100]
    drag(page, (100, 0), (50, 0), (0, 0))
    np.testing.assert_allclose(screen(page)[176, 202], subject, atol=8)
    aim = field(page, "Direction").input_value()
    assert 22 < float(aim) < 24
    button(page, "Render it sharp").click()
    expect(field(page, "Direction")).to_have_value("0")
    tool(page, "Export")
    download(page, page.locator("#export"), tmp_path)
    undo(page)
    expect(page.locator("#export-panel .saved")).to_be_hidden()
    tool(page, "Zoom")
    expect(field(page, "Direction")).to_have_value(aim)
    expect(field(page, "Factor")).to_have_value("8")
    field(page, "Direction").fill("0")
    page.get_by_role("slider", name="Direction").press("End")
    expect(page.get_by_role("slider", name="Direction")).to_have_value("180")


def test_marks_stay_on_their_things_through_a_heading_a_levelling_and_a_zoom(
    show, page, quick, studio
):
    show(Panorama(GREY.pixels, pose=Pose(0, 10, 0)))
    tool(page, "Fill")
    drag(page, (0, 0))
    page.keyboard.press("b")
    drag(page, (0, 0))
    tool(page, "Level")
    button(page, "Level automatically").click()
    expect(page.locator("#steps li")).to_have_count(2)
    set_fields(page, Heading=30)
    button(page, "Apply").click()
    expect(page.locator("#steps li")).to_have_count(3)
    look(page, -30, 10)
    button(page, "Render it sharp").click()
    expect(page.locator("#steps li")).to_have_count(4)
    tool(page, "Fill")
    button(page, "Fill what is marked").click()
    expect(page.locator("#steps li")).to_have_count(5)
    np.testing.assert_allclose(quick.calls[0]["spot"], [[0, 0, 8]], atol=0.05)
    rows, columns = np.nonzero(quick.calls[0]["mask"].pixels[..., 0])
    extent = np.array([[rows.min(), rows.max()], [columns.min(), columns.max()]]) - [[512], [1024]]
    np.testing.assert_allclose(extent * 180 / 1024, [[-8, 8], [-8, 8]], atol=0.4)


@pytest.mark.parametrize("verb", ["Zoom", "Level"])
def test_what_was_empty_in_the_preview_is_a_hole_in_the_result(show, page, studio, tmp_path, verb):
    show(Panorama(np.full((60, 128, 3), 200, np.uint8), crop=Crop(128, 64, 0, 0)))
    tool(page, verb)
    set_fields(page, Pitch=-25)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#steps li")).to_have_count(2)
    tool(page, "Look")
    button(page, "Flat").click()
    shown = screen(page)[80:270, 4:-4]
    assert shown.min() > 15 and (shown < 60).any()  # chequered, and not black
    button(page, "Fill the rest of the sphere").click()
    expect(page.locator("#steps li")).to_have_count(3)
    assert studio.panorama(tmp_path).pixels.min() > 100
