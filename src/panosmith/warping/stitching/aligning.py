"""The lenses' field of view and the back one's misalignment, from what both of them see.

A search over whole cells votes for a start. Gauss-Newton steps on the belt's fine detail, coarse
to fine and with Cauchy weights against near things, then settle it to a fraction of a pixel.
"""

import math
from dataclasses import replace

import numpy as np

from panosmith.files.layouts.circles import Frame
from panosmith.files.layouts.glances import NOISE
from panosmith.warping.stitching.rig import Belt, Reduced, Rig, smoothed

FOV_RANGE = 183.0, 226.0
_NEAR_STATED_FOV = 4.0
_MOST_TILT, _MOST_ROLL = 4.0, 4.0  # degrees that the search covers; the steps go further
_SEARCH_COLUMNS, _SECTORS = 480, 24
_STARTS = 3  # the best distinct votes, each tried at the coarsest level
_LEVELS = 480, 960, 1920  # columns round the belt
_STEPS = 6
_UNKNOWNS = "fov", "yaw", "pitch", "roll", "across", "down"
# How far each is expected to stray. It matters only where the overlap cannot tell them apart.
_EXPECTED = np.array([20.0, 3.0, 3.0, 3.0, 0.5, 0.5])
_CELLS_A_SAMPLE = 30  # neighbouring cells' errors are not independent
_GOOD_AGREEMENT = 0.5  # true rigs reach 0.4 to 0.9, and the best false ones about 0.1
_NO_OVERLAP_FOV = 182.0  # which reads 180° circles just within their rims
_LEAST_OVERLAP = 0.8  # degrees of usable belt
_WIDEST_REACH = 12.0  # degrees; further out, real lenses are not equidistant enough


def align(grey: np.ndarray, size: tuple[int, int], frame: Frame, fov: float | None) -> Rig | None:
    """None where the overlap shows too little. `grey` is the frame, of `size`, at any scale."""
    finest = 2 * math.pi * frame.front.radius / math.radians(100)
    levels = [columns for columns in _LEVELS if columns < 1.5 * finest] or [_LEVELS[0]]
    pictures = [Reduced(grey, size, 1.3 * columns / finest) for columns in levels]
    tried = [_refined(start, pictures[0], levels[0]) for start in _starts(pictures[0], frame, fov)]
    rig, agreement = max(tried, key=lambda each: each[1])
    # The less that the lenses' detail agrees, the more smoothly they must join than with no rig.
    rival = Rig(frame, fov or _NO_OVERLAP_FOV)
    if not _step(rig, pictures[0]) < agreement / _GOOD_AGREEMENT * _step(rival, pictures[0]):
        return None
    for picture, columns in zip(pictures[1:], levels[1:], strict=True):
        finer, agreement = _refined(rig, picture, columns)
        rig = finer if agreement > 0 else rig
    return rig


def _step(rig: Rig, picture: Reduced) -> float:
    """The usual step in brightness where the lenses would meet, less what exposure explains."""
    rays = Belt(_SEARCH_COLUMNS, 0).rays
    difference = np.subtract(*(picture.at(*rig.places(lens, rays)) for lens in (0, 1)))
    step = abs(difference - smoothed(difference, _SEARCH_COLUMNS / _SECTORS))
    return float(np.exp(np.log(step + NOISE).mean()))  # so that a near thing counts little


