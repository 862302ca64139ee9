"""A flat inpainting model, whichever way it was given."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any, NamedTuple

import cv2
import numpy as np

from panosmith.completion.options import Options
from panosmith.errors import PanosmithError
from panosmith.files import colour, load


class Camera(NamedTuple):
    """Of a view, in degrees, as `view` takes them."""

    yaw: float
    pitch: float
    fov: float


@dataclass(frozen=True)
class Painter:
    """`function(picture, mask)` takes (S, S, 3) uint8 sRGB, and (S, S) bool, True where to paint.

    It is also given whichever of `prompt`, `seed` and `camera` it names.
    """

    function: Callable[..., Any]
    prompt: str | None = None

    @classmethod
    def load(cls, options: Options) -> "Painter | None":
        if (source := options.painter) is None:
            return None
        from panosmith.completion.painting import pipelines

        if isinstance(source, str | PathLike):
            source = pipelines.load_pipeline(source, options.device)
        if not callable(source):
            kind = type(source).__name__
            raise PanosmithError(f"A painter is a hub id, a folder or a function, not {kind}.")
        if "mask_image" in _parameters(source) and hasattr(source, "components"):
            source = pipelines.Inpainting(source)
        if options.prompt and "prompt" not in _parameters(source):
            raise PanosmithError('This painter has no "prompt" argument, so it cannot follow one.')
        return cls(source, options.prompt)

    @property
    def size(self) -> int | None:
        """The side of the views that it was trained on, if it says."""
        return getattr(self.function, "size", None)

    def paint(self, picture: np.ndarray, mask: np.ndarray, seed: int, camera: Camera) -> np.ndarray:
        """Float32 sRGB in and out, of one size."""
        offered = {"seed": seed, "camera": camera} | (
            {"prompt": self.prompt} if self.prompt else {}
        )
        named = _parameters(self.function)
        if "prompt" in named and named["prompt"].default is inspect.Parameter.empty:
            offered.setdefault("prompt", "")
        options = {name: value for name, value in offered.items() if name in named}
        result = self.function(colour.from_float(picture, np.uint8), mask.copy(), **options)
        try:
            painted = load(result, linear=False)
        except PanosmithError as error:
            raise PanosmithError(f"The painter did not return a picture. {error}") from error
        if painted.width != painted.height:
            size = f"{painted.width}x{painted.height}"
            raise PanosmithError(f"The painter was given a square, but returned {size}.")
        if painted.pixels.dtype.kind == "f" and painted.pixels.max() > 2:
            raise PanosmithError("The painter returned floats past 1. Return uint8, or 0 to 1.")
        values = colour.to_srgb(painted.pixels, painted.metadata.icc, linear=False)
        method = cv2.INTER_AREA if len(values) > len(mask) else cv2.INTER_CUBIC
        return cv2.resize(values, mask.shape, interpolation=method)


def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function).parameters
    except ValueError:  # compiled functions have none to show
        return {}
