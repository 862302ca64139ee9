"""OmniZoomer's spherical resampling, as a shift of the place that is sampled bilinearly.

Slerp weights, scaled to sum to one so that white stays white, are bilinear weights at another
place. Along a row that place is the same for every latitude; down the column it allows for the
great circle between two pixels bulging towards the pole.
"""

from panosmith.sphere.charts import Chart
from panosmith.sphere.lenses import Array, array_namespace


def slerp_coordinates(chart: Chart, columns: Array, rows: Array) -> tuple[Array, Array]:
    """Where bilinear sampling of an equirectangular chart equals slerp at (columns, rows)."""
    xp = array_namespace(columns)
    left, top, step = xp.floor(columns), xp.floor(rows), chart.step[0]
    before, after = xp.sin((columns - left) * step), xp.sin((left + 1 - columns) * step)
    bulge = xp.cos((columns - left - 0.5) * step) / xp.cos(0 * columns + step / 2)

    def latitude_between(row: Array) -> Array:
        latitude = chart.pixels_to_plane(left, row)[1]
        return xp.atan2(xp.sin(latitude) * bulge, xp.cos(latitude))

    latitude = chart.pixels_to_plane(columns, rows)[1]
    above = xp.sin(latitude_between(top) - latitude)
    below = xp.sin(latitude - latitude_between(top + 1))
    return left + before / (before + after), top + above / (above + below)
