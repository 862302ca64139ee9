"""Rotations and Möbius maps, as 4×4 Lorentz matrices from rays of the result to the source's."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from panosmith.errors import PanosmithError
from panosmith.sphere.lenses import Array, Rays

# x, y, z and 1 as Hermitian matrices, for the stereographic projection w = (x + iy) / (1 + z).
_BASIS = np.array([[[0, 1], [1, 0]], [[0, 1j], [-1j, 0]], [[-1, 0], [0, 1]], [[1, 0], [0, 1]]])
_TO_PAPER = np.array([[0, 0, -1, 0], [-1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


def rotation(yaw_deg: float = 0.0, pitch_deg: float = 0.0, roll_deg: float = 0.0) -> np.ndarray:
    """A camera's turn. The first three columns are its right, up and forward axes."""
    matrix = np.eye(4)
    for name, degrees, (a, b) in (
        ("yaw", yaw_deg, (2, 0)),
        ("pitch", pitch_deg, (2, 1)),
        ("roll", roll_deg, (1, 0)),
    ):
        if not math.isfinite(degrees):
            raise PanosmithError(f"The {name} must be a number of degrees, not {degrees}.")
        turn, angle = np.eye(4), math.radians(degrees)  # axis a turns towards axis b
        turn[a, a] = turn[b, b] = math.cos(angle)
        turn[b, a], turn[a, b] = math.sin(angle), -math.sin(angle)
        matrix = matrix @ turn
    return matrix


def angles(turn: np.ndarray) -> tuple[float, float, float]:
    """Yaw, pitch and roll in degrees; the inverse of `rotation`."""
    right, up, forward = turn[:3, :3].T
    level = math.hypot(forward[0], forward[2])
    if level < 1e-9:  # straight up or down, where yaw and roll are one turn
        yaw, roll = math.atan2(-right[2], right[0]), 0.0
    else:
        yaw, roll = math.atan2(forward[0], forward[2]), math.atan2(-right[1], up[1])
    return math.degrees(yaw), math.degrees(math.atan2(forward[1], level)), math.degrees(roll)


def zoom(factor: float, yaw_deg: float = 0.0, pitch_deg: float = 0.0) -> np.ndarray:
    """Bring a direction to the centre and magnify it `factor` times; the far side shrinks."""
    if not 1e-3 <= factor <= 1e3:
        raise PanosmithError(f"The zoom factor must be between 0.001 and 1000, not {factor:g}.")
    return rotation(yaw_deg, pitch_deg) @ mobius(np.diag([factor, 1]))


def mobius(matrix: ArrayLike, frame: Literal["centre", "paper"] = "centre") -> np.ndarray:
    """The map [[a, b], [c, d]] that moves what lies at w to (aw + b) / (cw + d).

    In the `centre` frame w = (x + iy) / (1 + z), so 0 is the picture's centre. In the `paper`
    frame, OmniZoomer's, 0 is the zenith and 1 is on the seam.
    """
    matrix = np.asarray(matrix, dtype=complex)
    if matrix.shape != (2, 2) or not np.isfinite(matrix).all() or np.linalg.cond(matrix) > 1e6:
        raise PanosmithError("A Möbius map needs an invertible 2×2 matrix of finite numbers.")
    back = np.linalg.inv(matrix / abs(matrix).max())
    back /= np.sqrt(np.linalg.det(back))
    lorentz = np.einsum("iab,bc,jcd,ad->ij", _BASIS, back, _BASIS, back.conj()).real / 2
    return _TO_PAPER.T @ lorentz @ _TO_PAPER if frame == "paper" else lorentz


def apply(transform: Array, rays: Rays) -> Rays:
    """Transform unit rays. Their new length is how much a Möbius map magnifies there."""
    x, y, z = (m[0] * rays[0] + m[1] * rays[1] + m[2] * rays[2] + m[3] for m in transform[:3])
    return x, y, z
