"""Which row of a strip is the horizon: by an edge that is a pole, or by what the strip shows."""

import math
from itertools import product

import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping.poles import Cap
from panosmith.completion.wrapping.steps import LEVEL
from panosmith.files import Picture, colour
from panosmith.sphere import Warp, projections, transforms

JUDGED_WIDTH = 1536  # pixels round the sphere
VIEW_PX, VIEW_DEG, TALLEST_DEG = 288, 60, 70
PITCHES = np.arange(-80, 80.1, 0.25)
USUAL_DEG = 15  # how far from a strip's middle its horizon usually lies
CENTRED_DEG = 1.5  # an answer this near the middle is no better than the middle
POLE_FADE = 0.6  # a pole's row has under this share of the detail of rows farther in
PLAIN = 4 * LEVEL  # rows that differ less than this show no horizon
SHORTEST_DEG = 12  # a lower strip shows too little to tell


def find_horizon(strip: Picture, full_width: int) -> float:
    """In rows from the top edge of part of a sphere that is `full_width` round."""
    degree_px, middle = full_width / 360, strip.height / 2
    if strip.height < SHORTEST_DEG * degree_px:
        return middle
    if strip.width == full_width and strip.height > 90 * degree_px:  # from a pole to the horizon
        space = WorkingSpace.of(strip.pixels, strip.metadata)
        for side in (-1, 1):
            if _is_pole(Cap.of(strip.pixels[::side], space)):
                return middle + side * (90 * degree_px - middle)
    scale = JUDGED_WIDTH / full_width
    size = max(1, round(strip.width * scale)), round(strip.height * scale)
    small = colour.shrunk_to_srgb(strip.pixels, size, strip.metadata.icc, strip.metadata.linear)
    if small.mean(1).std(0).max() < PLAIN:
        return middle
    # The second views are cut in the perspective that the first answer implies, at its horizon.
    pitch = _pitch_of_middle(small, _pitch_of_middle(small, 0, aims_deg=(-90, 90)), aims_deg=(0,))
    return middle + (pitch if abs(pitch) > CENTRED_DEG else 0) * degree_px


def _is_pole(cap: Cap) -> bool:
    """Blank sky and padding are one colour too, but their detail does not grow row by row."""
    detail = abs(np.diff(cap.rows, axis=1)).mean((1, 2))
    near, far = detail[1:4].mean(), np.median(detail[len(detail) // 2 :])
    outermost = cap.detail * cap.step
    return bool(cap.is_one_point and outermost < POLE_FADE * far and near > max(far / 8, LEVEL / 4))


def _pitch_of_middle(strip: np.ndarray, guess_deg: float, aims_deg: tuple[float, ...]) -> float:
    """The mean of the scene parser's odds, over views as near each aim as the strip allows."""
    from panosmith.parsing.reading import read

    (height, width), degree_px = strip.shape[:2], JUDGED_WIDTH / 360
    half_deg, wide_deg = height / degree_px / 2, width / degree_px
    top = round((90 - guess_deg - half_deg) * degree_px)
    source = projections.equirect_part(
        width, height, full_width=JUDGED_WIDTH, full_height=JUDGED_WIDTH // 2,
        left=(JUDGED_WIDTH - width) // 2, top=top,
    )  # fmt: skip
    seen_deg, fov = min(half_deg, TALLEST_DEG / 2), min(VIEW_DEG, 0.8 * wide_deg)
    aims = np.unique(
        np.clip(aims_deg, guess_deg - (half_deg - seen_deg), guess_deg + (half_deg - seen_deg))
    )
    half_height = math.tan(math.radians(0.95 * seen_deg))
    rows = round(VIEW_PX * half_height / math.tan(math.radians(fov / 2)))
    camera, odds = projections.view(VIEW_PX, min(rows, 4 * VIEW_PX), fov), []
    half_height *= camera.height / rows
    reach = (wide_deg - 1.2 * fov) / 2
    for yaw, aim in product(np.linspace(-reach, reach, math.ceil(wide_deg / 45)), aims):
        view = Warp(source, camera, transforms.rotation(yaw, aim))(strip)
        odds.append(read(view, VIEW_PX).pitch_odds(half_height, PITCHES + aim - guess_deg))
    total = np.sum(odds, 0) / math.sqrt(len(odds)) - 0.5 * (PITCHES / USUAL_DEG) ** 2
    total[abs(PITCHES) > 90 - half_deg + 0.25] = -np.inf  # the strip would pass a pole
    chances = np.exp(total - total.max())
    return float(chances @ PITCHES / chances.sum())
