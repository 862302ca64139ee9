"""Light for a panorama of which parts were borrowed from true high-range scenes."""

from collections.abc import Sequence

import numpy as np

from panosmith.files import Panorama, colour
from panosmith.lighting.clipping import WIDTH, Shot
from panosmith.lighting.direction import MainLight, strongest
from panosmith.lighting.irradiance import powers, rays
from panosmith.lighting.relighting import Wishes
from panosmith.lighting.restoring import Highlights, as_panorama, painted
from panosmith.lighting.sun import Sun, draw_sun, take_sun
from panosmith.sphere import grids

SAME, OTHER = 0.05, 0.12  # sRGB differences: the panorama still shows a scene, or no longer does


def with_lent_light(
    panorama: Panorama, shot: Shot, real: np.ndarray, scenes: Sequence[np.ndarray], wishes: Wishes
) -> tuple[Panorama, MainLight]:
    """The scenes' own highlights wherever the panorama shows them, and estimates elsewhere.

    Args:
        real: True where the pixels are the user's. A sun there outranks a scene's.
        scenes: (H, 2H, 3) light of any size, placed and graded as the panorama shows it.
    """
    highlights = Highlights.of(shot, panorama.pose, wishes.model, wishes.device)
    icc, linear = panorama.metadata.icc, panorama.metadata.linear
    shown = colour.shrunk_to_srgb(panorama.pixels, (WIDTH, WIDTH // 2), icc, linear)
    own = grids.resized(real.astype(np.float32), WIDTH)
    lent, weights = np.zeros_like(own), []
    for scene in scenes:
        theirs = grids.resized(colour.in_bands(colour.tone_map, scene), WIDTH)
        apart = grids.blurred(abs(shown - theirs).mean(2), 2.0)
        weights.append(((OTHER - apart) / (OTHER - SAME)).clip(0, 1) * (1 - own - lent))
        lent += weights[-1]

    light = painted(panorama, shot, highlights.scaled(1 - lent[..., None]))
    for scene, weight in zip(scenes, weights, strict=True):
        excess = grids.enlarged(colour.in_bands(colour.excess, scene), light.shape)
        light += excess * (grids.enlarged(weight, light.shape) * ~real)[..., None]

    estimated, borrowed = highlights.sun, take_sun(light)
    cells = powers(light)
    if estimated and (_at(own, estimated) or not (borrowed or _at(lent, estimated))):
        sun = draw_sun(light, estimated, shot.clips_red)
    else:
        sun = borrowed and draw_sun(light, borrowed)
    return as_panorama(light, panorama), strongest(cells, sun, np.eye(4))


def _at(share: np.ndarray, sun: Sun) -> bool:
    """Whether a share of the survey is mostly there at the sun."""
    return bool(share.flat[(rays(WIDTH) @ sun.ray).argmax()] > 0.5)
