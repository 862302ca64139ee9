"""Geometry on the sphere: projections, transforms and resampling. No files, and no PyTorch.

Conventions, for the whole project:

- x points right, y up and z forward; z is a panorama's centre column.
- Pixel (i, j) covers [j, j + 1) × [i, i + 1). Pixel coordinates are (column, row), and whole
  numbers are pixel centres.
- Angles are a camera's, in degrees. Positive yaw looks right, pitch up, and roll tips the camera
  clockwise. They apply in that order, each about the camera's own axes. A field of view is
  horizontal.
- Longitude wraps, and sampling across a pole continues on the far side.
- A transform is a 4×4 Lorentz matrix on (x, y, z, 1). It takes a ray of the result to the ray of
  the source that it shows, so warping by `a` and then by `b` is warping by `a @ b`.
- A 3×3 rotation is such a transform: its columns are the camera's right, up and forward axes.
"""

from panosmith.sphere import projections, transforms
from panosmith.sphere.charts import Chart, Projection
from panosmith.sphere.warp import Warp

__all__ = ["Chart", "Projection", "Warp", "projections", "transforms"]
