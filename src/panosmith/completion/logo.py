"""Lay a picture flat on the ground under the camera."""

import math

import numpy as np

from panosmith.files import Metadata, Picture, colour, recolouring
from panosmith.sphere import Warp, projections, transforms


def lay_logo(pixels: np.ndarray, metadata: Metadata, logo: Picture, radius_deg: float) -> None:
    """Draw it on an equirectangular picture, in place, upright to one who looks down from ahead."""
    (height, width), own = pixels.shape[:2], logo.metadata
    ground, ground_alpha = colour.split_alpha(pixels)
    grey = ground.shape[2] == 1
    colours = recolouring.through_srgb(logo.pixels, own, metadata, grey=grey, shoulder=own.linear)
    alpha = colour.to_float(colour.split_alpha(logo.pixels)[1]).prod(2, keepdims=True)
    # A clear border gives the edge something to be smoothed against.
    border = max(2, max(logo.width, logo.height) // 50)
    flat = np.pad(np.dstack([colours, alpha]), [(border, border), (border, border), (0, 0)])
    step = 2 * math.tan(math.radians(radius_deg)) / max(logo.width, logo.height)
    half_width, half_height = (side * step / 2 for side in flat.shape[1::-1])
    camera = projections.view(flat.shape[1], len(flat), 2 * math.degrees(math.atan(half_width)))
    rows = math.ceil(math.atan(math.hypot(half_width, half_height)) / math.pi * height)
    band = projections.equirect_rows(width, height, slice(height - rows, height))
    colours, alpha = colour.split_alpha(Warp(camera, band, transforms.rotation(0, -90).T)(flat))
    under = colour.to_float(ground_alpha[-rows:]).prod(2, keepdims=True) * (1 - alpha)
    mixed = colours * alpha + colour.to_float(ground[-rows:]) * under
    mixed = np.dstack([mixed / np.maximum(alpha + under, 1e-6), alpha + under])
    mixed = colour.from_float(mixed[..., : pixels.shape[2]], pixels.dtype)
    np.copyto(pixels[-rows:], mixed, where=alpha > 0)
