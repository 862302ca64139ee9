"""How far out `expand` is in the pitch that it judges from a photo.

    python benchmarks/pitch_accuracy.py PANORAMA...

Ten photos are cut from each scene, 45° to 75° wide, with pitches that spread by 13° about level.
"""

import argparse
import logging

import harness
import numpy as np

import panosmith
from panosmith.completion.placing import Camera, place


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+")
    logging.disable(logging.INFO)
    rng, errors, targets = np.random.default_rng(0), [], harness.Targets()
    for scene in map(panosmith.load, parser.parse_args().panoramas):
        for number in range(10):
            yaw, pitch, fov = rng.uniform(0, 360), rng.normal(0, 13), rng.uniform(45, 75)
            size = (480, 360) if number % 4 else (360, 480)
            photo = panosmith.view(
                scene, yaw=yaw, pitch=pitch, roll=rng.normal(), fov=fov, size=size
            )
            errors.append(abs(place(photo.pixels, Camera(fov)).pitch - pitch))
    note = f"median error {np.median(errors):.1f}°"
    targets.at_most(
        "photos over 10° out, in a hundred", 100 * np.mean(np.array(errors) > 10), 5, note
    )
    targets.finish()


if __name__ == "__main__":
    main()
