"""A plan, and the one step that applies it: the pose, what is empty, and the tags."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.choices import Interpolation
from panosmith.errors import PanosmithError
from panosmith.files import Crop, Panorama, Picture, Pose, bearings, emptiness
from panosmith.limits import check_size
from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.lenses import Array
from panosmith.upscaling.reach import greatest_magnification
from panosmith.upscaling.warper import make_warper
from panosmith.warping.extents import bounds_after
from panosmith.warping.inputs import Sphere

_SHOT = 128  # in a mask that is warped; mid-range, so that ringing shows on both sides


@dataclass(frozen=True)
class Plan:
    """The transform is from rays of the result to those of the sphere as viewers show it."""

    target: Projection | None = None  # None keeps the scale, and all that a turn leaves covered
    transform: Array = field(default_factory=lambda: np.eye(4))  # for a tensor, one a sample
    canvas: Crop | None = None  # where an equirectangular target lies; None for other layouts
    lens_fov: float | None = None  # of a target that is a flat photo, or several
    faces_ahead: bool = True  # whether the result has one centre, and so a compass direction
    ignore_pose: bool = False  # take the pixels as they lie, whatever tilt the tags give
    levels: bool = False  # even where the tags could carry the tilt


@dataclass(frozen=True)
class Sampling:
    interpolation: Interpolation = "cubic"
    antialias: bool = True
    model: str | Path | None = None  # a zoom network, for wherever the plan magnifies
    device: str | None = None


def apply(plan: Plan, sphere: Sphere, sampling: Sampling) -> Any:
    """A tensor for a tensor, a `Panorama` for an equirectangular target, or else a `Picture`."""
    if not (picture := sphere.picture):
        return _warped_tensor(sphere, plan.target or sphere.projection, plan.transform, sampling)
    transform, pose = _posed(plan, sphere.pose)
    target, canvas = plan.target, plan.canvas
    if target is None:
        canvas, width, height = bounds_after(sphere, transform)
        target = projections.equirect_part(width, height, **vars(canvas))
    check_size(target.width, target.height)
    unmoved = target == sphere.projection and np.allclose(transform, np.eye(4), 0, 1e-12)
    if unmoved:
        pixels, empty, metadata = picture.pixels.copy(), picture.empty, picture.metadata
    else:
        pixels, metadata = (
            _warped(sphere, target, transform, sampling),
            picture.metadata.resampled(),
        )
        empty = _empty(sphere, target, transform, sampling)

    yaw = _yaw(sphere.pose, transform) if plan.faces_ahead else None
    metadata = bearings.turned(metadata, yaw, has_heading=pose.heading is not None)
    if not canvas:
        metadata = bearings.through_lens(metadata, target.charts[0], plan.lens_fov)
        return Picture(pixels, metadata, picture.name, empty=empty)
    whole = (target.width, target.height) == (canvas.full_width, canvas.full_height)
    return Panorama(pixels, metadata, picture.name, pose, None if whole else canvas, empty=empty)


def marked_level(panorama: Panorama) -> Panorama:
    return replace(panorama, pose=Pose(panorama.pose.heading, 0.0, 0.0))


def _posed(plan: Plan, pose: Pose) -> tuple[np.ndarray, Pose]:
    """The transform to the stored pixels, and the result's pose.

    A tilt is carried in the tags where viewers would then show what was planned: through a yaw
    or a change of size. Otherwise the picture is levelled first.
    """
    transform = transforms.only_one(plan.transform)
    spherical = plan.target is None or plan.canvas is not None
    if spherical and not (plan.ignore_pose or plan.levels) and is_yaw(transform):
        return transform, pose.after(transform)
    transform = transform if plan.ignore_pose else pose.levelling() @ transform
    yaw = _yaw(pose, transform)
    heading = None if pose.heading is None or yaw is None else (pose.heading + yaw) % 360
    return transform, Pose(heading, *(0.0, 0.0) if pose.has_tilt else (None, None))


def is_yaw(transform: np.ndarray) -> bool:
    return _is_rotation(transform) and transform[1, 1] > 1 - 1e-12


def _is_rotation(transform: np.ndarray) -> bool:
    return bool(transform[3, 3] < 1 + 1e-9)


def _yaw(pose: Pose, transform: np.ndarray) -> float | None:
    """How far round the compass the centre moves. A Möbius map leaves no direction true."""
    if not _is_rotation(transform):
        return None
    return round(transforms.angles(pose.levelling().T @ transform)[0], 6)


def _warped(sphere: Sphere, target: Projection, transform: np.ndarray, sampling: Sampling) -> Any:
    source, magnification = sphere.projection, 1.0
    if sampling.model:
        magnification = greatest_magnification(source.chart, target.chart, transform)
    linear = sphere.picture is not None and sphere.picture.metadata.linear
    warp = make_warper(sphere.pixels, source, magnification, linear=linear, **vars(sampling))
    return warp(target, transform)


def _warped_tensor(sphere: Sphere, target: Projection, transform: Array, sampling: Sampling) -> Any:
    check_size(target.width, target.height)
    if sampling.model in (None, "none"):
        return _warped(sphere, target, transform, replace(sampling, model=None))
    if getattr(transform, "requires_grad", False):
        raise PanosmithError(
            'The zoom network gives no gradients. Pass model="none", or detach the angles.'
        )
    if transform.ndim == 2:
        return _warped(sphere, target, transforms.only_one(transform), sampling)
    import torch

    shape, images, matrices = transforms.paired(sphere.pixels, transform)
    results = [
        _warped(replace(sphere, pixels=image), target, transforms.only_one(matrix), sampling)
        for image, matrix in zip(images, matrices, strict=True)
    ]
    return torch.stack(results).unflatten(0, shape)


def _empty(
    sphere: Sphere, target: Projection, transform: np.ndarray, sampling: Sampling
) -> np.ndarray | None:
    """Whatever has any of what was never shot mixed into it."""
    assert sphere.picture
    if sphere.covered and sphere.picture.empty is None:
        return None
    shot = np.full(sphere.pixels.shape[:2], _SHOT, np.uint8)
    if sphere.picture.empty is not None:
        shot[sphere.picture.empty] = 0
    warp = Warp(
        *(sphere.projection, target, transform),
        interpolation=sampling.interpolation,
        antialias=sampling.antialias,
    )
    moved = warp(shot)
    return emptiness.if_any((moved < _SHOT - 1) | (moved > _SHOT + 1))
