"""Whatever can draw the missing part of a canvas."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import cv2
import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.masks import bounds, shrink_mask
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


_painted_by: ContextVar[list[Generator]] = ContextVar("painted_by")


@contextmanager
def noting_generators() -> Iterator[list[Generator]]:
    """Gives a list, which gains each generator that paints meanwhile."""
    token = _painted_by.set(noted := list[Generator]())
    try:
        yield noted
    finally:
        _painted_by.reset(token)


def paint(
    generator: Generator,
    canvas: Canvas,
    where: np.ndarray,
    wanted: np.ndarray,
    seed: int,
    device: str | None,
) -> None:
    """Put a generator's drawing on the canvas `where` the mask says, enlarged to its size."""
    _painted_by.get([]).append(generator)
    (height, width), box = where.shape, bounds(where)
    drawn_width = min(max(width // 2 * 2, 16), generator.widest)
    drawn = generator.draw(canvas, shrink_mask(wanted), seed, drawn_width)
    if drawn.shape[:2] == where.shape:
        drawn = drawn[box]
    else:
        source, scale = projections.equirect(drawn_width), width / drawn_width
        warp = make_warper(drawn, source, scale, linear=False, model=canvas.upscaler, device=device)
        rows, columns = box
        size = columns.stop - columns.start, rows.stop - rows.start
        part = projections.equirect_part(
            *size, full_width=width, full_height=height, left=columns.start, top=rows.start
        )
        drawn = warp(part, np.eye(4))
    cv2.copyTo(drawn, where[box].view(np.uint8), canvas.pixels[box])
