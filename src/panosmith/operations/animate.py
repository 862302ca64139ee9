"""A smooth move and zoom between views, as a video."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np

from panosmith import progress
from panosmith.choices import Eye, Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Source, colour, load_panorama
from panosmith.operations import video
from panosmith.sphere import Projection, projections, transforms
from panosmith.upscaling.reach import greatest_magnification
from panosmith.upscaling.warper import make_warper

MOST_FRAMES = 108_000  # an hour at 30 a second
FLAT_SIZE, SPHERE_WIDTH = (1920, 1080), 3840


@dataclass(frozen=True)
class Animation:
    """Frames that are drawn when they are asked for: `animation[i]` is (H, W, 3) uint8 sRGB."""

    views: np.ndarray  # (frames, 3) yaw, pitch and zoom
    fps: float
    size: tuple[int, int]
    draw: Callable[[float, float, float], np.ndarray]
    sphere: bool = False  # whether each frame is a whole panorama

    def __len__(self) -> int:
        return len(self.views)

    def __getitem__(self, index: int) -> np.ndarray:
        with progress.listening(lambda task, done: None):  # one bar for the film, not each frame
            return self.draw(*self.views[index].tolist())

    def __iter__(self) -> Iterator[np.ndarray]:
        for index in range(len(self)):
            progress.report("Animating", index / len(self))
            yield self[index]

    def save(self, path: str | PathLike[str], *, quality: int | None = None) -> Path:
        """Write an MP4 that browsers play, whole or not at all."""
        video.write_mp4(Path(path), self, self.size, self.fps, quality, sphere=self.sphere)
        return Path(path)


def animate(
    panorama: Source,
    views: Sequence[Sequence[float]] = (),
    *,
    seconds: float = 6.0,
    fps: float = 30.0,
    size: tuple[int, int] | None = None,
    fov: float = 90.0,
    sphere: bool = False,
    eye: Eye | None = None,
    model: str | Path | None = "compact",
    device: str | None = None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Animation:
    """Glide through `views`, each (yaw, pitch) or (yaw, pitch, zoom).

    One view is reached from the centre, and none gives a full turn that loops. The frames are a
    flat view `fov` degrees wide at zoom 1, or with `sphere`, the whole zoomed panorama.
    """
    if not (0 < fps <= 240 and 1.5 <= seconds * fps <= MOST_FRAMES):
        raise PanosmithError(
            f"A video has 2 to {MOST_FRAMES:,} frames, at up to 240 a second; not {seconds:g} "
            f"seconds at {fps:g}."
        )
    path = camera_path(views, round(seconds * fps))
    opened = load_panorama(panorama, eye)
    whole = min(opened.canvas.full_width, SPHERE_WIDTH) // 4 * 4
    width, height = size or ((whole, whole // 2) if sphere else FLAT_SIZE)
    video.check_size(width, height)
    if sphere and width != 2 * height:
        raise PanosmithError(f"A video of the whole sphere is 2:1, not {width}x{height}.")
    if not sphere:
        projections.view(width, height, fov)  # refuses a field of view that no lens has
    level, source = opened.pose.levelling(), opened.projection

    def camera(yaw: float, pitch: float, factor: float) -> tuple[Projection, np.ndarray]:
        if sphere:
            return projections.equirect(width), level @ transforms.zoom(factor, yaw, pitch)
        narrowed = 2 * math.degrees(math.atan(math.tan(math.radians(fov / 2)) / factor))
        return projections.view(width, height, narrowed), level @ transforms.rotation(yaw, pitch)

    extremes = (camera(0, 0, factor) for factor in (path[:, 2].min(), path[:, 2].max()))
    warp = make_warper(
        _as_shown(opened),
        source,
        max(greatest_magnification(source.chart, lens.chart, turn) for lens, turn in extremes),
        linear=False,
        model=model,
        device=device,
        interpolation=interpolation,
        antialias=antialias,
    )
    return Animation(path, fps, (width, height), lambda *view: warp(*camera(*view)), sphere)


def camera_path(views: Sequence[Sequence[float]], frames: int) -> np.ndarray:
    """(frames, 3) yaw, pitch and zoom, easing to rest at each view; zoom moves by ratios.

    Yaw takes the short way round, unless two views are a whole turn or more apart.
    """
    if not len(views):
        yaws = np.arange(frames) * 360 / frames
        return np.stack([yaws, np.zeros(frames), np.ones(frames)], axis=1)
    stops = [] if len(views) > 1 else [(0.0, 0.0, 0.0)]
    for view in views:
        yaw, pitch, factor = (*view, 1.0)[:3] if len(view) in (2, 3) else (math.nan,) * 3
        if not (math.isfinite(yaw) and abs(pitch) <= 90 and 1e-3 <= factor <= 1e3):
            raise PanosmithError(
                "A view is a yaw, a pitch within ±90° and perhaps a zoom of 0.001 to 1000, "
                f"not {tuple(view)}."
            )
        stops.append((yaw, pitch, math.log(factor)))
    moves = np.diff(stops, axis=0)
    turns = moves[:, 0]
    moves[:, 0] = np.where(
        (abs(turns) > 180) & (abs(turns) < 360), turns - 360 * np.sign(turns), turns
    )
    along = (np.linspace(0, len(moves), frames)[:, None] - np.arange(len(moves))).clip(0, 1)
    path = stops[0] + along**3 * (10 + along * (6 * along - 15)) @ moves
    path[:, 2] = np.exp(path[:, 2]).clip(1e-3, 1e3)
    return path


def _as_shown(panorama: Panorama) -> np.ndarray:
    """(H, W, 3) uint8 sRGB, black where it is clear or was never shot."""
    metadata, empty = panorama.metadata, panorama.empty
    shown = colour.to_display(panorama.pixels, metadata.icc, metadata.linear, over_black=True)
    return shown if empty is None else shown * ~empty[..., None]
