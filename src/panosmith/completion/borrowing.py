"""A real panorama as a generator: placed, graded, and rendered in the canvas's terms."""

from dataclasses import dataclass, replace

import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.files import colour
from panosmith.guides import skylines
from panosmith.guides.descriptions import Subject
from panosmith.guides.grading import fit_grade
from panosmith.guides.matching import Match
from panosmith.guides.scenes import Scene
from panosmith.sphere import Warp, projections
from panosmith.upscaling.channels import bands

WIDEST = 16_384
BAND_PIXELS = 2**17  # graded at once, to stay in the cache


@dataclass(frozen=True)
class Borrowed:
    subject: Subject
    match: Match

    @property
    def widest(self) -> int:
        return min(max(self.match.guide.width // 2 * 2, 2048), WIDEST)

    def draw(self, canvas: Canvas, wanted: np.ndarray, seed: int, width: int) -> np.ndarray:
        scene, space = Scene.read(self.match.guide.path, max(width, 2048)), canvas.space
        small = self._placed(scene.shown(skylines.WIDTH), skylines.WIDTH, np.eye(4)).clip(0, 1)
        grade = fit_grade(self.subject, small, self.match.cells)
        lift = skylines.lifts(self.subject, grade(small), self.match.cells)
        grade = replace(grade, fields=[skylines.lifted(field, lift) for field in grade.fields])
        placed = _opened_quietly(self._placed(scene.pixels, width, scene.levelling))
        linear = scene.metadata.linear
        drawn = np.empty(placed.shape, canvas.pixels.dtype)
        for rows in bands(len(placed), max(1, BAND_PIXELS // width)):
            values = colour.to_float(skylines.lifted(placed, lift, rows))
            if linear and space.exposure:
                shown = colour.srgb_to_linear(grade(colour.tone_map(values), rows))
                drawn[rows] = space.from_light(shown + colour.excess(values) * grade.exposure)
            else:
                shown = colour.tone_map(values) if linear else values
                drawn[rows] = space.from_srgb(grade(shown, rows))
        return drawn

    def _placed(self, pixels: np.ndarray, width: int, levelling: np.ndarray) -> np.ndarray:
        source, target = projections.equirect(pixels.shape[1]), projections.equirect(width)
        transform = levelling @ np.pad(self.match.matrix, (0, 1))
        return Warp(source, target, transform, antialias=source.width > 1.3 * width)(pixels)


def _opened_quietly(pixels: np.ndarray) -> np.ndarray:
    """Turned by up to half a degree, so that no hard edge lies on the wrap like a seam."""
    reach = pixels.shape[1] // 680
    strip = colour.to_float(pixels[:, np.arange(-reach - 1, reach + 1)])
    return np.roll(pixels, reach - int(abs(np.diff(strip, axis=1)).mean((0, 2)).argmin()), 1)
