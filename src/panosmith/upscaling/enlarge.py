"""Upscaling: the pipeline with no warp."""

import math

import cv2
import numpy as np
from torch import Tensor

from panosmith.files.colour import white
from panosmith.upscaling.features import Box, Features, grown, trimmed
from panosmith.upscaling.workers import for_each

_SKIPS = {"linear": cv2.INTER_LINEAR, "cubic": cv2.INTER_CUBIC}
_DEPTHS = {"uint8": cv2.CV_8U, "uint16": cv2.CV_16U, "float32": cv2.CV_32F}


def enlarge(features: Features) -> np.ndarray:
    """The picture at the network's scale, in its own type."""
    network, scale = features.network, features.scale
    out = np.empty((features.chart.height, features.chart.width, 3), features.pixels.dtype)
    margin = math.ceil(network.decoder_reach / scale)

    def draw(box: Box) -> None:
        decoded = network.decode(features.compute(grown(box, margin)))
        left, top, right, bottom = (edge * scale for edge in box)
        add_decoded(_base(features, box), decoded, margin * scale, out[top:bottom, left:right])

    for_each(draw, features.boxes, features.device, "Upscaling")
    return out


def _base(features: Features, box: Box) -> np.ndarray | None:
    """The interpolated picture, for a network that adds to it."""
    if (skip := features.network.config.skip) is None:
        return None
    window, scale = features.picture.window(*grown(box, 2)).astype(np.float32), features.scale
    larger = cv2.resize(window, None, fx=scale, fy=scale, interpolation=_SKIPS[skip])
    return larger[2 * scale : -2 * scale, 2 * scale : -2 * scale]


def add_decoded(base: np.ndarray | None, decoded: Tensor, margin: int, out: np.ndarray) -> None:
    """Store the decoder's (1, 3, H, W), less its margin, on top of `base` or else of mid-grey."""
    values = trimmed(decoded.float(), margin)[0].permute(1, 2, 0).cpu().numpy()
    half, depth = white(out.dtype) / 2, _DEPTHS[out.dtype.name]
    if base is None:
        cv2.addWeighted(values, half, values, 0, half, out, depth)
    else:
        cv2.addWeighted(values, half, base, 1, 0, out, depth)
    if depth == cv2.CV_32F:
        np.clip(out, 0, 1, out=out)
