"""Turn photos into a whole sphere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Source
from panosmith.finishing.working_space import WorkingSpace
from panosmith.operations import completion
from panosmith.operations.placing import Placed, as_hint, lay, place

NARROWEST, WIDEST, MOST_VARIANTS = 64, 16_384, 1000
Another = tuple[Any, ...]  # a photo, its yaw, and optionally its pitch and field of view


def expand(
    photo: Source,
    *,
    fov: float | None = None,
    yaw: float = 0.0,
    pitch: float | None = None,
    roll: float | None = None,
    with_: Sequence[Another] = (),
    width: int = 2048,
    seed: int | None = None,
    count: int | None = None,
    raw: bool = False,
    model: str | Path = "compact",
    device: str | None = None,
) -> Any:
    """Make a full panorama round a photo.

    Args:
        fov: Degrees across the photo. By default from Exif, or else a phone's.
        pitch: By default judged from the photo, and with it the roll.
        with_: More photos, each as `(photo, yaw)`, `(photo, yaw, pitch)` or with a `fov` too.
        seed: Repeats a result. By default a new one is drawn, and logged.
        count: Return a list of this many variants, whose seeds count up from `seed`.
        raw: Return the networks' own output, with nothing pasted back or corrected.

    Returns:
        A `Panorama`, or with `count` a list of them.
    """
    options: dict[str, Any] = locals() | {"count": 1 if count is None else count}
    made = list(variants(**options))
    return made[0] if count is None else made


def variants(
    photo: Source,
    *,
    width: int,
    seed: int | None,
    count: int,
    raw: bool,
    model: str | Path,
    device: str | None,
    **placing: Any,
) -> Iterator[Panorama]:
    """As `expand`, one panorama at a time."""
    if width % 2 or not NARROWEST <= width <= WIDEST:
        raise PanosmithError(f"The width must be even, from {NARROWEST} to {WIDEST}, not {width}.")
    if not 1 <= count <= MOST_VARIANTS:
        raise PanosmithError(f"The count must be from 1 to {MOST_VARIANTS}, not {count}.")
    photos, space = _place_all(photo, **placing)
    laid, real = lay(photos, space, width)
    seen = _condition(photos, space)
    closer = None if raw or width > 4096 else lay(photos, space, 2 * width)
    seed = completion.choose_seed(seed)
    networks = completion.load_networks(model, device)
    for variant in range(seed, seed + count):
        canvas = laid.copy() if count > 1 else laid
        where = np.ones_like(real) if raw else ~real
        completion.draw(canvas, where, seen, space, networks, variant, "compact", device)
        if not raw:
            completion.finish(canvas, real, variant, closer)
        yield _panorama(canvas, photos[0], space)


def sketch(
    photo: Source,
    *,
    seed: int,
    model: str | Path = "compact",
    device: str | None = None,
    **placing: Any,
) -> Panorama:
    """The quick, coarse panorama that `expand` refines when given the same options."""
    photos, space = _place_all(photo, **placing)
    seen, seed = _condition(photos, space), completion.choose_seed(seed)
    drawn = space.from_srgb(completion.load_networks(model, device).sketch(*seen, seed))
    laid, real = lay(photos, space, drawn.shape[1])
    drawn[real] = laid[real]
    return _panorama(drawn, photos[0], space)


def _place_all(
    photo: Source, with_: Sequence[Another] = (), **camera: Any
) -> tuple[list[Placed], WorkingSpace]:
    photos = [place(photo, **camera)]
    for another in with_:
        if not isinstance(another, tuple | list) or not 2 <= len(another) <= 4:
            raise PanosmithError("Each further photo is (photo, yaw[, pitch[, fov]]).")
        photos.append(
            place(another[0], **dict(zip(("yaw", "pitch", "fov"), another[1:], strict=False)))
        )
    return photos, WorkingSpace.of(photos[0].picture.pixels, photos[0].picture.metadata)


def _condition(photos: list[Placed], space: WorkingSpace) -> tuple[np.ndarray, np.ndarray]:
    """The same at any output width, so that a seed gives one layout."""
    hints = [as_hint(photo) for photo in photos]
    return completion.condition(*lay(hints, space, completion.CONDITION_WIDTH), space)


def _panorama(canvas: np.ndarray, photo: Placed, space: WorkingSpace) -> Panorama:
    metadata = replace(photo.picture.metadata.resampled(), generated=True)
    return Panorama(space.decode(canvas), metadata, photo.picture.name)
