"""Whether a photo looks pasted: steps at its border and at the wrap, and detail round it.

    python benchmarks/expand_quality.py PANORAMA... [--pictures FOLDER]

A level 70° photo is cut from each scene. A step is the mean change in colour across a side, over
the median along the lines within 8 pixels of it.
"""

import argparse
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith import projections
from panosmith.evaluation.perceptual import detail
from panosmith.evaluation.seams import FLOOR, NEARBY_PX, wrap_step

FOV_DEG, SIZE, WIDTH = 70, (1200, 900), 2048


def side_steps(pixels, photo):
    """The step across the photo's top, bottom, left and right."""
    steps, offsets = [], np.arange(-NEARBY_PX - 1, NEARBY_PX + 1)[:, None]
    for picture, mask in (pixels, photo), (pixels.swapaxes(0, 1), photo.T):
        for way in (1, -1):
            lines = np.flatnonzero(mask.any(0))[NEARBY_PX:-NEARBY_PX]
            strip = picture[::way][mask[::way].argmax(0)[lines] + offsets, lines]
            across = abs(np.diff(strip, axis=0)).mean((1, 2)) + FLOOR
            steps.append(across[NEARBY_PX] / np.median(across))
    return steps


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save each result here")
    arguments, targets, rows = parser.parse_args(), harness.Targets(), []
    lay = panosmith.Warp(projections.view(*SIZE, FOV_DEG), projections.equirect(WIDTH))
    inside = lay(np.ones(SIZE[::-1], np.uint8)) > 0
    depth, away = (
        cv2.distanceTransform(m.view(np.uint8), cv2.DIST_L2, 5) for m in (inside, ~inside)
    )
    rim, near = (depth > 0) & (depth <= 6), (away > 6) & (away < WIDTH * 20 / 360)
    for path in arguments.panoramas:
        truth = panosmith.convert(path, to="equirect", width=WIDTH).pixels
        photo = panosmith.view(path, fov=FOV_DEG, size=SIZE)
        made = panosmith.expand(photo, pitch=0, seed=0)
        values = made.pixels / np.float32(255)
        at_rim, within, around = (detail(values, m) / detail(truth, m) for m in (rim, inside, near))
        rows.append((max(side_steps(values, inside)), wrap_step(values), at_rim / within, around))
        print(f"{path.stem:<34}", *(f"{value:.2f}" for value in rows[-1]))
        if arguments.pictures:
            made.save(arguments.pictures / f"{path.stem}.png")
    border, wrap, rim_detail, near_detail = np.transpose(rows)
    targets.at_most("worst step across a side of the photo", border.max(), 1.6)
    targets.at_most("worst step across the wrap", wrap.max(), 1.6)
    targets.at_least(
        "least detail kept in its last 6 pixels, over its whole", rim_detail.min(), 0.9
    )
    targets.at_least(
        "mean detail within 20° of the photo, over the truth's", near_detail.mean(), 0.6
    )
    targets.finish()


if __name__ == "__main__":
    main()
