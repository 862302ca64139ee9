"""How near the joins of two stitched lenses come to the truth, with no options given.

    python benchmarks/stitch_quality.py PANORAMA...

Each scene is shot by imitation cameras, as a JPEG as wide as the scene. Their lenses are 188° to
205° wide. The back one is turned by up to 2° about any axis, and its circle is moved and scaled by
up to 1% of its radius. The joins are the 5° on each side of where the lenses meet.

The whole command is timed beside ffmpeg, which only remaps, and gear360-stitch if it is installed.
"""

import argparse
import shutil
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith.files import Metadata, Picture

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import imitations
from imitations import Lens, Room


def within(rng, length, count):
    """A vector in any direction, more often near that length than near none."""
    vector = rng.normal(size=count)
    return tuple(vector / np.linalg.norm(vector) * length * rng.random() ** 0.5)


def shots(scene, rng):
    """Each is a name, the truth, and the frame."""
    size, fov = len(scene), rng.uniform(188, 205)
    front = Lens(fov, shift=within(rng, 0.01, 2), radius=rng.uniform(0.98, 1))
    back = replace(front, turn=within(rng, 2, 3), shift=within(rng, 0.01, 2))
    back = replace(back, radius=front.radius * rng.uniform(0.99, 1.01))
    yield "misaligned", scene, imitations.two_circles(scene, size, front, back)

    gains = tuple(rng.uniform(0.85, 1.15) * rng.uniform(0.97, 1.03, 3))
    front = replace(front, falloff=rng.uniform(0.1, 0.25))
    back = replace(back, gains=gains, falloff=front.falloff, mask_shift=within(rng, 0.005, 2))
    yield "and unevenly exposed", scene, imitations.two_circles(scene, size, front, back)

    # Lenses 2.5 cm apart, in a room, with two things on the joins about an arm's length away.
    places = ((np.cos(a), np.sin(a), rng.normal(0, 0.1)) for a in rng.uniform(0, 2 * np.pi, 2))
    room = Room(scene, 4, tuple((np.multiply(p, rng.uniform(0.7, 1.2)), 0.12) for p in places))
    yield (
        "and with near things",
        room.truth(),
        imitations.two_circles(room, size, front, back, 0.025),
    )


def stitched(frame):
    return panosmith.convert(Picture(imitations.as_jpeg(frame, 95), Metadata(format="jpg"))).pixels


def race(frame, folder, targets):
    """At the size of a Gear 360's photo."""
    given, made = folder / "circles.jpg", folder / "sphere.jpg"
    Picture(cv2.resize(frame, (7776, 3888), interpolation=cv2.INTER_CUBIC)).save(given)
    ours, megabytes = min(harness.panosmith("convert", given, "-o", made) for _ in range(2))
    remap = "v360=dfisheye:e:ih_fov=195:iv_fov=195:interp=cubic"
    for peer, *arguments in (
        ("ffmpeg", "-y", "-i", given, "-vf", remap, "-q:v", "2", made),
        ("gear360-stitch", given, "-o", folder / "theirs.jpg"),
    ):
        if shutil.which(peer):
            theirs = harness.run(peer, *arguments)[0]
            note = f"{ours:.1f} s and {megabytes:.0f} MB, against {theirs:.1f} s"
            targets.at_least(f"7776x3888: times faster than {peer}", theirs / ours, 2, note)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    scores = defaultdict(list)
    for number, path in enumerate(parser.parse_args().panoramas):
        scene = panosmith.load(path).pixels
        joins = imitations.joins(scene.shape[1])
        for name, truth, frame in shots(scene, np.random.default_rng(number)):
            scores[name].append(imitations.decibels(stitched(frame), truth, joins))
        print(f"{path.stem:<32}", *(f"{each[-1]:5.1f}" for each in scores.values()), flush=True)
    targets = harness.Targets()
    targets.at_least("misaligned: the worst scene's joins, dB", min(scores["misaligned"]), 30)
    for name, each in scores.items():
        note = f"{np.mean(np.array(each) >= 30):.0%} reach 30; the worst is {min(each):.1f}"
        targets.at_least(f"{name}: the median scene's joins, dB", np.median(each), 30, note)
    with tempfile.TemporaryDirectory() as folder:
        race(frame, Path(folder), targets)
    targets.finish()


if __name__ == "__main__":
    main()
