"""Cut panoramas into flat views, for photogrammetry and splatting."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from panosmith.choices import Eye, Interpolation, Layout, choose
from panosmith.errors import PanosmithError
from panosmith.files import Source, formats
from panosmith.files.guard import Guard
from panosmith.splitting.cutting import Cutter, Cutting, View
from panosmith.splitting.dataset import Dataset
from panosmith.splitting.footage import Footage, gather
from panosmith.splitting.rig import Rig

SHORTEST_SECONDS = 0.001


@dataclass(frozen=True)
class Views:
    """Views that are cut when they are asked for, panorama by panorama."""

    inputs: Sequence[Footage]
    cutting: Cutting
    reads: tuple[Path, ...] = ()  # besides the inputs

    def __iter__(self) -> Iterator[View]:
        cutter = None
        for shot in (shot for footage in self.inputs for shot in footage.shots()):
            cutter = cutter or Cutter(self.cutting, shot.open())
            yield from (job() for job in cutter.jobs(shot.name, shot.open()))

    def save(
        self,
        folder: str | PathLike[str],
        *,
        quality: int | None = None,
        format: str | None = None,
        strip_metadata: bool = False,
        overwrite: bool = False,
        skip_existing: bool = False,
    ) -> Path:
        """Write `images/`, `masks/`, `rig_config.json` and `cameras.json`. The views are JPEGs.

        `skip_existing` resumes a run, or adds panoramas to one.
        """
        path, format = Path(folder), formats.output_format(Path(), format or "jpg")
        formats.check_quality(quality)
        if formats.ending(path) in formats.WRITABLE and not path.is_dir():
            raise PanosmithError(f"Views are written into a folder, but {path} names a file.")
        guard = Guard(overwrite, skip_existing=skip_existing)
        dataset = Dataset(path, self.cutting, guard, format, quality, strip_metadata, self.reads)
        dataset.write(self.inputs)
        return path


def split(
    panoramas: Source | Sequence[Source],
    *,
    views: int = 12,
    fov: float = 90.0,
    size: tuple[int, int] | None = None,
    nadir: float = 40.0,
    mask: Source | None = None,
    invert_mask: bool = False,
    every: float = 1.0,
    source: Layout | None = None,
    eye: Eye | None = None,
    ignore_pose: bool = False,
    interpolation: Interpolation = "cubic",
    antialias: bool = True,
) -> Views:
    """Take the same pinhole views of a panorama, a folder or a 360° video, or of a list of them.

    Args:
        views: Up to eight lie in a level ring, and more in three rings.
        fov: Degrees across each.
        size: Width and height; by default square, at the first panorama's resolution.
        nadir: The radius in degrees of the cap below the camera that the masks leave out.
        mask: A picture that marks what else they leave out, in any way that `fill` takes.
        invert_mask: Leave out what it does not mark.
        every: Seconds between the frames of a video. The sharpest one nearby is taken.
        source: The inputs' layout, where it cannot be told.
        ignore_pose: Do not level panoramas that are tagged with a tilt.
    """
    if not 0 <= nadir < 180:
        raise PanosmithError(f"The nadir's radius must be from 0° to under 180°, not {nadir:g}°.")
    if not SHORTEST_SECONDS <= every < math.inf:
        raise PanosmithError(
            f"Frames are at least {SHORTEST_SECONDS} seconds apart, not {every:g}."
        )
    if invert_mask and mask is None:
        raise PanosmithError("--invert-mask needs a --mask.")
    choose("interpolation", interpolation, Interpolation)
    rig = Rig(views, fov, *size or (1, 1))
    cutting = Cutting(
        rig, size is not None, nadir, mask, invert_mask, ignore_pose, interpolation, antialias
    )
    reads = (Path(mask),) if isinstance(mask, str | PathLike) else ()
    return Views(gather(panoramas, every, source, eye), cutting, reads)
