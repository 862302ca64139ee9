"""Remakes the manual's pictures at fixed seeds, from two Debian packages.

apt-get install blender-data lomiri-wallpapers-16.04 chromium
python tools/doc_pictures.py
"""

import os
import shutil
import tempfile
import threading
from pathlib import Path

import cv2
import numpy as np
from playwright.sync_api import sync_playwright

import panosmith
from panosmith import projections
from panosmith.completion.placing import place
from panosmith.files import colour
from panosmith.guides import collection
from panosmith.studio.server import open_studio

IMAGES = Path(__file__).parents[1] / "docs/images"
SCENES = Path("/usr/share/blender/datafiles/studiolights/world")
WALLPAPERS = Path("/usr/share/backgrounds")
PHOTOS = ("aitzgorri", "life", "picosdeeuropa", "sunset", "Wine")  # all CC BY ones of a place
FLOORS = ("city", "courtyard", "forest", "interior", "sunset")
YELLOW = (255, 210, 0)


def wallpaper(name, width=1280):
    pixels = panosmith.load(next(WALLPAPERS.glob(f"{name}_by_*"))).pixels
    return shrunk(pixels, width)


def shrunk(pixels, width):
    size = width, round(len(pixels) * width / pixels.shape[1])
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def scene(name):
    light = panosmith.load(SCENES / f"{name}.exr").pixels[..., :3]
    return colour.from_float(colour.tone_map(light * colour.exposure(light)), np.uint8)


def outlined(panorama, photo, width):
    """Shrunk, with a line round the photo."""
    placed = place(photo)
    lay = panosmith.Warp(placed.camera, projections.equirect(width), placed.turn.T)
    inside = lay(np.ones_like(placed.picture.pixels[..., 0]))
    edges = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    return cv2.drawContours(shrunk(panorama.pixels, width), edges, -1, YELLOW)


def save(name, rows):
    panosmith.load(np.vstack([np.hstack(row) for row in rows])).save(IMAGES / name, quality=85)


def gallery(photos):
    rows = []
    for name, photo in photos.items():
        both = [panosmith.expand(photo, seed=0, guide=guide) for guide in ("none", "auto")]
        print(name, "from", both[1].metadata.guides)
        rows.append([outlined(panorama, photo, 720) for panorama in both])
    save("gallery.jpg", rows)


def raw_output(photos):
    rows = []
    for photo in photos:
        raw = panosmith.expand(photo, seed=0, raw=True)
        aside = panosmith.view(raw, yaw=120, fov=70, size=(400, 300)).pixels
        rows.append([outlined(raw, photo, 600), aside])
    save("raw-output.jpg", [rows[0] + rows[1], rows[2] + rows[3]])


def nadirs():
    def down(picture):
        return panosmith.view(picture, pitch=-90, fov=80, size=(280, 280)).pixels

    radius = round(140 * np.tan(np.radians(25)) / np.tan(np.radians(40)))
    before = [cv2.circle(down(scene(name)), (140, 140), radius, YELLOW) for name in FLOORS]
    save("fill.jpg", [before, [down(panosmith.fill(scene(n), nadir=25, seed=0)) for n in FLOORS]])


def upscale():
    small = scene("city")
    plain = cv2.resize(small, None, fx=4, fy=4, interpolation=cv2.INTER_LANCZOS4)
    both = plain, panosmith.upscale(small, scale=4).pixels
    save("upscale.jpg", [[pixels[660:1100, 1500:2100] for pixels in both]])


def studio(file):
    with open_studio(file, folder=file.parent / "kept") as opened, sync_playwright() as driver:
        (server := threading.Thread(target=opened.run)).start()
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.goto(opened.address)
        page.get_by_role("tab", name="Fill").click()
        page.wait_for_timeout(4000)
        page.mouse.move(778, 470)
        page.mouse.down()
        page.mouse.move(846, 470, steps=4)
        page.mouse.up()
        page.wait_for_timeout(4000)
        page.screenshot(path=IMAGES / "studio.jpg", quality=85)
        opened.server.should_exit = True
        server.join()


def main(folder):
    os.environ["PANOSMITH_HOME"] = str(folder)
    photos = {name: wallpaper(name) for name in PHOTOS}
    example = panosmith.load(photos[PHOTOS[0]]).save(IMAGES / "photo.jpg", quality=90)
    collection.add(SCENES)
    gallery(photos)
    made = panosmith.expand(example, seed=0)
    print("result from", made.metadata.guides)
    save("result.jpg", [[outlined(made, example, 1600)]])
    raw_output([photos[name] for name in ("aitzgorri", "life", "picosdeeuropa", "Wine")])
    nadirs()
    upscale()
    studio(panosmith.expand(example, seed=0, width=4096).save(folder / "pano.jpg"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
