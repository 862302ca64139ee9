"""Make and rework 360° images.

Each name loads on first use, so importing the package is instant and only the verbs that run a
network import PyTorch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from panosmith.errors import PanosmithError as PanosmithError
    from panosmith.files import Panorama as Panorama
    from panosmith.files import Picture as Picture
    from panosmith.files import Stereo as Stereo
    from panosmith.files import load as load
    from panosmith.loaded_models import release_models as release_models
    from panosmith.operations.animate import animate as animate
    from panosmith.operations.convert import convert as convert
    from panosmith.operations.expand import expand as expand
    from panosmith.operations.fill import fill as fill
    from panosmith.operations.info import info as info
    from panosmith.operations.level import level as level
    from panosmith.operations.light import light as light
    from panosmith.operations.paste import paste as paste
    from panosmith.operations.resize import resize as resize
    from panosmith.operations.rotate import rotate as rotate
    from panosmith.operations.split import split as split
    from panosmith.operations.tag import tag as tag
    from panosmith.operations.upscale import upscale as upscale
    from panosmith.operations.view import view as view
    from panosmith.operations.zoom import zoom as zoom
    from panosmith.sphere import Warp as Warp
    from panosmith.sphere import projections as projections
    from panosmith.sphere import transforms as transforms

_VERBS = (
    "animate",
    "convert",
    "expand",
    "fill",
    "info",
    "level",
    "light",
    "paste",
    "resize",
    "rotate",
    "split",
    "tag",
    "upscale",
    "view",
    "zoom",
)
_HOMES = {
    "PanosmithError": "errors",
    "release_models": "loaded_models",
    **dict.fromkeys(("Panorama", "Picture", "Stereo", "load"), "files"),
    **dict.fromkeys(("Warp", "projections", "transforms"), "sphere"),
    **{verb: f"operations.{verb}" for verb in _VERBS},
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("panosmith")
    if name not in _HOMES:
        raise AttributeError(f"module 'panosmith' has no attribute {name!r}")
    return getattr(import_module(f"panosmith.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
