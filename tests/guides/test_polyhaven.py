"""Fetching, against a local server that answers as Poly Haven's API is documented to."""

import hashlib
import json
import logging
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from synthetic import town

import panosmith
from panosmith.errors import PanosmithError
from panosmith.files import colour
from panosmith.guides import collection, downloads, fetching, home, index
from panosmith.guides.polyhaven import fetch

CONTENT = bytes(range(256)) * 1000


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append((self.path, self.headers))
            content = server.contents.get(slug := self.path.rpartition("/")[2], CONTENT)
            md5 = server.md5 or hashlib.md5(content).hexdigest()
            entry = {"url": f"{server.url}/dl/{slug}", "size": len(content), "md5": md5}
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            mishap = server.mishaps.pop(0) if server.mishaps and "/dl/" in self.path else None
            if mishap == "busy":
                return self.send_error(503)
            if mishap == "no ranges":
                start = 0
            if self.path == "/assets?type=hdris":
                body = json.dumps(server.assets).encode()
            elif self.path.startswith("/files/"):
                body = json.dumps({"hdri": {"1k": {"hdr": entry}, "2k": {"hdr": entry}}}).encode()
            elif self.path.startswith("/dl/"):
                body = content[start:]
            else:
                return self.send_error(404)
            self.send_response(206 if start else 200)
            if start:
                self.send_header(
                    "Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}"
                )
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: {"drop": 100_000, "stall": 100_000, "mute": 0}.get(mishap)])
            if mishap in ("stall", "mute"):
                self.rfile.read(1)  # until the client hangs up

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.seen = f"http://127.0.0.1:{server.server_port}", []
        server.md5, server.contents, server.mishaps = None, {}, []
        server.assets = {
            "hall": {"category": "Interiors/Halls", "attributes": {"environment": "indoor"}},
            "field": {"category": "Nature/Fields", "attributes": {"environment": "outdoor"}},
        }
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_once_names_itself_and_credits_the_source(server, tmp_path):
    assert fetch(tmp_path, api=server.url).downloaded == ["field", "hall"]
    assert (tmp_path / "hall_2k.hdr").read_bytes() == CONTENT
    assert "Powered by Poly Haven" in (tmp_path / "CREDITS.txt").read_text()
    assert all(headers["User-Agent"].startswith("panosmith/") for _, headers in server.seen)
    server.seen.clear()
    assert fetch(tmp_path, api=server.url).present == ["field", "hall"]
    assert len(server.seen) == 1


def test_half_a_file_is_resumed(server, tmp_path):
    (tmp_path / ".hall_2k.hdr.part").write_bytes(CONTENT[:4000])
    assert fetch(tmp_path, category="indoor", api=server.url).downloaded == ["hall"]
    assert server.seen[-1][1]["Range"] == "bytes=4000-"
    assert (tmp_path / "hall_2k.hdr").read_bytes() == CONTENT


@pytest.mark.parametrize("mishaps", [["drop", "drop"], ["stall"], ["busy"], ["drop", "no ranges"]])
def test_a_download_survives_a_poor_line(server, tmp_path, monkeypatch, mishaps):
    monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 1.0)
    server.mishaps = mishaps[:]
    assert fetch(tmp_path, limit=1, api=server.url).downloaded == ["field"]
    assert (tmp_path / "field_2k.hdr").read_bytes() == CONTENT
    assert not server.mishaps
    assert all(headers["User-Agent"].startswith("panosmith/") for _, headers in server.seen)


def test_a_silent_server_fails_one_panorama_and_not_the_next(server, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 1.0)
    server.mishaps = ["mute"]
    fetched = fetch(tmp_path, api=server.url)
    assert "timed out" in fetched.failed["field"] and fetched.downloaded == ["hall"]


def test_a_part_that_is_whole_is_not_asked_for_again(server, tmp_path):
    (tmp_path / ".field_2k.hdr.part").write_bytes(CONTENT)
    assert fetch(tmp_path, limit=1, api=server.url).downloaded == ["field"]
    assert server.seen[-1][0] == "/files/field"


@pytest.mark.parametrize(
    ("category", "slugs"),
    [
        ("Coast & Water", ["beach", "pier"]),
        ("coast-water/beaches/", ["beach"]),
        ("Coast & Water/Beaches/Sandy Beaches", ["beach"]),
        ("beaches", ["beach"]),
        ("outdoor", ["old", "pier"]),
        ("partly cloudy", ["pier"]),
        ("sunrise-sunset", ["old"]),
    ],
)
def test_categories_are_found_as_the_api_spells_them(server, tmp_path, category, slugs):
    cloudy = {"environment": "outdoor", "weather": "partly_cloudy", "backplates": True}
    server.assets = {
        "beach": {"category": "Coast & Water/Beaches/Sandy Beaches"},
        "pier": {"category": "Coast & Water/Harbours", "attributes": cloudy},
        "old": {"categories": ["outdoor", "sunrise-sunset"]},
    }
    assert fetch(tmp_path, category=category, api=server.url).downloaded == slugs


