"""Keeps sky, ceiling and ground in their places: by hints before a drawing, and mending after."""

from itertools import product

import cv2
import numpy as np

from panosmith.completion.layout.scene import Scene
from panosmith.completion.masks import Masked
from panosmith.parsing.kinds import Kind, figures
from panosmith.sphere import grids

SKY_CAP_DEG, GROUND_CAP_DEG = 72, -55  # where hints begin; the networks draw the way there
CLEARANCE_DEG = 14  # between a hint and what is real
OPEN_TOP = 0.7  # with this share of sky along the picture's top, the networks need no hint
CLOSED_IN, TALL_DEG = 0.33, (12, 46)  # with less sky than this share, these latitudes are hinted
TREES_DEG = 15  # and trees go on this much higher than the picture shows
HINT_GRAIN = 0.25  # of its colour; the networks take flat ground for fog
# For a picture that shows none, in sRGB, if the picture is as bright as daylight usually leaves it.
DAYLIGHT, DAY_SKY = 0.35, (0.56, 0.68, 0.88)
PAVING, EARTH = (0.4, 0.39, 0.37), (0.3, 0.3, 0.2)
ZENITH_SHADE, SHADE_DEG = (0.72, 0.8, 0.92), 50  # a blue sky darkens upwards, the red most
CEILING_DEG = 20, 36  # indoors, the drawing fades out between these; its ceilings are canopies
CORNICE_RISE = 1.05  # over its distance; it then clears the walls' texture
CEILING_SHADE, WALL_SHADE, SHADE_REACH_DEG = 0.07, 0.16, 9
FLOOR_DOUBT = 0.75  # and its floors are often fields, so they are mostly replaced
OUTSHINING = 2.5, 0.15  # drawn light beyond this multiple of the backdrop's, plus this, is false


def backdrop(scene: Scene) -> np.ndarray:
    """(rows, 3) sRGB by latitude: this place with nothing in it."""
    latitudes = grids.latitudes(len(scene.real))[:, None]
    light = min(float(scene.colours[scene.real].mean()) / DAYLIGHT, 1.05) ** 1.6
    sky = scene.showing(Kind.SKY) & (latitudes > 0)
    ground = scene.showing(Kind.GROUND, Kind.WATER) & (latitudes < 0)
    if ground.any():
        below = scene.by_latitude(ground)
    else:
        natural, built = scene.kinds[scene.real][:, [Kind.NATURE, Kind.BUILT]].sum(0)
        below = light * np.array(EARTH if natural > built else PAVING)
    if scene.indoors or not (scene.outdoors or sky.any()):
        above = scene.by_latitude(scene.real)
        # A ceiling is lighter than most of the picture's top, and a vault or the night darker.
        top = scene.colours[scene.real & (scene.real.cumsum(0) <= 8)]
        paint = np.quantile(top, 0.8 if scene.indoors else 0.1, axis=0)
        above += np.interp(latitudes, CEILING_DEG, (0, 1)) * (paint - above)
    elif sky.any():
        above = scene.by_latitude(sky)
        higher = ((latitudes - latitudes[sky.any(1)].max()) / SHADE_DEG).clip(0, 1)
        blueness = np.interp(above[0, 2] - above[0, 0], (0, 0.2), (0, 1))
        above = above * np.array(ZENITH_SHADE) ** (higher * blueness)
    else:
        # Under trees the picture is dark, but the gaps in them still show the day.
        glimpse = np.quantile(scene.colours[scene.real][:, 2], 0.97) / DAY_SKY[2]
        above = max(light, min(glimpse, 1.05)) * np.array(DAY_SKY)
    return np.where(latitudes > 0, above, below).astype(np.float32)


