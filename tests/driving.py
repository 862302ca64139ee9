"""What the studio's browser tests do to its page, and see in it."""

import base64

import cv2
import numpy as np
import pytest
from synthetic import direction, noise

import panosmith

expect = pytest.importorskip("playwright.sync_api").expect

VERTICAL_FOV = 75  # of a newly opened panorama
ONLY_THE_PICTURE = "main > :not(#stage) { opacity: 0 } #stage::after { display: none }"


def blotches(width):
    """A sphere of soft colours, in which any misplacement shows."""
    wide = cv2.resize(np.tile(noise(32, 64), (1, 3, 1)), (3 * width, width // 2), None, 0, 0, 2)
    return wide[:, width : 2 * width].copy()


def settle(page):
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")


def tool(page, name):
    page.get_by_role("tab", name=name).click()


def set_fields(page, **values):
    for label, value in values.items():
        page.get_by_role("spinbutton", name=f"{label}, exactly").fill(str(value))


def look(page, yaw, pitch):
    tool(page, "Zoom")
    set_fields(page, Direction=yaw, Pitch=pitch)


def stage_size(page):
    box = page.locator("#stage").bounding_box()
    return round(box["width"]), round(box["height"])


def drag(page, *points):
    """Points are in pixels from the stage's centre."""
    box = page.locator("#stage").bounding_box()
    for index, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + box["width"] / 2 + x, box["y"] + box["height"] / 2 + y)
        if index == 0:
            page.mouse.down()
    page.mouse.up()


def ray_under(page, point, yaw, pitch):
    depth = stage_size(page)[1] / 2 / np.tan(np.radians(VERTICAL_FOV / 2))
    right, up, forward = direction(yaw + 90, 0), direction(yaw, pitch + 90), direction(yaw, pitch)
    return point[0] * right - point[1] * up + depth * forward


def screen(page, part="#stage"):
    settle(page)
    shot = page.locator(part).screenshot(style=ONLY_THE_PICTURE)
    return cv2.imdecode(np.frombuffer(shot, np.uint8), cv2.IMREAD_COLOR_RGB)


def difference(shown, expected):
    """The mean error in levels, above the small map."""
    rows = int(0.7 * len(shown))
    return abs(shown[:rows].astype(float) - np.asarray(expected)[:rows]).mean()


def library_view(page, panorama, **camera):
    width, height = stage_size(page)
    fov = 2 * np.degrees(np.arctan(np.tan(np.radians(VERTICAL_FOV / 2)) * width / height))
    return panosmith.view(panorama, size=(width, height), fov=fov, **camera).pixels


def download(page, control, folder):
    with page.expect_download() as started:
        control.click()
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def commands(page, last):
    expect(page.locator("#commands code").last).to_contain_text(last)
    return page.locator("#commands code").all_text_contents()


def current_step(page):
    return page.locator("#steps [aria-current=true]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_role("spinbutton", name=f"{label}, exactly", exact=True)


def drop(page, *files, on="body"):
    page.locator(on).evaluate(
        """(target, files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of files) {
                const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [[file.name, base64.b64encode(file.read_bytes()).decode()] for file in files],
    )


def choose_file(page, control, file):
    page.on("filechooser", lambda _: None)  # interception starts late, and must beat the click
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(file)


def is_marked(page, *points):
    """Whether each point, in pixels from the stage's centre, is tinted red on a grey picture."""
    shown, (width, height) = screen(page).astype(int), stage_size(page)
    colours = [shown[height // 2 + y, width // 2 + x] for x, y in points]
    return [bool(red > green + 50) for red, green, _ in colours]


def draft_is_saved(page):
    page.evaluate("import('/page/js/saving.js').then(({ save }) => save())")
