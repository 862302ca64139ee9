"""Fetching, against a local server that answers as Poly Haven's API is documented to."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from panosmith.errors import PanosmithError
from panosmith.training.polyhaven import fetch

CONTENT = bytes(range(256)) * 40


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append((self.path, self.headers))
            entry = {"url": f"{server.url}/dl", "size": len(CONTENT), "md5": server.md5}
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            if self.path == "/assets?type=hdris":
                body = json.dumps(server.assets).encode()
            elif self.path.startswith("/files/"):
                body = json.dumps({"hdri": {"2k": {"hdr": entry}}}).encode()
            elif self.path == "/dl":
                body = CONTENT[start:]
            else:
                return self.send_error(404)
            self.send_response(206 if start else 200)
            if start:
                self.send_header("Content-Range", f"bytes {start}-10239/10240")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.seen = f"http://127.0.0.1:{server.server_port}", []
        server.md5 = hashlib.md5(CONTENT).hexdigest()
        server.assets = {"hall": {"categories": ["indoor"]}, "field": {"categories": ["outdoor"]}}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_once_names_itself_and_credits_the_source(server, tmp_path):
    assert fetch(tmp_path, api=server.url).downloaded == ["field", "hall"]
    assert (tmp_path / "hall_2k.hdr").read_bytes() == CONTENT
    assert "Poly Haven" in (tmp_path / "CREDITS.txt").read_text()
    assert all(headers["User-Agent"].startswith("panosmith/") for _, headers in server.seen)
    server.seen.clear()
    assert fetch(tmp_path, api=server.url).present == ["field", "hall"]
    assert len(server.seen) == 1


def test_half_a_file_is_resumed(server, tmp_path):
    (tmp_path / ".hall_2k.hdr.part").write_bytes(CONTENT[:4000])
    assert fetch(tmp_path, category="indoor", api=server.url).downloaded == ["hall"]
    assert server.seen[-1][1]["Range"] == "bytes=4000-"
    assert (tmp_path / "hall_2k.hdr").read_bytes() == CONTENT


def test_a_wrong_checksum_leaves_no_file(server, tmp_path):
    server.md5 = "0" * 32
    assert fetch(tmp_path, limit=1, api=server.url).failed == {"field": "its checksum is wrong"}
    assert [path.name for path in tmp_path.iterdir()] == ["CREDITS.txt"]


def test_a_name_cannot_leave_the_folder(server, tmp_path):
    server.assets = {"../escape": {}}
    assert list(fetch(tmp_path / "in", api=server.url).failed) == ["../escape"]
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_what_is_not_on_offer_is_explained(server, tmp_path):
    assert "comes in 2k" in fetch(tmp_path, resolution="9k", api=server.url).failed["hall"]
    with pytest.raises(PanosmithError, match="category"):
        fetch(tmp_path, category="lunar", api=server.url)
    with pytest.raises(PanosmithError, match="did not list"):
        fetch(tmp_path, api=f"{server.url}/moved")
