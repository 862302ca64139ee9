"""The camera that a view was taken with, as an XMP tag that other programs copy."""

import base64
import json
import math
from dataclasses import asdict, dataclass, replace

import cv2
import numpy as np

from panosmith.choices import Interpolation, ViewProjection, choose
from panosmith.files import colour, xmp
from panosmith.files.layouts.glances import brightness
from panosmith.files.metadata import Metadata
from panosmith.files.picture import Picture
from panosmith.limits import check_size
from panosmith.sphere import Projection, projections, transforms

_TAG = "View"
CELLS = 24, 16  # across and down a fingerprint: too few to show a face


@dataclass(frozen=True)
class Viewpoint:
    """The options of `view`, and a fingerprint of what it saw."""

    yaw: float
    pitch: float
    roll: float
    fov: float
    width: int
    height: int
    projection: ViewProjection = "rectilinear"
    ignore_pose: bool = False
    interpolation: Interpolation = "cubic"
    antialias: bool = True
    fingerprint: str = ""  # its cells, in base 64

    @property
    def camera(self) -> Projection:
        return projections.view(self.width, self.height, self.fov, self.projection)

    @property
    def turn(self) -> np.ndarray:
        return transforms.rotation(self.yaw, self.pitch, self.roll)

    @property
    def cells(self) -> np.ndarray:
        return np.frombuffer(base64.b64decode(self.fingerprint), np.uint8).reshape(CELLS[::-1])


def cells_of(pixels: np.ndarray, linear: bool) -> np.ndarray:
    """The uint8 mean brightness of each cell of a grid."""
    pixels = pixels.astype(np.float32, copy=False) if pixels.dtype.kind == "f" else pixels
    small = np.atleast_3d(cv2.resize(pixels, CELLS, interpolation=cv2.INTER_AREA))
    shown = brightness(colour.split_alpha(small)[0], False)
    return colour.from_float(colour.tone_map(shown) if linear else shown, np.uint8)


def recorded(view: Picture, viewpoint: Viewpoint) -> Picture:
    cells = cells_of(view.pixels, view.metadata.linear)
    fields = asdict(replace(viewpoint, fingerprint=base64.b64encode(cells.tobytes()).decode()))
    text = json.dumps(fields, default=lambda number: number.item())  # NumPy's and PyTorch's
    return replace(view, metadata=_tagged(view.metadata, text))


def forgotten(metadata: Metadata) -> Metadata:
    """For a picture that is no longer a view."""
    return _tagged(metadata, None) if _TAG in xmp.read(metadata.xmp, xmp.OURS) else metadata


def read(view: Picture) -> Viewpoint | None:
    """None if there is no tag, or a damaged one."""
    try:
        found = Viewpoint(**json.loads(xmp.read(view.metadata.xmp, xmp.OURS)[_TAG]))
        found = replace(found, width=int(found.width), height=int(found.height))
        check_size(found.width, found.height)
        choose("interpolation", found.interpolation, Interpolation)
        _ = found.camera, transforms.only_one(found.turn), found.cells
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
        return None
    return found


def _tagged(metadata: Metadata, text: str | None) -> Metadata:
    return replace(metadata, xmp=xmp.rewrite(metadata.xmp, {xmp.OURS: {_TAG: text}}, math.inf))
