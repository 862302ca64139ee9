"""How well `level` undoes tilts of 1° to 15°, judging by the picture alone.

    python benchmarks/level_accuracy.py PANORAMA...

Each scene is taken to be level as published. Many are not, so it also lists those whose own upright
edges surely lean, and gives the figures without them. Where `level` is unsure, that is a miss.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import harness
import numpy as np

import panosmith
from panosmith import transforms
from panosmith.files import Pose, load_panorama
from panosmith.levelling.scene import Scene
from panosmith.operations.level import measure_tilt
from panosmith.sphere import vertical

TILTS_A_SCENE = 5
SURE = 4  # standard errors


def error_deg(panorama, turn):
    """How far the turned scene leans after `level`; NaN where that is unsure."""
    try:
        tilt = measure_tilt(panosmith.rotate(replace(panorama, pose=Pose()), rotation=turn))
    except panosmith.PanosmithError:
        return np.nan
    return np.degrees(np.arccos((turn @ Pose(0, *tilt).levelling())[1, 1].clip(-1, 1)))


def own_lean_deg(panorama):
    """By its upright edges alone; 0 where they do not tell."""
    edges = Scene.of(panorama).edges(np.eye(4))
    if len(edges.lengths) < 4:
        return 0.0
    up = vertical.refine(edges, np.array([0.0, 1, 0]))
    return np.degrees(np.arccos(up[1].clip(-1, 1))) * (vertical.certainty(edges, up) > SURE)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    rng, targets, rows = np.random.default_rng(0), harness.Targets(), []
    for path in parser.parse_args().panoramas:
        scene = load_panorama(path)
        tilts = rng.uniform((0, 1, 0), (360, 15, 360), (TILTS_A_SCENE, 3))
        turns = [transforms.rotation(a, tilt) @ transforms.rotation(b) for a, tilt, b in tilts]
        rows.append([own_lean_deg(scene), *(error_deg(scene, t) for t in [np.eye(4), *turns])])
        lean, moved, *errors = rows[-1]
        print(f"{path.stem:<26} leans {lean:.1f}°, moves {moved:.1f}°; errors", np.round(errors, 1))
    leans, moved, errors = np.split(np.array(rows), [1, 2], axis=1)
    for title, chosen in ("all scenes", leans[:, 0] >= 0), ("level scenes", leans[:, 0] < 1):
        some = errors[chosen]
        note = f"{np.mean(some < 2):.2f} within 2°, {np.isnan(some).mean():.2f} unsure"
        targets.at_least(f"{title}: share back within 1°", np.mean(some < 1), 0.8, note)
        most = np.nan_to_num(moved[chosen]).max(initial=0)
        targets.at_most(f"{title}: most that one moves untilted, degrees", most, 0.5)
    targets.finish()


if __name__ == "__main__":
    main()
