"""Interruptions, full disks and threads lose nothing and mix nothing up."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from synthetic import landscape, noise

import panosmith

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def command(preamble, *arguments):
    script = f"{preamble}\nfrom panosmith.cli.main import main\nmain()"
    line = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True)


@posix
@pytest.mark.parametrize("format", ["jpg", "png", "tif", "webp", "avif", "hdr", "exr"])
def test_a_full_disk_keeps_the_old_file(tmp_path, format):
    source, old = panosmith.load(noise(128, 256)).save(tmp_path / "a.png"), tmp_path / f"b.{format}"
    old.write_text("old")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))"
    done = command(limit, "rotate", source, "-o", old)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Cannot write") and done.stderr.count("\n") == 1
    assert old.read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, 9])
def test_a_batch_stopped_mid_write_loses_nothing_and_resumes(tmp_path, stop):
    for name in "abc":
        panosmith.load(noise(8, 16)).save(tmp_path / f"{name}.png")
    stop_in_second_file = f"""
import os, signal
from panosmith.files import encoders
signal.signal(signal.SIGINT, signal.default_int_handler)
encode, calls = encoders.encode, []
def interrupted(pixels, metadata, path, *options):
    calls.append(encode(pixels, metadata, path, *options))
    if len(calls) == 2:
        os.kill(os.getpid(), {int(stop)})
encoders.encode = interrupted
"""
    batch = ["rotate", tmp_path, "-o", tmp_path / "out", "--skip-existing"]
    done = command(stop_in_second_file, *batch)
    assert done.returncode and "Traceback" not in done.stderr
    left = [path.name for path in (tmp_path / "out").iterdir()]
    assert [name for name in left if stop != 9 or not name.startswith(".")] == ["a.png"]
    assert command("", *batch).returncode == 0
    for name in "abc":
        np.testing.assert_array_equal(panosmith.load(tmp_path / f"out/{name}.png"), noise(8, 16))


def test_threads_get_their_own_results(tmp_path):
    def work(seed):
        turned = panosmith.rotate(landscape(256, seed), pitch=seed)
        filled = panosmith.upscale(panosmith.fill(turned, nadir=15, seed=seed), scale=2)
        return panosmith.load(filled.save(tmp_path / f"{seed}.png")).pixels

    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(work, range(3)))
    for seed, pixels in enumerate(together):
        np.testing.assert_array_equal(pixels, work(seed))
