"""The sharpest frames of a video, at a steady interval."""

import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.extras import require_extra
from panosmith.files import cicp
from panosmith.files.picture import Picture
from panosmith.limits import check_size

# FFmpeg's reader for each ending. It is never left to guess: a playlist would send it elsewhere.
READERS = {
    **dict.fromkeys(("mp4", "m4v", "mov", "insv", "360", "osv", "lrv"), "mov"),
    **dict.fromkeys(("mkv", "webm"), "matroska"),
    **dict.fromkeys(("ts", "mts", "m2ts"), "mpegts"),
    "avi": "avi",
}
NEARBY = 0.25  # of the interval, each way, so that chosen frames stay half of it apart
NEARBY_SECONDS = 0.5  # at most; a step or a shake is over by then
SEEK_SECONDS = 5.0  # a longer gap is quicker to jump than to decode
JUDGED_WIDTH = 2048  # finer detail than this is mostly noise
_UNSPECIFIED, _HD_ROWS = 2, 720


def import_av() -> Any:
    require_extra("video", "Video", "av")
    import av

    return av


def count(path: Path, every: float) -> int:
    """About how many frames `sharpest` gives; 1 if the file does not say how long it is."""
    with _opened(path) as stream:
        whole = (stream.container.duration or 0) / 1e6
        seconds = float(stream.duration * stream.time_base) if stream.duration else whole
        return math.floor((seconds + _reach(every)) / every) + 1


def sharpest(path: Path, every: float) -> Iterator[tuple[int, float, Picture]]:
    """For each multiple of `every` seconds: which it is, and the best frame near it with its time.

    A frame is given once at most, however short the interval.
    """
    with _opened(path) as stream:
        stream.codec_context.thread_type, found = "AUTO", False
        for number, near in itertools.groupby(_candidates(stream, every), lambda each: each[0]):
            _, seconds, frame = max(near, key=lambda each: _sharpness(each[2]))
            found = True
            yield number, seconds, _picture(frame, str(path))
        if not found:
            raise PanosmithError(f"{path} has no frames that can be decoded.")


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    av = import_av()
    reader = READERS[path.suffix.lower()[1:]]
    try:
        with path.open("rb") as file, av.open(file, "r", reader) as film:
            cover = av.stream.Disposition.attached_pic
            streams = [
                each
                for each in film.streams.video
                if each.codec_context and not each.disposition & cover
            ]
            if not streams:
                raise PanosmithError(f"{path} holds no video that can be decoded.")
            stream = max(streams, key=lambda each: each.codec_context.width)
            if sum(each.codec_context.width == stream.codec_context.width for each in streams) > 1:
                raise PanosmithError(
                    f"{path} holds a camera's unstitched tracks. Export an equirectangular "
                    "video from the camera's app."
                )
            check_size(stream.codec_context.width, stream.codec_context.height, str(path))
            yield stream
    except (av.FFmpegError, UnicodeDecodeError) as error:
        raise PanosmithError(f"{path} is cut off or damaged, and cannot be decoded.") from error
    except OSError as error:
        raise PanosmithError(f"Cannot read {path}: {error.strerror or error}.") from error


def _reach(every: float) -> float:
    return min(NEARBY * every, NEARBY_SECONDS)


def _candidates(stream: Any, every: float) -> Iterator[tuple[int, float, Any]]:
    """Each frame that is near a multiple of `every`, with which multiple, and its time."""
    film, start = stream.container, stream.start_time or 0
    reach = max(_reach(every), 0.501 / float(stream.average_rate or 30))  # a frame at the least
    frames, latest, sought = film.decode(stream), -math.inf, 0
    while (frame := next(frames, None)) is not None:
        seconds = float(((frame.pts or 0) - start) * stream.time_base)
        if seconds <= latest:  # a seek went back to a key frame
            continue
        latest, number = seconds, max(round(seconds / every), 0)
        if abs(seconds - number * every) <= reach:
            yield number, round(seconds, 6), frame
            continue
        following = math.ceil(seconds / every)
        if following > sought and (due := following * every - reach) - seconds > SEEK_SECONDS:
            # Some containers land after the place that is asked for, so ask early.
            film.seek(start + int((due - SEEK_SECONDS / 2) / stream.time_base), stream=stream)
            frames, sought = film.decode(stream), following


def _sharpness(frame: Any) -> float:
    """Fine detail over coarse, so that light does not count. The poles hold the operator."""
    if frame.format.name in ("yuv420p", "yuvj420p"):  # its luma needs no converting
        rows = np.frombuffer(frame.planes[0], np.uint8).reshape(frame.height, -1)
        grey = rows[:, : frame.width]
    else:
        grey = frame.to_ndarray(format="gray")
    band: np.ndarray = grey[len(grey) // 4 : len(grey) - len(grey) // 4]
    while band.shape[1] > JUDGED_WIDTH:
        band = cv2.resize(band, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    detail = cv2.meanStdDev(cv2.Laplacian(band, cv2.CV_16S))[1]
    return float(detail.item() / (cv2.meanStdDev(band)[1].item() + 1))


def _picture(frame: Any, name: str) -> Picture:
    """Upright, and in the colours that a player shows."""
    bits = 16 if frame.color_trc in (cicp.PQ, cicp.HLG) else 8
    untagged_hd = frame.colorspace == _UNSPECIFIED and frame.height >= _HD_ROWS
    pixels = frame.to_ndarray(
        format="rgb48le" if bits == 16 else "rgb24",
        src_colorspace="ITU709" if untagged_hd else None,
        src_color_range=frame.color_range,
    )
    pixels = np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)))
    return cicp.obey(Picture(pixels, name=name), frame.color_primaries, frame.color_trc, bits)
