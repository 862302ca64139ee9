"""An edited view beside the same view of the panorama, in like terms."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.files import Metadata, Panorama, Picture, colour, recolouring
from panosmith.files.viewpoint import Viewpoint
from panosmith.sphere import Chart, Projection, Warp


@dataclass(frozen=True)
class Comparison:
    """Its pictures are (H, W, 3) float32, of the view's size."""

    panorama: Panorama
    view: Picture
    viewpoint: Viewpoint  # the lens, and how it was sampled
    turn: np.ndarray  # from the lens's rays to the stored pixels'; any homography

    @property
    def camera(self) -> Chart:
        """The lens, stretched over the view as it now is."""
        lens, width, height = self.viewpoint.camera.chart, self.view.width, self.view.height
        step = lens.step[0] * lens.width / width, lens.step[1] * lens.height / height
        return replace(lens, width=width, height=height, step=step)

    @cached_property
    def original(self) -> np.ndarray:
        """The panorama's own pixels, as `view` gave them."""
        taken = self.viewpoint
        shrunk = taken.width * taken.height > 4 * self.view.width * self.view.height
        return Warp(
            self.panorama.projection,
            Projection.of(self.camera) if shrunk else taken.camera,
            self.turn,
            interpolation=taken.interpolation,
            antialias=taken.antialias,
        )(self.panorama.pixels)

    @cached_property
    def _layers(self) -> tuple[np.ndarray, np.ndarray]:
        """The original's colours and (H, W, 1) opacity."""
        pixels, size = colour.to_float(self.original), (self.view.width, self.view.height)
        if pixels.shape[1::-1] != size:
            method = cv2.INTER_AREA if size[0] < pixels.shape[1] else cv2.INTER_CUBIC
            pixels = cv2.resize(pixels, size, interpolation=method).clip(0, pixels.max())
        return _split(np.atleast_3d(pixels))

    @cached_property
    def before(self) -> np.ndarray:
        """The original, in the colours of the view's file."""
        return self._converted(self._layers[0], self.panorama.metadata, self._terms)

    @cached_property
    def after(self) -> np.ndarray:
        """The view. Where it is clearer than the original, that shows through."""
        colours, opacity = _split(colour.to_float(self.view.pixels))
        if not self.view.has_alpha:
            return colours
        share = (opacity / np.maximum(self._layers[1], 1e-6)).clip(0, 1)
        return self.before + share * (colours - self.before)

    @cached_property
    def opacity(self) -> np.ndarray:
        """(H, W, 1) of the view over the original."""
        own = colour.to_float(colour.split_alpha(self.view.pixels)[1]).prod(2, keepdims=True)
        return np.maximum(own, self._layers[1])

    @cached_property
    def shown(self) -> tuple[np.ndarray, np.ndarray]:
        """Before and after, over black, on a scale where equal steps look about equal."""
        before, after = self.before, self.after
        if self.panorama.has_alpha:
            before, after = before * self._layers[1], after * self.opacity
        if not self.view.metadata.linear:
            return before, after
        exposure = colour.exposure(before)
        return WorkingSpace.from_light(before * exposure), WorkingSpace.from_light(after * exposure)

    def for_panorama(self, values: np.ndarray) -> np.ndarray:
        """From the colours of the view's file to the panorama's."""
        return self._converted(values, self._terms, self.panorama.metadata)

    @cached_property
    def _terms(self) -> Metadata:
        """The view's colours. Some editors drop a profile, but leave the numbers as they were."""
        own, theirs = self.view.metadata, self.panorama.metadata
        if own.icc or own.linear or not theirs.icc:
            return own
        original = self._layers[0][::8, ::8]
        view = _split(colour.to_float(self.view.pixels[::8, ::8]))[0]
        return min(
            (own, theirs),
            key=lambda terms: abs(self._converted(original, theirs, terms) - view).mean(),
        )

    def _converted(self, values: np.ndarray, source: Metadata, target: Metadata) -> np.ndarray:
        """As saving does: only light that passes white is given a shoulder."""
        shoulder = recolouring.needs_shoulder(self.original, self.panorama.metadata)
        return recolouring.convert(values, source, target, shoulder)


def _split(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    colours, alpha = colour.split_alpha(pixels)
    return np.ascontiguousarray(colour.to_rgb(colours)), alpha.prod(2, keepdims=True)
