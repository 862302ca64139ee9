"""From one picture's colours to another's: between ICC profiles, and to and from linear light."""

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.files.metadata import Metadata


def needs_shoulder(pixels: np.ndarray, metadata: Metadata) -> bool:
    """Light that never passes white needs none, so ordinary pixels come back as they were."""
    return metadata.linear and bool(colour.split_alpha(pixels)[0].max() > 1.001)


def convert(values: np.ndarray, source: Metadata, target: Metadata, shoulder: bool) -> np.ndarray:
    """Float grey or RGB, with the same channels. `shoulder` tone-maps light, or undoes that."""
    if source.linear == target.linear:
        return colour.change_profile(values, source.icc, target.icc)
    if source.linear:
        shown = colour.tone_map(values) if shoulder else colour.linear_to_srgb(values.clip(0, 1))
        return colour.change_profile(shown, None, target.icc)
    shown = colour.change_profile(values, source.icc, None)
    return colour.undo_tone_map(shown) if shoulder else colour.srgb_to_linear(shown)


def through_srgb(
    pixels: np.ndarray, source: Metadata, target: Metadata, *, grey: bool, shoulder: bool = True
) -> np.ndarray:
    """What a display shows of any pixels, as float32 grey or RGB in the target's colours."""
    shown = colour.to_srgb(pixels, source.icc, source.linear)
    if target.linear and not shoulder:  # light is mixed to grey after the curve is undone
        shown, target = colour.srgb_to_linear(shown), Metadata()
    if grey:
        shown = cv2.cvtColor(shown, cv2.COLOR_RGB2GRAY)[..., None]
    return convert(shown, Metadata(), target, shoulder)
