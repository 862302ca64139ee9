"""Retrains every shipped network on one GPU, and keeps what scores better.

    python tools/retrain.py pack SCENES -o PIECES --light HDR_SCENES
    python tools/retrain.py run PIECES -o RUN --minutes 24

Repeat `run` to resume it. docs/retraining.md has the rest.
"""

import argparse
import logging
import os
import signal
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))  # nothing need be installed

from retraining import pieces

from panosmith.errors import PanosmithError


def pack(arguments: argparse.Namespace) -> None:
    from retraining import prepared_set

    written = prepared_set.pack(
        *(arguments.scenes, arguments.light, arguments.output),
        held_out=arguments.held_out,
        piece_bytes=round(arguments.piece_mb * 1e6),
    )
    size_mb = sum(path.stat().st_size for path in written) / 1e6
    print(f"Wrote {size_mb:.0f} MB to {arguments.output}, in {len(written)} pieces.")


def run(arguments: argparse.Namespace) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # no moment needs tidying up after
    folder = arguments.output.resolve()
    with pieces.claiming(folder):
        if not (prepared := folder / "set").exists():
            pieces.join(arguments.pieces, "set", prepared)
        sys.path.append(str(prepared / "packages"))  # before panosmith needs them
        from retraining import rounds

        from panosmith.networks.store import PRETRAINED

        os.environ[PRETRAINED] = str(prepared / "pretrained")
        plan = rounds.Plan(
            *(arguments.minutes, arguments.round, arguments.size, arguments.start_from),
            *(arguments.only, arguments.set),
        )
        rounds.retrain(
            *(folder, plan, arguments.device, arguments.workers),
            once=arguments.once,
            send_to=arguments.send_to,
        )


def unpack(arguments: argparse.Namespace) -> None:
    pieces.join(arguments.pieces, "kept", arguments.output)
    print(f"Use it with --model {arguments.output}")


def positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ValueError(text)
    return float(text)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = top.add_subparsers(required=True)

    def command(function, source: str, summary: str):
        each = commands.add_parser(function.__name__, help=summary, description=summary)
        each.set_defaults(function=function)
        each.add_argument(source, type=Path)
        each.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
        return each.add_argument

    option = command(pack, "scenes", "Prepare all that training needs, in pieces.")
    option("--light", type=Path, metavar="FOLDER", help="high-range scenes, for the light network")
    option("--held-out", type=int, default=24, metavar="N", help="scenes to tune and judge on (24)")
    option("--piece-mb", type=positive, default=24.0, metavar="MB", help="the largest piece (24)")

    option = command(run, "pieces", "Train, tune and judge. Repeat the command to resume it.")
    option("--minutes", type=positive, required=True, help="for everything, in all rounds")
    option("--round", type=positive, default=8.0, metavar="MINUTES", help="the longest round (8)")
    option("--once", action="store_true", help="stop after one round")
    option("--send-to", type=Path, metavar="FOLDER", help="also write the kept set here, in pieces")
    option("--start-from", default="compact", metavar="MODEL", help="the set to beat (compact)")
    option("--only", action="append", default=[], metavar="NETWORK", help="repeat it for several")
    option("--set", action="append", default=[], metavar="NETWORK.KEY=VALUE", help="any setting")
    option("--size", choices=("full", "tiny"), default="full", help="tiny is a trial for a CPU")
    option("--device", default="auto")
    option("--workers", type=int, metavar="N", help="networks in training at once")

    command(unpack, "pieces", "Join the pieces that --send-to wrote into a model.")
    return top


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("retraining").setLevel(logging.INFO)
    given = parser().parse_args()
    try:
        given.function(given)
    except (PanosmithError, OSError) as error:
        sys.exit(f"Error: {error}")
