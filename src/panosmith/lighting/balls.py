"""A matte, a glossy and a mirror ball on grey ground, lit by a panorama.

The camera is orthographic. The balls see the panorama all round, as if the ground only caught
their shadows.
"""

import math

import cv2
import numpy as np

from panosmith.files import Metadata, Panorama, Picture
from panosmith.lighting.direction import small_light
from panosmith.lighting.irradiance import diffused, luminance, powers, rays, turned
from panosmith.limits import check_size
from panosmith.sphere import grids, projections, transforms

LOOKING_DOWN_DEG = 25.0
ALBEDO = 0.18  # of the matte ball and the ground: a grey card's
GLOSSY_BASE, GLOSS, GLOSS_SHARPNESS = (0.25, 0.03, 0.02), 0.08, 100  # red paint, under a satin coat
SPACING = 3.0  # between the centres, in radii
FRAME = 10.2, 4.25  # what is always in view, in radii
SHADOW_LIGHTS, LIGHTS_WIDTH = 384, 256  # how many stand for the sky, and how finely it is seen
SHADOW_WIDEST = 960  # pixels; a wider picture's shadows are enlarged
_CAMERA = transforms.rotation(0, -LOOKING_DOWN_DEG)[:3, :3].astype(np.float32)


def render_balls(panorama: Panorama, yaw: float, size: tuple[int, int]) -> Picture:
    """Linear light in the panorama's own exposure, looking towards `yaw`."""
    check_size(width := size[0], height := size[1])
    radius = min(width / FRAME[0], height / FRAME[1])
    light = small_light(panorama, LIGHTS_WIDTH * math.ceil(4 * radius / LIGHTS_WIDTH))
    light = turned(light, panorama.pose.levelling() @ transforms.rotation(yaw))
    centres = np.array([(width / 2 + SPACING * radius * n, 0.45 * height) for n in (-1, 0, 1)])
    pixels, cells = _ground(light, size, centres, radius), powers(light)
    matte, glossy = diffused(cells), diffused(cells, GLOSS_SHARPNESS)
    for index, centre in enumerate(centres):
        box, cover, normals, reflections = _ball(centre, radius, size)
        if index == 0:
            shade = ALBEDO * _sampled(matte, normals)
        elif index == 1:
            grazing = (1 + normals @ _CAMERA[:, 2:]) ** 5
            shade = _sampled(matte, normals) * GLOSSY_BASE
            shade += _sampled(glossy, reflections) * (GLOSS + (1 - GLOSS) * grazing / 2)
        else:
            # Near its rim a pixel sees a wide angle, in which a sun must not be missed.
            rim = (2.5 + 3 * normals @ _CAMERA[:, 2:]).clip(0, 1)
            coarse = _sampled(grids.resized(light, light.shape[1] // 4), reflections)
            shade = _sampled(light, reflections) * (1 - rim) + coarse * rim
        pixels[box] += cover * (shade - pixels[box])
    return Picture(pixels, Metadata(linear=True), panorama.name)


def _ball(
    centre: np.ndarray, radius: float, size: tuple[int, int]
) -> tuple[tuple[slice, slice], np.ndarray, np.ndarray, np.ndarray]:
    """Its box; and for each pixel there, the share covered, the normal and the reflected ray."""
    across, down = (
        slice(max(int(middle - radius) - 1, 0), min(int(middle + radius) + 2, length))
        for middle, length in zip(centre, size, strict=True)
    )
    y, x = np.mgrid[down, across].astype(np.float32) + 0.5
    x, y = (x - float(centre[0])) / radius, (float(centre[1]) - y) / radius
    away = np.hypot(x, y)
    normals = np.dstack([x, y, -np.sqrt((1 - away**2).clip(0))]) / np.maximum(away, 1)[..., None]
    normals = normals @ _CAMERA.T
    reflections = _CAMERA[:, 2] - 2 * (normals @ _CAMERA[:, 2:]) * normals
    return (down, across), ((1 - away) * radius + 0.5).clip(0, 1)[..., None], normals, reflections


def _sampled(sphere: np.ndarray, directions: np.ndarray) -> np.ndarray:
    chart = projections.equirect(sphere.shape[1]).chart
    columns, rows = chart.to_pixels((directions[..., 0], directions[..., 1], directions[..., 2]))
    rows = rows.clip(0, len(sphere) - 1)
    return cv2.remap(sphere, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def _ground(
    light: np.ndarray, size: tuple[int, int], centres: np.ndarray, radius: float
) -> np.ndarray:
    """Each of the sky's lights, less the three ellipses that it cannot reach."""
    scale = min(SHADOW_WIDEST / max(size), 1)
    width, height = (max(round(length * scale), 1) for length in size)
    directions, strengths = _sky_lights(light)
    shade = np.zeros((height, width, 3), np.float32)
    for outline, strength in zip(_outlines(directions), strengths.tolist(), strict=True):
        shadows = np.rint(((centres[:, None] + radius * outline) * scale - 0.5) * 16).astype(
            np.int32
        )
        mask = np.zeros((height, width), np.uint8)
        for shadow in shadows:
            cv2.fillConvexPoly(mask, shadow, 1, shift=4)
        left, top, across, down = cv2.boundingRect(mask)
        if across:
            box = np.s_[top : top + down, left : left + across]
            cv2.add(shade[box], (*strength, 0), shade[box], mask[box])
    lit = (strengths.sum(0, dtype=np.float32) - cv2.GaussianBlur(shade, (0, 0), 0.9)).clip(0)
    return cv2.resize(ALBEDO * lit, size)


def _sky_lights(light: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Directions, drawn by their share of the ground's light, and the light that each gives it."""
    half, directions = LIGHTS_WIDTH // 4, rays(LIGHTS_WIDTH)
    given = 4 * powers(light, LIGHTS_WIDTH)[:half] * directions[:half, :, 1:2]
    weights = luminance(given).ravel().astype(float) + 1e-30
    # A Fibonacci lattice, warped by the rows' weights and then by each row's own.
    steps, by_row = np.arange(SHADOW_LIGHTS) + 0.5, weights.reshape(half, -1).cumsum(1)
    rows = by_row[:, -1].cumsum().searchsorted(steps / SHADOW_LIGHTS * weights.sum())
    places = steps * (math.sqrt(5) - 1) / 2 % 1
    columns = (by_row[rows] < (places * by_row[rows, -1])[:, None]).sum(1)
    chosen, times = np.unique(rows * LIGHTS_WIDTH + columns, return_counts=True)
    strengths = given.reshape(-1, 3)[chosen] * (times / weights[chosen])[:, None]
    strengths *= given.sum((0, 1)) / (strengths.sum(0) + 1e-30)
    return directions.reshape(-1, 3)[chosen], strengths


def _outlines(directions: np.ndarray) -> np.ndarray:
    """(N, points, 2): a ball's shadows on the screen, in radii from its centre."""
    sides = np.cross(directions, (0, 1, 0))
    sides /= np.linalg.norm(sides, axis=1, keepdims=True)
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)[:, None]
    towards = directions[:, None]
    rims = np.cos(angles) * sides[:, None] + np.sin(angles) * np.cross(towards, sides[:, None])
    ground = rims - towards * (rims[..., 1:2] + 1) / towards[..., 1:2]
    return (ground @ _CAMERA)[..., :2] * (1, -1)
