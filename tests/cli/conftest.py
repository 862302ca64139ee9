import logging

import pytest
from synthetic import landscape

import panosmith
from panosmith.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in a folder that holds pano.png; gives its status and its output."""
    monkeypatch.chdir(tmp_path)
    for name in ("handlers", "propagate", "level"):
        log = logging.getLogger("panosmith")
        monkeypatch.setattr(log, name, getattr(log, name))
    panosmith.load(landscape(128)).save("pano.png")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, "".join(capsys.readouterr())

    return run
