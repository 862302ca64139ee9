"""Drawn high-range scenes, whose light is known."""

import numpy as np
from synthetic import angle_deg, direction, directions, landscape

import panosmith
from panosmith.evaluation.light import clipped, exposed
from panosmith.files import colour
from panosmith.lighting.irradiance import areas


def clear_day(width=512, yaw=40, pitch=35, power=1.0):
    """Grass under a blue sky with an aureole, and a sun that adds `power` to the mean light."""
    rays = directions(width)
    away, rise = np.radians(angle_deg(rays, direction(yaw, pitch)))[..., None], rays[..., 1:2]
    air = np.array([0.1, 0.18, 0.38]) * (1 + np.exp(-4 * abs(rise)))
    sky = air + 0.9 * np.exp(-3.5 * away) + 6 * np.exp(-20 * away)
    ground = colour.to_light(landscape(width), None, False)
    light = exposed(np.where(rise > 0, sky, ground).astype(np.float32))
    disc = away[..., 0] <= max(away.min(), np.radians(0.5))
    light[disc] += power / (disc * areas(width)).sum()
    return light


def overcast(width=512):
    rise = directions(width)[..., 1:2]
    ground = colour.to_light(landscape(width), None, False)
    return np.where(rise > 0, 0.75 + 1.2 * rise, ground / 3).astype(np.float32)


def shot(light, **fields):
    return panosmith.Panorama(clipped(light), **fields)


def degrees_off(main, yaw, pitch):
    return angle_deg(direction(main.yaw, main.pitch), direction(yaw, pitch))
