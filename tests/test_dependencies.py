"""What the source imports is declared. `.ci/lowest` tries the lower bounds."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def plain(name):
    return re.sub(r"[-_.]", "", name).lower()


def imported_packages():
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_everything_imported_is_declared():
    extras = [lines for extra, lines in PROJECT["optional-dependencies"].items() if extra != "dev"]
    groups = [PROJECT["dependencies"], *extras]
    declared = {plain(Requirement(line).name) for lines in groups for line in lines}
    homes = packages_distributions()
    outside = set(imported_packages()) - sys.stdlib_module_names - {"panosmith"}
    assert not {
        name for name in outside if declared.isdisjoint(map(plain, homes.get(name, [name])))
    }


def test_the_heic_decoder_is_required_only_where_it_has_wheels():
    (marker,) = [r.marker for r in map(Requirement, PROJECT["dependencies"]) if r.name == "pi-heif"]
    assert marker.evaluate({"python_version": "3.14"})
    assert not marker.evaluate({"python_version": "3.15"})
