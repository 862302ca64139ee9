"""What a completion starts from: a sphere of which part is real."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

import numpy as np

from panosmith.completion.masks import Masked, shrink_mask
from panosmith.completion.placing import Placed, as_hint, lay
from panosmith.completion.working_space import WorkingSpace
from panosmith.files import Pose
from panosmith.sphere import grids

CONDITION_WIDTH, OVERVIEW_WIDTH = 512, 1024
WIDEST_WITH_CLOSER = 4096


@dataclass(frozen=True)
class Canvas:
    """Equirectangular. A completion paints on `pixels`, in place."""

    pixels: np.ndarray  # (H, W, 3) in the working space
    missing: np.ndarray  # (H, W) bool: what is not real
    space: WorkingSpace
    # What generators go by: small float32 sRGB, and where nothing of a hole is mixed into it.
    condition: Masked
    overview: Callable[[], Masked]  # likewise, at the width that guides are matched at
    closer: Callable[[], Masked | None] = lambda: None  # the real part at a larger scale
    upscaler: str | None = None  # the zoom model that enlarges a drawing to this size
    wanted: np.ndarray | None = None  # if not all that is unreal is to be painted
    pose: Pose = field(default_factory=Pose)  # a guide is tilted to match

    @classmethod
    def of_panorama(cls, pixels: np.ndarray, missing: np.ndarray, space: WorkingSpace) -> "Canvas":
        """Pixels that are in the working space already are not copied, and will be painted on."""
        encoded = pixels if space.holds(pixels) else space.encode(pixels)
        reduced = partial(_reduced, encoded, missing, space)
        overview = cache(partial(reduced, OVERVIEW_WIDTH))
        return cls(encoded, missing, space, reduced(CONDITION_WIDTH), overview)

    @classmethod
    def of_photos(cls, photos: Sequence[Placed], width: int) -> "Canvas":
        """The condition is the same at any width, so that a seed gives one layout."""
        space = WorkingSpace.of(photos[0].picture.pixels, photos[0].picture.metadata)

        def shown(placed: Sequence[Placed], width: int) -> Masked:
            pixels, real = lay(placed, space, width)
            return space.to_srgb(pixels), real

        pixels, real = lay(photos, space, width)
        return cls(
            pixels,
            ~real,
            space,
            shown([as_hint(photo) for photo in photos], CONDITION_WIDTH),
            cache(lambda: shown(photos, OVERVIEW_WIDTH)),
            cache(lambda: lay(photos, space, 2 * width) if width <= WIDEST_WITH_CLOSER else None),
            None if space.exposure else "compact",  # it does not know logarithmic values
        )

    @cached_property
    def real(self) -> np.ndarray:
        """Small holes do without it: unlike `missing`, it takes memory in every row."""
        return ~self.missing

    @property
    def hole(self) -> np.ndarray:
        """What is to be painted."""
        return self.missing if self.wanted is None else self.wanted

    def shown(self, width: int) -> np.ndarray:
        """Float32 sRGB."""
        return self.space.to_srgb(grids.resized(self.pixels, width))

    def copy(self) -> "Canvas":
        return replace(self, pixels=self.pixels.copy())


def _reduced(pixels: np.ndarray, missing: np.ndarray, space: WorkingSpace, width: int) -> Masked:
    return space.to_srgb(grids.skimmed(pixels, width)), ~shrink_mask(missing, width)
