"""`light` against true high-range scenes, and its time beside a rotation.

python benchmarks/light_targets.py HDR_SCENES
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

import cv2
import harness

import panosmith
from panosmith.evaluation.light import clipped, evaluate_light, exposed
from panosmith.training.datasets import splits
from panosmith.training.datasets.scenes import read_light


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path, help="a folder of them; its val/ if it has one")
    parser.add_argument("--model", default="compact")
    arguments, targets = parser.parse_args(), harness.Targets()

    with tempfile.TemporaryDirectory() as folder:
        results = evaluate_light(arguments.scenes, folder, model=arguments.model)
    errors, suns = results["light_error"], results["suns"]
    others = f"clipped {errors['clipped']:.2f}, one fitted boost {errors['one fitted boost']:.2f}"
    targets.at_most("Mean light error, stops", errors["restored"], 0.5, others)
    for name, scene in results["scenes"].items():
        if scene["sun_degrees"] is not None:
            targets.at_most(f"Degrees from the sun of {name}", scene["sun_degrees"], 3)
    print(
        ", ".join(f"suns {name}: {suns[name]:.3g}" for name in ("in the truth", "found", "false"))
    )

    # The scene with the most clipped pixels is the slowest.
    shots = (
        clipped(exposed(read_light(path, 512))) for path in splits.for_evaluation(arguments.scenes)
    )
    pixels = cv2.resize(max(shots, key=lambda shot: (shot == 255).mean()), (4096, 2048))
    panorama = panosmith.Panorama(pixels)
    light = harness.seconds(partial(panosmith.light, panorama, model=arguments.model), 5)
    rotation = harness.seconds(partial(panosmith.rotate, panorama, yaw=30, pitch=20, roll=10), 5)
    times = f"{light * 1000:.0f} ms and {rotation * 1000:.0f} ms"
    targets.at_most("A warm call at 4096, in rotations", light / rotation, 2, times)
    targets.finish()


if __name__ == "__main__":
    main()
