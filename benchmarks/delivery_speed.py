"""`resize` beside Pillow and libvips, and `tag` beside exiftool, on a folder.

    python benchmarks/delivery_speed.py PANORAMA       # with exiftool on the PATH

The folder holds eight JPEGs, 8192 wide. `resize` is also timed as a function, on one of them. Its
peers leave GPano's sizes stale, and exiftool never looks at the picture.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import cv2
import harness
import pyvips

import panosmith

WIDTH, PANORAMAS = 8192, 8
LOOP = "import sys, {0}\nfor n, name in enumerate(sys.argv[3:]):\n w = int(sys.argv[2]); {1}"
PEERS = {
    "Pillow": LOOP.format(
        "PIL.Image",
        "i = PIL.Image.open(name); i.thumbnail((w, w));"
        "i.save(f'{sys.argv[1]}/{n}.jpg', quality=85)",
    ),
    "libvips": LOOP.format(
        "pyvips", "pyvips.Image.thumbnail(name, w).jpegsave(f'{sys.argv[1]}/{n}.jpg', Q=85)"
    ),
}


def best(command, *arguments):
    return min(command(*arguments)[0] for _ in range(2))


def functions(file, width, written):
    """Seconds for ours and for libvips's, from a file to a file."""
    return (
        harness.seconds(lambda: panosmith.resize(file, width).save(written, quality=85)),
        harness.seconds(lambda: pyvips.Image.thumbnail(str(file), width).jpegsave(written, Q=85)),
    )


def main():
    pyvips.cache_set_max(0)  # or a repeat would reuse the first run's pixels
    targets = harness.Targets()

    def compare(name, ours, theirs):
        targets.at_least(name, theirs / ours, 1, f"{ours:.2f} s against {theirs:.2f} s")

    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panorama", type=Path)
    pixels = cv2.resize(panosmith.load(parser.parse_args().panorama).pixels, (WIDTH, WIDTH // 2))
    with tempfile.TemporaryDirectory() as given, tempfile.TemporaryDirectory() as made:
        first = panosmith.Panorama(pixels).save(Path(given, "0.jpg"))
        files = [first, *(shutil.copy(first, Path(given, f"{n}.jpg")) for n in range(1, PANORAMAS))]
        both = given, "-o", made, "--overwrite"
        for width in 4096, 3000, 2048:
            times = functions(first, width, f"{made}/one.jpg")
            Path(made, "one.jpg").unlink()
            compare(f"The function to {width}: times as fast as libvips", *times)
            ours = best(harness.panosmith, "resize", *both, "--width", width, "--quality", 85)
            for peer, script in PEERS.items():
                theirs = best(harness.run, sys.executable, "-c", script, made, str(width), *files)
                compare(f"The command to {width}: times as fast as {peer}", ours, theirs)
        ours = best(harness.panosmith, "tag", *both, "--heading", 90)
        options = "-overwrite_original", "-XMP-GPano:PoseHeadingDegrees=90"
        print(f"tag: {ours:.2f} s; exiftool {best(harness.run, 'exiftool', *options, given):.2f} s")
    targets.finish()


if __name__ == "__main__":
    main()
