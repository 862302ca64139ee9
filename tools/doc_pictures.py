"""Remakes the manual's pictures from the nine CC0 validation scenes, at fixed seeds.

python tools/doc_pictures.py FOLDER_OF_SCENES
"""

import sys
from pathlib import Path

import cv2
import numpy as np

import panosmith
from panosmith import projections

IMAGES = Path(__file__).parents[1] / "docs/images"
SCENES = (
    "autumn_park", "cambridge", "canary_wharf", "hotel_room", "mossy_forest", "simons_town_rocks",
    "tiber_2", "tiber_island", "wooden_lounge",
)  # fmt: skip
EXAMPLE, FLOORS = (
    "autumn_park",
    ("cambridge", "canary_wharf", "mossy_forest", "tiber_2", "wooden_lounge"),
)
FOV_DEG, PHOTO_SIZE, YELLOW = 70, (640, 480), (255, 210, 0)


def outlined(panorama, width):
    """Shrunk, with a line round the photo."""
    pixels = panosmith.convert(panorama, to="equirect", width=width).pixels
    lay = panosmith.Warp(projections.view(*PHOTO_SIZE, FOV_DEG), projections.equirect(width))
    inside = lay(np.ones(PHOTO_SIZE[::-1], np.uint8))
    edges = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    return cv2.drawContours(pixels, edges, -1, YELLOW)


def save(name, rows):
    sheet = np.vstack([np.hstack(row) for row in rows])
    panosmith.load(sheet).save(IMAGES / name, quality=85)


def main(folder):
    scenes = {name: panosmith.load(folder / f"{name}.webp") for name in SCENES}
    photos = {name: panosmith.view(s, fov=FOV_DEG, size=PHOTO_SIZE) for name, s in scenes.items()}
    made = {name: panosmith.expand(photo, pitch=0, seed=0) for name, photo in photos.items()}
    photos[EXAMPLE].save(IMAGES / "photo.jpg", quality=92)
    save("result.jpg", [[outlined(made[EXAMPLE], 1600)]])
    small = [outlined(panorama, 640) for panorama in made.values()]
    save("gallery.jpg", [small[start : start + 3] for start in (0, 3, 6)])

    def down(picture):
        return panosmith.view(picture, pitch=-90, fov=80, size=(320, 320)).pixels

    radius = round(160 * np.tan(np.radians(25)) / np.tan(np.radians(40)))
    before = [cv2.circle(down(scenes[name]), (160, 160), radius, YELLOW) for name in FLOORS]
    save("fill.jpg", [before, [down(panosmith.fill(scenes[n], nadir=25, seed=0)) for n in FLOORS]])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
