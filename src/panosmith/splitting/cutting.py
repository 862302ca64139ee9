"""One panorama after another to its views. Masks are drawn again only when they change."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

import numpy as np

from panosmith.choices import Interpolation
from panosmith.files import Panorama, Picture, Pose, Source
from panosmith.splitting.masks import Mask, Masker, SphereMask
from panosmith.splitting.rig import Camera, Rig
from panosmith.warping.inputs import Sphere
from panosmith.warping.plans import Plan, Sampling, apply


@dataclass(frozen=True)
class View:
    """One flat picture. `camera` is its entry in `cameras.json`, less the files."""

    name: str  # such as "view03/R001"
    picture: Picture
    _mask: Mask = field(repr=False)
    camera: dict[str, float]

    @property
    def mask(self) -> np.ndarray:
        """(H, W) bool, True where the picture may be used."""
        return self._mask.pixels > 0

    @property
    def mask_png(self) -> bytes:
        return self._mask.png


@dataclass(frozen=True)
class Cutting:
    """All that the user chose but the inputs."""

    rig: Rig  # whose size is only a stand-in, unless it is `sized`
    sized: bool
    nadir_deg: float
    marks: Source | None
    invert_marks: bool
    ignore_pose: bool
    interpolation: Interpolation
    antialias: bool


class Cutter:
    """Cuts any panorama with the rig that suits the first."""

    def __init__(self, cutting: Cutting, first: Panorama) -> None:
        side = max(2, 2 * round(first.canvas.full_width * cutting.rig.fov / 720))
        self.rig = cutting.rig if cutting.sized else replace(cutting.rig, width=side, height=side)
        self._cutting = cutting
        self._masker = Masker(cutting.nadir_deg, cutting.marks, cutting.invert_marks)
        self._masker(first)  # refuses a wrong mask before anything is written
        self._mask = lru_cache(len(self.rig.cameras))(self._draw_mask)

    def jobs(self, name: str, panorama: Panorama) -> list[Callable[[], View]]:
        """What makes each view, which any thread may call."""
        sphere, masks = Sphere.open(panorama), self._masker(panorama)
        return [partial(self._view, name, sphere, masks, camera) for camera in self.rig.cameras]

    def _view(self, name: str, sphere: Sphere, masks: SphereMask, camera: Camera) -> View:
        rig, chosen = self.rig, self._cutting
        plan = Plan(rig.projection, camera.turn, lens_fov=rig.fov, ignore_pose=chosen.ignore_pose)
        picture = apply(plan, sphere, Sampling(chosen.interpolation, chosen.antialias))
        tilt = Pose() if chosen.ignore_pose else replace(sphere.pose, heading=None)
        return View(
            f"{camera.name}/{name}", picture, self._mask(masks, camera, tilt), rig.describe(camera)
        )

    def _draw_mask(self, masks: SphereMask, camera: Camera, tilt: Pose) -> Mask:
        return masks.seen(self.rig.projection, tilt.levelling() @ camera.turn)
