"""Steers and corrects a wide drawing by what the real picture shows, before it is given texture."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.generators import Generator
from panosmith.completion.layout import backdrop
from panosmith.completion.layout.clouds import cloud_layer
from panosmith.completion.layout.layout import DRAWN_WIDTH, Layout
from panosmith.completion.layout.paths import find_path
from panosmith.completion.layout.scene import Scene
from panosmith.completion.texture.blending import mix
from panosmith.files import colour
from panosmith.parsing.kinds import Kind
from panosmith.parsing.sphere import MAP_WIDTH, parse_sphere
from panosmith.sphere import grids

TRUSTED_DEG = 7  # this near the real picture the drawing carries it on, and is left alone
SURE_SKY = 0.5, 0.85  # clouds fade in between these chances, and are taken from the surest
VERGE_SHARE, FAR_DEG = 0.85, 3  # beside a path, and in the far distance, the drawing shows too
UNDERFOOT_DEG = -30, -15  # below these, whatever was drawn is ground
WALL_DEG = 30  # indoors, walls are given texture up to here
CLOUD_WIDTH = 1536  # clouds are soft, so they need no more


@dataclass
class Sensible:
    """A generator that knows what cannot be. It keeps the `layout` of its last drawing."""

    generator: Generator
    scene: Scene
    layout: Layout = field(init=False)

    @classmethod
    def of(cls, generator: Generator, canvas: Canvas) -> "Sensible | None":
        scene = Scene.of(canvas.overview())
        return cls(generator, scene) if scene else None

    @property
    def widest(self) -> int:
        return self.generator.widest

    def draw(self, canvas: Canvas, wanted: np.ndarray, seed: int, width: int) -> np.ndarray:
        hinted = replace(canvas, condition=backdrop.with_hints(canvas.condition, self.scene))
        drawn = self.generator.draw(hinted, wanted, seed, width)
        kinds = parse_sphere(drawn, ~self.scene.real, DRAWN_WIDTH)[0]
        self.layout = Layout(kinds, *np.zeros((2, *kinds.shape[:2]), np.float32))
        self._clear(drawn, canvas)
        if not self.scene.indoors:
            self._add_clouds(drawn, canvas, seed)
            self._add_path(drawn, canvas)
        return drawn

    def _clear(self, drawn: np.ndarray, canvas: Canvas) -> None:
        """Put the backdrop in place of what cannot be there."""
        scene, kinds = self.scene, self.layout.kinds
        doubt = backdrop.doubt(scene, canvas.space.to_srgb(grids.resized(drawn, MAP_WIDTH)), kinds)
        away = (grids.degrees_from(scene.real) / TRUSTED_DEG).clip(0, 1)
        doubt *= away
        plain = canvas.space.from_srgb(backdrop.backdrop(scene)[:, None])
        plain = cv2.resize(plain, (1, len(drawn))).astype(np.float32)
        latitudes = grids.latitudes(len(kinds))
        if scene.indoors and not scene.real[latitudes > backdrop.CEILING_DEG[1]].any():
            plain = plain * backdrop.room_shading(drawn.shape[1])[..., None]
        mix(drawn, plain, grids.enlarged(doubt, drawn.shape))
        # A plain ceiling counts as sky, since both are left as they are drawn.
        upper = np.where(scene.indoors & (latitudes < WALL_DEG), Kind.BUILT, Kind.SKY)
        right = np.eye(len(Kind), dtype=np.float32)[np.where(latitudes > 0, upper, Kind.GROUND)]
        underfoot = np.interp(latitudes, UNDERFOOT_DEG, (1, 0)).astype(np.float32)[:, None] * away
        kinds += np.maximum(doubt, underfoot)[..., None] * (right[:, None] - kinds)

    def _add_clouds(self, drawn: np.ndarray, canvas: Canvas, seed: int) -> None:
        sure = self.scene.real & (self.scene.kinds[..., Kind.SKY] > SURE_SKY[1])
        if not sure.any():
            return
        pixels = grids.skimmed(canvas.pixels, min(drawn.shape[1], CLOUD_WIDTH))
        sky = grids.enlarged(sure.astype(np.float32), pixels.shape) > 0.9
        if (clouds := cloud_layer((pixels, sky), np.random.default_rng(seed))) is None:
            return
        share = np.interp(self.layout.kinds[..., Kind.SKY], SURE_SKY, (0, 1)).astype(np.float32)
        clouds *= grids.enlarged(share, pixels.shape, slice(len(clouds)))[..., None]
        upper = drawn[: len(drawn) // 2]
        clouds = grids.enlarged(clouds, upper.shape)
        lit = colour.to_float(upper) * (1 - clouds[..., 3:]) + clouds[..., :3]
        upper[:] = colour.from_float(lit, drawn.dtype)

    def _add_path(self, drawn: np.ndarray, canvas: Canvas) -> None:
        if not (path := find_path(self.scene, canvas.overview())):
            return
        banks, half = path.banks(drawn.shape[1]), len(drawn) // 2
        profile = canvas.space.from_srgb(path.profile[:, None])[:, 0].astype(np.float32)
        near = (-grids.latitudes(len(drawn))[half:, None] / FAR_DEG).clip(0, 1)
        share = np.where(path.within, 1, VERGE_SHARE * path.sure)[banks] * near
        mix(drawn[half:], profile[banks], share)
        for plane, marked in ((self.layout.path, path.within), (self.layout.lines, path.edges)):
            lower = plane[len(plane) // 2 :]
            levels = marked.astype(np.float32)[banks]
            lower[:] = cv2.resize(levels, lower.shape[::-1], interpolation=cv2.INTER_AREA)
        self.layout.lines[:] = (4 * grids.blurred(self.layout.lines, 2)).clip(0, 1)
        if path.markings.any():
            markings = np.pad(path.markings[banks], [(half, 0), (0, 0)])
            self.layout = self.layout._replace(markings=markings)
