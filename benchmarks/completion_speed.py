"""`expand` and `fill`, in GFLOP of this machine's fp32 matrix products, and their memory.

    python benchmarks/completion_speed.py PANORAMA

To stand in for a CPU with only AVX2, set ONEDNN_MAX_CPU_ISA=AVX2, ATEN_CPU_CAPABILITY=avx2,
MKL_ENABLE_INSTRUCTIONS=AVX2 and OPENCV_CPU_DISABLE=AVX512-SKX.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import cv2
import harness

import panosmith

AUTHORS_GFLOP = 120 * 184  # the 2S-ODIS authors' code: 120 s on two cores that reach 184 GFLOP/s


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panorama", help="any 8-bit panorama; a photo is cut from it")
    sphere = cv2.resize(panosmith.load(parser.parse_args().panorama).pixels, (5760, 2880))
    photo, targets = panosmith.view(sphere, fov=70, size=(4000, 3000)), harness.Targets()
    cpu = {"seed": 1, "device": "cpu"}

    expand = harness.seconds(lambda: panosmith.expand(photo, **cpu), 4)
    rate = harness.gflop_per_second()
    note = (
        f"{expand:.2f} s at {rate:.0f} GFLOP/s; {AUTHORS_GFLOP / expand / rate:.0f}× the authors'"
    )
    targets.at_most("warm expand of a 70° photo: GFLOP", expand * rate, 880, note)
    fill = harness.seconds(lambda: panosmith.fill(sphere, nadir=25, **cpu))
    targets.at_most("25° nadir at 5760×2880, over an expand", fill / expand, 1, f"{fill:.2f} s")
    sweep = cv2.resize(sphere, (10_000, 5_000))[1700:3300, :6000].copy()
    grown = harness.seconds(lambda: panosmith.fill(sweep, fov=216, horizon=800, **cpu), 2)
    targets.at_most(
        "a sweep grown to 10,000 pixels, over an expand", grown / expand, 4, f"{grown:.2f} s"
    )

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rest = ["-o", folder / "out.jpg", "--seed=1", "--device=cpu"]
        source = photo.save(folder / "photo.jpg")
        whole, peak = min(harness.panosmith("expand", source, *rest) for _ in range(3))
        torch = min(harness.run(sys.executable, "-c", "import torch")[0] for _ in range(3))
        note = f"{whole:.2f} s in all"
        targets.at_most(
            "expand command: seconds beyond PyTorch's import", whole - expand - torch, 1, note
        )
        targets.at_most("expand command: MB", peak, 1200)
        source = panosmith.load(sphere).save(folder / "sphere.jpg")
        whole, peak = harness.panosmith("fill", source, "--nadir=25", *rest)
        targets.at_most("fill command: MB", peak, 1500, f"{whole:.2f} s in all")
        source = panosmith.load(cv2.resize(sphere, (16_384, 8_192))).save(folder / "huge.jpg")
        turned = harness.panosmith("rotate", source, "--yaw=30", *rest[:2])[1]
        whole, peak = harness.panosmith("fill", source, "--spot=20,-10,2", *rest)
        note = f"{peak:.0f} MB and {whole:.2f} s in all"
        targets.at_most("a 2° spot at 16,384 pixels: MB beyond rotate's", peak - turned, 400, note)
    targets.finish()


if __name__ == "__main__":
    main()
