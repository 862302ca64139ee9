"""Which pixels were never shot, as a line of text that any format's XMP can hold.

The text is "WIDTH HEIGHT CELL DATA". DATA is deflated, in base 64, and has two parts:

- one bit for each square of CELL pixels: whether it differs from the square above in being empty;
- one byte for each patch of a coarse grid: how bright its empty part was when it was written.
  Other programs copy XMP that they do not know, so this tells whether one has painted there.
"""

import base64
import math
import zlib

import cv2
import numpy as np

from panosmith.files import colour
from panosmith.limits import check_size

LONGEST = 30_000  # characters, which leaves half of a JPEG's XMP to the rest
_SAMPLES, _PATCH = 1024, 16  # along the picture's longer side, and along a patch's
_RINGING_PX = 4  # how far lossy coding smears the picture into what is empty
_REPAINTED = 10  # levels of 255, more than lossy coding moves a patch


def if_any(empty: np.ndarray | None) -> np.ndarray | None:
    """A mask as `Picture.empty` holds it."""
    return empty if empty is not None and empty.any() else None


def describe(empty: np.ndarray | None, pixels: np.ndarray, linear: bool) -> str | None:
    """Where the mask is too intricate to fit, it is coarsened, and only ever grows."""
    if empty is None or not empty.any():
        return None
    (height, width), squares, cell = empty.shape, empty, 1
    while True:
        changes = np.packbits(np.diff(squares, axis=0, prepend=False))
        levels = _levels(squares, cell, (height, width), pixels, linear)
        data = base64.b64encode(zlib.compress(changes.tobytes() + levels.tobytes()))
        if len(data) <= LONGEST:
            return f"{width} {height} {cell} {data.decode()}"
        even = np.pad(squares, [(0, side % 2) for side in squares.shape])
        rows = even[::2] | even[1::2]
        squares, cell = rows[:, ::2] | rows[:, 1::2], 2 * cell


def recognise(text: str | None, pixels: np.ndarray, linear: bool) -> np.ndarray | None:
    """The (H, W) mask, if the text is still true of these pixels or of a resized copy."""
    try:
        *numbers, data = (text or "").split()
        width, height, cell = map(int, numbers)
        check_size(width, height)
        check_size(cell, 1)
        shape = math.ceil(height / cell), math.ceil(width / cell)
        length = math.ceil(math.prod(shape) / 8)
        raw = zlib.decompressobj().decompress(base64.b64decode(data), length + _SAMPLES**2)
        bits = np.unpackbits(np.frombuffer(raw, np.uint8, length), count=math.prod(shape))
    except (ValueError, zlib.error):
        return None
    now_height, now_width = pixels.shape[:2]
    if abs(height * now_width / width - now_height) > (now_width != width):
        return None
    squares = bits.view(bool).reshape(shape)
    for above, row in zip(squares, squares[1:], strict=False):  # noqa: RUF007
        row ^= above
    then = np.frombuffer(raw[length:], np.uint8)
    now = _levels(squares, cell, (height, width), pixels, linear).ravel()
    if now.shape != then.shape or abs(now.astype(int) - then).max() > _REPAINTED:
        return None
    empty = (
        squares if cell == 1 else squares[np.arange(height) // cell][:, np.arange(width) // cell]
    )
    if now_width == width:
        return empty
    size, marks = (now_width, now_height), empty.view(np.uint8) * np.uint8(255)
    method = cv2.INTER_AREA if now_width < width else cv2.INTER_LINEAR
    return cv2.resize(marks, size, interpolation=method) > 0


def _levels(
    squares: np.ndarray, cell: int, shape: tuple[int, int], pixels: np.ndarray, linear: bool
) -> np.ndarray:
    """Each patch's uint8 mean over black, counting only what lies well inside the empty part."""
    step = math.ceil(max(shape) / _SAMPLES)
    rows, columns = (np.arange(0, side, step) for side in shape)
    reach = np.ones((2 * math.ceil(_RINGING_PX / step) + 1,) * 2, np.uint8)
    inside = cv2.erode(squares[np.ix_(rows // cell, columns // cell)].view(np.uint8), reach)
    places = np.ix_(
        ((rows + 0.5) * len(pixels) / shape[0]).astype(int),
        ((columns + 0.5) * pixels.shape[1] / shape[1]).astype(int),
    )
    colours, alpha = colour.split_alpha(colour.to_float(pixels[places]).clip(0, 1))
    shown = (colour.linear_to_srgb(colours) if linear else colours).mean(2) * alpha.prod(2)
    grid = math.ceil(len(columns) / _PATCH), math.ceil(len(rows) / _PATCH)
    means = cv2.resize(shown * inside, grid, interpolation=cv2.INTER_AREA)
    return colour.from_float(means, np.uint8)
