"""The speed and memory of `upscale` and `zoom`, as ratios to work timed in the same run."""

import tempfile
from pathlib import Path

import cv2
import harness
import numpy as np
import torch

import panosmith
from panosmith.evaluation.zoom_costs import index_map
from panosmith.networks.zoom.presets import build


def textured(width):
    noise = np.random.default_rng(0).integers(0, 256, (width // 16, width // 8, 3), np.uint8)
    return cv2.resize(noise, (width, width // 2), interpolation=cv2.INTER_CUBIC)


def rcan_seconds():
    """The published network run plainly: float32, in one piece."""
    network, images = build("rcan", 8).eval(), torch.rand(1, 3, 128, 256)
    chart = panosmith.projections.equirect(2048).chart
    with torch.inference_mode():
        grid = index_map(chart, np.eye(4), images.device)
        return harness.seconds(lambda: network(images, grid), 1)


targets, small, large = harness.Targets(), textured(256), textured(5760)

plain, ours = rcan_seconds(), harness.seconds(lambda: panosmith.upscale(small, 8, device="cpu"), 8)
targets.at_least(
    "×8 to 2048: times faster than rcan", plain / ours, 30, f"{ours:.3f} s, {plain:.1f} s"
)

rate = harness.gflop_per_second()
for name, work, budget in (
    ("Doubling 5760×2880", lambda: panosmith.upscale(large, 2, device="cpu"), 2500),
    ("A ×2 zoom of it", lambda: panosmith.zoom(large, 2, device="cpu"), 1250),
    ("A ×2 zoom, 40° up", lambda: panosmith.zoom(large, 2, pitch=40, device="cpu"), 1250),
):
    taken = harness.seconds(work, 2)
    targets.at_most(f"{name}: GFLOP's time", taken * rate, budget, f"{taken:.2f} s at {rate:.0f}/s")

with tempfile.TemporaryDirectory() as folder:
    cv2.imwrite(source := str(Path(folder, "in.jpg")), large)
    for verb, option in ("upscale", "--scale"), ("zoom", "--factor"):
        taken, peak = harness.panosmith(verb, source, "-o", Path(folder, "out.jpg"), option, 2)
        targets.at_most(f"{verb}, JPEG to JPEG: peak MB", peak, 2000, f"{taken:.1f} s")

part = large[:600, :1200]
turned = np.roll(panosmith.upscale(np.roll(part, 600, axis=1)).pixels, 1200, axis=1)
difference = cv2.absdiff(turned, panosmith.upscale(part).pixels).max()
targets.at_most("Upscaling under a half turn: largest difference", difference, 0)
targets.finish()
