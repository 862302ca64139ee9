"""Work outlasts the studio, within bounds."""

import json
import subprocess
import sys

import numpy as np
import pytest
from synthetic import landscape

import panosmith
from panosmith.files import Crop, Panorama, Pose
from panosmith.studio import workspace
from panosmith.studio.keeping import records, shelf

# Format 1, as it was first written. Work that was kept so must always open.
FORMAT_1 = """{"format": 1,
"summary": {"name": "a.png", "step": "Turn 9°", "exported": false, "preview": "2.png"},
"project": {"$": "Project", "file": {"$": "file", "file": "1", "name": "a.png"}, "kind": "panorama",
 "possible_kinds": ["panorama"], "sweep_fov": null, "position": 0, "photos": [], "sketches": [],
 "logos": [], "exported": false, "id": "0123456789abcdef", "steps": [
  {"$": "Step", "id": 7, "label": "Turn 9°", "source": null, "edit": {"verb": "rotate", "yaw": 9},
   "mask": null, "levelled": null, "logo": null,
   "previews": [{"$": "file", "file": "2.png", "name": "preview.png"}],
   "recipe": {"$": "Recipe", "source": "a.png", "layout": null, "commands": [{"$": "Command",
    "verb": "rotate", "arguments": [], "options": ["--yaw", "9"], "inputs": []}]},
   "picture": {"$": "Panorama", "pixels": {"$": "array", "file": "3.npy"}, "name": "a.png",
    "empty": null, "layout": null, "fov": null,
    "pose": {"$": "Pose", "heading": 30, "pitch": 1, "roll": 2},
    "crop": {"$": "Crop", "full_width": 128, "full_height": 64, "left": 4, "top": 8},
    "metadata": {"$": "Metadata", "exif": null, "xmp": null, "icc": null, "linear": false,
     "generated": true, "guides": ["harbour"], "format": "png", "jpeg": null}}}]}}"""


@pytest.fixture
def field(tmp_path):
    return Panorama(landscape(64), pose=Pose(40, 3, -2)).save(tmp_path / "field.jpg")


def kept(studio):
    return studio.send("GET", "/api/kept").json


def test_resumed_work_is_what_it_was_though_the_file_has_gone(run_studio, field, tmp_path, quick):
    (mask := np.zeros((32, 64), np.uint8))[20:24, :5] = 255
    mask = panosmith.load(mask).save(tmp_path / "mask.png")
    with run_studio(field) as studio:
        untouched = studio.export(tmp_path / "before.jpg", kind="panorama").read_bytes()
        studio.run("edits", verb="fill", mask=studio.upload(mask))
        studio.run("edits", verb="rotate", pitch=10)
        before, pixels = studio.project, studio.panorama(tmp_path).pixels
        lines = studio.send("POST", "/api/commands", {"kind": "panorama"}).json
        with run_studio() as other:
            assert not kept(other)  # it is in use
    field.unlink()
    with run_studio() as studio:
        (work,) = kept(studio)
        assert (work["name"], work["step"], work["exported"]) == ("field.jpg", "Turn 0°", True)
        studio.run(f"kept/{work['id']}/resume")
        assert studio.project == before | {"unexported": False}
        assert studio.send("POST", "/api/commands", {"kind": "panorama"}).json == lines
        np.testing.assert_array_equal(studio.panorama(tmp_path).pixels, pixels)
        first, filled, _ = before["steps"]
        studio.send("PUT", "/api/position", {"step": first["id"]})
        assert studio.export(tmp_path / "after.jpg", kind="panorama").read_bytes() == untouched
        studio.run("edits", **filled["edit"] | {"seed": None})  # its mask was kept too
        assert studio.project["steps"][1]["id"] > before["steps"][-1]["id"]


