"""A projection is a picture made of charts: rectangles that each map smoothly to the sphere."""

import math
from dataclasses import dataclass

from array_api_compat import device

from panosmith.sphere.lenses import Array, Equirectangular, Lens, Rays, array_namespace

Axes = tuple[tuple[float, ...], ...]  # right, up and forward
AHEAD: Axes = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
OVERDRAWN_PX = 3  # a circle is drawn this far past its rim, so that it samples cleanly
OVERLAP_PX = 0.03  # neighbouring charts overlap by this, so that rounding leaves no gap


@dataclass(frozen=True)
class Chart:
    """One rectangle of a picture. Its pixel coordinates start at its own top-left pixel."""

    lens: Lens
    width: int
    height: int
    step: tuple[float, float]  # plane units a pixel, across and down
    axes: Axes = AHEAD
    left: int = 0  # its place in the picture
    top: int = 0
    rise: float = 0.0  # the plane's `up` at the middle row
    radius: float = math.inf  # of the image circle, in plane units
    feather: float = 0.0  # width of the rim over which it fades into earlier charts
    aside: float = 0.0  # the plane's `right` at the middle column, where a circle is off centre

    @property
    def box(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    @property
    def wraps(self) -> bool:
        return self.lens.periodic and math.isclose(self.width * self.step[0], 2 * math.pi)

    @property
    def poles(self) -> tuple[bool, bool]:
        """Whether the top and the bottom edge are poles, with the far side beyond them."""
        if not (self.wraps and isinstance(self.lens, Equirectangular)):
            return False, False
        short = math.pi / 2 - self.height * self.step[1] / 2 - 1e-9
        return self.rise > short, -self.rise > short

    def pixels_to_plane(self, columns: Array, rows: Array) -> tuple[Array, Array]:
        right = (columns - (self.width - 1) / 2) * self.step[0] + self.aside
        return right, self.rise - (rows - (self.height - 1) / 2) * self.step[1]

    def plane_to_pixels(self, right: Array, up: Array) -> tuple[Array, Array]:
        columns = right / self.step[0] + ((self.width - 1) / 2 - self.aside / self.step[0])
        return columns, (self.rise - up) / self.step[1] + (self.height - 1) / 2

    def to_rays(self, columns: Array, rows: Array) -> Rays:
        """Unit rays through pixel coordinates, which broadcast and may lie outside the chart."""
        rays = self.lens.to_rays(*self.pixels_to_plane(columns, rows))
        return _turn(tuple(zip(*self.axes, strict=True)), rays)

    def to_pixels(self, rays: Rays) -> tuple[Array, Array]:
        """Columns and rows of rays; those that the chart does not see fall outside it."""
        return self.plane_to_pixels(*self.lens.to_plane(*_turn(self.axes, rays)))

    def grid(self, like: Array) -> tuple[Array, Array]:
        """(1, W) columns and (H, 1) rows, with the library, type and device of `like`."""
        xp = array_namespace(like)
        columns, rows = (
            xp.arange(count, dtype=like.dtype, device=device(like))
            for count in (self.width, self.height)
        )
        return columns[None, :], rows[:, None]

    def rim_distance(self, columns: Array, rows: Array) -> Array:
        """How many pixels inside the image circle."""
        right, up = self.pixels_to_plane(columns, rows)
        return (self.radius - (right * right + up * up) ** 0.5) / self.step[0]

    def covers(self, columns: Array, rows: Array) -> Array:
        """True where the chart holds picture."""
        inside = abs(rows - (self.height - 1) / 2) <= self.height / 2 + OVERLAP_PX
        if not self.wraps:
            inside = inside & (abs(columns - (self.width - 1) / 2) <= self.width / 2 + OVERLAP_PX)
        if self.radius < math.inf:
            inside = inside & (self.rim_distance(columns, rows) >= -OVERLAP_PX)
        return inside

    def shows(self, columns: Array, rows: Array) -> Array:
        """True where the chart is drawn."""
        return self.rim_distance(columns, rows) > -OVERDRAWN_PX

    def opacity(self, columns: Array, rows: Array) -> Array:
        """The share of a feathered chart, from 0 at its rim to 1."""
        inset = self.rim_distance(columns, rows) * self.step[0] / self.feather
        return array_namespace(inset).clip(inset, 0.0, 1.0)


@dataclass(frozen=True)
class Projection:
    """Where each pixel of a picture looks. `panosmith.sphere.projections` makes the usual ones."""

    width: int
    height: int
    charts: tuple[Chart, ...]
    joined: bool = False  # whether each chart continues in its neighbours, as cube faces do

    @classmethod
    def of(cls, chart: Chart) -> "Projection":
        return cls(chart.width, chart.height, (chart,))

    @property
    def chart(self) -> Chart:
        """The chart of a picture that has only one."""
        (chart,) = self.charts
        return chart


def _turn(matrix: Axes, rays: Rays) -> Rays:
    if matrix == AHEAD:
        return rays
    x, y, z = (sum(m * r for m, r in zip(row, rays, strict=True) if m) for row in matrix)
    return x, y, z
