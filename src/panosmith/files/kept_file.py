"""The file that a picture came from, for as long as only its tags change."""

import zlib
from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True)
class KeptFile:
    data: bytes = field(repr=False)
    fingerprint: tuple[object, ...]  # of the pixels that it decodes to
    stripped: bool = False  # whether it is to lose all that is private

    @classmethod
    def of(cls, data: bytes, pixels: np.ndarray) -> "KeptFile":
        return cls(data, _fingerprint(pixels))

    def shows(self, pixels: np.ndarray) -> bool:
        """False once a caller has painted on the pixels, or put in others."""
        return _fingerprint(pixels) == self.fingerprint


def _fingerprint(pixels: np.ndarray) -> tuple[object, ...]:
    return pixels.shape, pixels.dtype, zlib.crc32(np.ascontiguousarray(pixels).data)
