"""Whatever can draw the missing part of a canvas."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import cv2
import numpy as np

from panosmith.completion.canvas import CONDITION_WIDTH, Canvas
from panosmith.completion.masks import boxes, shrink_mask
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
    seed: int,
    device: str | None,
    sketchy: bool = False,
) -> None:
    """Put a generator's drawing on the canvas `where` the mask says, enlarged to its size.

    A `sketchy` one need only be right in its broad shapes.
    """
    height, width = where.shape
    drawn_width = min(max(width // 2 * 2, 16), CONDITION_WIDTH if sketchy else generator.widest)
    drawn = generator.draw(canvas, shrink_mask(where) & (not sketchy), seed, drawn_width)
    if drawn.shape[:2] == where.shape:
        cv2.copyTo(drawn, where.view(np.uint8), canvas.pixels)
        return
    source, model = projections.equirect(drawn_width), None if sketchy else canvas.upscaler
    warp = make_warper(drawn, source, width / drawn_width, linear=False, model=model, device=device)
    for rows, columns in boxes(where):
        size = columns.stop - columns.start, rows.stop - rows.start
        part = projections.equirect_part(
            *size, full_width=width, full_height=height, left=columns.start, top=rows.start
        )
        marked = where[rows, columns].view(np.uint8)
        cv2.copyTo(warp(part, np.eye(4)), marked, canvas.pixels[rows, columns])
