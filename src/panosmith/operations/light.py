"""Restore the light that a panorama has clipped, so that it can light a 3D scene."""

import logging
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from panosmith.choices import Eye
from panosmith.files import Panorama, Picture, Source
from panosmith.lighting.balls import render_balls
from panosmith.lighting.direction import MainLight, load_whole
from panosmith.lighting.relighting import Wishes, relight

PREVIEW_WIDTH, PREVIEW_SIZE = 1024, (720, 300)

log = logging.getLogger(__name__)


def light(
    panorama: Source,
    *,
    sun: tuple[float, float] | None = None,
    strength: float = 0.0,
    eye: Eye | None = None,
    model: str | Path = "compact",
    device: str | None = None,
) -> Panorama:
    """Give the sun, bright sky, windows and lamps their strength back, as float32 linear light.

    Pixels that were not clipped keep their linear values. The main light's direction is logged,
    and `panosmith.lighting.main_light` tells it of any panorama.

    Args:
        sun: Put the sun at this `(yaw, pitch)`, whether or not the picture shows one.
        strength: Stops by which to scale the sun or, where there is none, all that is restored.
    """
    wishes = Wishes(sun, strength, model, device)
    lit, main = relight(load_whole(panorama, eye), wishes)
    log.info("%s", main)
    return lit


def preview(
    panorama: Source,
    *,
    sun: tuple[float, float] | None = None,
    strength: float = 0.0,
    yaw: float = 0.0,
    size: tuple[int, int] = PREVIEW_SIZE,
    model: str | Path = "compact",
    device: str | None = None,
) -> tuple[Picture, MainLight]:
    """The three balls under what `light` would give, and its main light; quick at any size."""
    opened = load_whole(panorama)
    if opened.width > PREVIEW_WIDTH:
        # Averaging would unclip small lamps, and picking would miss a true sun.
        how = cv2.INTER_AREA if opened.metadata.linear else cv2.INTER_NEAREST_EXACT
        pixels = opened.pixels.astype(np.float32) if opened.pixels.dtype == "f2" else opened.pixels
        small = cv2.resize(pixels, (PREVIEW_WIDTH, PREVIEW_WIDTH // 2), interpolation=how)
        opened = replace(opened, pixels=np.atleast_3d(small), empty=None)
    lit, main = relight(opened, Wishes(sun, strength, model, device))
    return render_balls(lit, yaw, size), main
