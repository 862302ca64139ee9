"""Paints a hole view by view, from the real pixels outwards, and joins each view to the last."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.joining.gradient_domain import Membrane
from panosmith.completion.masks import shrink_mask
from panosmith.completion.painting.painter import Camera, Painter
from panosmith.completion.texture.windows import Window, plan_windows
from panosmith.progress import report
from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.footprints import footprint
from panosmith.upscaling.warper import make_warper

# Upright views that cover the sphere even when trimmed: each ring's pitch, and how many it has.
RINGS, VIEW_DEG = ((0, 6), (-55, 3), (55, 3)), 90
TRIM = 0.04  # of a side: models paint their frame worst, so the next view paints it again
SIZES, SIZE_STEP = (256, 1536), 64  # for a painter with no size of its own
OVERLAP = 0.006  # of a side: how far into the known pixels it paints, to show its drift in colour
GLANCE_PX, MOST_UNKNOWN = 200, 0.9


def repaint(painter: Painter, canvas: Canvas, seed: int, device: str | None) -> None:
    """Paint over what has been drawn in the canvas's hole, in place."""
    unpainted, (height, width) = ~canvas.real, canvas.real.shape
    sphere, cameras = projections.equirect(width, height), list(plan_views(canvas))
    for index, camera in enumerate(cameras):
        report("Painting", index / len(cameras))
        natural_px = math.tan(math.radians(camera.fov / 2)) * width / math.pi
        size = painter.size or int(np.clip(SIZE_STEP * math.ceil(natural_px / SIZE_STEP), *SIZES))
        lens, turn = _lens(camera, size)
        look = Warp(sphere, lens, turn)
        # From the middle of the range, so that the filter's ringing shows on both sides.
        unknown = _grown(look(unpainted * np.uint8(127) + np.uint8(128)) != 128, 1)
        if not (kept := unknown & _interior(size)).any():
            continue
        given = canvas.space.to_srgb(look(canvas.pixels))
        mask = _grown(unknown, math.ceil(OVERLAP * size))
        painted = _joined(painter.paint(given, mask, seed + index, camera), given, unknown, mask)
        warp = make_warper(
            canvas.space.from_srgb(painted), lens, natural_px / size,
            linear=False, model=canvas.upscaler, device=device,
        )  # fmt: skip
        for box, part in footprint(kept, lens.chart, turn, sphere.chart):
            inside = Warp(lens, part, turn.T, interpolation="nearest")(
                _interior(size).view(np.uint8)
            )
            fresh = inside.view(bool) & unpainted[box] & canvas.hole[box]
            np.copyto(canvas.pixels[box], warp(part, turn.T), where=fresh[..., None])
            unpainted[box] &= ~fresh
    report("Painting", 1.0)


def plan_views(canvas: Canvas) -> Iterator[Camera]:
    """One view for each small hole; then the horizon, the ground and the sky, outwards."""
    unknown, wanted = shrink_mask(~canvas.real), shrink_mask(canvas.hole)
    sphere = projections.equirect(unknown.shape[1])
    spots = [_aimed(window) for window in plan_windows(canvas.hole) if window.kind == "spot"]
    waiting = spots + _rings(~unknown)
    while waiting:
        # A view with nothing known in it would start a second scene, so it waits.
        shares = (_share(unknown, camera) for camera in waiting)
        camera = waiting.pop(next((i for i, s in enumerate(shares) if s < MOST_UNKNOWN), 0))
        lens, turn = _lens(camera, GLANCE_PX)
        back = Warp(lens, sphere, turn.T, interpolation="nearest")
        if (done := wanted & (back(_interior(GLANCE_PX, 1).view(np.uint8)) > 0)).any():
            yield camera
            unknown, wanted = unknown & ~done, wanted & ~done


def _aimed(spot: Window) -> Camera:
    chart, (yaw, pitch, _) = spot.projection.chart, transforms.angles(spot.turn)
    return Camera(yaw, pitch, 2 * math.degrees(math.atan(chart.width * chart.step[0] / 2)))


def _rings(real: np.ndarray) -> list[Camera]:
    """Each starts by facing what is real, and goes both ways from there."""
    longitudes = (np.arange(real.shape[1]) + 0.5) / real.shape[1] * 2 * np.pi - np.pi
    facing = math.degrees(np.angle(real.sum(0) @ np.exp(1j * longitudes)))
    return [
        Camera(math.remainder(facing + 360 * step / count, 360), pitch, VIEW_DEG)
        for pitch, count in RINGS
        for step in sorted(range(-(count // 2), count - count // 2), key=abs)
    ]


def _share(mask: np.ndarray, camera: Camera) -> float:
    """Of a view, that an equirectangular mask covers."""
    sphere = projections.equirect(mask.shape[1])
    warp = Warp(sphere, *_lens(camera, GLANCE_PX), interpolation="nearest")
    return float(warp(mask.view(np.uint8)).mean())


def _lens(camera: Camera, size: int) -> tuple[Projection, np.ndarray]:
    return projections.view(size, size, camera.fov), transforms.rotation(camera.yaw, camera.pitch)


def _interior(size: int, margin_px: int = 0) -> np.ndarray:
    trim = int(TRIM * size) + margin_px
    return np.pad(np.ones((size - 2 * trim,) * 2, bool), trim)


def _grown(mask: np.ndarray, by_px: int) -> np.ndarray:
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * by_px + 1,) * 2, np.uint8)) > 0


def _joined(
    painted: np.ndarray, given: np.ndarray, unknown: np.ndarray, mask: np.ndarray
) -> np.ndarray:
    """Less the drift that the painter shows on known pixels beside the hole: its median, then
    the rest as a membrane.
    """
    if unknown.all():
        return painted.clip(0, 1)
    painted = painted + np.median((given - painted)[mask & ~unknown], 0)
    drift, membrane = (given - painted) * ~unknown[..., None], Membrane(~unknown)
    gaps = cv2.merge([membrane.gap(plane) for plane in cv2.split(drift)])
    return np.where(unknown[..., None], painted - gaps, given).clip(0, 1)