def room_shading(width: int) -> np.ndarray:
    """(width / 2, width) gains that draw a cornice: the shade where four walls meet a ceiling."""
    longitudes = np.linspace(-np.pi, np.pi, width, endpoint=False, dtype=np.float32)
    nearness = np.maximum(abs(np.cos(longitudes)), abs(np.sin(longitudes)))
    above = grids.latitudes(width // 2)[:, None] - np.degrees(np.arctan(CORNICE_RISE * nearness))
    side = WALL_SHADE + (CEILING_SHADE - WALL_SHADE) * (above * width / 360 + 0.5).clip(0, 1)
    return 1 - side * np.exp(-abs(above) / SHADE_REACH_DEG)


def with_hints(condition: Masked, scene: Scene) -> Masked:
    """Outdoors, a cap of sky if the picture's top has little, and one of ground if it has none."""
    if not scene.outdoors:
        return condition
    pixels, known = condition
    latitudes, caps = grids.latitudes(len(known))[:, None], np.zeros_like(known)
    top_sky = scene.kinds[scene.real & (scene.real.cumsum(0) <= 2)][:, Kind.SKY].mean()
    if top_sky < OPEN_TOP:
        caps |= latitudes > SKY_CAP_DEG
    if not scene.showing(Kind.GROUND, Kind.WATER).any():
        caps |= latitudes < GROUND_CAP_DEG
    if not caps.any():
        return condition
    caps &= grids.degrees_from(known) > CLEARANCE_DEG
    pixels, known = _surrounded(pixels, known, scene)
    grain = np.random.default_rng(0).normal(0, HINT_GRAIN, known.shape) * (latitudes < 0)
    colours = cv2.resize(backdrop(scene), (3, len(known)))[:, None]
    colours = colours * (1 + cv2.blur(grain, (3, 1))[..., None].astype(np.float32))
    return np.where(caps[..., None], colours, pixels), known | caps


def _surrounded(pixels: np.ndarray, known: np.ndarray, scene: Scene) -> Masked:
    """With the upper part of a picture that is closed in repeated round the sphere.

    Shown a sky, the networks open up a plain beneath it. A wood or a street must stay tall.
    """
    (height, width), (lowest, highest) = known.shape, TALL_DEG
    tall = scene.real & (grids.latitudes(len(scene.real)) > lowest)[:, None]
    shares = scene.kinds[tall].mean(0) if tall.any() else np.ones(len(Kind))
    if shares[Kind.SKY] + shares[Kind.FIGURE] > CLOSED_IN or not known[height // 2].any():
        return pixels, known  # a picture that only looks up shows one thing, not the place
    latitudes = grids.latitudes(height)[:, None]
    upper = known & (latitudes > lowest) & ~figures(scene.kinds, known.shape)
    rises = (0, height * TREES_DEG // 180) if shares[Kind.NATURE] > shares[Kind.BUILT] else (0,)
    hinted, shown = pixels.copy(), known.copy()
    for rise, quarter in product(rises, range(4)):
        shift = -rise, quarter * width // 4
        copy, where = (np.roll(plane, shift, (0, 1)) for plane in (pixels, upper))
        where &= ~shown & (latitudes > lowest) & (latitudes < highest)
        hinted[where], shown[where] = copy[where], True
    return hinted, shown


def doubt(scene: Scene, drawn: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """From 0 to 1: how far a drawing, in sRGB and of these kinds, gives way to the backdrop."""
    latitudes = grids.latitudes(len(kinds))[:, None]
    sky, water = (kinds[..., kind] > 0.5 for kind in (Kind.SKY, Kind.WATER))
    wrong, least = np.where(latitudes > 0, water, sky), 0 * latitudes
    wrong |= drawn.mean(2) > OUTSHINING[0] * backdrop(scene).mean(1)[:, None] + OUTSHINING[1]
    if scene.indoors:
        wrong |= kinds[..., [Kind.SKY, Kind.NATURE]].sum(2) > 0.3
        least = np.interp(latitudes, (-10, 0, *CEILING_DEG), (FLOOR_DOUBT, 0, 0, 1))
    elif scene.outdoors:  # nothing floats, and nothing hangs overhead
        solid = ~sky & (latitudes > 0)
        pieces = cv2.connectedComponents(solid.view(np.uint8))[1]
        wrong |= solid & ~np.isin(pieces, pieces[scene.real | (abs(latitudes) < 2)])
        least = np.interp(latitudes, (SKY_CAP_DEG - 8, SKY_CAP_DEG + 8), (0, 1)) * solid
    soft = grids.blurred((wrong & ~scene.real).astype(np.float32), 2.5)
    return np.maximum(
        (2.2 * soft).clip(0, 1), grids.blurred((least + 0 * soft).astype(np.float32), 1.5)
    )
