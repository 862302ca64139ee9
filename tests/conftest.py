from pathlib import Path

import pytest
from hypothesis import settings

from panosmith.errors import PanosmithError

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=20, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside test files, which lies beside the checkout where it exists."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "files" / "manifest.csv").exists():
        pytest.skip("outside test files are not here")
    return folder


@pytest.fixture(scope="session")
def dino():
    """DINOv2-small, which is downloaded once."""
    from panosmith.networks.dino import download_dino

    try:
        return download_dino()
    except PanosmithError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session", autouse=True)
def no_guides(tmp_path_factory):
    """Keeps every test away from the guides of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PANOSMITH_HOME", str(tmp_path_factory.mktemp("empty-home")))
        yield
