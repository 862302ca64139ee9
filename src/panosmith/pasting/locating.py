"""Finds a flat view in a panorama: SIFT matches give a homography, and Lucas-Kanade refines it."""

import math
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from panosmith.files import Panorama, Picture, colour
from panosmith.files.layouts.glances import brightness
from panosmith.files.viewpoint import Viewpoint
from panosmith.pasting.comparing import Comparison
from panosmith.sphere import Chart, Warp, projections, transforms

SEARCH_WIDTHS = 1536, 4608  # pixels round the sphere; only a narrow view needs the second
FACES, FACE_DEG = ((0, 0), (90, 0), (-90, 0), (180, 0), (0, 90), (0, -90)), 100
VIEW_PX = 800  # the longer side at which a view is searched for
FAINTEST = 0.01  # SIFT's contrast threshold: a quarter of the usual, since floors are plain
MOST_FEATURES, CLEARLY_NEAREST, FEWEST_MATCHES = 4000, 0.8, 7
TRACKED_PX, MOST_CORNERS, WINDOW_PX = 2048, 600, 21
STILL_PX, STILL_SHARE = 0.3, 0.25  # a view is in place if this share of corners moves less
ROUNDS, SETTLED_PX = 4, 0.15


def lies_in_place(comparison: Comparison) -> bool:
    """Whether enough of the view matches the panorama, to a fraction of a pixel."""
    before, after, tried = _tracks(comparison)
    scale = max(1, comparison.view.width / comparison.viewpoint.width)
    still = np.sum(np.linalg.norm(after - before, axis=1) < STILL_PX * scale)
    return bool(still >= max(FEWEST_MATCHES, STILL_SHARE * tried))


def locate(panorama: Panorama, view: Picture) -> Comparison | None:
    """Where a rectilinear view lies, even if it was cropped, turned or resized."""
    sift = cv2.SIFT.create(MOST_FEATURES, contrastThreshold=FAINTEST)
    grey = _grey(view.pixels, view.metadata.linear, VIEW_PX)
    points, descriptions = _features(sift, grey)
    if len(points) < FEWEST_MATCHES:
        return None
    points = _rescaled(points, grey, view)
    widths = [min(width, panorama.canvas.full_width) for width in SEARCH_WIDTHS]
    for width, angles in product(dict.fromkeys(widths), FACES):
        side = max(8, round(math.tan(math.radians(FACE_DEG / 2)) * width / math.pi))
        face, turn = projections.view(side, side, FACE_DEG), transforms.rotation(*angles)
        seen = Warp(panorama.projection, face, turn)(panorama.pixels)
        places, theirs = _features(sift, _grey(seen, panorama.metadata.linear, side))
        ours, matched = _matches(descriptions, theirs)
        if (homography := _homography(points[ours], places[matched], 3)) is not None:
            rays = turn[:3, :3] @ _pixels_to_rays(face.chart) @ homography
            if (found := _refined(panorama, view, rays)) and lies_in_place(found):
                return found
    return None


def _refined(panorama: Panorama, view: Picture, rays: np.ndarray) -> Comparison | None:
    found = _through(panorama, view, rays)
    for _ in range(ROUNDS):
        if found is None:
            break
        before, after, _ = _tracks(found)
        nudge = _homography(after, before, 1)
        if nudge is None:
            return None
        found = _through(panorama, view, rays := rays @ nudge)
        if np.median(abs(after - before)) < SETTLED_PX:
            break
    return found


def _through(panorama: Panorama, view: Picture, rays: np.ndarray) -> Comparison | None:
    """`rays` takes the view's (column, row, 1) to directions. None if no camera could do that."""
    middle = (view.height - 1) / 2
    left, right = (rays @ [column, middle, 1] for column in (-0.5, view.width - 0.5))
    fov = math.degrees(math.atan2(np.linalg.norm(np.cross(left, right)), left @ right))
    if not 0.1 < fov < 170:
        return None
    viewpoint = Viewpoint(0, 0, 0, fov, view.width, view.height)
    turn = rays @ np.linalg.inv(_pixels_to_rays(viewpoint.camera.chart))
    turn /= np.cbrt(np.linalg.det(turn))  # which also undoes a homography's arbitrary sign
    if not np.isfinite(turn).all() or np.linalg.cond(turn) > 30:
        return None
    shown = panorama.pose.levelling().T[:3, :3] @ turn
    forward = shown[:, 2] / np.linalg.norm(shown[:, 2])
    up = np.cross(forward, shown[:, 0])
    up /= np.linalg.norm(up)
    yaw, pitch, roll = transforms.angles(np.c_[np.cross(up, forward), up, forward])
    viewpoint = replace(viewpoint, yaw=yaw, pitch=pitch, roll=roll)
    return Comparison(panorama, view, viewpoint, transforms.from_matrix(turn))


