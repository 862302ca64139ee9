"""What a geometric verb takes: a picture or a tensor, and how it lies on the sphere.

Stereo. Every verb takes `eye: Eye | None = None`, and hands it to whatever opens its input:

- `Sphere.open(panorama, eye)`, `files.load_panorama(panorama, eye)`, or, where a sweep or a photo
  will do too, `files.load_mono(picture, eye)`. Each gives that eye, refuses stereo if there is no
  `eye`, and refuses cubes, circles and cylinders by name. Plain `load` does none of this.
- A verb that leaves the depth true keeps both eyes by returning `each_eye(panorama, eye, work)`,
  as `upscale` does.

A command needs nothing: `cli.batch` gives each `--eye` and `--from`, and obeys them before the verb
is called.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    overload,
)

from array_api_compat import is_torch_array

from panosmith.choices import Eye
from panosmith.errors import PanosmithError
from panosmith.files import (
    Crop,
    Panorama,
    Picture,
    Pose,
    Source,
    Stereo,
    gpano,
    load,
    load_panorama,
)
from panosmith.files.layouts import telling
from panosmith.sphere import Projection, projections
from panosmith.sphere.lenses import Array

if TYPE_CHECKING:
    from torch import Tensor

SourceOrTensor: TypeAlias = Union[Source, "Tensor"]
P = ParamSpec("P")
R = TypeVar("R", bound=Picture, covariant=True)


@dataclass(frozen=True)
class Sphere:
    pixels: Array
    projection: Projection
    picture: Picture | None = None  # None for a tensor
    covered: bool = True  # whether the projection reaches every direction

    @classmethod
    def open(cls, source: SourceOrTensor, eye: Eye | None = None) -> "Sphere":
        """An equirectangular one."""
        if not is_torch_array(source):
            panorama = load_panorama(source, eye)
            return cls(panorama.pixels, panorama.projection, panorama, panorama.crop is None)
        if source.ndim < 3 or not gpano.is_sphere_shaped(source.shape[-1], source.shape[-2]):
            shape = tuple(source.shape)
            raise PanosmithError(f"A panorama tensor is (..., C, H, 2H), not {shape}.")
        return cls(source, projections.equirect(source.shape[-1], source.shape[-2]))

    @property
    def pose(self) -> Pose:
        return self.picture.pose if isinstance(self.picture, Panorama) else Pose()

    @property
    def canvas(self) -> Crop:
        if isinstance(self.picture, Panorama):
            return self.picture.canvas
        return Crop(self.projection.width, self.projection.height)


def each_eye(source: SourceOrTensor, eye: Eye | None, work: Callable[[Any], Any]) -> Any:
    """What `work` makes of a `Panorama` or a tensor; a `Stereo` for stereo and no `eye`."""
    if is_torch_array(source):
        return work(source)
    picture = telling.identified(load(source))
    if isinstance(picture, Stereo) and eye is None:
        return picture.each(work)
    return work(load_panorama(picture, eye))


class Verb(Protocol[P, R]):
    """Gives a tensor for a tensor, and a picture for anything else."""

    @overload
    def __call__(self, panorama: Source, *given: P.args, **options: P.kwargs) -> R: ...
    @overload
    def __call__(self, panorama: "Tensor", *given: P.args, **options: P.kwargs) -> "Tensor": ...


def verb(function: Callable[Concatenate[SourceOrTensor, P], Union[R, "Tensor"]]) -> Verb[P, R]:
    """Tells type checkers which of its two results a function gives. It changes nothing."""
    return cast(Verb[P, R], function)
