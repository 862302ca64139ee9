"""Frames to an MP4 that plays in a browser: H.264, 4:2:0, with its index at the front."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import formats, spherical_video
from panosmith.files.destinations import replacing
from panosmith.files.video_frames import import_av

LONGEST_SIDE, MOST_PIXELS = 8192, 8192 * 4352  # H.264's highest level
_BT709, _SRGB, _LIMITED_RANGE = 1, 13, 1  # as H.273 and FFmpeg number them


def check_size(width: int, height: int) -> None:
    fits = 2 <= min(width, height) <= max(width, height) <= LONGEST_SIDE
    if not fits or width * height > MOST_PIXELS or width % 2 or height % 2:
        raise PanosmithError(f"A video has even sides, up to 8192x4352, not {width}x{height}.")


def check_output(path: Path, quality: int | None) -> None:
    if formats.ending(path) != "mp4":
        raise PanosmithError(f"A video is written as .mp4, which {path} does not end in.")
    formats.check_quality(quality)


def write_mp4(
    path: Path,
    frames: Iterable[np.ndarray],
    size: tuple[int, int],
    fps: float,
    quality: int | None = None,
    *,
    sphere: bool = False,
) -> None:
    """Frames are (H, W, 3) uint8 sRGB; `quality` runs from 1 to 100, as for a JPEG.

    With `sphere`, the frames are equirectangular and the file is tagged as a 360° video.
    """
    check_output(path, quality)
    with replacing(path) as draft:
        _encode(draft, frames, size, fps, quality)
        if sphere:
            spherical_video.tag(draft)


def _encode(
    path: Path, frames: Iterable[np.ndarray], size: tuple[int, int], fps: float, quality: int | None
) -> None:
    av = import_av()
    options = {"crf": str(round(51 - 0.39 * (quality or 80))), "preset": "veryfast"}
    with av.open(str(path), "w", "mp4", container_options={"movflags": "+faststart"}) as file:
        stream = file.add_stream("libx264", Fraction(fps).limit_denominator(1001), options)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = *size, "yuv420p"
        codec.colorspace = codec.color_primaries = _BT709
        codec.color_trc, codec.color_range = _SRGB, _LIMITED_RANGE
        for pixels in frames:
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            file.mux(stream.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709")))
        file.mux(stream.encode())
