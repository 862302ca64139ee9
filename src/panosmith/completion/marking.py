"""What a mask marks, in whichever way it was painted."""

import logging

import cv2
import numpy as np

from panosmith.errors import PanosmithError, WayOut
from panosmith.files import Picture, colour

MOSTLY = 0.75  # a mask this white was painted in black
FAINT = 0.1  # of a brush's strongest stroke
MOST_LABELS = 16
COMPARED_WIDTH, CHANGED = 2048, 0.1

log = logging.getLogger(__name__)


def marked(mask: Picture, photo: Picture | None, invert: bool) -> np.ndarray:
    """(H, W) bool, of any size. `photo` is what it may have been painted on, if of its shape.

    `invert` takes what is not white, or not painted, and leaves nothing to be guessed.
    """
    colours, alpha = colour.split_alpha(mask.pixels)
    opaque = np.asarray((alpha >= colour.white(alpha.dtype) / 2).all(2))
    if photo is not None and (found := _on_the_photo(mask, opaque, photo)) is not None:
        return found != invert
    levels = colours.max(2)
    if alpha.size and alpha.min() < alpha.max() and not _two_tones(levels[opaque]):
        found = alpha[..., 0] > FAINT * alpha.max()  # a brush on a clear layer
        plain_layer = "opaque"
    else:
        _check_is_a_mask(mask)
        labels = levels.dtype.kind != "f" and levels.max() <= MOST_LABELS
        found = opaque & (levels > (0 if labels else levels.max() / 2))
        plain_layer = "white"
    if not invert and MOSTLY < found.mean() < 1:
        log.info(
            "%s is nearly all %s, so the rest is filled. %s",
            mask.name, plain_layer, WayOut.INVERT_MASK,
        )  # fmt: skip
        return ~found
    return found != invert


def _two_tones(levels: np.ndarray) -> bool:
    """Whether both black and white were painted."""
    white = colour.white(levels.dtype)
    return bool(
        levels.size and min((levels < 0.1 * white).mean(), (levels > 0.9 * white).mean()) > 1e-3
    )


def _on_the_photo(mask: Picture, opaque: np.ndarray, photo: Picture) -> np.ndarray | None:
    """What was erased from a copy of the photo, or painted over it; None if it is no copy."""
    width = min(mask.width, photo.width, COMPARED_WIDTH)
    size = width, max(1, round(width * mask.height / mask.width))
    copy, original = (_shown(picture, size) for picture in (mask, photo))
    seen = cv2.resize(opaque.view(np.uint8), size, interpolation=cv2.INTER_NEAREST).view(bool)
    change = abs(copy - original).max(2)
    # It is a copy if it follows the photo where a plain background would not.
    telling = seen & (abs(original - _usual(copy[seen])).max(2) > CHANGED)
    if not telling.any() or np.mean(change[telling] < CHANGED / 2) < 0.4:
        return None
    if photo.has_alpha:  # what was clear already was not erased
        clear = photo.pixels[..., -1] < colour.white(photo.pixels.dtype) / 2
        opaque = opaque | (cv2.resize(clear.view(np.uint8), opaque.shape[::-1]) > 0)
    if not opaque.all():
        return ~opaque
    # Saving and resizing move edges and ring round them, so a stroke must also hold a colour
    # that the photo has nowhere near.
    near = np.ones((5, 5), np.uint8)
    foreign = np.maximum(copy - cv2.dilate(original, near), cv2.erode(original, near) - copy)
    foreign = cv2.blur(foreign.max(2).clip(0), (3, 3)) > CHANGED
    strokes = cv2.connectedComponents((change > CHANGED).view(np.uint8))[1]
    painted: np.ndarray = np.isin(strokes, np.setdiff1d(strokes[foreign], 0)).view(np.uint8)
    painted = cv2.dilate(painted, np.ones((3, 3)))
    # A ring marks what it encloses, and so does paint that is the colour of the thing under it.
    outlines = cv2.findContours(painted, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return cv2.drawContours(painted, outlines, -1, [1], cv2.FILLED) > 0


def _check_is_a_mask(mask: Picture) -> None:
    small = _shown(mask, (128, 64)).reshape(-1, 3)
    plain = (abs(small - _usual(small)).max(1) < 0.02) | (np.ptp(small, axis=1) < 0.01)
    if plain.mean() < 0.4:
        raise PanosmithError(
            f"{mask.name} is neither a mask nor a painted copy of the panorama. Paint what is to "
            "be filled in white on black."
        )


def _usual(colours: np.ndarray) -> np.ndarray:
    return np.median(colours[:: len(colours) // 5000 + 1], axis=0) if len(colours) else np.zeros(3)


def _shown(picture: Picture, size: tuple[int, int]) -> np.ndarray:
    metadata = picture.metadata
    return colour.shrunk_to_srgb(picture.pixels, size, metadata.icc, metadata.linear)
