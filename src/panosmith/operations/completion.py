"""The one generative job: a canvas, a mask of what is real, and the rest made up."""

import logging
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np

from panosmith.errors import PanosmithError
from panosmith.finishing.exemplars import Masked
from panosmith.finishing.windows import row_span, shrink_mask
from panosmith.finishing.working_space import WorkingSpace
from panosmith.operations.sharpening import make_warper
from panosmith.sphere import projections

if TYPE_CHECKING:
    from panosmith.synthesis import Synthesiser

CONDITION_WIDTH, NETWORK_WIDTH = 512, 2048

log = logging.getLogger(__name__)


def choose_seed(seed: int | None) -> int:
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        log.info("Seed %d; pass it to repeat this result.", seed)
    if not 0 <= seed < 2**63:
        raise PanosmithError(f"The seed must be a whole number from 0 to 2**63 - 1, not {seed}.")
    return seed


def load_networks(model: str | Path, device: str | None) -> "Synthesiser":
    from panosmith.synthesis import Synthesiser

    return Synthesiser.load(model, device)


def condition(
    canvas: np.ndarray, real: np.ndarray, space: WorkingSpace
) -> tuple[np.ndarray, np.ndarray]:
    """What the networks see: small sRGB pixels, and where nothing of a hole is mixed into them."""
    size = CONDITION_WIDTH, CONDITION_WIDTH // 2
    small = cv2.resize(canvas, size, interpolation=cv2.INTER_AREA)
    return space.to_srgb(small), ~shrink_mask(~real, CONDITION_WIDTH)


def draw(
    canvas: np.ndarray,
    where: np.ndarray,
    seen: tuple[np.ndarray, np.ndarray],
    space: WorkingSpace,
    networks: "Synthesiser",
    seed: int,
    upscaler: str | None = None,
    device: str | None = None,
) -> None:
    """Put the networks' answer to the condition `seen` on the canvas, `where` the mask says."""
    if not where.any():
        return
    (height, width), rows = where.shape, row_span(where)
    drawn_width = min(max(width // 2 * 2, 16), NETWORK_WIDTH)
    drawn = networks.complete(*seen, seed, width=drawn_width, wanted=shrink_mask(where))
    band = projections.equirect_rows(width, height, rows)
    enlarge = make_warper(
        space.from_srgb(drawn),
        projections.equirect(drawn_width),
        width / drawn_width,
        linear=False,
        model=None if space.exposure else upscaler,  # it does not know logarithmic values
        device=device,
    )
    cv2.copyTo(enlarge(band, np.eye(4)), where[rows].view(np.uint8), canvas[rows])


def finish(canvas: np.ndarray, real: np.ndarray, seed: int, closer: Masked | None = None) -> None:
    """Give what was drawn the texture of what is real, and join the two."""
    from panosmith.finishing import finish

    finish.finish(canvas, real, seed, closer)
