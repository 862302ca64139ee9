"""High-range light: restoring what a picture clipped, finding its sun, and showing it on balls.

Light is linear Rec. 709, in units of the picture's white. A source's `power` is what it adds to
the mean light of the whole sphere.
"""

from panosmith.lighting.direction import MainLight, main_light

__all__ = ["MainLight", "main_light"]
