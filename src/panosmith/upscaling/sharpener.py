"""A picture and a zoom network, ready to be enlarged or warped any number of times."""

import logging
from pathlib import Path

import numpy as np

from panosmith.choices import Interpolation
from panosmith.networks.store import load_for_inference
from panosmith.networks.zoom import presets
from panosmith.networks.zoom.zoomer import Zoomer
from panosmith.sphere import Projection, Warp
from panosmith.upscaling.channels import Channels
from panosmith.upscaling.enlarge import enlarge
from panosmith.upscaling.features import Features
from panosmith.upscaling.magnify import magnify

log = logging.getLogger(__name__)


def load_zoomer(model: str | Path, magnification: float, device: str | None = None) -> Zoomer:
    """The network of `model` that best suits a magnification."""
    scale = presets.nearest_scale(model, magnification)
    if magnification > 1.5 * scale:
        log.info(
            "%s enlarges up to ×%d; the rest of ×%.3g is interpolated.", model, scale, magnification
        )
    return load_for_inference(model, presets.role(scale), presets.KINDS, device)


class Sharpener:
    """Takes (H, W, C) pixels of any kind, and gives back the same kind.

    `linear` says that they are HDR. Features are kept between calls, up to a fixed memory.
    """

    def __init__(
        self, pixels: np.ndarray, projection: Projection, network: Zoomer, linear: bool = False
    ) -> None:
        self._channels = Channels(pixels, projection, linear)
        self._features = Features(self._channels.rgb, projection, network)

    def warp(
        self,
        target: Projection,
        transform: np.ndarray | None = None,
        interpolation: Interpolation = "cubic",
        antialias: bool = True,
    ) -> np.ndarray:
        """What `Warp` gives, made sharp wherever it magnifies."""
        features, source = self._features, self._features.projection
        turn = np.eye(4) if transform is None else transform
        if np.array_equal(turn, np.eye(4)) and features.lies_as(target.chart):
            rgb = enlarge(features)
        else:
            rgb = magnify(features, target, turn, interpolation, antialias)

        def interpolate(pixels: np.ndarray, method: Interpolation = interpolation) -> np.ndarray:
            return Warp(source, target, turn, interpolation=method, antialias=antialias)(pixels)

        return self._channels.join(rgb, interpolate)
