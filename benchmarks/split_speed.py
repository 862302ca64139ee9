"""`split` beside ffmpeg's v360 run once a view: whole commands, from JPEG files to JPEG files.

    python benchmarks/split_speed.py PANORAMA       # with ffmpeg on the PATH

The input is made 8192 wide, and gives twelve views of 2048×2048. `split` also writes masks and
tags. ffmpeg keeps nothing between runs, so its time for one panorama is multiplied.
"""

import argparse
import json
import resource
import shutil
import tempfile
from pathlib import Path

import cv2
import harness

import panosmith

WIDTH, PANORAMAS = 8192, 12


def timed(commands):
    """Seconds on the clock and on all cores, of the better of two rounds."""

    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    rounds = []
    for _ in range(2):
        before = spent()
        rounds.append((sum(command()[0] for command in commands), spent() - before))
    return min(rounds)


def split(source, folder, *options):
    return timed(
        [lambda: harness.panosmith("split", source, "-o", folder, "--overwrite", *options)]
    )


def ffmpeg(source, folder, interpolation):
    def view(camera):
        lens = "h_fov={fov}:v_fov={fov}:w={width}:h={height}:yaw={yaw}:pitch={pitch}"
        script = f"v360=e:flat:{lens.format(**camera)}:interp={interpolation}"
        written = "-q:v", "2", folder / "view.jpg"
        return lambda: harness.run(
            "ffmpeg", "-nostdin", "-y", "-i", source, "-vf", script, *written
        )

    return timed([*map(view, json.loads((folder / "cameras.json").read_text()))])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panorama", type=Path)
    pixels, targets = panosmith.load(parser.parse_args().panorama).pixels, harness.Targets()
    with tempfile.TemporaryDirectory() as name:
        folder, one, many = (Path(name, part) for part in ("in", "one", "many"))
        folder.mkdir()
        first = panosmith.load(cv2.resize(pixels, (WIDTH, WIDTH // 2))).save(folder / "0.jpg")
        for number in range(1, PANORAMAS):
            shutil.copy(first, folder / f"{number}.jpg")
        plain = "--interpolation", "linear", "--no-antialias"
        for method, options in ("cubic", ()), ("linear", plain):
            alone, together = split(first, one, *options), split(folder, many, *options)
            theirs = ffmpeg(first, one, method)
            for title, count, ours in ("one panorama", 1, alone), ("a folder", PANORAMAS, together):
                note = (
                    f"{ours[0] / count:.2f} s each against {theirs[0]:.2f}; "
                    f"by CPU time {count * theirs[1] / ours[1]:.1f} times"
                )
                ratio = count * theirs[0] / ours[0]
                targets.at_least(f"{title}, {method}: times ffmpeg's speed", ratio, 10, note)
    targets.finish()


if __name__ == "__main__":
    main()
