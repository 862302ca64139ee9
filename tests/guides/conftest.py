import pytest
from synthetic import town

import panosmith
from panosmith.guides import collection, home
from panosmith.networks.weights import save_network

NAMES = ("harbour", "market", "old_forest_road", "suburb")


@pytest.fixture(scope="session")
def kept_dino(dino, tmp_path_factory):
    save_network(dino, path := tmp_path_factory.mktemp("dino") / "dino.safetensors", quantise=True)
    return path


@pytest.fixture
def own_home(kept_dino, tmp_path, monkeypatch):
    """With DINOv2 and no guides."""
    monkeypatch.setenv("PANOSMITH_HOME", str(tmp_path / "home"))
    home.create()
    (home.folder() / kept_dino.name).symlink_to(kept_dino)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def towns_home(kept_dino, tmp_path_factory):
    folder = tmp_path_factory.mktemp("towns")
    for seed, name in enumerate(NAMES):
        panosmith.Panorama(town(1024, seed)).save(folder / f"{name}.png")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PANOSMITH_HOME", str(folder))
        collection.add(folder, credit="Ünïcode & <Sons>, CC0")
    return folder


@pytest.fixture
def towns(towns_home, monkeypatch):
    """Four guides, which tests must not change."""
    monkeypatch.setenv("PANOSMITH_HOME", str(towns_home))
    return towns_home
