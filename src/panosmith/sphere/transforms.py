"""Rotations and Möbius maps, as 4×4 Lorentz matrices from rays of the result to the source's."""

import math
from typing import TYPE_CHECKING, Literal, TypeAlias, Union

import numpy as np
from array_api_compat import device, is_torch_array
from numpy.typing import ArrayLike

from panosmith.errors import PanosmithError
from panosmith.sphere.lenses import Array, Rays, array_namespace

if TYPE_CHECKING:
    from torch import Tensor

Degrees: TypeAlias = Union[float, ArrayLike, "Tensor"]  # one angle, or one for each sample
ROTATION_SLACK = 0.01  # how far from orthonormal half precision may leave a rotation

# x, y, z and 1 as Hermitian matrices, for the stereographic projection w = (x + iy) / (1 + z).
_BASIS = np.array([[[0, 1], [1, 0]], [[0, 1j], [-1j, 0]], [[-1, 0], [0, 1]], [[1, 0], [0, 1]]])
_TO_PAPER = np.array([[0, 0, -1, 0], [-1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


def rotation(yaw_deg: Degrees = 0.0, pitch_deg: Degrees = 0.0, roll_deg: Degrees = 0.0) -> Array:
    """A camera's turn. The first three columns are its right, up and forward axes.

    Angles broadcast, and give (..., 4, 4). If any is a tensor, so is the result, with gradients.
    """
    matrix, *given = alike(np.eye(4), yaw_deg, pitch_deg, roll_deg)
    xp, identity = array_namespace(matrix), matrix
    if clash := _clashing([angle.shape for angle in given]):
        raise PanosmithError(f"Angles of shapes {clash} do not broadcast together.")
    planes = {"yaw": (2, 0), "pitch": (2, 1), "roll": (1, 0)}  # axis a turns towards axis b
    for (name, (a, b)), degrees in zip(planes.items(), given, strict=True):
        if not xp.all(xp.isfinite(degrees)):
            raise PanosmithError(f"The {name} must be a number of degrees, not {degrees}.")
        angle = degrees[..., None, None] * (math.pi / 180)
        spin = identity[b, :, None] * identity[a] - identity[a, :, None] * identity[b]
        plane = spin.T @ spin
        matrix = matrix @ (identity - plane + xp.cos(angle) * plane + xp.sin(angle) * spin)
    return matrix


def aim(yaw_deg: Degrees, pitch_deg: Degrees, roll_deg: Degrees, start: Array | None) -> Array:
    """`rotation`, for a camera that a (..., 3, 3) rotation may have turned already."""
    turn = rotation(yaw_deg, pitch_deg, roll_deg)
    return turn if start is None else compose(from_matrix(start, rigid=True), turn)


def from_matrix(matrix: Array, *, rigid: bool = False) -> Array:
    """(..., 4, 4) from that, or from (..., 3, 3). `rigid` refuses all but rotations."""
    matrix, identity = alike(matrix, np.eye(4))
    xp, shape = array_namespace(matrix), tuple(matrix.shape)
    if shape[-2:] not in ((3, 3), (4, 4)) or not xp.all(xp.isfinite(matrix)):
        raise PanosmithError(
            f"A transform is (..., 3, 3) or (..., 4, 4) finite numbers; this has shape {shape}."
        )
    if shape[-1] == 3:
        matrix = identity[:, :3] @ matrix @ identity[:3] + identity[:, 3:] @ identity[3:]
    if rigid and (
        xp.any(abs(matrix.mT @ matrix - identity) > ROTATION_SLACK)
        or xp.any(xp.linalg.det(matrix) < 0)
    ):
        raise PanosmithError(
            "The matrix is not a rotation: it stretches or mirrors. Its columns must be the "
            "camera's right, up and forward axes."
        )
    return matrix


def compose(first: Array, second: Array) -> Array:
    """`first @ second`, where either may be a tensor."""
    first, second = alike(first, second)
    if clash := _clashing([first.shape[:-2], second.shape[:-2]]):
        raise PanosmithError(f"Batches of transforms of shapes {clash} do not broadcast together.")
    return first @ second


def alike(*values: Array) -> list[Array]:
    """As arrays of the finest floats; or, if any is a tensor, as such tensors on its device."""
    places = [device(value) for value in values if is_torch_array(value)]
    try:
        if not places:
            return [np.asarray(value, float) for value in values]
        import torch

        place = max(places, key=lambda place: str(place) != "cpu")
        finest = torch.float32 if str(place).startswith("mps") else torch.float64
        return [torch.as_tensor(value, dtype=finest).to(place) for value in values]
    except (TypeError, ValueError) as error:
        raise PanosmithError(f"Angles and matrices must be numbers: {error}.") from error


def only_one(transform: Array) -> np.ndarray:
    """The (4, 4) array that a picture takes, where a tensor could take a batch."""
    matrix = np.asarray(transform.detach().cpu() if is_torch_array(transform) else transform)
    if matrix.size != 16:
        raise PanosmithError(
            f"A picture takes one angle or matrix, not a batch of shape {matrix.shape[:-2]}. "
            "For a batch, pass a (..., C, H, W) tensor."
        )
    return matrix.reshape(4, 4)


def paired(images: Array, transform: Array) -> tuple[tuple[int, ...], Array, Array]:
    """The shape that two batches broadcast to, then (B, C, H, W) and (B, 4, 4) tensors."""
    shapes = [images.shape[:-3], transform.shape[:-2]]
    if clash := _clashing(shapes):
        raise PanosmithError(f"The batches of pictures and of angles, {clash}, do not broadcast.")
    if 0 in (shape := np.broadcast_shapes(*shapes)):
        raise PanosmithError(f"The batch is empty: its shape is {shape}.")
    matrices = alike(transform, images.new_zeros(()))[0]
    batch = images.expand(*shape, -1, -1, -1).reshape(-1, *images.shape[-3:])
    return shape, batch, matrices.expand(*shape, 4, 4).reshape(-1, 4, 4)


def _clashing(shapes: list[tuple[int, ...]]) -> str | None:
    try:
        np.broadcast_shapes(*shapes)
    except ValueError:
        return " and ".join(str(tuple(shape)) for shape in shapes)
    return None


def angles(turn: np.ndarray) -> tuple[float, float, float]:
    """Yaw, pitch and roll in degrees; the inverse of `rotation`."""
    right, up, forward = turn[:3, :3].T
    level = math.hypot(forward[0], forward[2])
    if level < 1e-9:  # straight up or down, where yaw and roll are one turn
        yaw, roll = math.atan2(-right[2], right[0]), 0.0
    else:
        yaw, roll = math.atan2(forward[0], forward[2]), math.atan2(-right[1], up[1])
    return math.degrees(yaw), math.degrees(math.atan2(forward[1], level)), math.degrees(roll)


def zoom(factor: float, yaw_deg: Degrees = 0.0, pitch_deg: Degrees = 0.0) -> Array:
    """Bring a direction to the centre and magnify it `factor` times; the far side shrinks."""
    if not 1e-3 <= factor <= 1e3:
        raise PanosmithError(f"The zoom factor must be between 0.001 and 1000, not {factor:g}.")
    return compose(rotation(yaw_deg, pitch_deg), mobius(np.diag([factor, 1])))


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
