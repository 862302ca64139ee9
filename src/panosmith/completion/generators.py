"""Whatever can draw the missing part of a canvas."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import cv2
import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.masks import row_span, shrink_mask
from panosmith.sphere import projections
from panosmith.upscaling.warper import make_warper

if TYPE_CHECKING:
    from panosmith.synthesis import Synthesiser


class Generator(Protocol):
    @property
    def widest(self) -> int:
        """Pixels round the sphere, past which it has no more detail to give."""

    def draw(self, canvas: Canvas, wanted: np.ndarray, seed: int, width: int) -> np.ndarray:
        """A (width / 2, width, 3) sphere in the canvas's working space.

        It need only be good where `wanted`, an equirectangular mask of any size, is True.
        """


@dataclass(frozen=True)
class Networks:
    """2S-ODIS. It gives a layout and colours, which the texture pass then gives detail."""

    synthesiser: "Synthesiser"
    widest: int = 2048

    def draw(self, canvas: Canvas, wanted: np.ndarray, seed: int, width: int) -> np.ndarray:
        drawn = self.synthesiser.complete(*canvas.condition, seed, width=width, wanted=wanted)
        return canvas.space.from_srgb(drawn)


def paint(
    generator: Generator,
    canvas: Canvas,
    where: np.ndarray,
    wanted: np.ndarray,
    seed: int,
    device: str | None,
) -> None:
    """Put a generator's drawing on the canvas `where` the mask says, enlarged to its size."""
    (height, width), rows = where.shape, row_span(where)
    drawn_width = min(max(width // 2 * 2, 16), generator.widest)
    enlarge = make_warper(
        generator.draw(canvas, shrink_mask(wanted), seed, drawn_width),
        projections.equirect(drawn_width),
        width / drawn_width,
        linear=False,
        model=canvas.upscaler,
        device=device,
    )
    band = projections.equirect_rows(width, height, rows)
    cv2.copyTo(enlarge(band, np.eye(4)), where[rows].view(np.uint8), canvas.pixels[rows])
