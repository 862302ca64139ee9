"""The RGB values in which pieces are matched and joined."""

from dataclasses import dataclass

import cv2
import numpy as np

from panosmith.files import Metadata, colour


@dataclass(frozen=True)
class WorkingSpace:
    """A picture's own values, except that HDR light is exposed and packed; see `colour`."""

    icc: bytes | None
    exposure: float | None  # for HDR: what brings its typical light to middle grey
    grey: bool
    dtype: np.dtype

    @classmethod
    def of(cls, pixels: np.ndarray, metadata: Metadata) -> "WorkingSpace":
        colours = colour.split_alpha(pixels)[0]
        exposure = colour.exposure(colours) if metadata.linear else None
        return cls(metadata.icc, exposure, colours.shape[2] == 1, pixels.dtype)

    def holds(self, pixels: np.ndarray) -> bool:
        """Whether encoding and decoding would both leave them as they are."""
        return (
            pixels.shape[2] == 3
            and pixels.dtype.kind == "u"
            and pixels.flags.c_contiguous
            and not self.exposure
        )

    def encode(self, pixels: np.ndarray) -> np.ndarray:
        """A new (H, W, 3) uint8, uint16 or float32 array, without the alpha."""
        colours = colour.to_rgb(colour.split_alpha(pixels)[0])
        if self.exposure:
            return self.from_light(colours.astype(np.float32) * self.exposure)
        return np.array(colours, np.float32 if self.dtype.kind == "f" else self.dtype, order="C")

    def decode(self, values: np.ndarray) -> np.ndarray:
        """Back to the picture's own type and colour channels."""
        if self.grey:
            values = cv2.cvtColor(values, cv2.COLOR_RGB2GRAY)[..., None]
        if self.exposure:
            values = colour.unpack(values) / self.exposure
        elif self.dtype.kind == "f":
            values = values.clip(0, 1)
        return values.astype(self.dtype, copy=False)

    def to_srgb(self, values: np.ndarray) -> np.ndarray:
        """What the networks expect: float32 in [0, 1]."""
        if self.exposure:
            return colour.tone_map(colour.unpack(values))
        return colour.to_srgb(values, None if self.grey else self.icc, linear=False)

    def from_srgb(self, values: np.ndarray) -> np.ndarray:
        if self.exposure:
            return self.from_light(colour.undo_tone_map(values))
        values = colour.change_profile(values, None, None if self.grey else self.icc)
        return colour.from_float(values, np.float32 if self.dtype.kind == "f" else self.dtype)

    @staticmethod
    def from_light(light: np.ndarray) -> np.ndarray:
        return colour.pack(light)
