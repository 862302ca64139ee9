"""How large a picture may be, coming in or going out."""

from panosmith.errors import PanosmithError

MOST_PIXELS = 540_000_000  # a 32768×16384 panorama fits
LONGEST_SIDE = 65_500  # as in JPEG


def check_size(width: int, height: int, what: str = "The result") -> None:
    if width < 1 or height < 1:
        raise PanosmithError(f"{what} needs a size of at least 1x1 pixels, not {width}x{height}.")
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        raise PanosmithError(
            f"{what} is {width}x{height}, past the limit of {MOST_PIXELS // 10**6} megapixels "
            f"and {LONGEST_SIDE:,} pixels a side."
        )
