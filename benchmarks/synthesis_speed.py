"""The compact model's time, in GFLOP of float32 matrix products, and its memory.

For a CPU with only AVX2, set ONEDNN_MAX_CPU_ISA=AVX2 ATEN_CPU_CAPABILITY=avx2
MKL_ENABLE_INSTRUCTIONS=AVX2.
"""

import sys

import numpy as np
import torch
from harness import Targets, gflop_per_second, run, seconds

from panosmith.synthesis import Synthesiser

HEIGHT = 256
latitudes = np.linspace(90, -90, HEIGHT)[:, None] + np.zeros(2 * HEIGHT)
photo = (abs(latitudes) < 27) & (abs(np.linspace(-180, 180, 2 * HEIGHT)) < 35)
nadir = latitudes < -65
pixels = np.random.default_rng(0).random((HEIGHT, 2 * HEIGHT, 3), np.float32)

loading = seconds(lambda: Synthesiser.load(device="cpu"), 1)
model = Synthesiser.load(device="cpu")
if "--once" in sys.argv:
    model.complete(pixels, photo, 0)
    sys.exit()

targets, rate = Targets(), gflop_per_second()
precision = model.fine.head.weight.dtype
print(f"{rate:.0f} GFLOP/s on {torch.get_num_threads()} threads; the networks run in {precision}")
limit = 300 if precision == torch.bfloat16 else 550
for name, work, share in (
    ("A whole sphere", lambda: model.complete(pixels, photo, 0), 1),
    ("Its sketch", lambda: model.sketch(pixels, photo, 0), 0.5),
    ("A 25° nadir", lambda: model.complete(pixels, ~nadir, 0, wanted=nadir), 0.6),
):
    elapsed = seconds(work)
    targets.at_most(f"{name}, GFLOP", elapsed * rate, share * limit, f"{elapsed:.2f} s")
targets.at_most("Loading, seconds", loading, 0.4)
targets.at_most("Peak memory, MB", run(sys.executable, __file__, "--once")[1], 900)
targets.finish()
