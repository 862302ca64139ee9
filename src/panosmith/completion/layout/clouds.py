"""Spreads the real sky's clouds over a drawn one, as overlapping stamps (texture bombing)."""

import math

import cv2
import numpy as np

from panosmith.completion.masks import Masked
from panosmith.files import colour
from panosmith.sphere import Chart, grids, projections, transforms

STAMP_DEG = 11, 21  # the radius of a stamp: less where there is little sky to cut it from
COVER = 2.9  # how many times the stamps cover the sky
GOLDEN_DEG, JITTER_DEG = 137.5, 6  # they lie on a Fibonacci lattice, disturbed
NEARER = 0.6, 1.9  # the least and the most that a stamp is enlarged; more would look soft
LOWEST_DEG = 4  # lower clouds come with the skyline
FEATHER_DEG, GLARE_DEG = 2.5, 14  # in from the sky's edge, and out from the sun
GLOW_DEG = 9  # what varies more slowly than this is light, not cloud
LEAST_SKY = 0.0005  # of the sphere: about 6° square
FAINTEST, OPAQUE = 0.006, 0.35  # a cloud's difference from the sky: only noise, and hiding it all
WIRE, BURNT = 0.1, 0.98  # how much darker a thin thing is than the sky, and the sun's level

Place = tuple[float, float]  # yaw and pitch


