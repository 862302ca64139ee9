"""A real studio on a free port, and a real Chromium to use it with."""

import http.client
import json
import logging
import shlex
import shutil
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from urllib.parse import parse_qs, quote, urlsplit

import numpy as np
import pytest

import panosmith
from panosmith.cli.main import app
from panosmith.completion.placing import Placed
from panosmith.files import Panorama
from panosmith.progress import report
from panosmith.studio import opening, sketching
from panosmith.studio.server import open_studio


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """Calls the API as a script would."""

    def __init__(self, address):
        parts = urlsplit(address)
        self.address, self.port, self.token = address, parts.port, parse_qs(parts.query)["token"][0]

    def send(self, method, path, body=None, **headers):
        usual = {"authorization": f"Bearer {self.token}", "content-type": "application/json"}
        headers = {name.replace("_", "-"): v for name, v in (usual | headers).items() if v}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(
            method, path, json.dumps(body) if isinstance(body, dict) else body, headers
        )
        response = connection.getresponse()
        answer = Answer(response.status, response.headers, response.read())
        connection.close()
        return answer

    @property
    def project(self):
        return self.send("GET", "/api/state").json["project"]

    @property
    def labels(self):
        return [step["label"] for step in self.project["steps"]]

    def upload(self, path, name=None):
        target = f"/api/files?name={quote(name or path.name)}"
        return self.send("POST", target, path.read_bytes()).json["id"]

    def finish(self, job):
        deadline = time.monotonic() + 300
        while job["state"] not in ("done", "failed", "cancelled"):
            assert time.monotonic() < deadline
            time.sleep(0.03)
            job = self.send("GET", f"/api/jobs/{job['id']}").json
        return job

    def run(self, path, expect="done", **body):
        answer = self.send("POST", f"/api/{path}", body)
        assert answer.status == 202, answer.body
        job = self.finish(answer.json)
        assert job["state"] == expect, job
        return job

    def open(self, path, name=None, **options):
        return self.run("open", file=self.upload(path, name), **options)

    def export(self, target, **request):
        target.write_bytes(self.send("GET", self.run("exports", **request)["download"]["url"]).body)
        return target

    def panorama(self, folder):
        return panosmith.load(self.export(folder / "exported.png", kind="panorama", format="png"))


@pytest.fixture
def run_studio(caplog, tmp_path):
    """A block in which a studio runs. All those of one test keep their work in `tmp_path/kept`."""
    caplog.set_level(logging.INFO, "panosmith")

    @contextmanager
    def running(file=None, **options):
        with open_studio(file, folder=tmp_path / "kept", **options) as opened:
            thread = threading.Thread(target=opened.run)
            thread.start()
            try:
                yield Client(opened.address)
            finally:
                opened.server.should_exit = True
                thread.join()

    return running


@pytest.fixture
def studio(run_studio):
    with run_studio() as client:
        yield client


@pytest.fixture
def show(studio, page, tmp_path):
    """Opens a picture in the studio, and the studio in the page."""

    def open_in_page(picture, name="scene.png"):
        file = panosmith.load(picture).save(tmp_path / name)
        studio.open(file)
        page.goto(studio.address)
        page.wait_for_selector("#stage[aria-busy=false]")
        return file

    return open_in_page


@pytest.fixture
def quick(monkeypatch):
    """Stands in for the networks where a test is of the page. Clear `go` to hold a job."""
    stand_in = SimpleNamespace(go=threading.Event(), calls=[])
    stand_in.go.set()

    def drawing(level):
        def draw(picture, **options):
            stand_in.calls.append(options)
            while not stand_in.go.wait(0.02):
                report("Waiting", 0.5)
            return Panorama(np.full((32, 64, 3), level + len(stand_in.calls), np.uint8))

        return draw

    monkeypatch.setattr(sketching, "sketch", drawing(60))
    monkeypatch.setattr(panosmith, "expand", drawing(200))
    monkeypatch.setattr(panosmith, "fill", drawing(100))
    monkeypatch.setattr(opening, "place", lambda picture, camera: Placed(picture, 60, 0, 0, 0))
    return stand_in


@pytest.fixture
def replay(tmp_path, monkeypatch):
    """Runs the studio's command lines in the test's folder, and returns the last output."""
    monkeypatch.chdir(tmp_path)

    def run(lines):
        for line in lines:
            program, *words = shlex.split(line)
            assert program == "panosmith"
            assert not app(words, standalone_mode=False)
        return tmp_path / words[words.index("-o") + 1]

    return run


@pytest.fixture
def endless_upscale(monkeypatch):
    """Makes `upscale` report progress until it is cancelled. The event says that it has begun."""
    begun = threading.Event()

    def upscale(panorama, scale):
        while True:
            report("Going on", 0.25)
            begun.set()
            time.sleep(0.02)

    monkeypatch.setattr(panosmith, "upscale", upscale)
    return begun


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    names = "chromium", "chromium-browser", "google-chrome"
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("the browser tests need Chromium on PATH")
    playwright.expect.set_options(timeout=120_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=program, args=["--enable-unsafe-swiftshader"]
        )
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A small window, not yet at any address. The test fails on any error in the page."""
    viewport = {"width": 780, "height": 400}
    context = browser.new_context(viewport=viewport, reduced_motion="reduce")
    context.set_default_timeout(120_000)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    yield page
    context.close()
    assert not [error for error in errors if "Failed to load resource" not in error]
