import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import Base
from synthetic import noise, town
from typer.testing import CliRunner

import panosmith
from panosmith import PanosmithError
from panosmith.cli.main import app
from panosmith.files import xmp
from panosmith.guides import collection, home, index
from panosmith.guides.descriptions import Describer

PHOTO = {"fov": 70, "pitch": 0, "width": 128, "seed": 0}
# Enters guides with made-up descriptions; with a third argument, it dies inside a transaction.
WRITER = """
import os, sys, numpy as np
from pathlib import Path
from panosmith.guides import index
for n in range(int(sys.argv[2])):
    guide = index.Guide("same", Path(f"/{sys.argv[1]}/{n}"), f"{sys.argv[1]}{n}")
    index.keep_description(guide, (b"", b""), (b"", b""))
    index.enlist(guide)
if sys.argv[3:]:
    with index._transaction(writing=True) as open_index:
        open_index.execute("DELETE FROM guides")
        open_index.execute("INSERT INTO details VALUES ('large', ?, '')", [bytes(10**7)])
        os.kill(os.getpid(), 9)
"""


def save(path, seed=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    return panosmith.Panorama(town(256, seed)).save(path)


def names(guides=None):
    return [guide.name for guide in (index.guides() if guides is None else guides)]


@pytest.fixture
def folder(own_home, tmp_path):
    for seed, name in enumerate(("Café.JPG", "woods/PineForest2.png", "woods/café.png")):
        save(tmp_path / "mine" / name, seed)
    return tmp_path / "mine"


def test_panoramas_are_added_once_under_free_names_and_strays_are_named(folder):
    panosmith.load(noise(30, 40)).save(folder / "flat.jpg")
    (folder / "broken.png").write_text("no")
    added = collection.add(folder)
    assert {path.name for path in added.skipped} == {"flat.jpg", "broken.png"}
    assert sorted(map(index.folded, names())) == ["cafe", "cafe-2", "pineforest2"]
    before = index.guides()
    shutil.copy(folder / "Café.JPG", folder / "copy.jpg")
    collection.add(folder)
    assert index.guides() == before


def test_moved_files_are_left_out_and_then_found_without_describing(folder, monkeypatch, caplog):
    collection.add(folder, credit="Me")
    before, photo = names(), panosmith.view(town(512), fov=70, size=(120, 90))
    moved = folder.rename(folder.with_name("elsewhere"))
    assert not panosmith.expand(photo, **PHOTO).metadata.guides
    assert "moved or changed" in caplog.text
    assert "moved or changed" in CliRunner().invoke(app, ["guides", "list"]).stdout
    with pytest.raises(PanosmithError, match="moved or changed"):
        panosmith.expand(photo, guide="PineForest2", **PHOTO)
    monkeypatch.setattr(Describer, "guide", None)
    collection.add(moved)
    assert names() == before
    assert all(guide.is_in_place() and guide.credit == "Me" for guide in index.guides())


def test_a_changed_file_is_described_again_under_its_name(folder):
    collection.add(folder)
    (old,) = collection.select("pineforest2", None, None)
    save(old.path, 9)
    assert not old.is_in_place()
    collection.add(folder)
    (new,) = collection.select("pineforest2", None, None)
    assert new.is_in_place() and len(names()) == 3


def test_removing_is_all_or_none_and_leaves_the_files(folder):
    collection.add(folder)
    with pytest.raises(PanosmithError, match="Did you mean PineForest2"):
        collection.remove(["cafe", "pineforest"])
    assert len(names()) == 3
    removed = collection.remove(["CAFE\u0301", "pineforest2"])
    assert len(names()) == 1 and all(guide.path.exists() for guide in removed)


@pytest.mark.parametrize(
    ("like", "count"), [("forests", 1), ("CAFE", 2), ("woods", 2), ("a café in the woods", 1)]
)
def test_like_goes_by_names_and_subfolders(folder, like, count):
    collection.add(folder)
    assert len(collection.select("auto", like, None)) == count


@pytest.mark.parametrize(
    ("guide", "like", "message"),
    [
        ("auto", "moon", "No guide is like"),
        ("none", "woods", "cannot go with"),
        ("nowhere.jpg", None, "no guide, file or folder"),
        ("", None, "empty"),
    ],
)
def test_a_choice_that_leaves_nothing_is_explained(guide, like, message):
    with pytest.raises(PanosmithError, match=message):
        collection.select(guide, like, None)


def test_a_file_or_folder_can_guide_without_being_added(folder):
    assert names(collection.select(folder / "Café.JPG", None, None)) == ["Café"]
    assert len(collection.select(str(folder / "woods"), None, None)) == 2
    assert names() == []


def test_credit_and_keywords_come_from_the_tags(own_home, tmp_path):
    tags = Image.Exif()
    tags.update({Base.Artist: "Zoë\x1b".encode(), Base.Copyright: "CC BY 4.0"})
    packet = (
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{xmp.RDF}">'
        f'<rdf:Description xmlns:dc="{xmp.DUBLIN_CORE}"><dc:subject><rdf:Bag><rdf:li>lake</rdf:li>'
        "<rdf:li>dawn</rdf:li></rdf:Bag></dc:subject></rdf:Description></rdf:RDF></x:xmpmeta>"
    )
    Image.fromarray(town(256)).save(tmp_path / "a.jpg", exif=tags, xmp=packet.encode())
    (guide,) = collection.add(tmp_path / "a.jpg").guides
    assert (guide.credit, guide.tags, guide.width) == ("Zoë, CC BY 4.0", "lake, dawn", 256)


def test_any_depth_and_range_is_described_alike(own_home, tmp_path):
    scene = town(512)
    for name, pixels in {"a.png": scene, "b.tif": scene * np.uint16(257), "c.exr": scene}.items():
        panosmith.Panorama(pixels).save(tmp_path / name)
    first, deep, high = index.summaries(collection.add(tmp_path).guides).gists.astype(float)
    assert np.corrcoef(first.ravel(), deep.ravel())[0, 1] > 0.99
    assert np.corrcoef(first.ravel(), high.ravel())[0, 1] > 0.9


def test_two_writers_lose_nothing_and_a_kill_undoes_only_its_own_step(tmp_path, monkeypatch):
    monkeypatch.setenv("PANOSMITH_HOME", str(tmp_path))
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name, "25"]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert subprocess.run([sys.executable, "-c", WRITER, "c", "2", "die"]).returncode
    assert len(set(names())) == 52


def test_a_later_or_damaged_index_is_refused_by_name(folder):
    collection.add(folder)
    with closing(sqlite3.connect(home.index_file())) as opened:
        opened.execute("PRAGMA user_version = 2")
    with pytest.raises(PanosmithError, match="format 2"):
        index.guides()
    home.index_file().write_bytes(b"rubbish" * 999)
    with pytest.raises(PanosmithError, match="Delete it"):
        index.guides()
    assert collection.select("none", None, None) is None


def test_the_commands_add_list_and_remove(folder):
    def run(*arguments):
        return CliRunner().invoke(app, ["guides", *map(str, arguments)], catch_exceptions=False)

    assert run("add", folder / "woods", "--credit", "Me, CC0").exit_code == 0
    lines = [line.split("\t") for line in run("list").stdout.splitlines()]
    assert lines[0] == [
        "PineForest2",
        "256",
        "Me, CC0",
        "woods",
        str(folder / "woods/PineForest2.png"),
    ]
    assert run("remove", "café").exit_code == 0
    assert names() == ["PineForest2"]
