"""How `fill` compares with the truth, and with two flat inpainters in a view of each hole.

    python benchmarks/fill_quality.py PANORAMA... [--pictures FOLDER]

Each hole is judged in a 30° view of 360 pixels at its centre. The peers are OpenCV's Telea and,
if the `gmic` program is installed, its `inpaint_matchpatch`. They fill each scene's first
hole of each kind.
"""

import argparse
import math
import shutil
import subprocess
import tempfile
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith.completion.holes import add_spot
from panosmith.evaluation.perceptual import Perceiver, detail, distance

HOLES = {
    "nadir": [(0, -90, 25)],
    "ground": [(60, -25, 18)],
    "eye level": [(yaw, -8, 12) for yaw in (-135, -45, 45, 135)],
}
MOST_DISTANCE = {"nadir": 0.454, "ground": 0.456, "eye level": 0.217}  # on the validation scenes
JUDGED_DEG, JUDGED_PX, AROUND_DEG = 30, 360, 60


def look(picture, hole, fov=JUDGED_DEG, size=JUDGED_PX):
    return panosmith.view(picture, yaw=hole[0], pitch=hole[1], fov=fov, size=(size, size)).pixels


def telea(pixels, mask):
    return cv2.inpaint(pixels, mask, 3, cv2.INPAINT_TELEA)


def gmic(pixels, mask):
    with tempfile.TemporaryDirectory() as folder:
        for name, picture in ("in.png", pixels), ("mask.png", mask):
            cv2.imwrite(f"{folder}/{name}", picture)
        steps = "-v -1 in.png mask.png inpaint_matchpatch[0] [1] cut 0,255 output[0] out.png"
        subprocess.run(["gmic", *steps.split()], cwd=folder, check=True)
        return cv2.imread(f"{folder}/out.png")


def by_peer(inpaint, scene, hole):
    """Inpaint a view wide enough to show the hole's edge, and cut out the judged part."""
    ratio = math.tan(math.radians(AROUND_DEG / 2)) / math.tan(math.radians(JUDGED_DEG / 2))
    margin, mask = round(JUDGED_PX * (ratio - 1) / 2), np.zeros((1024, 2048), bool)
    add_spot(mask, *hole)
    wide, mask = (
        look(p, hole, AROUND_DEG, JUDGED_PX + 2 * margin) for p in (scene, mask * np.uint8(255))
    )
    return inpaint(wide, (mask[..., 0] > 0) * np.uint8(255))[margin:-margin, margin:-margin]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save the truth beside each result here")
    parser.add_argument("--alone", action="store_true", help="leave out the peers, which are slow")
    arguments, perceiver, targets = parser.parse_args(), Perceiver(), harness.Targets()
    peers = {"Telea": telea, "G'MIC": gmic} if shutil.which("gmic") else {"Telea": telea}
    peers = {} if arguments.alone else peers
    for name, holes in HOLES.items():
        ratios, distances = [], []
        for path in arguments.panoramas:
            scene = panosmith.load(path)
            filled = panosmith.fill(scene, spot=holes, seed=0)
            for hole in holes:
                views = [look(scene, hole), look(filled, hole)]
                views += [by_peer(peer, scene, hole) for peer in peers.values() if hole == holes[0]]
                truth, *made = (
                    perceiver.flat([cv2.resize(view, (224, 224), interpolation=cv2.INTER_AREA)])
                    for view in views
                )
                ratios.append(detail(views[1]) / detail(views[0]))
                distances.append([distance(features, truth) for features in made])
                if arguments.pictures:
                    pair = np.hstack([look(picture, hole, 75) for picture in (scene, filled)])
                    panosmith.load(pair).save(
                        arguments.pictures / f"{path.stem}-{name}{hole[0]}.png"
                    )
        ours = np.mean([row[0] for row in distances])
        note = f"{ours:.3f}; median detail {np.median(ratios):.2f} of the truth's"
        targets.at_most(f"{name}: perceptual distance", ours, MOST_DISTANCE[name], note)
        ours, *theirs = np.mean(distances[:: len(holes)], 0)
        for peer, other in zip(peers, theirs, strict=True):
            most = 0.75 if peer == "Telea" else 1
            targets.at_most(f"{name}: over {peer}'s", ours / other, most, f"{other:.3f}")
    targets.finish()


if __name__ == "__main__":
    main()
