import re
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from synthetic import landscape

import panosmith
from panosmith.studio import guard
from panosmith.studio.server import open_studio


def test_every_route_needs_the_token(studio):
    schema = studio.send("GET", "/openapi.json").json
    routes = [(method, path) for path, methods in schema["paths"].items() for method in methods]
    assert len(routes) > 10
    for method, path in [*routes, ("get", "/"), ("get", "/openapi.json")]:
        for token in (None, "Bearer wrong", "Bearer é"):
            answer = studio.send(method.upper(), path.replace("{id}", "1"), authorization=token)
            assert answer.status == 401, (method, path)
    bare = studio.send("GET", "/", authorization=None)
    assert bare.headers["content-type"].startswith("text/html") and b"token and all" in bare.body
    page = studio.send("GET", f"/?token={studio.token}", authorization=None)
    assert page.status == 200
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "set-cookie" not in page.headers


def test_the_schema_documents_every_operation(studio):
    schema = studio.send("GET", "/openapi.json").json
    for methods in schema["paths"].values():
        for operation in methods.values():
            assert operation["description"]
            assert operation["security"]
    assert "nadir" in schema["components"]["schemas"]["Fill"]["properties"]


def test_other_hosts_and_origins_are_refused(studio):
    def status(**headers):
        return studio.send("GET", "/api/state", **headers).status

    own = f"localhost:{studio.port}"
    assert status(host=own, origin=f"http://{own}") == 200
    for host in ("example.test", f"localhost.example.test:{studio.port}"):
        assert status(host=host) == 403
    for origin in ("http://example.test", "null", f"http://127.0.0.1:{studio.port + 1}"):
        assert status(origin=origin) == 403


def test_only_the_page_and_opened_files_are_served(studio, tmp_path):
    private = tmp_path / "private.png"
    panosmith.load(landscape(64)).save(private)
    assert studio.send("GET", "/page/js/main.js", authorization=None).status == 200
    for path in (
        "/page/../guard.py",
        "/page/%2e%2e/guard.py",
        "/page/../api/state",
        f"/page/{private}",
    ):
        assert studio.send("GET", path, authorization=None).status == 404
    assert studio.send("GET", f"/api/files/{str(private).replace('/', '%2F')}").status == 404
    assert studio.send("POST", "/api/open", {"file": str(private)}).status == 404
    studio.open(private)
    assert "no longer" in studio.run("edits", "failed", verb="fill", mask=str(private))["error"]
    assert studio.send("DELETE", "/api/kept/..").status == 404
    studio.open(private, kind="photo")
    assert "no guide" in studio.run("edits", "failed", verb="expand", guide=str(private))["error"]


def test_an_upload_comes_back_only_as_a_download(studio, tmp_path):
    (page := tmp_path / "page").write_text("<p>Hello</p>")
    file = studio.upload(page, "../a\r\nb.html")
    headers = studio.send("GET", f"/api/files/{file}").headers
    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"] == 'attachment; filename=".._a__b.html"'


def test_bodies_are_limited_whether_or_not_they_state_a_length(studio, monkeypatch):
    monkeypatch.setattr(guard, "MOST_UPLOAD_BYTES", 1000)
    monkeypatch.setattr(guard, "MOST_JSON_BYTES", 100)
    assert studio.send("POST", "/api/files?name=a", bytes(1000)).status == 201
    assert studio.send("POST", "/api/files?name=a", bytes(1001)).status == 413
    chunks = b"258\r\n%s\r\n" % bytes(600) * 2 + b"0\r\n\r\n"
    for path in ("/api/files?name=a", "/api/edits"):
        assert studio.send("POST", path, chunks, transfer_encoding="chunked").status == 413


def test_a_bad_file_or_a_taken_port_is_refused_at_the_start(tmp_path):
    with pytest.raises(panosmith.PanosmithError, match=r"missing\.jpg"):
        open_studio(tmp_path / "missing.jpg").__enter__()
    with open_studio() as first, open_studio() as second:
        host, port = first.listener.getsockname()
        assert host == "127.0.0.1"
        assert first.address.split("=")[1] != second.address.split("=")[1]
        with pytest.raises(panosmith.PanosmithError, match="--port"):
            open_studio(port=port).__enter__()


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_the_command_prints_one_address_and_cleans_up(tmp_path, monkeypatch):
    file = panosmith.load(landscape(64)).save(tmp_path / "field.png")
    monkeypatch.setenv("PANOSMITH_HOME", str(tmp_path))
    command = [sys.executable, "-m", "panosmith", "studio", str(file), "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            address = re.fullmatch(
                r"http://127\.0\.0\.1:(\d+)/\?token=[\w-]{32}\n", run.stdout.readline()
            )
            state = build_opener(ProxyHandler({})).open(
                address[0].strip().replace("/?", "/api/state?")
            )
            assert b"field.png" in state.read()
            assert list(tmp_path.glob("studio/*/*.npy"))
        finally:
            run.send_signal(signal.SIGTERM)
        rest, errors = run.communicate()
    assert not rest
    assert "Traceback" not in errors
    assert not list(tmp_path.glob("studio/*/"))
    assert file.exists()
    socket.create_server(("127.0.0.1", int(address[1]))).close()
