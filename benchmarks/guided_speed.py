"""A guided `expand` beside an unguided one, and what a thousand guides cost.

    python benchmarks/guided_speed.py FOLDER PHOTO...

The folder's panoramas are indexed into a temporary home. For a thousand guides, their entries
are repeated.
"""

import argparse
import logging
import os
import shutil
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import harness

import panosmith
from panosmith.completion.canvas import Canvas
from panosmith.completion.lending import lend
from panosmith.completion.placing import place
from panosmith.guides import collection, index
from panosmith.guides.descriptions import Describer


def repeat_entries(count, home):
    """Each is a file of its own, with a byte or more past the picture's end."""
    known = index.guides()
    for number, guide in zip(range(count - len(known)), cycle(known), strict=False):
        path = Path(shutil.copy(guide.path, home / f"{number}{guide.path.suffix}"))
        with path.open("ab") as file:
            file.write(bytes(number + 1))
        copy = replace(guide, path=path, fingerprint=index.fingerprint(path))
        index.keep_description(copy, index.summaries([guide]), index.details([guide]))
        index.enlist(copy)


def main(home):
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("photos", nargs="+", type=Path)
    arguments, targets = parser.parse_args(), harness.Targets()
    os.environ["PANOSMITH_HOME"], photos = str(home), [panosmith.load(p) for p in arguments.photos]
    logging.disable(logging.WARNING)

    def mean_seconds(**options):
        runs = [lambda p=photo: panosmith.expand(p, seed=0, **options) for photo in photos]
        return sum(map(harness.seconds, runs)) / len(runs)

    Describer.load(None)
    start = time.perf_counter()
    count = len(collection.add(arguments.folder).guides)
    each = (time.perf_counter() - start) / count
    targets.at_most("minutes to index 1,000 guides", each * 1000 / 60, 10, f"from {count}")
    for width in (1024, 4096, 2048):
        none, guided = (mean_seconds(guide=guide, width=width) for guide in ("none", "auto"))
        note = f"{guided:.2f} s against {none:.2f} s"
        targets.at_most(f"guided over unguided, {width} wide", guided / none, 1, note)
    command = ["expand", arguments.photos[0], "-o", home / "out.jpg", "--seed=0", "--guide"]
    for guide in ("none", "auto"):
        seconds, peak = min(harness.panosmith(*command, guide) for _ in range(3))
        targets.at_most(f"the command with --guide {guide}: MB", peak, 1200, f"{seconds:.2f} s")

    def matching_seconds(count):
        """All that depends on how many guides there are."""
        return harness.seconds(lambda: lend(canvas, index.guides()[:count], 0, False, None), 9)

    canvas = Canvas.of_photos([place(photos[0])], 512)
    one = matching_seconds(1)
    repeat_entries(1000, home)
    targets.at_most("seconds that 1,000 guides add, over one", matching_seconds(1000) - one, 0.1)
    targets.finish()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
