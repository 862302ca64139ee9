"""How `fill` compares with the truth, and with OpenCV's Telea inpainting in the same view.

    python benchmarks/fill_quality.py PANORAMA... [--pictures FOLDER]

Each hole is judged in a 30° view of 360 pixels at its centre.
"""

import argparse
import math
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith.completion.holes import add_spot
from panosmith.evaluation.perceptual import Perceiver, detail, distance

HOLES = {"nadir": (0, -90, 25), "spot": (60, -25, 18)}
JUDGED_DEG, JUDGED_PX, AROUND_DEG = 30, 360, 60


def look(picture, hole, fov=JUDGED_DEG, size=JUDGED_PX):
    return panosmith.view(picture, yaw=hole[0], pitch=hole[1], fov=fov, size=(size, size)).pixels


def telea(scene, hole):
    """Inpaint a view wide enough to show the hole's edge, and cut out the judged part."""
    ratio = math.tan(math.radians(AROUND_DEG / 2)) / math.tan(math.radians(JUDGED_DEG / 2))
    margin, mask = round(JUDGED_PX * (ratio - 1) / 2), np.zeros((1024, 2048), bool)
    add_spot(mask, *hole)
    wide, mask = (
        look(p, hole, AROUND_DEG, JUDGED_PX + 2 * margin) for p in (scene, mask * np.uint8(255))
    )
    return cv2.inpaint(wide, mask, 3, cv2.INPAINT_TELEA)[margin:-margin, margin:-margin]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save the truth beside each result here")
    arguments = parser.parse_args()
    perceiver, targets, rows = Perceiver(), harness.Targets(), {name: [] for name in HOLES}
    for path in arguments.panoramas:
        scene = panosmith.load(path)
        filled = panosmith.fill(scene, spot=list(HOLES.values()), seed=0)
        for name, hole in HOLES.items():
            views = look(scene, hole), look(filled, hole), telea(scene, hole)
            truth, ours, theirs = (
                perceiver.flat([cv2.resize(v, (224, 224), interpolation=cv2.INTER_AREA)])
                for v in views
            )
            ratio = detail(views[1]) / detail(views[0])
            rows[name].append((ratio, distance(ours, truth), distance(theirs, truth)))
            print(f"{path.stem:<34}{name:<6}", *(f"{value:.2f}" for value in rows[name][-1]))
            if arguments.pictures:
                pair = np.hstack([look(picture, hole, 75) for picture in (scene, filled)])
                panosmith.load(pair).save(arguments.pictures / f"{path.stem}-{name}.png")
    for name, values in rows.items():
        ratios, ours, theirs = np.transpose(values)
        note = f"median {np.median(ratios):.2f}, from {ratios.min():.2f} to {ratios.max():.2f}"
        within = np.sum((ratios >= 0.7) & (ratios <= 1.4))
        targets.at_least(
            f"{name}: holes with 0.7 to 1.4 times the detail", within, len(ratios), note
        )
        note = f"{ours.mean():.3f}, Telea {theirs.mean():.3f}"
        targets.at_most(
            f"{name}: perceptual distance over Telea's", ours.mean() / theirs.mean(), 0.75, note
        )
    targets.finish()


if __name__ == "__main__":
    main()
