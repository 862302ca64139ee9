"""A quick look at the light that an export would give."""

from typing import Any

from pydantic import BaseModel, Field

from panosmith.files import load_panorama
from panosmith.operations.light import preview
from panosmith.studio import models
from panosmith.studio.edits import OneEye, Request
from panosmith.studio.previews import data_url, store_preview
from panosmith.studio.workspace import Workspace


class Wishes(Request):
    sun: tuple[float, float] | None = Field(default=None, description="Its yaw and pitch.")
    strength: float = Field(default=0, description="In stops.")
    eye: OneEye = None


class Trial(Wishes):
    yaw: float = Field(default=0, description="The way that the camera faces the balls.")


class Preview(BaseModel):
    balls: str = Field(description="A picture, as a data URL.")
    yaw: float = Field(description="Of the main light.")
    pitch: float
    share: float = Field(description="Of all the light.")
    is_sun: bool


def try_light(workspace: Workspace, trial: Trial) -> Preview:
    network: dict[str, Any] = models.options_for("light", workspace.network)
    panorama = load_panorama(workspace.project.sphere(), trial.eye)
    balls, main = preview(panorama, **trial.model_dump(exclude={"eye"}), **network)
    return Preview(**vars(main), balls=data_url(store_preview(workspace.storage, balls)))
