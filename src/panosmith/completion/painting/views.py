"""Paints a hole view by view, from the real pixels outwards, and joins each view to the last."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.joining.gradient_domain import Membrane
from panosmith.completion.masks import shrink_mask
from panosmith.completion.painting.painter import Camera, Painter
from panosmith.completion.texture.windows import plan_windows
from panosmith.progress import report
from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.footprints import footprint
from panosmith.upscaling.warper import make_warper

# Upright views that cover the sphere even when trimmed: each ring's pitch, and how many it has.
RINGS, VIEW_DEG = ((0, 6), (-55, 4), (55, 4)), 90
TRIM = 0.04  # of a side: models paint their frame worst, so the next view paints it again
SIZES, SIZE_STEP = (256, 1536), 64  # for a painter with no size of its own
OVERLAP = 0.006  # of a side: how far into the known pixels it paints, to show its drift in colour
GLANCE_PX = 48


def repaint(painter: Painter, canvas: Canvas, seed: int, device: str | None) -> None:
    """Paint over what has been drawn in the canvas's hole, in place."""
    unpainted, (height, width) = ~canvas.real, canvas.real.shape
    sphere, cameras = projections.equirect(width, height), list(plan_views(canvas))
    for index, camera in enumerate(cameras):
        report("Painting", index / len(cameras))
        natural_px = math.tan(math.radians(camera.fov / 2)) * width / math.pi
        size = painter.size or int(np.clip(SIZE_STEP * math.ceil(natural_px / SIZE_STEP), *SIZES))
        lens, turn = _lens(camera, size)
        levels = Warp(sphere, lens, turn, interpolation="linear")(unpainted * np.uint8(255))
        unknown = _grown(levels > 0, 1)
        if not (kept := unknown & _interior(size)).any():
            continue
        given = canvas.space.to_srgb(Warp(sphere, lens, turn)(canvas.pixels))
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
    """One view for each small hole; then the horizon, the ground and the sky, best known first."""
    spots = [window for window in plan_windows(canvas.hole) if window.kind == "spot"]
    cameras = []
    for spot in spots:
        chart, (yaw, pitch, _) = spot.projection.chart, transforms.angles(spot.turn)
        fov = 2 * math.degrees(math.atan(chart.width * chart.step[0] / 2))
        cameras.append(Camera(yaw, pitch, fov))
    unknown, wanted = shrink_mask(~canvas.real), shrink_mask(canvas.hole)
    sphere = projections.equirect(unknown.shape[1])
    known = (~unknown).sum(0) @ np.exp(2j * np.pi * (np.arange(sphere.width) + 0.5) / sphere.width)
    facing = math.degrees(np.angle(-known))  # the first view faces what is real
    rings = [
        [
            Camera((facing + 360 * i / count + 180) % 360 - 180, pitch, VIEW_DEG)
            for i in range(count)
        ]
        for pitch, count in RINGS
    ]

    def share(mask: np.ndarray, camera: Camera) -> float:
        return float(
            Warp(sphere, *_lens(camera, GLANCE_PX), interpolation="linear")(np.float32(mask)).mean()
        )

    def covered(camera: Camera) -> np.ndarray:
        lens, turn = _lens(camera, 100)
        return (
            Warp(lens, sphere, turn.T, interpolation="nearest")(_interior(100, 1).view(np.uint8))
            > 0
        )

    groups = [cameras, *rings]
    while any(groups):
        # A view with nothing known in it would start a second scene, so it waits.
        shares = [{camera: share(unknown, camera) for camera in group} for group in groups]
        ready = [each for each in shares if min(each.values(), default=1) < 0.9]
        choices = ready[0] if ready else {c: s for each in shares for c, s in each.items()}
        camera = min(choices, key=choices.__getitem__)
        groups = [[other for other in group if other != camera] for group in groups]
        if (done := covered(camera) & wanted).any():
            yield camera
            unknown, wanted = unknown & ~done, wanted & ~done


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
