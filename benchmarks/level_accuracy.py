"""How well `level` undoes tilts of 1° to 15°, judging by the picture alone.

    python benchmarks/level_accuracy.py PANORAMA...

Give it scenes that have upright edges and are truly level. Many published scenes lean by a degree
or more, so it also reports how well the answer agrees with that for the scene as published.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import harness
import numpy as np

import panosmith
from panosmith import transforms
from panosmith.files import Pose, load_panorama
from panosmith.operations.level import measure_tilt

TILTS_A_SCENE = 5


def found_up(panorama, turn):
    """The zenith that `level` settles on, in the scene's own frame; NaN where it is unsure."""
    angles = dict(zip(("yaw", "pitch", "roll"), transforms.angles(turn), strict=True))
    try:
        pitch, roll = measure_tilt(panosmith.rotate(replace(panorama, pose=Pose()), **angles))
    except panosmith.PanosmithError:
        return np.full(3, np.nan)
    return (turn @ Pose(0, pitch, roll).levelling())[:3, 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    rng, targets, rows = np.random.default_rng(0), harness.Targets(), []
    for path in parser.parse_args().panoramas:
        scene = load_panorama(path)
        tilts = rng.uniform((0, 1, 0), (360, 15, 360), (TILTS_A_SCENE, 3))
        turns = [transforms.rotation(a, tilt) @ transforms.rotation(b) for a, tilt, b in tilts]
        own, *ups = (found_up(scene, turn) for turn in [np.eye(4), *turns])
        cosines = np.r_[own[1], np.array(ups)[:, 1], np.array(ups) @ own]
        rows.append(np.degrees(np.arccos(cosines.clip(-1, 1))))
        print(
            f"{path.stem:<26} leans {rows[-1][0]:.2f}°; errors",
            rows[-1][1 : 1 + TILTS_A_SCENE].round(2),
        )
    moved, errors, disagreements = np.split(np.array(rows), [1, 1 + TILTS_A_SCENE], axis=1)
    targets.at_least("share back within 1° of the scene as published", np.mean(errors < 1), 0.8)
    targets.at_least(
        "share within 1° of the answer for the untilted scene", np.mean(disagreements < 1), 0.8
    )
    targets.at_most("most that an untilted scene moves, degrees", np.nanmax(moved), 0.3)
    targets.finish()


if __name__ == "__main__":
    main()
