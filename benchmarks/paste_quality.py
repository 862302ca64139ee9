"""Whether `paste` changes only what was edited, and finds a view that has lost its tags.

    python benchmarks/paste_quality.py PANORAMA... [--pictures FOLDER]

Each panorama gives one view at a random place. A disc of it is cloned over, and it is then saved
in several ways. The yardstick is the whole view warped back, as converters do it.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith import Warp, projections, transforms

SIZE, DISC, RADIUS_PX, MARGIN_PX = (960, 640), (380, 330), 70, 24


def saved(picture, folder, name, quality=None):
    return panosmith.load(picture.save(folder / name, quality=quality))


def edited(view):
    disc = cv2.circle(np.zeros(SIZE[::-1], np.uint8), DISC, RADIUS_PX, 1, -1)[..., None] > 0
    return replace(view, pixels=np.where(disc, np.roll(view.pixels, 230, 1), view.pixels))


def ways(view, folder):
    once = saved(edited(view), folder, "once.jpg", 75)
    return {
        "PNG": saved(edited(view), folder, "view.png"),
        "JPEG 75": once,
        "JPEG 95, then 85": saved(edited(saved(view, folder, "a.jpg")), folder, "b.jpg", 85),
        "WebP 80": saved(edited(view), folder, "view.webp", 80),
        "JPEG 75, cropped and untagged": once.pixels[37:, 91:].copy(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save where stray changes fell")
    arguments = parser.parse_args()
    rng, rows, targets = np.random.default_rng(0), {}, harness.Targets()
    for path in arguments.panoramas:
        scene = panosmith.load(path)
        yaw, pitch, fov = rng.uniform([-180, -90, 50], [180, 20, 100])
        view = panosmith.view(scene, yaw=yaw, pitch=pitch, fov=fov, size=SIZE)
        sphere, turn = projections.equirect(scene.width), transforms.rotation(yaw, pitch)
        back = Warp(projections.view(*SIZE, fov), sphere, turn.T)
        inside, near, seen = (
            back(cv2.circle(np.zeros(SIZE[::-1], np.uint8), DISC, radius, 255, -1)) > 127
            for radius in (RADIUS_PX - 4, RADIUS_PX + MARGIN_PX, 2000)
        )
        ideal = back(edited(view).pixels).astype(float)
        with tempfile.TemporaryDirectory() as folder:
            for way, picture in ways(view, Path(folder)).items():
                try:
                    result = panosmith.paste(scene, picture).pixels
                except panosmith.PanosmithError:
                    rows.setdefault(way, []).append((np.nan, np.nan))
                    print(f"{path.stem:<34}{way:<32}not found")
                    continue
                stray = (result != scene.pixels).any(2) & ~near
                left, was = (abs(side - ideal)[inside].mean() for side in (result, scene.pixels))
                rows.setdefault(way, []).append((100 * stray.sum() / seen.sum(), left))
                if stray.any():
                    print(
                        f"{path.stem:<34}{way:<32}{rows[way][-1][0]:.2f}% {left:.1f} of {was:.1f}"
                    )
                if arguments.pictures and stray.any():
                    marked = np.where(stray[..., None], np.uint8([255, 0, 255]), result)
                    shown = panosmith.view(marked, yaw=yaw, pitch=pitch, fov=fov, size=SIZE)
                    shown.save(arguments.pictures / f"{path.stem}-{way}.png")
    for way, values in rows.items():
        stray, error = np.transpose(values)
        note = f"{np.sum(stray == 0)} of {len(stray)} have none; {np.isnan(stray).sum()} not found"
        targets.at_most(f"{way}: % of the rest changed", np.nanmean(stray), 1, note)
        targets.at_most(f"{way}: error in the edit, levels", np.nanmean(error), 3)
    targets.finish()


if __name__ == "__main__":
    main()
