"""Runs an edit, and adds its result to the history."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

import panosmith
from panosmith.errors import LeftAsItWasError
from panosmith.files import Picture, Pose, Stereo, load_panorama
from panosmith.operations.fill import LOGO_DEG
from panosmith.operations.level import measure_tilt
from panosmith.seeds import new_seed
from panosmith.studio import opening
from panosmith.studio.commands import Command, Recipe
from panosmith.studio.edits import Edit, Expand, Fill, Level, Paste, Rotate
from panosmith.studio.project import Logo, Step
from panosmith.studio.rolling import rolled, widened
from panosmith.studio.storage import StoredFile
from panosmith.studio.workspace import Workspace, named


def apply(workspace: Workspace, edit: Edit) -> None:
    picture, source = edit.start(workspace)
    if isinstance(edit, Fill) and edit.logo:
        step, edit = _with_new_logo(workspace, edit, picture, source)
    elif isinstance(edit, Level | Rotate) and source.logo:
        # A logo belongs on the nadir, upright from the front, wherever those move to.
        beneath = source.logo.beneath
        assert beneath.picture
        turned = _run(workspace, edit, beneath.picture, beneath.recipe)
        step = _laid(workspace, replace(source.logo, beneath=turned), turned.label)
        step = replace(step, levelled=turned.levelled)
    else:
        step = _run(workspace, edit := seeded(edit), picture, source.recipe)
    assert step.picture
    before = load_panorama(picture, edit.eye) if isinstance(edit, Fill | Paste) else None
    if before and np.array_equal(step.picture.pixels, before.pixels):
        return  # there was nothing to do, as its warning says
    mask = workspace.storage[edit.mask] if isinstance(edit, Fill) and edit.mask else None
    workspace.push(replace(step, source=source.id, edit=edit.model_dump(), mask=mask))


def seeded(edit: Any) -> Any:
    if isinstance(edit, Expand | Fill) and edit.seed is None:
        return edit.model_copy(update={"seed": new_seed()})
    return edit


def read_files(workspace: Workspace, value: Any) -> Any:
    """Options as the library takes them, with pictures in place of stored files."""
    if isinstance(value, dict):
        return {name: read_files(workspace, part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(read_files(workspace, part) for part in value)
    if not isinstance(value, StoredFile):
        return value
    read = (*workspace.project.photos, *workspace.project.logos)
    return next((one.picture for one in read if one.file is value), None) or workspace.read(value)


def _run(workspace: Workspace, edit: Edit, picture: Picture, recipe: Recipe) -> Step:
    step = _call(workspace, edit.label(), edit.verb, edit.options(workspace), picture, recipe)
    return replace(step, levelled=_tilt(picture, edit)) if isinstance(edit, Level) else step


def _call(
    workspace: Workspace,
    label: str,
    verb: str,
    options: dict[str, Any],
    picture: Picture,
    recipe: Recipe,
) -> Step:
    result = getattr(panosmith, verb)(picture, **read_files(workspace, options))
    recipe = recipe.then(Command.of(verb, options))
    return workspace.make_step(label, recipe, named(result, picture.name))


def _tilt(picture: Picture, edit: Level) -> Pose:
    """What `level` removes, by which the page moves its marks."""
    panorama = load_panorama(picture, edit.eye)
    if panorama.pose.has_tilt and not edit.ignore_pose:
        return panorama.pose
    with suppress(LeftAsItWasError):
        return Pose(None, *measure_tilt(panorama))
    return Pose()


def _with_new_logo(
    workspace: Workspace, edit: Fill, picture: Picture, source: Step
) -> tuple[Step, Fill]:
    assert edit.logo
    photo, label = opening.add_logo(workspace, workspace.storage[edit.logo]), "Logo"
    if edit.names_a_hole or edit.seam or load_panorama(picture, edit.eye).crop:
        beneath = _run(workspace, edit := seeded(edit), picture, source.recipe)
        label = beneath.label
    elif isinstance(picture, Stereo):
        beneath = _call(workspace, label, "rotate", {"eye": edit.eye}, picture, source.recipe)
    else:
        beneath = source.logo.beneath if source.logo else source  # it replaces a loose one
    radius = edit.logo_radius or edit.nadir or LOGO_DEG
    return _laid(workspace, Logo(photo, radius, edit.logo_yaw, beneath), label), edit


def _laid(workspace: Workspace, logo: Logo, label: str) -> Step:
    file, turned = rolled(workspace.storage, logo.photo, logo.yaw)
    growth = max(turned.pixels.shape[:2]) / max(logo.photo.picture.pixels.shape[:2])
    options = {"logo": file, "logo_radius": widened(2 * logo.radius, growth) / 2}
    assert logo.beneath.picture
    step = _call(workspace, label, "fill", options, logo.beneath.picture, logo.beneath.recipe)
    return replace(step, logo=logo)
