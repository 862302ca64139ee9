"""How well `fill` places untagged strips that were cut from level panoramas.

    python benchmarks/horizon_accuracy.py PANORAMA...

The yardstick is taking a strip's middle for the horizon.
"""

import argparse

import harness
import numpy as np

import panosmith
from panosmith.completion.holes import place_on_sphere
from panosmith.completion.streaks import streaked_depth


def cuts(rng):
    """Degrees across, above the horizon and below it."""
    for across in (360, 180):
        height, above = rng.uniform([45, 0.2], [90, 0.8])
        yield f"{across}° sweeps", across, height * above, height * (1 - above)
    yield "spheres with no sky", 360, rng.uniform(15, 45), 90


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+")
    rng, errors, streaks = np.random.default_rng(0), {}, []
    for path in parser.parse_args().panoramas:
        scene = panosmith.load(path).pixels
        degree_px = len(scene) / 180
        for kind, across, above, below in cuts(rng):
            top, foot = round((90 - above) * degree_px), round((90 + below) * degree_px)
            strip = scene[top:foot, : round(across * degree_px)].copy()
            tops = (
                place_on_sphere(panosmith.load(strip), across).crop.top,
                (len(scene) - len(strip)) / 2,
            )
            errors.setdefault(kind, []).append(abs(np.subtract(tops, top)) / degree_px)
            padded = np.pad(strip, [(top, 0), (0, 0), (0, 0)], "edge")
            streaks.append((streaked_depth(padded) >= top, streaked_depth(strip) > 0))
    targets = harness.Targets()
    for kind, values in errors.items():
        ours, centred = np.transpose(values)
        note = f"worst {ours.max():.1f}°; centring errs by {np.median(centred):.1f}°"
        targets.at_most(f"{kind}: median error, degrees", np.median(ours), 2, note)
    found, imagined = np.mean(streaks, 0)
    targets.at_least("share of streaked skies found", found, 0.8)
    targets.at_most("share of real skies taken for streaks", imagined, 0)
    targets.finish()


if __name__ == "__main__":
    main()
