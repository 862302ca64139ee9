"""Small grey copies of a picture, which cost the same however large it is."""

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.files.picture import Picture

NOISE = 1.5 / 255  # differences below this are only rounding and coding
_SAMPLES = 2  # along each side of a glance's pixel
# A photograph has this share in patches of texture, where a chart has only lines; at most this
# share in its six commonest of 64 tones; and this share of its contrast in broad shapes.
_TEXTURED, _FEW_TONES, _BROAD = 0.02, 0.92, 0.5


def glance(picture: Picture, width: int, height: int, samples: int = _SAMPLES) -> np.ndarray:
    """(height, width) float32 brightness, about 0 to 1. What is clear is black."""
    rows, columns = (
        _spread(have, samples * wanted)
        for have, wanted in ((picture.height, height), (picture.width, width))
    )
    sampled = brightness(picture.pixels[rows].take(columns, axis=1), picture.metadata.linear)
    return cv2.resize(sampled, (width, height), interpolation=cv2.INTER_AREA)


def is_photographic(picture: Picture) -> bool:
    """False for charts, ramps, noise and plain renders, which may break or repeat anywhere."""
    if max(picture.width, picture.height) < 256:  # too small to show
        return False
    seen = glance(picture, 256, 128)
    tones = np.sort(np.histogram(seen.clip(0, 1), 64, (0, 1))[0])
    grainy = (abs(seen - cv2.blur(seen, (3, 3))) > NOISE).astype(np.float32)
    return bool(
        (cv2.blur(grainy, (9, 9)) > 0.5).mean() > _TEXTURED
        and tones[-6:].sum() < _FEW_TONES * seen.size
        and cv2.resize(seen, (16, 8), interpolation=cv2.INTER_AREA).std() > _BROAD * seen.std()
    )


def brightness(pixels: np.ndarray, linear: bool) -> np.ndarray:
    """(H, W) float32, as it would look. Linear light is exposed for its own middle."""
    colours, alpha = colour.split_alpha(colour.to_float(pixels))
    grey = colours @ np.full(colours.shape[2], 1 / colours.shape[2], np.float32)
    if alpha.size:
        grey *= alpha[..., 0]
    if not linear:
        return grey
    grey, some = grey.clip(0), grey[::4, ::4]
    middle = np.median(some[some > 0]) if (some > 0).any() else 1
    return np.sqrt(grey / (grey + 4 * middle)).astype(np.float32)


def _spread(have: int, wanted: int) -> np.ndarray:
    """Evenly spaced indices, which repeat none."""
    count = min(have, wanted)
    return ((np.arange(count) + 0.5) * have / count).astype(int)
