"""What a sphere's edges show: its sides meet, and its top and bottom rows are each one point."""

import cv2
import numpy as np

from panosmith.files.layouts.glances import NOISE, brightness, glance
from panosmith.files.picture import Picture

_ALONG = 256  # samples along an edge
_DEPTH = 6  # columns on each side of a join that show what an ordinary step is
_BROKEN = 2.5  # a step of this many ordinary ones is a break
_UNRELATED = 0.3  # if it is also this share of the step between columns far apart
_PINCHED = 0.5  # at a pole, a row has less than this share of the detail of rows further in
_TOWARDS_THE_HORIZON = np.array([0, 0.03, 0.05, 0.07])  # those rows, as shares of the height
_STRETCHED = 0.72  # near the poles, steps along a row are under this share of those down a column


def meet(picture: Picture, left: int, right: int) -> bool:
    """Whether the columns before `left` run on into those from `right`."""
    near = np.r_[left - _DEPTH : left, right : right + _DEPTH]
    far = np.linspace(0, picture.width - 1, 7).astype(int)
    sampled = brightness(picture.pixels[:, np.r_[near, far]], picture.metadata.linear)
    size = sampled.shape[1], min(_ALONG, picture.height)
    steps = abs(np.diff(cv2.resize(sampled, size, interpolation=cv2.INTER_AREA))).mean(0)
    step, beside = steps[_DEPTH - 1], np.delete(steps[: len(near) - 1], _DEPTH - 1)
    return step < max(_BROKEN * np.median(beside) + NOISE, _UNRELATED * steps[len(near) :].mean())


def wraps(picture: Picture) -> bool:
    return meet(picture, picture.width, 0)


def has_poles(picture: Picture) -> bool:
    """Whether the top and the bottom row vary much less than those a little further in."""
    top = (_TOWARDS_THE_HORIZON * picture.height).astype(int)
    sampled = brightness(picture.pixels[np.r_[top, -1 - top]], picture.metadata.linear)
    rows = cv2.resize(sampled, (_ALONG, len(sampled)), interpolation=cv2.INTER_AREA)
    detail = abs(np.diff(rows[:, ::4])).mean(1).reshape(2, -1)
    return bool((detail[:, 0] < _PINCHED * np.median(detail[:, 1:], axis=1) + NOISE / 2).all())


def is_stretched(picture: Picture) -> bool:
    """Whether the top and bottom are drawn out sideways, as even poles that do not pinch are."""
    seen = glance(picture, 256, 128)
    ends = np.stack([seen[:10], seen[-10:]])
    along, down = abs(ends[..., 2:] - ends[..., :-2]), abs(ends[:, 2:] - ends[:, :-2])
    return bool(along.mean() < _STRETCHED * down.mean())
