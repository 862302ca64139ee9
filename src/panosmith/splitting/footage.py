"""Whatever `split` is given, as panoramas with names of their own."""

import logging
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

from panosmith.choices import Eye, Layout
from panosmith.errors import PanosmithError
from panosmith.files import (
    Panorama,
    Picture,
    Source,
    formats,
    gpano,
    load,
    load_panorama,
    video_frames,
)
from panosmith.files.layouts import telling

MOST_FRAMES = 100_000  # of one video

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Shot:
    """One panorama, which is decoded when it is first needed."""

    name: str
    open: Callable[[], Panorama]
    seconds: float | None = None  # into its video


@dataclass(frozen=True)
class Footage:
    """One input: a picture, or a video."""

    source: Source
    name: str  # that its views' files take
    every: float
    layout: Layout | None
    eye: Eye | None

    @property
    def path(self) -> Path | None:
        return self.source if isinstance(self.source, Path) else None

    @property
    def video(self) -> Path | None:
        return self.path if self.path and _is_video(self.path) else None

    def names(self) -> list[str]:
        """Those that its shots are expected to have."""
        if not self.video:
            return [self.name]
        if (count := video_frames.count(self.video, self.every)) > MOST_FRAMES:
            raise PanosmithError(
                f"{self.video} would give over {MOST_FRAMES:,} panoramas. Pass a larger --every."
            )
        return [self._numbered(number) for number in range(count)]

    def shots(self) -> Iterator[Shot]:
        if not self.video:
            yield Shot(self.name, cache(partial(self._opened, self.source, self.layout)))
            return
        layout = self.layout
        for number, seconds, frame in video_frames.sharpest(self.video, self.every):
            layout = layout or _layout_of(frame)  # told once, so that all frames agree
            opened = cache(partial(self._opened, frame, layout))
            yield Shot(self._numbered(number), opened, seconds)

    def _numbered(self, number: int) -> str:
        return f"{self.name}_{number:05}"

    def _opened(self, source: Source, layout: Layout | None) -> Panorama:
        return load_panorama(load(source, layout=layout), self.eye)


def gather(
    given: Source | Sequence[Source], every: float, layout: Layout | None, eye: Eye | None
) -> list[Footage]:
    """A folder stands for its own pictures and videos, and a file that is named twice for one."""
    sources: dict[object, Source] = {}
    listed: Sequence[Any] = given if isinstance(given, list | tuple) else [given]
    for place, source in enumerate(listed):
        if isinstance(source, str | PathLike):
            paths = _files_in(Path(source)) if Path(source).is_dir() else [Path(source)]
            sources |= {os.path.realpath(path): path for path in paths}
        else:
            sources[place] = source
    if not sources:
        raise PanosmithError("There is nothing to split.")
    named = zip(sources.values(), _names([*sources.values()]), strict=True)
    return [Footage(source, name, every, layout, eye) for source, name in named]


def _is_video(path: Path) -> bool:
    return formats.ending(path) in video_frames.READERS


def _files_in(folder: Path) -> list[Path]:
    shown = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
    # A camera's .lrv is a small copy of the video beside it.
    videos = [path for path in shown if _is_video(path) and formats.ending(path) != "lrv"]
    others = formats.UNREAD_PICTURES - video_frames.READERS.keys()
    if unread := [path.name for path in shown if formats.ending(path) in others]:
        log.warning("In a format that panosmith does not read: %s.", ", ".join(unread))
    if not (found := sorted([*formats.pictures_in(folder), *videos])):
        raise PanosmithError(f"There are no pictures or videos in {folder} that panosmith reads.")
    return found


def _names(sources: Sequence[Source]) -> list[str]:
    """Stems, with the folder and the ending where two agree. COLMAP's text files allow no space."""

    def plain(name: str) -> str:
        return re.sub(r"[\s\ud800-\udfff]", "_", unicodedata.normalize("NFC", name))

    paths = [
        source.absolute() if isinstance(source, Path) else Path(f"panorama_{place:05}")
        for place, source in enumerate(sources)
    ]
    stems = Counter(plain(path.stem).casefold() for path in paths)
    names = [
        plain(path.stem)
        if stems[plain(path.stem).casefold()] == 1
        else plain(f"{path.parent.name}_{path.stem}_{formats.ending(path)}")
        for path in paths
    ]
    name, times = Counter(name.casefold() for name in names).most_common(1)[0]
    if times > 1:
        raise PanosmithError(f"The views of {times} inputs would be named {name}. Rename one.")
    return names


def _layout_of(frame: Picture) -> Layout:
    if layout := telling.identified(frame).layout:
        return layout
    if not gpano.is_sphere_shaped(frame.width, frame.height):
        raise PanosmithError(
            f"{frame.name} is a {frame.width}x{frame.height} video, but a 360° one is 2:1. "
            "Export an equirectangular video, or name its layout with --from."
        )
    return "equirect"