def cloud_layer(sky: Masked, rng: np.random.Generator) -> np.ndarray | None:
    """Premultiplied float RGBA for the upper half of a panorama this size; None if it is clear."""
    pixels, mask = sky
    height, width = mask.shape
    mask = mask & (grids.latitudes(height) > LOWEST_DEG)[:, None]
    if mask.mean() < LEAST_SKY:
        return None
    (left, length), rows = grids.longitude_span(mask), np.flatnonzero(mask.any(1))
    box = np.ix_(range(rows[0], rows[-1] + 1), (left + np.arange(length)) % width)
    seen = colour.to_float(pixels[box])
    depth, (clear, clouds) = (
        _depth(seen, mask[box], width / 360),
        _parted(seen, mask[box], width / 360),
    )
    if depth.sum() < LEAST_SKY * mask.size / 2 or clouds[depth > 0].std() < FAINTEST:
        return None
    opacity = (clouds[..., :1] / OPAQUE).clip(0, 1)
    source = np.dstack([clouds + opacity * clear, opacity]), depth
    chart = projections.equirect_part(
        length, len(depth), full_width=width, full_height=height, left=left, top=int(rows[0])
    ).chart

    # Each stamp comes from well inside the sky, and of four such places the nearest in height.
    radius = math.radians(np.clip(1.2 * math.sqrt(depth.sum()) * 360 / width, *STAMP_DEG))
    count = round(COVER / (1 - math.cos(radius)))
    inner = cv2.blur(
        depth, (max(1, round(radius / chart.step[0])),) * 2, borderType=cv2.BORDER_CONSTANT
    )
    chances = inner.ravel().astype(float) ** 3
    downs, acrosses = np.divmod(
        rng.choice(inner.size, (count, 4), p=chances / chances.sum()), length
    )
    pitches, yaws = grids.latitudes(height)[downs + rows[0]], (acrosses + left) * 360 / width - 180
    total, weights = (
        np.zeros((height // 2, width, 4), np.float32),
        np.zeros((height // 2, width), np.float32),
    )
    for number, rise in enumerate(np.linspace(0.16, 0.99, count)):
        target = (
            GOLDEN_DEG * number + rng.uniform(-JITTER_DEG, JITTER_DEG),
            math.degrees(math.asin(rise)),
        )
        nearest = number, abs(pitches[number] - target[1]).argmin()
        at, stamp, weight = _stamp(
            source, chart, (yaws[nearest], pitches[nearest]), target, radius, rng
        )
        # Where stamps overlap one mostly wins, since their mean would be a haze.
        lead = weight * weight * rng.uniform(1, 3) ** 2
        total[at] += stamp * (lead * weight)[..., None]
        weights[at] += lead
    return total / np.maximum(weights, 0.05)[..., None]


def _parted(
    pixels: np.ndarray, mask: np.ndarray, px_a_degree: float
) -> tuple[np.ndarray, np.ndarray]:
    """The sky's smooth gradient, by a robust fit, and what is left: its clouds."""
    down, across = np.ogrid[-1 : 1 : len(mask) * 1j, -1 : 1 : mask.shape[1] * 1j]
    powers = np.broadcast_arrays(1, down, down**2, across, across * down, across**2)
    terms, some = np.stack(powers, 2, dtype=np.float32), np.s_[:: mask.sum() // 3000 + 1]
    basis, seen = terms[mask][some], pixels[mask][some]
    weights = np.ones((len(seen), 1), np.float32)
    for _ in range(5):
        fit = np.linalg.lstsq(basis * weights, seen * weights, rcond=1e-3)[0]
        weights = _clearness(seen - basis @ fit)
    clear = terms @ fit
    # A wide sky has glows that no such curve follows.
    weighted = (mask * _clearness(pixels - clear)[..., 0] ** 2)[..., None] + np.float32(1e-6)
    step = max(1, round(px_a_degree))
    sums = np.dstack([(pixels - clear) * weighted, weighted])[::step, ::step]
    sums = cv2.resize(
        cv2.GaussianBlur(sums, (0, 0), GLOW_DEG * px_a_degree / step), mask.shape[::-1]
    )
    clear += sums[..., :3] / sums[..., 3:]
    clear += np.median((pixels - clear)[mask][some], 0)
    return clear, pixels - clear


def _clearness(rest: np.ndarray) -> np.ndarray:
    """(..., 1) a weight that falls where a pixel has more red than the fit, as a cloud does."""
    return 1 / np.hypot(1, rest[..., :1].clip(0) / (OPAQUE / 8))


def _depth(pixels: np.ndarray, mask: np.ndarray, px_a_degree: float) -> np.ndarray:
    """From 0 to 1, how far each pixel is from the sky's edge, from wires and from the sun."""
    small = np.ones((5, 5), np.uint8)
    dark, bright = (
        cv2.morphologyEx(pixels[..., 2], thin, small)
        for thin in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT)
    )
    usable = np.pad(mask & (np.maximum(dark, bright / 2) < WIRE), 1).view(np.uint8)
    depth = cv2.distanceTransform(usable, cv2.DIST_L2, 3)[1:-1, 1:-1] / (FEATHER_DEG * px_a_degree)
    burnt = cv2.erode(((pixels.min(2) > BURNT) & mask).view(np.uint8), small)
    if 0 < burnt.sum() < 0.1 * mask.sum():  # more is a white sky
        away = cv2.distanceTransform(1 - burnt, cv2.DIST_L2, 3) / (GLARE_DEG * px_a_degree)
        depth = np.minimum(depth, 2 * away - 1)
    return depth.clip(0, 1)


def _stamp(
    source: tuple[np.ndarray, np.ndarray],
    chart: Chart,
    origin: Place,
    target: Place,
    radius: float,
    rng: np.random.Generator,
) -> tuple[tuple[slice, np.ndarray], np.ndarray, np.ndarray]:
    """The clouds round one place, moved to another: their rows and columns, pixels and weight."""
    width = round(2 * math.pi / chart.step[0])
    # On a level deck, higher clouds are nearer: larger, and less foreshortened.
    nearer = np.clip(np.sin(np.radians(target[1])) / np.sin(np.radians(origin[1])), *NEARER)
    size = nearer**0.7 * rng.uniform(0.8, 1.25)
    scale = np.diag([rng.choice([-1, 1]) / size, 1 / (size * nearer**0.5), 1])
    there, here = (transforms.rotation(*place)[:3, :3] for place in (origin, target))

    edges = 90 - np.clip(target[1] + np.degrees([radius, -radius]), 0, 90)
    top, bottom = (edges * width / 360).astype(int).tolist()
    reach = math.sin(radius) / math.cos(math.radians(target[1]))
    half = round(math.asin(reach) / chart.step[0]) if reach < 1 else width // 2
    left = round((target[0] + 180) * width / 360) - half
    part = projections.equirect_part(
        2 * half, bottom - top, full_width=width, full_height=width // 2, left=left, top=top
    ).chart
    rays = np.dstack(np.broadcast_arrays(*part.to_rays(*part.grid(np.zeros(0, np.float32)))))
    x, y, z, ahead = cv2.split(cv2.transform(rays, np.r_[there @ scale @ here.T, here.T[2:]]))
    columns, rows = (place.astype(np.float32) for place in chart.to_pixels((x, y, z)))
    stamp, depth = (cv2.remap(plane, columns, rows, cv2.INTER_LINEAR) for plane in source)
    inside = (3 * (ahead - math.cos(radius)) / (1 - math.cos(radius))).clip(0, 1)
    return (slice(top, bottom), np.arange(left, left + 2 * half) % width), stamp, depth * inside
