"""How rays meet a picture plane. Written against the array API, for NumPy and PyTorch alike.

Plane coordinates are (right, up), and equal radians near the lens's axis.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

import array_api_compat
import numpy as np

Array = Any  # NumPy or PyTorch
Rays = tuple[Array, Array, Array]  # x, y and z, of one shape
TINY = 1e-9  # keeps rays that a lens cannot see finite, and far outside the picture


def array_namespace(array: Array) -> Any:
    """NumPy speaks the array API itself, and importing its wrapper would slow every command."""
    native = isinstance(array, np.ndarray | np.generic)
    return np if native else array_api_compat.array_namespace(array)


def unit(x: Array, y: Array, z: Array) -> Rays:
    length = (x * x + y * y + z * z) ** 0.5
    return x / length, y / length, z / length


@dataclass(frozen=True)
class Lens(ABC):
    periodic: ClassVar[bool] = False  # whether `right` is longitude
    widest_deg: ClassVar[float] = 360.0

    @abstractmethod
    def to_rays(self, right: Array, up: Array) -> Rays:
        """Unit rays through plane points; the two inputs broadcast."""

    @abstractmethod
    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        """Plane points of rays of any length."""


class Equirectangular(Lens):
    periodic = True

    def to_rays(self, right: Array, up: Array) -> Rays:
        xp = array_namespace(right)
        level = xp.cos(up)
        x = level * xp.sin(right)
        return x, xp.broadcast_to(xp.sin(up), x.shape), level * xp.cos(right)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        xp = array_namespace(x)
        return xp.atan2(x, z), xp.atan2(y, xp.sqrt(x * x + z * z))


class Cylindrical(Lens):
    periodic = True

    def to_rays(self, right: Array, up: Array) -> Rays:
        xp = array_namespace(right)
        return unit(xp.sin(right), up, xp.cos(right))

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        xp = array_namespace(x)
        return xp.atan2(x, z), y / (xp.sqrt(x * x + z * z) + TINY)


class Rectilinear(Lens):
    widest_deg = 179.0

    def to_rays(self, right: Array, up: Array) -> Rays:
        return unit(right, up, 1.0)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        xp = array_namespace(x)
        ahead = z > TINY
        depth = xp.where(ahead, z, 1.0)
        return xp.where(ahead, x / depth, 1 / TINY), y / depth


class EquiAngular(Lens):
    """A cube face whose pixels span equal angles."""

    def to_rays(self, right: Array, up: Array) -> Rays:
        xp = array_namespace(right)
        return unit(xp.tan(right), xp.tan(up), 1.0)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        xp = array_namespace(x)
        return xp.atan2(x, z), xp.atan2(y, z)


class Stereographic(Lens):
    widest_deg = 359.0

    def to_rays(self, right: Array, up: Array) -> Rays:
        return unit(right, up, 1 - (right * right + up * up) / 4)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        depth = ((x * x + y * y + z * z) ** 0.5 + z) / 2 + TINY
        return x / depth, y / depth


class Fisheye(Lens):
    """Equidistant: distance from the centre is the angle from the axis."""

    def to_rays(self, right: Array, up: Array) -> Rays:
        xp = array_namespace(right)
        angle = xp.sqrt(right * right + up * up) + TINY
        scale = xp.sin(angle) / angle
        return right * scale, up * scale, xp.cos(angle)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        xp = array_namespace(x)
        x = x + TINY  # gives the ray straight behind a place on the rim
        aside = xp.sqrt(x * x + y * y)
        scale = xp.atan2(aside, z) / aside
        return x * scale, y * scale


class Pannini(Lens):
    """The cylindrical stereographic form: verticals and lines through the centre stay straight."""

    widest_deg = 359.0

    def to_rays(self, right: Array, up: Array) -> Rays:
        return unit(right, up, 1 - right * right / 4)

    def to_plane(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        depth = ((x * x + z * z) ** 0.5 + z) / 2 + TINY
        return x / depth, y / depth
