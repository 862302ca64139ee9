"""How well `fill --seam` mends panoramas that were broken in the ways that real ones are.

    python benchmarks/seam_quality.py PANORAMA... [--pictures FOLDER]

The step is the one across the wrap, over the median of the 16 beside it. The detail is that
within 2° of the wrap, over the input's. The peer is a cross-fade with the mirrored far side.
"""

import argparse
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith.evaluation.seams import wrap_step
from panosmith.files.colour import from_float, to_float

BESIDE_DEG = 2


def resized(pixels, like):
    return cv2.resize(pixels, like.shape[1::-1], interpolation=cv2.INTER_LANCZOS4)


def drifting(scene):
    gains = 1 + np.linspace(-1, 1, scene.shape[1])[:, None] * [0.12, 0.1, 0.05]
    return from_float(to_float(scene) * gains, np.uint8)


def lined(scene):
    return np.hstack([scene[:, :1] // 3, scene[:, 1:-1], scene[:, -1:] // 2])


def slipping(scene):
    rows, columns = np.indices(scene.shape[:2], np.float32)
    slip = np.sin(np.pi * rows / len(scene)) ** 2 * len(scene) / 120
    rows += slip * (columns / scene.shape[1] - 0.5)
    return cv2.remap(scene, columns, rows, cv2.INTER_LANCZOS4, None, cv2.BORDER_REPLICATE)


FAULTS = {
    "exposure drifts": drifting,
    "a thin dark line": lined,
    "slips by 1.5°": slipping,
    "overlaps by 3°": lambda scene: resized(
        np.hstack([scene, scene[:, : scene.shape[1] // 120]]), scene
    ),
    "lacks 30°": lambda scene: resized(scene[:, scene.shape[1] // 12 :], scene),
}


def cross_faded(pixels):
    reach = pixels.shape[1] * BESIDE_DEG // 360
    inset = np.minimum(np.arange(pixels.shape[1]), np.arange(pixels.shape[1])[::-1])
    share = (1 - inset[:, None] / reach).clip(0) / 2
    return from_float(to_float(pixels) * (1 - share) + to_float(pixels[:, ::-1]) * share, np.uint8)


def detail(pixels):
    """On each side alone, and without the outermost columns, where the fault itself lies."""
    reach = pixels.shape[1] * BESIDE_DEG // 360
    sides = to_float(pixels[:, 2:reach]), to_float(pixels[:, -reach:-2])
    return np.mean([abs(side - cv2.GaussianBlur(side, None, 1.5)).mean() for side in sides])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--pictures", type=Path, help="save each input beside its result here")
    arguments = parser.parse_args()
    targets, rows, untouched = harness.Targets(), {fault: [] for fault in FAULTS}, 0
    for path in arguments.panoramas:
        scene = panosmith.load(path).pixels
        scene = np.roll(scene, scene.shape[1] // 3, 1)  # its own wrap has a codec's edge
        untouched += np.array_equal(panosmith.fill(scene, seam=True, seed=0).pixels, scene)
        for fault, harm in FAULTS.items():
            broken = harm(scene)
            mended = panosmith.fill(broken, seam=True, seed=0, guide="none").pixels
            steps = [wrap_step(to_float(pixels)) for pixels in (broken, mended)]
            details = [detail(pixels) / detail(broken) for pixels in (mended, cross_faded(broken))]
            rows[fault].append(steps + details)
            print(f"{path.stem:<34}{fault:<18}", *(f"{value:.2f}" for value in rows[fault][-1]))
            if arguments.pictures:
                columns = np.r_[-scene.shape[1] // 8 : scene.shape[1] // 8]
                pair = np.hstack([broken[:, columns], mended[:, columns]])
                panosmith.load(pair).save(arguments.pictures / f"{path.stem}-{fault}.png")
    for fault, values in rows.items():
        before, after, kept, faded = np.transpose(values)
        note = f"median {np.median(after):.2f}, from {np.median(before):.2f}"
        targets.at_most(f"{fault}: the largest step", after.max(), 1.3, note)
        note = f"{kept.min():.2f} to {kept.max():.2f}; a cross-fade keeps {np.median(faded):.2f}"
        targets.at_least(f"{fault}: median detail kept", np.median(kept), 0.9, note)
    count = len(arguments.panoramas)
    targets.at_least("sound panoramas left exactly as they were", untouched, int(0.9 * count))
    targets.finish()


if __name__ == "__main__":
    main()
