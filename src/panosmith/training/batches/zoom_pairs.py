"""Training pairs for the zoom networks: a degraded crop, and what it should become."""

import io
import math
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from panosmith.sphere import Projection, Warp, projections, transforms
from panosmith.sphere.borders import Surface

_SHRINKS = (Image.Resampling.BICUBIC, Image.Resampling.BOX, Image.Resampling.LANCZOS)


class Crop(NamedTuple):
    pixels: np.ndarray  # (N, N, 3) uint8
    place: Projection  # where it lies on its sphere
    sphere: Projection


class Warped(NamedTuple):
    pixels: np.ndarray  # (N, N, 3) uint8, anti-aliased
    grid: np.ndarray  # (N, N, 2) float32: where each pixel is in the crop, from -1 to 1
    shrink: np.ndarray  # (N, N) crop pixels a pixel, along whichever way is more


def random_transform(rng: np.random.Generator) -> np.ndarray:
    """The paper's: a zoom of 0.5 to 5 at the zenith, a tilt of up to 45°, and any turn."""
    turn, tilt = rng.uniform(0, 2 * math.pi), rng.uniform(-math.pi / 4, math.pi / 4)
    cosine, sine = math.cos(tilt / 2), math.sin(tilt / 2)
    matrix = np.diag([np.exp(1j * turn), 1]) @ [[cosine, sine], [-sine, cosine]]
    return transforms.mobius(matrix @ np.diag([rng.uniform(0.5, 5), 1]), frame="paper")


def shrink_bicubic(pixels: np.ndarray, scale: int) -> np.ndarray:
    size = pixels.shape[1] // scale, pixels.shape[0] // scale
    return np.asarray(Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC))


def shrink_like_a_camera(pixels: np.ndarray, scale: int, rng: np.random.Generator) -> np.ndarray:
    """A soft lens, a noisy sensor, sharpening and a JPEG: each likely, and of random strength."""
    blurs, noisy, sharpens, codes = rng.random(4) < (0.7, 0.5, 0.3, 0.85)
    if blurs:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.1, 0.9) * scale)
    width, height = pixels.shape[1] // scale, pixels.shape[0] // scale
    shrunk = Image.fromarray(pixels).resize((width, height), _SHRINKS[rng.integers(3)])
    small = np.asarray(shrunk, np.float32)
    if noisy:
        noise = rng.normal(size=(height, width, 1)) + rng.normal(0, 0.5, (height, width, 3))
        small = small + rng.uniform(0, 3) * cv2.GaussianBlur(noise, (3, 3), rng.uniform(0.1, 0.6))
    if blurs and sharpens:
        detail = small - cv2.GaussianBlur(small, (0, 0), rng.uniform(0.7, 1.5))
        small = small + rng.uniform(0.2, 1.0) * detail
    small = small.round().clip(0, 255).astype(np.uint8)
    if not codes:
        return small
    return through_jpeg(small, int(rng.triangular(30, 90, 99)), int(rng.choice([0, 1, 2, 2])))


def through_jpeg(pixels: np.ndarray, quality: int, subsampling: int = 2) -> np.ndarray:
    """`subsampling` is as Pillow numbers it: 4:4:4, 4:2:2, then 4:2:0."""
    Image.fromarray(pixels).save(
        jpeg := io.BytesIO(), "JPEG", quality=quality, subsampling=subsampling
    )
    return np.asarray(Image.open(jpeg))


def pyramid(scene: np.ndarray) -> list[np.ndarray]:
    """The scene, at half size and at a quarter: three times the scenes for a small network."""
    image = Image.fromarray(scene)
    sizes = [(max(image.height // d, 1) * 2, max(image.height // d, 1)) for d in (2, 4)]
    return [scene, *(np.asarray(image.resize(size, Image.Resampling.LANCZOS)) for size in sizes)]


def random_crop(scene: np.ndarray, side: int, rng: np.random.Generator) -> Crop:
    """A square, mirrored at random. Drawing evenly over the sphere weights a loss by latitude."""
    height, width = scene.shape[:2]
    middle = (0.5 + math.asin(rng.uniform(-1, 1)) / math.pi) * height
    left, top = int(rng.integers(width)), max(min(int(middle - side / 2), height - side), 0)
    sphere = projections.equirect(width, height)
    pixels = Surface(scene, sphere, sphere.chart).window(left, top, left + side, top + side)
    mirror, flip, transpose, recolour = rng.random(4) < (0.5, 0.25, 0.15, 0.15)
    pixels = cv2.flip(pixels, 1) if mirror else pixels
    pixels = cv2.flip(pixels, 0) if flip else pixels
    pixels = cv2.transpose(pixels) if transpose else pixels
    pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR) if recolour else pixels
    return Crop(np.ascontiguousarray(pixels), _part(sphere, left, top, side), sphere)


def warp_crop(crop: Crop, transform: np.ndarray) -> Warped:
    """The square of the warped sphere round where the crop's centre goes."""
    source, side = crop.place.chart, crop.place.width
    centre = source.to_rays(np.float64(side / 2), np.float64(side / 2))
    column, row = crop.sphere.chart.to_pixels(transforms.apply(np.linalg.inv(transform), centre))
    top = max(min(int(row - side / 2), crop.sphere.height - side), 0)
    target = _part(crop.sphere, int(column - side / 2), top, side)
    rays = target.chart.to_rays(*target.chart.grid(np.zeros(1, np.float32)))
    places = np.stack(source.to_pixels(transforms.apply(transform.tolist(), rays)), -1)
    shrink = np.maximum(*(np.linalg.norm(d, axis=-1) for d in np.gradient(places, axis=(0, 1))))
    grid = ((places + 0.5) * 2 / side - 1).astype(np.float32)
    return Warped(Warp(crop.place, target, transform)(crop.pixels), grid, shrink)


def _part(sphere: Projection, left: int, top: int, side: int) -> Projection:
    return projections.equirect_part(
        side, side, full_width=sphere.width, full_height=sphere.height, left=left, top=top
    )
