"""Where the views look, and how COLMAP is told."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.limits import check_size
from panosmith.sphere import Projection, projections, transforms

MOST_VIEWS = 200
MOST_IN_ONE_RING = 8  # at 90°, more would add overlap and no coverage
RING_PITCH_DEG = 35.0  # at 90°, this leaves out only the 14° round each pole
LEAST_OVERLAP = 0.25  # of a view's height, between rings
_Y_DOWN = np.diag([1.0, -1.0, 1.0])  # between our axes and COLMAP's


@dataclass(frozen=True)
class Camera:
    """One view of every panorama. Angles are in degrees, as `view` takes them."""

    name: str
    yaw: float
    pitch: float

    @property
    def turn(self) -> np.ndarray:
        return transforms.rotation(self.yaw, self.pitch)


@dataclass(frozen=True)
class Rig:
    """Identical pinhole cameras about one centre. The first looks ahead."""

    views: int
    fov: float
    width: int
    height: int

    def __post_init__(self) -> None:
        if self.views not in range(1, MOST_VIEWS + 1):
            raise PanosmithError(f"There can be 1 to {MOST_VIEWS} views, not {self.views}.")
        check_size(self.width, self.height, "A view")
        projections.view(self.width, self.height, self.fov)  # refuses what no lens has

    @cached_property
    def projection(self) -> Projection:
        return projections.view(self.width, self.height, self.fov)

    @cached_property
    def cameras(self) -> list[Camera]:
        """A level ring; of many views, a third go above it and a third below, half a step round."""
        views = int(self.views)
        outer = views // 3 if views > MOST_IN_ONE_RING else 0
        high_deg = 2 * math.degrees(math.atan(self.height / 2 / self.intrinsics["fy"]))
        tip = round(min(RING_PITCH_DEG, (1 - LEAST_OVERLAP) * high_deg), 3)
        rings = (views - 2 * outer, 0.0, 0.0), (outer, tip, 0.5), (outer, -tip, 0.5)
        aims = [
            (180 - (180 - 360 * (place + shift) / count) % 360, pitch)
            for count, pitch, shift in rings
            for place in range(count)
        ]
        digits = max(2, len(str(views - 1)))
        return [Camera(f"view{index:0{digits}}", *aim) for index, aim in enumerate(aims)]

    @property
    def intrinsics(self) -> dict[str, float]:
        """In pixels, from the picture's top-left corner, as COLMAP counts."""
        focal = round(1 / self.projection.chart.step[0], 6)
        return {"fx": focal, "fy": focal, "cx": self.width / 2, "cy": self.height / 2}

    def describe(self, camera: Camera) -> dict[str, float]:
        """For `cameras.json`."""
        aim = {"yaw": camera.yaw, "pitch": camera.pitch, "roll": 0.0, "fov": float(self.fov)}
        return {**aim, "width": self.width, "height": self.height, **self.intrinsics}

    def colmap_config(self) -> list[dict[str, Any]]:
        """What `colmap rig_configurator` reads. The rig's frame is its first camera's."""
        lens = {"camera_model_name": "PINHOLE", "camera_params": [*self.intrinsics.values()]}
        sensors = []
        for camera in self.cameras:
            from_rig = _Y_DOWN @ camera.turn[:3, :3].T @ _Y_DOWN
            pose = {
                "cam_from_rig_rotation": _quaternion(from_rig),
                "cam_from_rig_translation": [0.0, 0.0, 0.0],
            }
            place = {"ref_sensor": True} if camera is self.cameras[0] else pose
            sensors.append({"image_prefix": f"{camera.name}/", **place, **lens})
        return [{"cameras": sensors}]


def _quaternion(turn: np.ndarray) -> list[float]:
    """w, x, y and z: the surest row of the quaternion's outer product with itself."""
    trace, spin = np.trace(turn), (turn - turn.T)[[2, 0, 1], [1, 2, 0]]
    outer = np.block([[1 + trace, spin], [spin[:, None], turn + turn.T + (1 - trace) * np.eye(3)]])
    row = outer[outer.diagonal().round(6).argmax()]
    return ((row / np.linalg.norm(row)).round(12) + 0.0).tolist()
