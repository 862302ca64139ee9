"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import Base
from PIL.JpegImagePlugin import get_sampling
from synthetic import landscape, noise, town

import panosmith
from panosmith.cli.main import app
from panosmith.files import Crop, Metadata, Panorama, Picture, Pose, exif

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


def test_the_tour_recipe_delivers_eight_mixed_panoramas_with_their_quality_and_tags(
    examples_folder,
):
    tags = Image.Exif()
    tags[Base.Artist] = "Me"
    mine, scene = Metadata(exif=tags.tobytes()), town(512)
    tilted = panosmith.rotate(scene, pitch=5).pixels
    Path("camera/room.jpg").unlink()
    given = {
        "finest.jpg": Panorama(tilted, mine, pose=Pose(10, 5, 0)),
        "CAFÉ.JPG": Panorama(scene, mine, pose=Pose(200, 0, 0)),
        "beach.jpg": Picture(landscape(512), mine),
        "phone.jpg": Panorama(landscape(512), mine, pose=Pose(30)),
        "part.jpg": Panorama(tilted[30:230], mine, pose=Pose(0, 5, 0), crop=Crop(512, 256, 0, 30)),
        "deep.tif": Panorama(tilted * np.uint16(257), mine, pose=Pose(0, 5, 0)),
        "plain.png": Picture(tilted, mine),
        "web.webp": Panorama(scene, mine, pose=Pose(0, 0, 3)),
    }
    for name, picture in given.items():
        picture.save(Path("camera", name), quality=100)
    for line in blocks("sh", "docs/recipes.md")[0].splitlines():
        assert not app(shlex.split(line)[1:], standalone_mode=False)
    assert len(list(Path("tour").iterdir())) == 8
    for path in Path("tour").iterdir():
        (name,) = [name for name in given if Path(name).stem == path.stem]
        before, after = given[name], panosmith.load(path)
        assert after.pixels.shape == scene.shape and after.pixels.dtype == before.pixels.dtype
        assert after.pixels[:40].max(2).min() > 60 and not (after.pose.pitch or after.pose.roll)
        assert after.pose.heading == getattr(before, "pose", Pose()).heading
        assert exif.text(after.metadata.exif, Base.Artist) == "Me"
        if after.metadata.format == "jpg":
            opened = Image.open(path)
            assert get_sampling(opened) == 0 and np.max([*opened.quantization.values()]) == 1


EXAMPLES = ("docs/commands.md", "docs/geometry.md", "docs/publishing.md", "docs/tensors.md")


@pytest.mark.parametrize("block", blocks("python", *EXAMPLES))
def test_python_examples_run(examples_folder, block):
    exec(block, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]