def test_a_wrong_checksum_leaves_no_file(server, tmp_path):
    server.md5 = "0" * 32
    assert fetch(tmp_path, limit=1, api=server.url).failed == {"field": "its checksum is wrong"}
    assert [path.name for path in tmp_path.iterdir()] == ["CREDITS.txt"]


def test_a_name_cannot_leave_the_folder(server, tmp_path):
    server.assets = {"../escape": {}}
    assert list(fetch(tmp_path / "in", api=server.url).failed) == ["../escape"]
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_what_is_not_on_offer_is_explained(server, tmp_path):
    assert "comes in 1k, 2k" in fetch(tmp_path, resolution="9k", api=server.url).failed["hall"]
    with pytest.raises(PanosmithError, match=r"category.*Interiors, Nature"):
        fetch(tmp_path, category="lunar", api=server.url)
    with pytest.raises(PanosmithError, match="did not list"):
        fetch(tmp_path, api=f"{server.url}/moved")


@pytest.fixture
def scenes(server, own_home, tmp_path):
    """The server, with two true HDR scenes."""
    server.assets["hall"] |= {"authors": {"First Author": "All"}, "tags": ["Marble"]}
    for seed, slug in enumerate(server.assets):
        light = colour.srgb_to_linear(colour.to_float(town(512, seed)))
        light[40:44, 40:44] = 200_000
        server.contents[slug] = panosmith.load(light).save(tmp_path / f"{slug}.hdr").read_bytes()
    return server


def fetch_guides(server, limit=9, resolution="2k"):
    return fetching.fetch(limit=limit, resolution=resolution, api=server.url)


def test_guides_are_announced_credited_and_stored_small_with_their_range(scenes, tmp_path, caplog):
    requests_before = {}
    caplog.handler.addFilter(
        lambda r: requests_before.setdefault(r.getMessage(), scenes.seen[:]) or True
    )
    with caplog.at_level(logging.INFO):
        assert sorted(fetch_guides(scenes).downloaded) == ["field", "hall"]
    size = f"{sum(map(len, scenes.contents.values())) / 1000:.1f} kB"
    (earlier,) = [seen for message, seen in requests_before.items() if size in message]
    assert not any(path.startswith("/dl") for path, _ in earlier)
    assert "Powered by Poly Haven" in caplog.text
    (hall,) = collection.select("auto", "marble", None)
    assert hall.tags == "marble, interiors, halls, indoor"
    assert hall.credited == "hall (First Author, Poly Haven, CC0)"
    assert hall.path.stat().st_size < len(scenes.contents["hall"]) / 2
    stored, true = (panosmith.load(path).pixels for path in (hall.path, tmp_path / "hall.hdr"))
    ratios = stored / true.clip(1e-4)
    ratios /= np.median(ratios)
    assert np.median(abs(ratios - 1)) < 0.02 and ratios[41, 41, 0] == pytest.approx(1, rel=0.15)


def test_fetching_guides_resumes_and_their_home_can_move(scenes, own_home, monkeypatch):
    assert fetch_guides(scenes, limit=1).downloaded == ["hall"]
    monkeypatch.setenv("PANOSMITH_HOME", str(own_home.rename(own_home.with_name("moved"))))
    (home.scenes_folder() / ".field.2k.polyhaven.hdr.part").write_bytes(
        scenes.contents["field"][:99]
    )
    again = fetch_guides(scenes)
    assert (again.present, again.downloaded) == (["hall"], ["field"])
    assert scenes.seen[-1][1]["Range"] == "bytes=99-"
    fetch_guides(scenes, resolution="1k")
    assert [guide.name for guide in index.guides()] == ["field", "hall"]
    collection.remove(["hall"])
    assert [path.name for path in home.scenes_folder().iterdir()] == ["field.1k.polyhaven.exr"]


def test_a_scene_that_is_no_picture_fails_alone(scenes):
    del scenes.contents["hall"]
    fetched = fetch_guides(scenes)
    assert (list(fetched.failed), fetched.downloaded) == (["hall"], ["field"])
    assert len(list(home.scenes_folder().iterdir())) == 1


def test_the_most_varied_come_first():
    kinds = {"field": ["outdoor", "grass"], "room": ["indoor", "sofa"], "street": ["night", "road"]}
    assets = {f"{kind}_{n}": {"tags": tags} for kind, tags in kinds.items() for n in range(3)}
    skies = {"field_puresky": {"tags": ["rare"]}, "blue": {"category": "Pure Skies/Clear"}}
    order = list(fetching.most_varied_first(assets | skies))
    assert {slug[:-2] for slug in order[:3]} == set(kinds) and sorted(order) == sorted(assets)
