import subprocess
import sys

import pytest

WORKER = """
import multiprocessing, os, sys
import numpy as np
import panosmith
from panosmith.files import cicp, colour, primaries

def work(format):
    turned = panosmith.rotate(f"a.{format}", yaw=90)
    colour.to_srgb(turned.pixels, cicp.profile(primaries.REC_2020), False)
    return panosmith.load(turned.save(f"{os.getpid()}.{format}")).pixels.tolist()

os.chdir(sys.argv[1])
formats = ["jpg", "png", "tif", "webp", "avif", "exr"]
pixels = np.random.default_rng(0).integers(0, 255, (32, 64, 3), np.uint8)
for format in formats:
    panosmith.load(pixels).save(f"a.{format}")
expected = [work(format) for format in formats]
open("cut.png", "wb").write(open("a.png", "rb").read()[:999])
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.map_async(work, formats).get(90) == expected
    try:
        pool.apply(panosmith.load, ["cut.png"])
    except panosmith.PanosmithError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not fork workers")
def test_a_forked_worker_reads_and_writes_after_its_parent_has(tmp_path):
    command = [sys.executable, "-c", WORKER, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=150)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("cut.png is cut off")
    assert "Traceback" not in done.stderr