def _starts(picture: Reduced, frame: Frame, fov: float | None) -> list[Rig]:
    """Each sector scores every slip of the back lens; a rig's vote is the sum of its slips'."""
    low, high = (fov - _NEAR_STATED_FOV, fov + _NEAR_STATED_FOV) if fov else FOV_RANGE
    guess = Rig(frame, (low + high) / 2)
    belt = Belt(_SEARCH_COLUMNS, 30)
    cell_deg = math.degrees(belt.step)
    (front, in_front), (back, in_back) = (_search_detail(guess, n, picture, belt) for n in (0, 1))

    reach = math.ceil(_MOST_ROLL / cell_deg)
    quarters = np.arange(4)[:, None] * (belt.columns // 4)
    rolls = (quarters + np.arange(-reach, reach + 1)).ravel()
    scores = np.stack([_slips(front, np.roll(back, roll, 1)) for roll in rolls])
    counts = np.stack([_slips(in_front, np.roll(in_back, roll, 1)) for roll in quarters[:, 0]])

    tilts = np.arange(-_MOST_TILT, _MOST_TILT + 0.1, cell_deg)
    fovs = np.arange(max(low, FOV_RANGE[0]), max(high, FOV_RANGE[0]) + 0.1, cell_deg)
    fovs, yaws, pitches = (each.ravel() for each in np.meshgrid(fovs, tilts, tilts))
    around = (np.arange(_SECTORS) + 0.5) * 2 * np.pi / _SECTORS
    slips = 180 * (1 - guess.fov / fovs)[:, None]
    slips = slips - np.outer(yaws, np.cos(around)) + np.outer(pitches, np.sin(around))
    places = np.rint(slips / cell_deg).astype(int) + len(front) - 1
    places = places.clip(0, scores.shape[2] - 1) + np.arange(_SECTORS) * scores.shape[2]
    totals, sizes = (each.reshape(len(each), -1).T[places].sum(1) for each in (scores, counts))
    votes = totals / np.sqrt(sizes.repeat(2 * reach + 1, axis=1) + belt.columns)
    votes[:, 2 * reach + 1 :] *= 0.8  # a lens that is mounted on its side is rare

    starts = []
    for _ in range(_STARTS):
        best, roll = np.unravel_index(votes.argmax(), votes.shape)
        turn = replace(guess, fov=float(fovs[best]), roll=float(rolls[roll] * cell_deg))
        starts.append(replace(turn, yaw=float(yaws[best]), pitch=float(pitches[best])))
        apart = abs(fovs - fovs[best]) + abs(yaws - yaws[best]) + abs(pitches - pitches[best])
        votes[np.ix_(apart < 4 * cell_deg, abs(rolls - rolls[roll]) < 3)] = -np.inf
    return starts


def _search_detail(
    rig: Rig, lens: int, picture: Reduced, belt: Belt
) -> tuple[np.ndarray, np.ndarray]:
    """A lens's detail at one contrast everywhere, and where it has any."""
    places = rig.places(lens, belt.rays)
    usable = (rig.inset(lens, *places) > 0.4).astype(np.float32)
    detail = _detail(picture.at(*places), usable)
    return detail / np.sqrt(smoothed(detail * detail, 5, 3) + NOISE**2), usable


def _slips(front: np.ndarray, back: np.ndarray) -> np.ndarray:
    """(sectors, 2 rows - 1): the sums of products, for each shift of the back's rows."""
    rows = len(front)
    first, second = (each.reshape(rows, _SECTORS, -1).transpose(1, 0, 2) for each in (front, back))
    products = (first @ second.transpose(0, 2, 1))[:, ::-1]
    # Rows padded to 2n and cut again at 2n - 1 each move one place, so diagonals become columns.
    skewed = np.pad(products, ((0, 0), (0, 0), (0, rows))).reshape(_SECTORS, -1)[:, :-rows]
    return skewed.reshape(_SECTORS, rows, -1).sum(1)


def _detail(values: np.ndarray, usable: np.ndarray) -> np.ndarray:
    """Without what varies slowly, as exposure and flare do, or only towards the rim."""
    detail = (values - smoothed(values * usable, 3, 3) / (smoothed(usable, 3, 3) + 1e-4)) * usable
    by_row = detail.sum(1, keepdims=True) / (usable.sum(1, keepdims=True) + 1)
    return (detail - by_row) * usable


def _refined(rig: Rig, picture: Reduced, columns: int) -> tuple[Rig, float]:
    """The nearest best rig, and how well the lenses then agree."""
    agreement = 0.0
    for _ in range(2):  # the overlap, and the slopes on it, are taken anew once
        if not 180 + _LEAST_OVERLAP < rig.fov < FOV_RANGE[1] + 10:
            return rig, 0.0
        rig, agreement, moved = _stepped(rig, picture, columns)
        if moved < 0.5:
            break
    return rig, agreement


def _stepped(rig: Rig, picture: Reduced, columns: int) -> tuple[Rig, float, float]:
    """Also by how many cells it moved."""
    belt = Belt(columns, min(rig.fov / 2 - 90 + 2, _WIDEST_REACH))
    cell_deg = math.degrees(belt.step)
    insets = [rig.inset(lens, *rig.places(lens, belt.rays)) for lens in (0, 1)]
    usable = (np.minimum(*insets) > cell_deg).astype(np.float32)
    if usable.sum() / columns * cell_deg < _LEAST_OVERLAP:
        return rig, 0.0, 0.0

    def seen(rig: Rig, lens: int) -> np.ndarray:
        return _detail(picture.at(*rig.places(lens, belt.rays)), usable)

    front, back = seen(rig, 0), seen(rig, 1)
    gain = np.sqrt((np.sum(front**2) + 1e-9) / (np.sum(back**2) + 1e-9))

    def error(of: Rig) -> np.ndarray:
        return ((front if of.fov == first.fov else seen(of, 0)) - gain * seen(of, 1))[usable > 0]

    first, nudges = rig, np.eye(len(_UNKNOWNS)) * cell_deg / 2
    slopes = np.stack(
        [error(rig.moved(_UNKNOWNS, n)) - error(rig.moved(_UNKNOWNS, -n)) for n in nudges], axis=1
    ) / np.float64(cell_deg)
    total = np.zeros(len(_UNKNOWNS))
    for _ in range(_STEPS):
        errors = error(rig)
        power = np.zeros_like(usable)
        power[usable > 0] = errors**2
        local = smoothed(power, 3, 3)[usable > 0]
        usual = 2 * np.median(local) + (NOISE / 4) ** 2
        weights = 1 / (local + usual) / _CELLS_A_SAMPLE
        strayed = np.array([0, rig.yaw, rig.pitch, 0, rig.across, rig.down])
        normal = slopes.T @ (slopes * weights[:, None]) + np.diag(_EXPECTED**-2.0)
        step = -np.linalg.solve(normal, slopes.T @ (errors * weights) + strayed / _EXPECTED**2)
        step /= max(1, abs(step).max() / (2 * cell_deg))
        rig, total = rig.moved(_UNKNOWNS, step), total + step
        if abs(step).max() < 0.02 * cell_deg:
            break
    return rig, _agreement(seen(rig, 0), gain * seen(rig, 1)), abs(total).max() / cell_deg


def _agreement(front: np.ndarray, back: np.ndarray) -> float:
    """Their correlation, in which faint detail counts nearly as much as a bright edge."""
    power = smoothed(front * front + back * back, 5, 3) / 2
    weights = 1 / (power + NOISE**2)
    return float((front * back * weights).sum() / ((power * weights).sum() + 0.01 * front.shape[1]))
