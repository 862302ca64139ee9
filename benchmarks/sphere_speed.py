"""The warp at 8192×4096, beside ffmpeg's v360, py360convert and equilib.

    pip install py360convert pyequilib        # and have ffmpeg on the PATH
    python benchmarks/sphere_speed.py PANORAMA

Every call builds its map anew. ffmpeg's time excludes reading the raw frame.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

import cv2
import harness
import numpy as np

import panosmith
from panosmith import projections, transforms

LINEAR = {"interpolation": "linear", "antialias": False}
TURN = {"yaw": 30, "pitch": 20, "roll": 10}
V360_TURN = "yaw=30:pitch=20:roll=10"


def ffmpeg(pixels, v360, folder, frames=1):
    """Seconds that the filter adds to a run over planar frames, its fastest format."""
    raw, size = folder / "frame.raw", f"{pixels.shape[1]}x{pixels.shape[0]}"
    pixels.transpose(2, 0, 1).tofile(raw)
    read = ["-stream_loop", str(frames - 1), "-f", "rawvideo", "-pix_fmt", "gbrp", "-s", size]
    bare, filtered = (
        harness.run("ffmpeg", *read, "-i", raw, "-vf", script, "-f", "null", "-")[0]
        for script in ("null", f"v360={v360}:interp=linear")
    )
    return filtered - bare


def python_peers(sphere, dice):
    import equilib
    import py360convert
    import torch

    tensor = torch.from_numpy(sphere).permute(2, 0, 1).contiguous()
    cube = torch.from_numpy(dice).permute(2, 0, 1).contiguous()
    turn = {name: np.radians(angle) for name, angle in TURN.items()}
    return {
        "rotate": {"equilib": lambda: equilib.equi2equi(tensor, turn)},
        "to cube": {
            "py360convert": lambda: py360convert.e2c(sphere, 2048),
            "equilib": lambda: equilib.equi2cube(tensor, dict.fromkeys(turn, 0), 2048, "dice"),
        },
        "from cube": {
            "py360convert": lambda: py360convert.c2e(dice, 4096, 8192),
            "equilib": lambda: equilib.cube2equi(cube, "dice", 4096, 8192),
        },
        "one view": {
            "py360convert": lambda: py360convert.e2p(sphere, (90, 59), 30, 20, (1080, 1920)),
            "equilib": lambda: equilib.equi2pers(tensor, turn, 1080, 1920, 90),
        },
    }


def against_peers(sphere, folder, targets):
    dice, strip = (panosmith.convert(sphere, to=to).pixels for to in ("cube-dice", "cube-strip"))
    peers = python_peers(sphere, dice)
    from_cube = partial(panosmith.convert, dice, source="cube-dice", to="equirect")
    flat = f"e:flat:w=1920:h=1080:h_fov=90:v_fov=59:{V360_TURN}"
    for name, target, ours, pixels, v360 in [
        ("rotate", 10, partial(panosmith.rotate, sphere, **TURN), sphere, f"e:e:{V360_TURN}"),
        ("to cube", 5, partial(panosmith.convert, sphere, to="cube-dice"), sphere, "e:c6x1"),
        ("from cube", 5, from_cube, strip, "c6x1:e:w=8192:h=4096"),
        ("one view", 2, partial(panosmith.view, sphere, **TURN), sphere, flat),
    ]:
        times = {peer: harness.seconds(work, 1) for peer, work in peers[name].items()}
        times["ffmpeg"] = ffmpeg(pixels, v360, folder)
        linear, default = harness.seconds(partial(ours, **LINEAR)), harness.seconds(ours)
        note = ", ".join(f"{who} {time:.3f} s" for who, time in {"ours": linear, **times}.items())
        targets.at_least(f"{name}: times faster", min(times.values()) / linear, target, note)
        targets.at_most(f"{name}: defaults over linear", default / linear, 3, f"{default:.3f} s")

    warp = panosmith.Warp(
        projections.equirect(8192), None, transforms.rotation(30, 20, 10), **LINEAR
    )
    once, nine = (ffmpeg(sphere, f"e:e:{V360_TURN}", folder, frames) for frames in (1, 9))
    ours, theirs = harness.seconds(partial(warp, sphere)), (nine - once) / 8
    targets.at_least("reused map: times faster", theirs / ours, 1, f"{ours:.3f} s, {theirs:.3f} s")


def whole_commands(sphere, folder, targets):
    source, out = panosmith.load(sphere).save(folder / "in.jpg", quality=92), folder / "out.jpg"
    turn = [f"--{name}={angle}" for name, angle in TURN.items()]
    rotate = ["rotate", source, "-o", out, *turn, "--interpolation=linear", "--no-antialias"]
    ours = min(harness.panosmith(*rotate)[0] for _ in range(3))
    script = f"v360=e:e:{V360_TURN}:interp=linear"
    theirs = harness.run("ffmpeg", "-y", "-i", source, "-vf", script, "-q:v", "2", out)[0]
    targets.at_least(
        "JPEG to JPEG: times faster", theirs / ours, 4, f"{ours:.2f} s, {theirs:.2f} s"
    )
    targets.at_most("--help: seconds", min(harness.panosmith("--help")[0] for _ in range(5)), 0.3)


def scaling(sphere, targets):
    rotate = harness.seconds(partial(panosmith.rotate, sphere, **TURN, **LINEAR))
    zoom = partial(panosmith.zoom, sphere, factor=2, yaw=30, pitch=20, model="none", **LINEAR)
    targets.at_most("zoom over rotate", harness.seconds(zoom) / rotate, 1.5)
    usual, huge = (
        harness.seconds(partial(panosmith.rotate, sphere, **TURN)),
        cv2.resize(sphere, (21000, 10500)),
    )
    time = harness.seconds(partial(panosmith.rotate, huge, **TURN), 2)
    growth = time / usual / (huge.size / sphere.size)
    targets.at_most("21,000 wide: time a pixel, over 8,192", growth, 1, f"{time:.2f} s")
    script = "import numpy, panosmith as p; p.rotate(numpy.ones((4096, 8192, 3), 'u1'), pitch=20)"
    peak = harness.run(sys.executable, "-c", script)[1]
    targets.at_most("rotate: MB beyond input and output", peak - 2 * sphere.nbytes / 1e6, 250)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panorama", help="any 8-bit panorama; it is resized to 8192 wide")
    pixels = panosmith.load(parser.parse_args().panorama).pixels
    sphere, targets = (
        cv2.resize(pixels, (8192, 4096), interpolation=cv2.INTER_CUBIC),
        harness.Targets(),
    )
    with tempfile.TemporaryDirectory() as folder:
        scaling(sphere, targets)
        whole_commands(sphere, Path(folder), targets)
        against_peers(sphere, Path(folder), targets)
    targets.finish()


if __name__ == "__main__":
    main()
