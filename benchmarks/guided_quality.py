"""What guides do for `expand`: how real it looks behind the photo and across its border.

    python benchmarks/guided_quality.py PANORAMA... [--pictures FOLDER]

It uses the guides in PANOSMITH_HOME, less any named for the same place as the scene. A level 70°
photo is cut from each scene at three yaws, and expanded with guides and with none.
"""

import argparse
import logging
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

import harness
import numpy as np
from expand_quality import FOV_DEG, SIZE, WIDTH, side_steps

import panosmith
from panosmith import projections
from panosmith.completion.canvas import Canvas
from panosmith.completion.completer import Completer
from panosmith.completion.joining.seam import Seam
from panosmith.completion.masks import enlarge_mask
from panosmith.completion.options import Options
from panosmith.completion.placing import Camera, place_all
from panosmith.evaluation import perceptual
from panosmith.evaluation.distributions import kernel_distance
from panosmith.evaluation.seams import border_step, wrap_step

YAWS = (0, 120, 240)
VIEWS = {
    "behind": [(90, 0), (135, 0), (180, 0), (225, 0), (270, 0)],
    "border": [(-35, 0), (35, 0), (0, 28), (0, -28)],
}
VIEW = {"fov": 70, "size": (224, 224)}


def place_of(name):
    return re.sub(r"[_\d]+$", "", name)


@cache
def photo_mask():
    lay = panosmith.Warp(projections.view(*SIZE, FOV_DEG), projections.equirect(WIDTH))
    return lay(np.ones(SIZE[::-1], np.uint8)) > 0


def features(perceiver, pixels):
    return {
        name: perceiver.flat([panosmith.view(pixels, yaw=y, pitch=p, **VIEW).pixels for y, p in at])
        for name, at in VIEWS.items()
    }


def expanded(completer, truth, seed):
    """The result, and its steps at the photo's worst side, at the wrap and at the cut."""
    photo, cuts = panosmith.view(truth, fov=FOV_DEG, size=SIZE), []
    canvas, cut = Canvas.of_photos(place_all(photo, Camera(FOV_DEG, 0, 0)), WIDTH), Seam.cut
    with patch.object(Seam, "cut", lambda *given: cuts.append(cut(*given)) or cuts[-1]):
        completer.complete(canvas, seed)
    values = canvas.pixels / np.float32(255)
    at_cut = border_step(values, enlarge_mask(cuts[0], values.shape[:2])) if cuts else np.nan
    return canvas.pixels, (max(side_steps(values, photo_mask())), wrap_step(values), at_cut)


def cases(paths):
    """Each scene's name, seed and truth."""
    for number, path in enumerate(paths):
        scene = panosmith.convert(path, to="equirect", width=WIDTH).pixels
        for turn, yaw in enumerate(YAWS):
            yield path.stem, number + turn, panosmith.rotate(scene, yaw=yaw).pixels


def scores(made, truths, views):
    """Kernel distance, its standard error, and perceptual distance."""
    ours, theirs = (
        np.stack([case[views].summary for case in side]).reshape(len(side) // len(YAWS), -1, 384)
        for side in (made, truths)
    )
    pairs = zip(made, truths, strict=True)
    distance = np.mean([perceptual.distance(a[views], b[views]) for a, b in pairs])
    return *kernel_distance(ours, theirs), distance


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save each guided result here")
    arguments, targets = parser.parse_args(), harness.Targets()
    logging.disable(logging.INFO)
    perceiver, completer = perceptual.Perceiver(), Completer.load(Options())
    truths, guided, unguided, steps = [], [], [], []
    for name, seed, truth in cases(arguments.panoramas):
        others = [guide for guide in completer.guides if place_of(guide.name) != place_of(name)]
        pixels, own_steps = expanded(replace(completer, guides=others), truth, seed)
        alone = expanded(replace(completer, guides=None), truth, seed)[0]
        for kept, picture in (truths, truth), (guided, pixels), (unguided, alone):
            kept.append(features(perceiver, picture))
        steps.append(own_steps)
        if arguments.pictures:
            panosmith.Panorama(pixels).save(arguments.pictures / f"{name}-{seed}.png")

    found = {views: [scores(m, truths, views) for m in (unguided, guided)] for views in VIEWS}
    for views, both in found.items():
        for method, figures in zip(("none", "guided"), both, strict=True):
            print(
                f"{views:<8}{method:<8}",
                "kernel {:.2f} ± {:.2f}, perceptual {:.3f}".format(*figures),
            )
    border, wrap, cut = np.transpose(steps)
    print(f"A guide was used for {np.isfinite(cut).sum()} of {len(cut)} photos.")
    (none, ours) = found["border"]
    targets.at_most("no guide: kernel distance behind", found["behind"][0][0], 11.6)
    targets.at_most("no guide: perceptual distance across the border", none[2], 0.296)
    targets.at_most("kernel distance behind", found["behind"][1][0], 2)
    targets.at_most("kernel distance across the border, over none's", ours[0] / none[0], 1.03)
    targets.at_most("perceptual distance across the border, over none's", ours[2] / none[2], 1.03)
    targets.at_most("worst step across a side of the photo", border.max(), 1.6)
    targets.at_most("worst step across the wrap", wrap.max(), 1.6)
    targets.at_most("worst step across the cut", np.nanmax(cut), 1.6)
    targets.finish()


if __name__ == "__main__":
    main()
