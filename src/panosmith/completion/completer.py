"""The one generative job: a canvas, a mask of what is real, and the rest made up."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from panosmith.completion.canvas import Canvas
from panosmith.completion.generators import Generator, Networks, paint
from panosmith.completion.options import Options

Stage = Literal["raw", "sketch", "finished"]


@dataclass(frozen=True)
class Completer:
    generator: Generator
    device: str | None = None

    @classmethod
    def load(cls, options: Options) -> "Completer":
        from panosmith.synthesis import Synthesiser

        return cls(Networks(Synthesiser.load(options.model, options.device)), options.device)

    def complete(self, canvas: Canvas, seed: int, stage: Stage = "finished") -> None:
        """Paint what is not real, in place.

        `raw` is the generator's own output, over the real pixels too. `sketch` is the layout
        that `finished` refines.
        """
        from panosmith.completion.texture.finish import finish

        where = np.ones_like(canvas.real) if stage == "raw" else ~canvas.real
        if not where.any():
            return
        wanted = np.zeros_like(where) if stage == "sketch" else where
        paint(self.generator, canvas, where, wanted, seed, self.device)
        if stage == "finished":
            finish(canvas.pixels, canvas.real, seed, canvas.closer())
