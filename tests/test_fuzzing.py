"""What we parse ourselves gives a value or a `PanosmithError`, whatever it is fed."""

import dataclasses
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file
from synthetic import noise

import panosmith
from panosmith import PanosmithError
from panosmith.cli.options import parse_numbers, parse_size
from panosmith.networks.store import SHIPPED
from panosmith.networks.weights import read_metadata
from panosmith.training.loop.settings import parse_assignment
from panosmith.training.recipes.zoom import ZoomSettings

scalars = st.one_of(st.none(), st.booleans(), st.integers(-3, 40), st.floats(), st.text(max_size=4))
values = st.one_of(scalars, st.lists(scalars, max_size=4))
ZOOM = SHIPPED / "compact/zoom-x2.safetensors"


@settings(max_examples=100)
@given(st.text("0123456789x,.-+e∞ °naif", max_size=12))
def test_option_values(text):
    with suppress(PanosmithError):
        assert min(parse_size(text)) >= 0
    with suppress(PanosmithError):
        assert len(parse_numbers(text, "A,B", range(2, 3))) == 2


@settings(max_examples=60)
@given(
    st.floats(), st.floats(), st.floats(), st.sampled_from(["rectilinear", "fisheye", "pannini"])
)
def test_angles(yaw, pitch, fov, lens):
    with suppress(PanosmithError):
        seen = panosmith.view(
            noise(8, 16), yaw=yaw, pitch=pitch, fov=fov, size=(5, 3), projection=lens
        )
        assert seen.pixels.any()


@settings(max_examples=200)
@given(st.sampled_from([field.name for field in dataclasses.fields(ZoomSettings)]), values)
def test_configuration(name, value):
    with suppress(PanosmithError):
        found = ZoomSettings.gather(None, dict([parse_assignment(f"{name}={json.dumps(value)}")]))
        assert found.batch > 0


@settings(max_examples=60)
@given(st.sampled_from(sorted(json.loads(read_metadata(ZOOM)["config"]))), values)
def test_weights_metadata(tmp_path_factory, name, value):
    folder, metadata = tmp_path_factory.mktemp("model"), read_metadata(ZOOM)
    metadata["config"] = json.dumps(json.loads(metadata["config"]) | {name: value})
    save_file(load_file(ZOOM), folder / ZOOM.name, metadata)
    with suppress(PanosmithError):
        assert panosmith.upscale(noise(8, 16), model=folder).width == 32


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_configuration_saved_on_windows(tmp_path, encoding):
    (tmp_path / "run.toml").write_bytes("batch = 3\r\nsteps = 7\r\n".encode(encoding))
    assert ZoomSettings.gather(tmp_path / "run.toml", {}).batch == 3