def _pixels_to_rays(camera: Chart) -> np.ndarray:
    """The inverse of a pinhole's intrinsic matrix."""
    (right, up), (across, down) = camera.pixels_to_plane(0, 0), camera.step
    return np.array([[across, 0, right], [0, -down, up], [0, 0, 1]])


def _tracks(comparison: Comparison) -> tuple[np.ndarray, np.ndarray, int]:
    """(N, 2) corners of the original, where each lies in the view, and how many were tried."""
    before, after = (_local_contrast(_grey(side, False, TRACKED_PX)) for side in comparison.shown)
    corners = cv2.goodFeaturesToTrack(before, MOST_CORNERS, 0.01, max(before.shape) / 50)
    if corners is None:
        return np.zeros((0, 2)), np.zeros((0, 2)), 0
    moved, found, error = cv2.calcOpticalFlowPyrLK(  # type: ignore[call-overload]
        before, after, corners, None, winSize=(WINDOW_PX, WINDOW_PX)
    )
    columns, rows = corners[:, 0].T.astype(int)
    contrast = cv2.blur(abs(before - np.float32(128)), (WINDOW_PX, WINDOW_PX))[rows, columns]
    alike = (found[:, 0] > 0) & (error[:, 0] < 0.7 * contrast)
    start, end = (_rescaled(side[alike, 0], before, comparison.view) for side in (corners, moved))
    return start, end, len(corners)


def _local_contrast(grey: np.ndarray) -> np.ndarray:
    """Without broad tones, which an edit may have changed, or the finest, which resizing does."""
    fine, broad = (cv2.GaussianBlur(grey.astype(np.float32), (0, 0), sigma) for sigma in (1, 5))
    return cv2.addWeighted(fine, 4, broad, -4, 128, dtype=cv2.CV_8U)


def _grey(pixels: np.ndarray, linear: bool, longest: int) -> np.ndarray:
    grey, scale = brightness(pixels, linear), longest / max(pixels.shape[:2])
    if scale < 1:
        size = [max(1, round(side * scale)) for side in grey.shape[::-1]]
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    return colour.from_float(grey, np.uint8)


def _rescaled(points: np.ndarray, small: np.ndarray, view: Picture) -> np.ndarray:
    return (points + 0.5) * (view.width / small.shape[1], view.height / len(small)) - 0.5


def _features(sift: cv2.SIFT, grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    points, descriptions = sift.detectAndCompute(grey, None)
    return np.array([point.pt for point in points]).reshape(-1, 2), descriptions


def _matches(ours: np.ndarray, theirs: np.ndarray | None) -> np.ndarray:
    """(2, N) indices of the pairs that pass Lowe's ratio test, each of `theirs` at most once."""
    if theirs is None or len(theirs) < 2:
        return np.zeros((2, 0), int)
    gaps = (ours**2).sum(1)[:, None] + (theirs**2).sum(1) - 2 * ours @ theirs.T
    nearest, (best, second) = gaps.argmin(1), np.partition(gaps, 1)[:, :2].T
    mutual = gaps.argmin(0)[nearest] == np.arange(len(ours))
    (clear,) = np.nonzero(mutual & (best < CLEARLY_NEAREST**2 * second))
    return np.stack([clear, nearest[clear]])


def _homography(start: np.ndarray, end: np.ndarray, slack_px: float) -> np.ndarray | None:
    if len(start) < FEWEST_MATCHES:
        return None
    matrix, agree = cv2.findHomography(start, end, cv2.USAC_MAGSAC, slack_px)
    return None if matrix is None or agree.sum() < FEWEST_MATCHES else matrix
