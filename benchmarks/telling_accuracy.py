"""How often an untagged picture's layout is told from its shape and its content.

    python benchmarks/telling_accuracy.py PANORAMA...

Each scene is made into every layout, and into photos, as a JPEG without tags. "Unsure" asks for
--from. "As a sphere" is the fault that matters: something else, taken for one panorama.
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith.files import Metadata, Panorama, Picture, colour
from panosmith.files.layouts import telling

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import imitations
from imitations import Lens

WIDTH = 768
CUBES = "cube-dice", "cube-cross", "cube-strip", "cube-column", "cube-exr", "cube-3x2", "eac"


def panoramas(scene, small, rng):
    """Each is a name, its true layout, and its pixels."""
    yield "panorama, as published", "equirect", scene
    yaw, pitch = rng.uniform(0, 360), rng.uniform(-90, 90)
    turned = panosmith.rotate(Panorama(small), yaw=yaw, pitch=pitch, roll=pitch / 2).pixels
    yield "panorama, turned", "equirect", turned
    band = small * (abs(np.linspace(-90, 90, len(small))) < rng.uniform(25, 70))[:, None, None]
    yield "panorama, black above and below", "equirect", band
    short = small[len(small) // 25 : -len(small) // 25, : -WIDTH // 8]
    yield "generated, with no wrap and no poles", "equirect", cv2.resize(short, small.shape[1::-1])


def others(scene, small, rng):
    sphere = Panorama(small)
    for layout in CUBES:
        yield layout, layout, panosmith.convert(sphere, to=layout).pixels
    video = cv2.resize(panosmith.convert(sphere, to="eac").pixels, (640, 320))
    yield "eac, stretched to 2:1", "eac", video
    eyes = imitations.two_eyes(small, rng.uniform(0.7, 3), rng.integers(99))
    for layout in "over-under", "side-by-side", "vr180":
        yield layout, layout, imitations.stereo_frame(eyes, layout)
    video = cv2.resize(np.vstack(eyes), (WIDTH, WIDTH // 2), interpolation=cv2.INTER_AREA)
    yield "over-under, squeezed to 2:1", "over-under", video
    lens = Lens(rng.uniform(190, 205), radius=rng.uniform(0.95, 1.05), falloff=0.2)
    circles = imitations.two_circles(small, WIDTH // 2, lens)
    yield "two circles", "dual-fisheye", circles
    yield "two circles, as a Theta's video", "dual-fisheye", imitations.theta_frame(circles)
    yield "one circle", "fisheye", circles[:, : WIDTH // 2]
    for name, size in {"2:1": (512, 256), "3:2": (384, 256), "4:3": (384, 288)}.items():
        aim = {"yaw": rng.uniform(0, 360), "pitch": rng.normal(0, 8), "fov": rng.uniform(50, 90)}
        yield f"photo, {name}", None, panosmith.view(Panorama(scene), size=size, **aim).pixels
    for rows in WIDTH // 8, WIDTH // 12:
        sweep = small[WIDTH // 4 - rows // 2 : WIDTH // 4 + rows // 2, : WIDTH // 2]
        yield f"sweep, {WIDTH // 2 // rows}:1", None, sweep


def outcome(truth, pixels):
    layout, doubt = telling.tell(Picture(imitations.as_jpeg(pixels), Metadata(format="jpg")))
    if doubt == telling.DOES_NOT_WRAP:  # the verbs take it for a sphere, with a warning
        layout, doubt = "equirect", None
    if layout == truth and (not doubt or doubt == telling.LOOKS_FLAT):
        return "right"
    return {None: "unsure", "equirect": "as a sphere"}.get(layout, "as another")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panoramas", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="lay out only every Nth scene")
    arguments, counts = parser.parse_args(), defaultdict(Counter)
    for number, path in enumerate(arguments.panoramas):
        picture, rng = panosmith.load(path), np.random.default_rng(number)
        shown = colour.to_srgb(picture.pixels, None, picture.metadata.linear)
        scene = colour.from_float(shown, np.uint8)
        small = cv2.resize(scene, (WIDTH, WIDTH // 2), interpolation=cv2.INTER_AREA)
        for make in (panoramas,) if number % arguments.every else (panoramas, others):
            for name, truth, pixels in make(scene, small, rng):
                counts[name][found := outcome(truth, pixels)] += 1
                if found != "right":
                    print(f"{path.stem}: {name}: {found}")
    for name, count in counts.items():
        print(f"{name:<34}", ", ".join(f"{n} {found}" for found, n in count.most_common()))

    targets = harness.Targets()
    good = sum((count for name, count in counts.items() if "panorama" in name), Counter())
    targets.at_most("panoramas that were not taken for one", good.total() - good["right"], 0)
    kinds = (
        name for name in counts if not name.startswith(("panorama", "generated", "photo", "sweep"))
    )
    laid_out = sum((counts[name] for name in kinds), Counter())
    targets.at_least(
        "share of other layouts told rightly", laid_out["right"] / laid_out.total(), 0.97
    )
    targets.at_most("other layouts taken for a sphere", laid_out["as a sphere"], 0)
    large = Picture(cv2.resize(scene, (8192, 4096)), Metadata(format="jpg"))
    cost = harness.seconds(lambda: telling.tell(large))
    turn = harness.seconds(lambda: panosmith.rotate(Panorama(large.pixels), pitch=10), 1)
    targets.at_most(
        "telling at 8192 wide, over a rotation", cost / turn, 0.03, f"{cost * 1e3:.1f} ms"
    )
    targets.finish()


if __name__ == "__main__":
    main()
