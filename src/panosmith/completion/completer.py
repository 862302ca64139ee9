"""The one generative job: a canvas, a mask of what is real, and the rest made up."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Literal

import cv2
import numpy as np

from panosmith.completion.canvas import CONDITION_WIDTH, Canvas
from panosmith.completion.generators import Generator, Networks, paint
from panosmith.completion.masks import enlarge_mask, large_holes
from panosmith.completion.options import Options
from panosmith.completion.painting.painter import Painter
from panosmith.errors import WayOut
from panosmith.guides import collection
from panosmith.guides.index import Guide

if TYPE_CHECKING:
    from panosmith.completion.lending import Loan

Stage = Literal["raw", "sketch", "finished"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Completer:
    generator: Generator
    device: str | None = None
    guides: Sequence[Guide] | None = None  # None if the user wants none
    insist: bool = False  # use a guide even where none fits
    painter: Painter | None = None  # paints over the finished result

    @classmethod
    def load(cls, options: Options) -> "Completer":
        from panosmith.synthesis import Synthesiser

        painter = Painter.load(options)
        guides = collection.select(options.guide, options.like, options.device)
        insist = bool(options.like) or (options.guide != "auto" and len(guides or ()) == 1)
        networks = Networks(Synthesiser.load(options.model, options.device))
        return cls(networks, options.device, guides, insist, painter)

    def complete(self, canvas: Canvas, seed: int, stage: Stage = "finished") -> list["Loan"]:
        """Paint what is not real, in place, and return what guides lent to it.

        `raw` is the generator's own output, over the real pixels too. `sketch` is the layout
        that `finished` refines.
        """
        loans = self._compose(canvas, seed, stage)
        if self.painter and stage == "finished" and canvas.hole.any():
            from panosmith.completion.painting.views import repaint

            repaint(self.painter, canvas, seed, self.device)
        return loans

    def _compose(self, canvas: Canvas, seed: int, stage: Stage) -> list["Loan"]:
        where = np.ones_like(canvas.real) if stage == "raw" else canvas.hole
        if not where.any():
            return []
        loans = [] if stage == "raw" else self._loans(canvas, seed)
        if not loans:
            self._draw(canvas, where, seed, stage)
            return []
        from panosmith.completion.joining.seam import Seam

        borrowed = self._borrow(canvas, loans, seed, stage)
        seam = Seam.round(~np.any([loan.region for loan in loans], 0), loans[0].indoors, seed)
        # The generator sees the guides beyond the seam, and draws a way from the one to the other.
        (own, known), beyond = canvas.condition, ~seam.within_reach
        shown = np.where(beyond[..., None], borrowed.shown(CONDITION_WIDTH), own)
        between = replace(canvas, condition=(shown, known | beyond))
        cv2.copyTo(borrowed.pixels, where.view(np.uint8), canvas.pixels)
        self._draw(between, where & enlarge_mask(~beyond, where.shape), seed, stage)
        seam.join(canvas.pixels, borrowed.pixels, where)
        for guide in dict.fromkeys(loan.guide for loan in loans):
            log.info("Part of this is a real place, borrowed from %s.", guide.credited)
        return loans

    def _draw(self, canvas: Canvas, where: np.ndarray, seed: int, stage: Stage) -> None:
        from panosmith.completion.layout.sense import Sensible
        from panosmith.completion.texture.finish import finish
        from panosmith.completion.texture.windows import only_spots

        wide = stage != "raw" and bool(large_holes(where))
        sensible = Sensible.of(self.generator, canvas) if wide else None
        # Patches replace all of a small hole's drawing, so the fine stage would add nothing to it.
        sketchy = stage == "sketch" or (stage == "finished" and only_spots(where))
        paint(sensible or self.generator, canvas, where, seed, self.device, sketchy)
        if stage == "finished":
            layout = sensible.layout.with_real(canvas.pixels, canvas.missing) if sensible else None
            finish(canvas.pixels, canvas.missing, seed, canvas.closer(), where, layout)

    def _loans(self, canvas: Canvas, seed: int) -> list["Loan"]:
        if self.guides is None:
            return []
        if not large_holes(canvas.hole):
            if self.insist:
                log.info("The holes are small, so no guide is needed.")
            return []
        if not self.guides:
            _suggest_guides()
            return []
        from panosmith.completion.lending import lend

        if not (loans := lend(canvas, self.guides, seed, self.insist, self.device)):
            log.info("No guide fits this picture, so the networks draw all of it.")
        return loans

    def _borrow(self, canvas: Canvas, loans: Sequence["Loan"], seed: int, stage: Stage) -> Canvas:
        """The real pixels, with the guides in their holes and a little way past them."""
        from panosmith.completion.texture.grain import match_grain

        borrowed = replace(canvas, pixels=cv2.copyTo(canvas.pixels, canvas.real.view(np.uint8)))
        for loan in loans:
            where = enlarge_mask(loan.cover, canvas.real.shape)
            paint(loan.generator, borrowed, where, seed, self.device)
            if stage == "finished":
                match_grain(borrowed.pixels, where, (canvas.pixels, canvas.real), seed)
        return borrowed


@cache
def _suggest_guides() -> None:
    """Once, however many pictures there are."""
    log.info("Rooms and streets look far more real with guides. %s", WayOut.GET_GUIDES)
