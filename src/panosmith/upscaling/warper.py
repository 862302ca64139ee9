"""A warp that uses a zoom network wherever one helps."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from array_api_compat import is_torch_array

from panosmith.choices import Interpolation, choose
from panosmith.errors import PanosmithError
from panosmith.files import load
from panosmith.sphere import Projection, Warp
from panosmith.sphere.lenses import Array
from panosmith.upscaling.reach import FADE

Warper = Callable[[Projection, np.ndarray], Array]
"""A target and a transform, to the pixels that it sees."""


def make_warper(
    pixels: Array,
    source: Projection,
    magnification: float,
    *,
    linear: bool,
    model: str | Path | None,
    device: str | None,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Warper:
    """For warps that magnify up to `magnification` times. PyTorch loads only for a network."""
    choose("interpolation", interpolation, Interpolation)
    if model in (None, "none") or magnification <= FADE[0]:
        return lambda target, transform: Warp(
            source, target, transform, interpolation=interpolation, antialias=antialias
        )(pixels)

    from panosmith.upscaling.sharpener import Sharpener, load_zoomer

    assert model is not None
    if not is_torch_array(pixels):
        sharpener = Sharpener(pixels, source, load_zoomer(model, magnification, device), linear)
        return lambda target, transform: sharpener.warp(target, transform, interpolation, antialias)

    import torch

    if pixels.requires_grad:
        raise PanosmithError(
            'The zoom network gives no gradients. Pass model="none", or detach the tensor.'
        )
    network = load_zoomer(model, magnification, device or str(pixels.device))
    channels = 3 if pixels.shape[-3] == 3 else 1  # what is not RGB is so many grey pictures
    images = pixels.reshape(-1, channels, *pixels.shape[-2:]).permute(0, 2, 3, 1).cpu()
    pictures = [load(i) for i in (images.float() if images.is_floating_point() else images).numpy()]

    def warp_each(target: Projection, transform: np.ndarray) -> Array:
        sharpeners = (Sharpener(p.pixels, source, network, p.metadata.linear) for p in pictures)
        results = np.stack(
            [s.warp(target, transform, interpolation, antialias) for s in sharpeners]
        )
        stacked = torch.from_numpy(results).permute(0, 3, 1, 2).to(pixels)
        return stacked.reshape(*pixels.shape[:-2], target.height, target.width)

    return warp_each
