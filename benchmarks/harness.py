"""What every benchmark shares: clocks, a yardstick for this machine, and the table of targets."""

import os
import subprocess
import sys
import time


def seconds(work, repeats=3):
    """The best of several runs, since noise only ever adds time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def gflop_per_second():
    """The rate of fp32 matrix products, by which times become comparable between machines."""
    import torch

    a = torch.rand(2048, 2048)
    return 2 * 2048**3 / seconds(lambda: a @ a, 6) / 1e9


def run(*command):
    """Seconds and peak megabytes of a whole command."""
    # A child inherits its parent's peak, so a small process stands in between.
    go_between = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    done = subprocess.run(
        [sys.executable, "-S", "-c", go_between, *map(os.fspath, command)],
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    elapsed, peak = map(float, done.stdout.split())
    return elapsed, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def panosmith(*arguments):
    return run(sys.executable, "-m", "panosmith", *map(str, arguments))


class Targets:
    """Prints each figure beside its target; `finish` exits non-zero if any was missed."""

    def __init__(self):
        self.missed = 0

    def at_least(self, name, value, target, note=""):
        self._row(name, value, f"≥ {target:g}", value >= target, note)

    def at_most(self, name, value, target, note=""):
        self._row(name, value, f"≤ {target:g}", value <= target, note)

    def _row(self, name, value, target, met, note):
        self.missed += not met
        print(
            f"{name:<58}{value:>9.2f}  {target:<8}{'ok' if met else 'MISSED':<8}{note}", flush=True
        )

    def finish(self):
        sys.exit(1 if self.missed else 0)
