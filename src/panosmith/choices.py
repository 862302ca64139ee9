"""The named options of the verbs. Light enough for `--help` to import."""

from typing import Any, Literal, TypeVar, get_args

from panosmith.errors import PanosmithError

Interpolation = Literal["nearest", "linear", "cubic", "lanczos", "slerp"]
ViewProjection = Literal["rectilinear", "stereographic", "fisheye", "pannini", "balls"]
Layout = Literal[
    "equirect",
    "cube-dice",
    "cube-cross",
    "cube-strip",
    "cube-column",
    "cube-3x2",
    "cube-exr",
    "cube-faces",
    "eac",
    "gopro-eac",
    "cylindrical",
    "fisheye",
    "dual-fisheye",
    "over-under",
    "side-by-side",
    "vr180",
    "cardboard",
]
Eye = Literal["left", "right"]
FaceNaming = Literal["opengl", "unity"]
HIGH_RANGE_FORMATS = ("exr", "hdr")  # they hold nothing but linear light

Name = TypeVar("Name", bound=str)


def choose(what: str, name: Name, choices: Any) -> Name:
    """`name`, if it is one of the Literal `choices`."""
    if name not in get_args(choices):
        raise PanosmithError(f"Unknown {what} {name!r}. Choose {', '.join(get_args(choices))}.")
    return name
