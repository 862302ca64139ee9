"""Every verb through the library, the command line and the studio's API, on awkward inputs.

    python benchmarks/every_verb.py PANORAMA [--inputs small,odd,deep,huge] [--verbs ...]

The baseline is a copy: the same interface reading the file and writing it back. The library's
times are warm and include no file. The commands' include starting up, and give the peak memory.
The studio's include its history and preview, or its export.
"""

import argparse
import json
import tempfile
import threading
import time
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import cv2
import harness
import numpy as np

import panosmith
from panosmith.files import Pose
from panosmith.studio.server import open_studio

# Width, file format, and whether it is 16-bit with alpha. The usual file is 5760 wide.
INPUTS = {
    "small": (1024, "jpg", False),
    "odd": (5762, "jpg", False),
    "deep": (3002, "tif", True),
    "huge": (18218, "jpg", False),
}
# A verb's options, and the studio's route and request for it.
VERBS = {
    "rotate": ({"yaw": 33, "pitch": 21}, "edits", None),
    "level": ({}, "edits", None),
    "view": ({"yaw": 33, "pitch": 21}, "exports", {"kind": "view", "yaw": 33, "pitch": 21}),
    "convert": ({"to": "cube-strip"}, "exports", {"kind": "cube"}),
    "fill": ({"nadir": 25, "seed": 1}, "edits", None),
    "zoom": ({"factor": 2, "yaw": 33}, "edits", None),
    "upscale": ({"scale": 2}, "edits", None),
    "expand": ({"fov": 70, "seed": 1}, "edits", None),
}
BATCH = 8


class Studio:
    def __init__(self, address):
        parts = urlsplit(address)
        self.root = f"http://{parts.netloc}/api/"
        token = parse_qs(parts.query)["token"][0]
        self.headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}

    def call(self, route, body=None):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        with build_opener(ProxyHandler({})).open(
            Request(self.root + route, data, self.headers)
        ) as answer:
            return json.load(answer)

    def run(self, route, body):
        job = self.call(route, body)
        while job["state"] != "done":
            if job["state"] == "failed":
                raise RuntimeError(job["error"])
            time.sleep(0.02)
            job = self.call(f"jobs/{job['id']}")

    def open(self, path):
        self.run("open", {"file": self.call(f"files?name={path.name}", path.read_bytes())["id"]})


def make_input(pixels, name, folder):
    """A panorama with pose tags, and a photo cut from it."""
    width, format, deep = INPUTS[name]
    pixels = cv2.resize(pixels, (width, width // 2), interpolation=cv2.INTER_CUBIC)
    if deep:
        alpha = np.linspace(200, 255, width, dtype=np.uint8) * np.ones_like(pixels[..., 0])
        pixels = np.dstack([pixels, alpha.clip(0, 230) + 25]) * np.uint16(257)
    sphere = panosmith.Panorama(pixels, pose=Pose(0, 2, 3))
    photo = panosmith.view(sphere, fov=70, size=(width * 2 // 3, width // 2))
    return sphere.save(folder / f"{name}.{format}"), photo.save(folder / f"{name}-photo.{format}")


def time_verb(verb, path, studio, copy):
    options, route, request = VERBS[verb]
    flags = [f"--{name}={value}" for name, value in options.items()]
    library = harness.seconds(partial(getattr(panosmith, verb), panosmith.load(path), **options), 2)
    command, peak = harness.panosmith(verb, path, "-o", path.with_stem("out"), *flags)
    studio.open(path)
    api = harness.seconds(partial(studio.run, route, request or {"verb": verb, **options}), 1)
    return f"{library:9.2f}{command:9.2f}{command / copy:8.1f}{peak:8.0f}{api:8.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("panorama")
    parser.add_argument("--inputs", default=",".join(INPUTS))
    parser.add_argument("--verbs", default=",".join(VERBS))
    arguments = parser.parse_args()
    pixels = panosmith.load(arguments.panorama).pixels
    print(f"{'':16}library  command  copies      MB  studio")
    with (
        tempfile.TemporaryDirectory() as scratch,
        open_studio(folder=Path(scratch, "kept")) as server,
    ):
        folder, studio = Path(scratch), Studio(server.address)
        threading.Thread(target=server.run, daemon=True).start()
        for name in arguments.inputs.split(","):
            sphere, photo = make_input(pixels, name, folder)
            copy, peak = harness.panosmith("rotate", sphere, "-o", sphere.with_stem("out"))
            print(f"{name:6}{'copy':8}{'':9}{copy:9.2f}{1:8.1f}{peak:8.0f}", flush=True)
            for verb in arguments.verbs.split(","):
                if (name, verb) != ("huge", "upscale"):  # past the size limit
                    row = time_verb(verb, photo if verb == "expand" else sphere, studio, copy)
                    print(f"{name:6}{verb:8}{row}", flush=True)
            if name == "small":
                (batch := folder / "batch").mkdir()
                for index in range(BATCH):
                    (batch / f"{index}.jpg").write_bytes(sphere.read_bytes())
                taken, peak = harness.panosmith(
                    "fill", batch, "-o", folder / "filled", "--nadir=25"
                )
                print(f"{'a batch fill':23}{taken / BATCH:9.2f}{'':8}{peak:8.0f}  each of {BATCH}")
                taken, peak = harness.panosmith(
                    "animate", sphere, "-o", folder / "out.mp4", "--seconds=2"
                )
                print(f"{name:6}{'animate':17}{taken:9.2f}{'':8}{peak:8.0f}  60 frames of 1080p")


if __name__ == "__main__":
    main()
