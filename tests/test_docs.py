"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from synthetic import landscape, noise

import panosmith
from panosmith.cli.main import app
from panosmith.files import Pose

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, *names):
    text = "\n".join((ROOT / name).read_text(encoding="utf-8") for name in names)
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


@pytest.fixture
def examples_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "docs/images/photo.jpg", tmp_path)
    Path("camera").mkdir()
    for name in ("pano.jpg", "camera/room.jpg"):
        panosmith.Panorama(landscape(256), pose=Pose(10, 2, 3)).save(name)
    panosmith.load(landscape(256)[43:85, :128]).save("sweep.jpg")
    panosmith.load(noise(16, 16, 4)).save("logo.png")


@pytest.mark.parametrize("block", blocks("sh", "docs/recipes.md"), ids=lambda block: block[10:30])
def test_recipes_write_what_they_name(examples_folder, block):
    for line in block.splitlines():
        arguments = shlex.split(line)[1:]
        assert not app(arguments, standalone_mode=False)
        assert Path(arguments[arguments.index("-o") + 1]).exists()


@pytest.mark.parametrize("block", blocks("python", "docs/commands.md", "docs/geometry.md"))
def test_python_examples_run(examples_folder, block):
    exec(block, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]
