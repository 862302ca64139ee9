"""Fill holes in a panorama, at its own resolution."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.choices import Eye
from panosmith.completion import holes
from panosmith.completion.canvas import Canvas
from panosmith.completion.completer import Completer
from panosmith.completion.logo import lay_logo
from panosmith.completion.masks import boxes
from panosmith.completion.options import Options, PainterSource
from panosmith.completion.unshot import find_missing
from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping.closing import close_sphere
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Panorama, Source, colour, emptiness, load, load_mono
from panosmith.limits import check_size
from panosmith.seeds import choose_seed

LOGO_DEG = 20.0

log = logging.getLogger(__name__)


def fill(
    panorama: Source,
    *,
    nadir: float | None = None,
    zenith: float | None = None,
    spot: Sequence[holes.Spot] = (),
    mask: Source | None = None,
    invert_mask: bool = False,
    seam: bool = False,
    fov: float | None = None,
    horizon: holes.Horizon = None,
    logo: Source | None = None,
    logo_radius: float | None = None,
    guide: str | Path = "auto",
    like: str | None = None,
    painter: PainterSource | None = None,
    prompt: str | None = None,
    seed: int | None = None,
    model: str | Path = "compact",
    device: str | None = None,
    eye: Eye | None = None,
) -> Panorama:
    """Replace parts of a panorama with generated content. Every other pixel stays as it was.

    With no hole named, it fills what is transparent or unshot; a named hole takes in whatever
    of that it touches. A partial panorama always grows to its whole canvas, which is filled too.

    Args:
        nadir: The radius in degrees of a cap to fill below; `zenith` likewise above.
        spot: Circles, each `(yaw, pitch, radius)`.
        mask: A picture of the panorama's shape, on which what is to be filled is painted.
        invert_mask: Fill what the mask leaves black or unpainted instead.
        seam: Mend edges that do not meet, and pinched poles. It shifts colours beside them too.
        fov: Degrees across an untagged sweep.
        horizon: The row of a sweep's horizon, or `auto` to find it even where tags place it.
        logo: A picture to lay flat on the nadir, as wide as the `nadir` cap.
        logo_radius: Its own radius in degrees. This counts as naming a hole.
        guide: Where large holes borrow from, and `like` narrows it, as for `expand`.
        painter: A flat inpainting model that paints over the result: a diffusers pipeline, its
            hub id or folder, or a function of a picture and a mask. `prompt` steers it.
    """
    options = Options(model, device, guide, like, painter, prompt)
    spots: list[Any] = [spot] if len(spot) and np.ndim(spot[0]) == 0 else list(spot)
    spots += [(0, pitch, cap) for pitch, cap in ((-90, nadir), (90, zenith)) if cap is not None]
    holes.check_spots(spots)
    if logo is not None and (nadir or 0) > 70:
        raise PanosmithError(f"A logo lies flat within a nadir of at most 70°, not {nadir:g}°.")
    if logo_radius is not None and (logo is None or not 0 < logo_radius <= 80):
        raise PanosmithError("A logo radius goes with a logo, and is over 0° and at most 80°.")
    emblem = None if logo is None else load(logo)
    opened = holes.place_on_sphere(load_mono(panorama, eye), fov, horizon)
    check_size(opened.canvas.full_width, opened.canvas.full_height)

    hole = holes.beyond(opened)
    if mask is not None:
        hole |= holes.read_mask(mask, opened, invert_mask)
    for circle in spots:
        holes.add_spot(hole, *circle)
    missing = hole  # untouched rows of a mask take no memory, so a small hole makes no second one
    if (unshot := find_missing(opened, hole)).any():
        hole |= holes.touching(unshot, hole) if spots or logo_radius or mask is not None else unshot
        missing = hole | unshot
    if missing.all():
        raise PanosmithError(f"The hole covers all of {opened.name}, so nothing is left to go by.")

    pixels = holes.onto_canvas(opened.pixels, opened) if opened.crop else opened.pixels.copy()
    metadata, space = opened.metadata, WorkingSpace.of(opened.pixels, opened.metadata)
    if seam:
        hole |= close_sphere(pixels, missing, opened, space)
        missing |= hole
    if hole.any():
        credits = _fill(pixels, hole, missing, opened, space, choose_seed(seed), options)
        metadata = metadata.completed(credits)
    elif emblem is None and not seam:
        log.warning("%s has no hole. %s", opened.name, WayOut.NAME_A_HOLE)
    if emblem is not None:
        lay_logo(pixels, opened.metadata, emblem, logo_radius or nadir or LOGO_DEG)
        metadata = metadata.painted_over()
    empty = None if opened.empty is None else holes.onto_canvas(opened.empty, opened) & ~hole
    return replace(
        opened, pixels=pixels, metadata=metadata, crop=None, empty=emptiness.if_any(empty)
    )


def _fill(
    pixels: np.ndarray,
    hole: np.ndarray,
    missing: np.ndarray,
    opened: Panorama,
    space: WorkingSpace,
    seed: int,
    options: Options,
) -> list[str]:
    """In place; returns the credits of the guides that lent to it."""
    colours, alpha = colour.split_alpha(pixels)
    canvas = replace(Canvas.of_panorama(pixels, missing, space), wanted=hole, pose=opened.pose)
    loans = Completer.load(options).complete(canvas, seed)
    for box in boxes(hole) if canvas.pixels is not pixels else ():
        np.copyto(colours[box], space.decode(canvas.pixels[box]), where=hole[box][..., None])
        alpha[box][hole[box]] = colour.white(pixels.dtype)
    return list(dict.fromkeys(loan.guide.credited for loan in loans))