@pytest.mark.skipif(sys.platform == "win32", reason="checks POSIX permissions")
def test_after_a_kill_the_work_is_offered_and_the_rest_is_swept(run_studio, field, tmp_path):
    script = """
import os, sys
from pathlib import Path
from panosmith.studio import editing, edits, opening
from panosmith.studio.keeping.shelf import Shelf
from panosmith.studio.workspace import Workspace
with (shelf := Shelf(Path(sys.argv[1]))).opened() as storage:
    opening.open_file(space := Workspace(storage, shelf), storage.copy_in(Path(sys.argv[2])))
    editing.apply(space, edits.Rotate(verb="rotate", yaw=45))
    os.kill(os.getpid(), 9)
"""
    folder = tmp_path / "kept"
    assert subprocess.run([sys.executable, "-c", script, folder, field]).returncode == -9
    assert len(list(folder.glob("*/"))) == 2
    assert not any(path.stat().st_mode & 0o077 for path in (folder, *folder.glob("*/")))
    with run_studio() as studio:
        (work,) = kept(studio)
        assert work["step"] == "Turn 45°"
        assert studio.send("DELETE", f"/api/kept/{work['id']}").status == 204
    assert not list(folder.glob("*/"))


def test_the_oldest_work_makes_room_and_exported_work_first(studio, field, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_KEPT", 2)
    for name in "abcd":
        studio.open(field, name, keep=True)
        studio.run("edits", verb="rotate", yaw=5)
        if name == "b":
            studio.run("exports", kind="panorama")
    assert [work["name"] for work in kept(studio)] == ["c", "a"]
    monkeypatch.setattr(shelf, "MOST_BYTES", 2.9 * kept(studio)[0]["bytes"])
    monkeypatch.setattr(workspace, "MOST_STEP_BYTES", 1)
    for yaw in (1, 2):
        studio.run("edits", verb="rotate", yaw=yaw)
    assert studio.labels == ["Original", "Turn 1°", "Turn 2°"]
    assert [work["name"] for work in kept(studio)] == ["c"]
    studio.open(field)  # without `keep`
    assert [work["name"] for work in kept(studio)] == ["c"]


def test_format_1_opens_and_others_are_named(studio, tmp_path):
    files = (folder := tmp_path / "kept/0123456789abcdef") / "files"
    files.mkdir(parents=True)
    np.save(files / "3.npy", pixels := landscape(64))
    for name in ("1", "2.png"):
        panosmith.load(pixels).save(files / name, format="png")
    (folder / "draft.json").write_text('{"revision": 3, "unapplied": true, "page": null}')
    for text, words in (FORMAT_1[:200], "damaged"), (json.dumps({"format": 2}), "Upgrade"):
        (folder / "work.json").write_text(text, "utf-8")
        assert words in studio.run(f"kept/{folder.name}/resume", "failed")["error"]
        assert len(kept(studio)) == 1
    (folder / "work.json").write_text(FORMAT_1, "utf-8")
    studio.run(f"kept/{folder.name}/resume")
    made = studio.panorama(tmp_path)
    np.testing.assert_array_equal(made.pixels, pixels)
    assert (made.pose, made.crop) == (Pose(30, 1, 2), Crop(128, 64, 4, 8))
    assert made.metadata.credits == "harbour"


def test_a_full_disk_is_told_and_costs_no_edit(studio, field, monkeypatch):
    def refuse(folder, project):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(records, "write_project", refuse)
    studio.open(field)
    studio.run("edits", verb="rotate", yaw=5)
    assert "No space" in studio.send("GET", "/api/state").json["not_kept"]


def test_a_window_cannot_overwrite_a_newer_draft(studio, field):
    studio.open(field)
    path = f"/api/draft?project={studio.project['id']}"
    for number, status in enumerate((204, 409)):
        assert studio.send("PUT", path, {"revision": 1, "page": {"n": number}}).status == status
    assert studio.send("PUT", "/api/draft?project=other", {"revision": 2}).status == 409
    assert studio.send("GET", "/api/draft").json["page"] == {"n": 0}
