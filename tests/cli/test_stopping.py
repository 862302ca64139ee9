"""A signal ends a command at once, and no sequence of commands and signals loses a file."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import interrupting
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from synthetic import noise

import panosmith

if sys.platform == "win32":
    pytest.skip("needs POSIX signals", allow_module_level=True)
STOPS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".part" not in str(path))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def writing(folder, line, preamble=""):
    """A running command that has begun to write a draft."""
    script = f"""
import signal
from panosmith.cli.main import main
for number in {list(map(int, STOPS))}:
    signal.signal(number, signal.SIG_DFL)
{preamble}
main()
"""
    process = subprocess.Popen(
        [sys.executable, "-c", script, *line.split()], cwd=folder, stderr=subprocess.PIPE, text=True
    )
    while not any(files for place, _, files in os.walk(folder) if place.endswith(".part")):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)
    return process


@pytest.fixture(scope="module")
def slow_png(tmp_path_factory):
    return (
        panosmith.load(noise(1024, 2048)).save(tmp_path_factory.mktemp("a") / "a.png").read_bytes()
    )


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.name)
def test_a_signal_during_a_write_spares_the_originals(tmp_path, slow_png, stop):
    for name in "abcd":
        (tmp_path / f"{name}.png").write_bytes(slow_png)
    with writing(tmp_path, "rotate . -o . --yaw 90 --in-place") as process:
        process.send_signal(stop)
        assert (process.wait(10), process.stderr.read()) == (-stop, "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.png", "b.png", "c.png", "d.png"]
    assert [(tmp_path / f"{name}.png").read_bytes() == slow_png for name in "cd"] == [True, True]


def test_a_signal_does_not_wait_for_a_codec_to_return(tmp_path):
    panosmith.load(noise(8, 16)).save(tmp_path / "a.jpg")
    endless_codec = """
import hashlib
from panosmith.files import encoders
def encode(pixels, metadata, path, *options, **more):
    path.touch()
    hashlib.pbkdf2_hmac("sha512", b"", b"", 10**8)
encoders.encode = encode
"""
    with writing(tmp_path, "rotate a.jpg -o b.png", endless_codec) as process:
        time.sleep(0.1)
        process.terminate()
        assert process.wait(3) == -signal.SIGTERM
    assert [path.name for path in tmp_path.iterdir()] == ["a.jpg"]


def test_a_signal_during_a_video_leaves_nothing(tmp_path):
    panosmith.load(noise(8, 16)).save(tmp_path / "a.jpg")
    line = "animate a.jpg -o a.mp4 --seconds 3000 --size 64x36 --model none"
    with writing(tmp_path, line) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(3) == -signal.SIGINT
    assert [path.name for path in tmp_path.iterdir()] == ["a.jpg"]


def test_nohup_is_obeyed(tmp_path, slow_png):
    (tmp_path / "a.png").write_bytes(slow_png)
    ignoring = "signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    with writing(tmp_path, "rotate a.png -o b.png --yaw 90", ignoring) as process:
        process.send_signal(signal.SIGHUP)
        assert process.wait(30) == 0
    assert panosmith.load(tmp_path / "b.png").width == 2048


FILES = ["a/x.jpg", "a/x.webp", "a/px.jpg", "b/x.jpg", "b/y.jpg", "b/y.webp", "c/nz.jpg"]
stops = st.tuples(st.sampled_from([None, *STOPS, signal.SIGKILL]), st.integers(0, 40))
commands = st.tuples(
    st.sampled_from(["rotate --yaw 90", "rotate --yaw 90 --format jpg", "convert --to cube-faces"]),
    st.lists(st.sampled_from(["a", "b", *FILES[:4]]), min_size=1, max_size=2),
    st.sampled_from(["a", "b", "b/", "c", "new", "a/x.jpg", "b/y.jpg"]),
    st.sampled_from(["", "", "--in-place", "--skip-existing", "--overwrite"]),
    stops,
)


def lay_out(folder, names):
    for seed, name in enumerate(names):
        (folder / name).parent.mkdir(exist_ok=True)
        panosmith.load(noise(8, 16, seed=seed)).save(folder / name)
    return folder


@settings(max_examples=30)
@given(st.lists(commands, min_size=2, max_size=4))
def test_no_sequence_of_commands_and_signals_loses_a_file_that_was_not_named(
    tmp_path_factory, sequence
):
    folder = lay_out(tmp_path_factory.mktemp("work"), FILES)
    for verb, inputs, output, flag, (stop, moment) in sequence:
        before, parts = contents(folder), set(folder.rglob("*.part"))
        line = f"{verb} {' '.join(inputs)} -o {output} {flag}"
        assert interrupting.run(folder, line, stop, moment) in (0, 1, stop and -stop)
        after = contents(folder)
        assert before.keys() <= after.keys()
        for name in (name for name in after if after[name] != before.get(name)):
            assert panosmith.load(folder / name).width in (4, 16)  # so it is whole
            if name in before and (name in inputs or str(Path(name).parent) in inputs):
                assert flag == "--in-place"
            elif name in before:
                assert flag == "--overwrite" or (name == output and flag != "--skip-existing")
        assert stop == signal.SIGKILL or set(folder.rglob("*.part")) == parts


@settings(max_examples=10)
@given(
    st.sampled_from(["rotate --yaw 90", "convert --to cube-faces"]),
    st.lists(st.tuples(st.sampled_from(STOPS), st.integers(0, 80)), min_size=1, max_size=3),
)
def test_a_batch_resumed_after_any_signals_ends_as_an_unbroken_one(tmp_path_factory, verb, breaks):
    folder = lay_out(tmp_path_factory.mktemp("work"), ["a/x.jpg", "a/y.jpg", "a/z.jpg"])
    assert interrupting.run(folder, f"{verb} a -o whole") == 0
    for stop, moment in [*breaks, (None, 0)]:
        status = interrupting.run(folder, f"{verb} a -o broken --skip-existing", stop, moment)
        assert status in (0, stop and -stop)
    assert contents(folder / "broken") == contents(folder / "whole")
