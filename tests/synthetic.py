"""Pictures with known content, worked out without panosmith's own geometry."""

import cv2
import numpy as np


def directions(width, height=None):
    """An equirectangular picture whose colour is the direction that each pixel looks in."""
    height = height or width // 2
    lon = ((np.arange(width) + 0.5) / width - 0.5) * 2 * np.pi
    lat = (0.5 - (np.arange(height)[:, None] + 0.5) / height) * np.pi
    parts = np.cos(lat) * np.sin(lon), np.sin(lat) + 0 * lon, np.cos(lat) * np.cos(lon)
    return np.dstack(parts).astype(np.float32)


def direction(yaw_deg, pitch_deg):
    yaw, pitch = np.radians([yaw_deg, pitch_deg])
    return np.array([np.cos(pitch) * np.sin(yaw), np.sin(pitch), np.cos(pitch) * np.cos(yaw)])


def angle_deg(a, b):
    a, b = np.asarray(a, float), np.asarray(b, float)
    return np.degrees(np.arctan2(np.linalg.norm(np.cross(a, b), axis=-1), (a * b).sum(-1)))


def noise(height, width, channels=3, dtype=np.uint8, seed=0):
    values = np.random.default_rng(seed).random((height, width, channels))
    return (values if np.dtype(dtype).kind == "f" else values * np.iinfo(dtype).max).astype(dtype)


def landscape(width, seed=0):
    """A uint8 sphere: smooth blue sky over green ground with fine grain."""
    rays, rng = directions(width), np.random.default_rng(seed)
    grain = cv2.GaussianBlur(rng.normal(size=(512, 512)).astype(np.float32), None, 0.8)
    depth = width / 5 / (1 + abs(rays[..., 1]))
    grain = cv2.remap(grain, rays[..., 0] * depth, rays[..., 2] * depth, 1, None, cv2.BORDER_WRAP)
    sky = np.array([190, 210, 235]) - rays[..., 1:2] * [90, 60, 15]
    ground = np.array([85, 115, 55]) + 45 * grain[..., None]
    return np.where(rays[..., 1:2] > 0, sky, ground).clip(0, 255).astype(np.uint8)


def fog(width):
    """A uint8 sphere that shows nothing of which way is up."""
    return np.full((width // 2, width, 3), 170, np.uint8)


def town(width, seed=0):
    """A landscape with a different coloured, windowed block in each of seven directions."""
    pixels, rng, unit = landscape(width, seed), np.random.default_rng(seed), width / 360
    for centre in np.arange(25, 360, 51) + rng.uniform(-6, 6, 7):
        half, height = rng.uniform(9, 16), rng.uniform(10, 24)
        edges_deg = centre - half, centre + half, 90 - height, 93
        left, right, top, foot = (round(unit * edge) for edge in edges_deg)
        pixels[top:foot, left:right] = rng.uniform(70, 220, 3)
        rows, columns = np.ogrid[top:foot, left:right]
        pitch = unit * rng.uniform(4, 7)
        pixels[top:foot, left:right][(rows % pitch < pitch / 2) & (columns % pitch < pitch / 2)] = 3
    return pixels


def street(width=1536):
    """Posts of differing greys all round, between sky and ground."""
    rng, rays = np.random.default_rng(0), directions(width)
    greys = np.repeat(rng.integers(30, 220, 48), width // 48)
    tops = np.repeat(rng.uniform(0.3, 0.7, 48), width // 48)
    return np.where((rays[..., 1] < tops) & (rays[..., 1] > -0.4), greys, 240).astype(np.uint8)
