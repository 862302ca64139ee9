"""Seeds: drawing one, checking one, and fitting one to PyTorch."""

import logging
import secrets

from panosmith.errors import PanosmithError

DRAWN_BELOW = 1_000_000  # short enough to type again

log = logging.getLogger(__name__)


def new_seed() -> int:
    return secrets.randbelow(DRAWN_BELOW)


def choose_seed(seed: int | None) -> int:
    """The seed that was given, if it is sound, or else a new one, which is logged."""
    if seed is None:
        seed = new_seed()
        log.info("Seed %d; pass it to repeat this result.", seed)
    if not 0 <= seed < 2**63:
        raise PanosmithError(f"The seed must be a whole number from 0 to 2**63 - 1, not {seed}.")
    return seed


def torch_seed(*parts: int) -> int:
    """PyTorch keeps only 32 bits of a seed, so every bit of the parts is mixed into those."""
    from numpy.random import SeedSequence

    return int(SeedSequence(parts).generate_state(1)[0])
