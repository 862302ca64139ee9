"""Turn photos into a whole sphere."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from panosmith.choices import Eye
from panosmith.completion.canvas import CONDITION_WIDTH, Canvas
from panosmith.completion.completer import Completer
from panosmith.completion.lit import lit
from panosmith.completion.options import Options, PainterSource
from panosmith.completion.placing import Another, Camera, Placed, place_all
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Source, load_mono, viewpoint
from panosmith.seeds import choose_seed

if TYPE_CHECKING:
    from panosmith.completion.lending import Loan

NARROWEST, WIDEST, MOST_VARIANTS = 64, 16_384, 1000


class _Choices(TypedDict, total=False):
    """All of `expand`'s options but the one that decides what it returns."""

    fov: float | None
    yaw: float
    pitch: float | None
    roll: float | None
    with_: Sequence[Another]
    width: int
    seed: int | None
    raw: bool
    light: bool
    guide: str | Path
    like: str | None
    painter: PainterSource | None
    prompt: str | None
    model: str | Path
    device: str | None
    eye: Eye | None


@overload
def expand(photo: Source, *, count: None = None, **choices: Unpack[_Choices]) -> Panorama: ...
@overload
def expand(photo: Source, *, count: int, **choices: Unpack[_Choices]) -> list[Panorama]: ...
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
    light: bool = False,
    guide: str | Path = "auto",
    like: str | None = None,
    painter: PainterSource | None = None,
    prompt: str | None = None,
    model: str | Path = "compact",
    device: str | None = None,
    eye: Eye | None = None,
) -> Panorama | list[Panorama]:
    """Make a full panorama round a photo.

    Args:
        fov: Degrees across the photo. By default from Exif, or else a phone's.
        pitch: By default judged from the photo, and with it the roll.
        with_: More photos, each as `(photo, yaw)`, `(photo, yaw, pitch)` or with a `fov` too.
        seed: Repeats a result. By default a new one is drawn, and logged.
        count: Return a list of this many variants, whose seeds count up from `seed`.
        raw: Return the networks' own output, with nothing pasted back or corrected.
        light: Return high-range light, as `light` gives, with a high-range guide's own highlights.
        guide: The real panorama to borrow a layout from: a guide's name, a file or a folder.
            `auto` chooses among the user's guides, and `none` leaves all to the networks.
        like: Choose only among guides whose names or tags have these words.
        painter: A flat inpainting model that paints over the result: a diffusers pipeline, its
            hub id or folder, or a function of a picture and a mask. `prompt` steers it.

    Returns:
        A `Panorama`, or with `count` a list of them.
    """
    camera = Camera(fov, yaw, pitch, roll)
    options = Options(model, device, guide, like, painter, prompt)
    many = 1 if count is None else count
    photo = load_mono(photo, eye) if eye else photo
    made = variants(photo, camera, with_, options, width, seed, many, raw, light)
    return next(made) if count is None else list(made)


def variants(
    photo: Source,
    camera: Camera,
    others: Sequence[Another],
    options: Options,
    width: int,
    seed: int | None,
    count: int,
    raw: bool,
    light: bool = False,
) -> Iterator[Panorama]:
    """As `expand`, one panorama at a time."""
    if width % 2 or not NARROWEST <= width <= WIDEST:
        raise PanosmithError(f"The width must be even, from {NARROWEST} to {WIDEST}, not {width}.")
    if not 1 <= count <= MOST_VARIANTS:
        raise PanosmithError(f"The count must be from 1 to {MOST_VARIANTS}, not {count}.")
    photos = place_all(photo, camera, others)
    laid, seed = Canvas.of_photos(photos, width), choose_seed(seed)
    completer = Completer.load(options.for_raw() if raw else options)
    for variant in range(seed, seed + count):
        canvas = laid.copy() if count > 1 else laid
        loans = completer.complete(canvas, variant, "raw" if raw else "finished")
        made = _panorama(canvas, photos[0], loans)
        yield lit(made, canvas, [loan.generator for loan in loans], options) if light else made


def sketch(
    photo: Source,
    *,
    seed: int,
    fov: float | None = None,
    yaw: float = 0.0,
    pitch: float | None = None,
    roll: float | None = None,
    with_: Sequence[Another] = (),
    guide: str | Path = "auto",
    like: str | None = None,
    model: str | Path = "compact",
    device: str | None = None,
) -> Panorama:
    """The quick, coarse panorama that `expand` refines when given the same options."""
    photos = place_all(photo, Camera(fov, yaw, pitch, roll), with_)
    canvas = Canvas.of_photos(photos, CONDITION_WIDTH)
    completer = Completer.load(Options(model, device, guide, like))
    return _panorama(canvas, photos[0], completer.complete(canvas, choose_seed(seed), "sketch"))


def _panorama(canvas: Canvas, photo: Placed, loans: Sequence["Loan"]) -> Panorama:
    metadata = viewpoint.forgotten(photo.picture.metadata).resampled().invented()
    metadata = metadata.completed(dict.fromkeys(loan.guide.credited for loan in loans))
    return Panorama(canvas.space.decode(canvas.pixels), metadata, photo.picture.name)
