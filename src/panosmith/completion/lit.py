"""High-range light for a completed canvas."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from panosmith.choices import HIGH_RANGE_FORMATS
from panosmith.completion.canvas import Canvas
from panosmith.completion.generators import Generator
from panosmith.completion.options import Options
from panosmith.completion.working_space import WorkingSpace
from panosmith.errors import WayOut
from panosmith.files import Panorama, formats
from panosmith.lighting.clipping import Shot
from panosmith.lighting.lending import with_lent_light
from panosmith.lighting.relighting import Wishes

LEAST_PEAK = 2.0  # a guide whose light never passes this was clipped itself

log = logging.getLogger(__name__)


def lit(
    panorama: Panorama, canvas: Canvas, generators: Iterable[Generator], options: Options
) -> Panorama:
    """What the canvas became, with its highlights. One with true high range is left as it is."""
    from panosmith.networks.lighter import ROLE

    if not (shot := Shot.of(panorama)):
        return panorama
    scenes = [] if canvas.space.exposure else _lent_scenes(canvas, generators)
    has_light = Path(options.model, f"{ROLE}.safetensors").expanduser().is_file()
    wishes = Wishes(model=options.model if has_light else "compact", device=options.device)
    made, main = with_lent_light(panorama, shot, canvas.real, scenes, wishes)
    log.info("%s", main)
    if not main.is_sun:
        log.info("A sun outside the photo cannot be found. %s", WayOut.PLACE_A_SUN)
    return made


def _lent_scenes(canvas: Canvas, generators: Iterable[Generator]) -> list[np.ndarray]:
    """Each high-range guide, drawn again as it would be for a high-range photo."""
    from panosmith.completion.borrowing import Borrowed

    space = WorkingSpace(None, 1.0, False, np.dtype(np.float32))
    blank, width = (
        replace(canvas, pixels=np.empty(0, space.dtype), space=space),
        canvas.real.shape[1],
    )
    scenes = (
        space.decode(guide.draw(blank, canvas.hole, 0, min(width, guide.widest)))
        for guide in generators
        if isinstance(guide, Borrowed)
        and formats.ending(guide.match.guide.path) in HIGH_RANGE_FORMATS
    )
    return [scene for scene in scenes if scene.max() > LEAST_PEAK]
